//! Trusses: rig ropes across the bays of a hinged frame, until it stands square.
//!
//! The insight is that a rope holds a whole row against a whole column, so that bays far apart steady
//! each other, but only if all the ropes work as one loop. Higher tiers have more ropes that fit
//! their row and column, and close a loop too soon.

mod bracket;
#[cfg(test)]
mod cross_check;
mod hints;
mod lattice;
mod proposer;
mod reasoning;
mod rules;
mod view;

pub use bracket::{Bracket, Joint, Member, Span};
pub use lattice::{Lattice, Slant};
use puzzlewright_kit::frames::fill_in::Form;
use puzzlewright_kit::template::{
    EarlierPuzzle, EarlierState, Facts, FailureMode, FrozenPuzzle, Guarantee, Knob, Ladder, Sense,
    Template, Values,
};
use puzzlewright_kit::{Genre, HeapSize, Phrase, phrases};
pub use rules::Action;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const TITLE: Phrase = Phrase::new("truss.title", "Truss");

/// A frame to be made firm. An entry of 1 puts a piece in a slot.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Truss {
    /// What seeds make.
    Lattice(Lattice),
    /// What only a stored puzzle can be.
    Bracket(Bracket),
}

const SIZE: Knob = Knob {
    key: "size",
    about: "Bays along a side",
    values: Values::Range(3, lattice::MAX_SIZE as i32),
    by_tier: [3, 4, 5, 5, 6, 6, 6, 6, 7, 7],
};
const LOOKAHEAD: Knob = Knob {
    key: "lookahead",
    about: "The most ropes to imagine, before a wrong one shows itself",
    values: Values::Range(0, reasoning::MAX_LOOKAHEAD as i32),
    by_tier: [0, 0, 0, 0, 0, 3, 3, 4, 4, 4],
};

const LAST_BAY: &str = "the last bay left";
const ONE_LOOP: &str = "avoiding a short loop";
const LOOKING_AHEAD: &str = "looking ahead";

impl Template for Truss {
    type Rules = Form<Self>;

    const FACTS: &Facts = &Facts {
        id: "truss",
        about: "Rigs one loop of ropes across a crooked frame, and watches it pull square",
        genre: Genre::Physics,
        guarantee: Guarantee::UniqueAnswer,
        step: "one rope",
        actions: &["rig r1c2", "cut r1c2", "cross r1c2"],
        knobs: &[SIZE, LOOKAHEAD],
        ladder: Ladder {
            score_floors: [0.0, 9.0, 11.0, 13.0, 17.0, 21.0, 25.0, 31.0, 37.0, 41.0],
            steps: Ladder::exactly([6, 8, 10, 10, 12, 12, 12, 12, 14, 14]),
            techniques: Ladder::introduce([(1, LAST_BAY), (2, ONE_LOOP), (6, LOOKING_AHEAD)]),
            seconds: [20, 35, 50, 70, 100, 140, 190, 250, 330, 420],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Sight],
        attempt_fuel: 150_000,
        revision: 2,
        phrases: phrases!(),
    };

    const EARLIER_PUZZLES: &[EarlierPuzzle<Self>] = &[EarlierPuzzle::of::<Bracket>()];
    const EARLIER_STATES: &[EarlierState<Self>] = &[EarlierState::of::<rules::StateV1>()];
}

impl FrozenPuzzle<Truss> for Bracket {
    fn upgrade(self) -> Option<Truss> {
        Some(Truss::Bracket(self))
    }
}
