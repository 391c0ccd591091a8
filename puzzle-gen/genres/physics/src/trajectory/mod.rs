//! Trajectories: choose each cup's throw, so that one ball visits every cup and every hoop.
//!
//! Every possible arc is on show. The insight is to start from the hoop or the cup that has fewest
//! arcs, and not from the cannon. Higher tiers have more cups, arcs that go
//! both ways, and chains in which one throw forces the next.

#[cfg(test)]
mod cross_check;
mod hints;
mod proposer;
mod range;
mod relay;
mod rules;
mod view;

use puzzlewright_kit::template::{
    EarlierPuzzle, EarlierState, Facts, FailureMode, FrozenPuzzle, Guarantee, Knob, Ladder, Sense,
    Template, Values,
};
use puzzlewright_kit::{Genre, HeapSize, Phrase, phrases};
pub use range::{Obstacle, Range, Shot, Surface};
pub use relay::Relay;
pub use rules::{Action, Board, State};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::cover::MAX_LEVEL;

const TITLE: Phrase = Phrase::new("trajectory.title", "Trajectory");

/// Hoops, and the means to throw a ball through them.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[allow(clippy::large_enum_variant, reason = "a puzzle is held once, and fits its budget")]
pub enum Trajectory {
    /// What seeds make.
    Relay(Relay),
    /// What only a stored puzzle can be.
    Range(Range),
}

const CUPS: Knob = Knob {
    key: "cups",
    about: "Cups between the cannon and the flag",
    values: Values::Range(2, relay::MAX_PLACES as i32 - 2),
    by_tier: [2, 3, 4, 5, 6, 7, 8, 8, 9, 9],
};
const LOOKAHEAD: Knob = Knob {
    key: "lookahead",
    about: "How hard a wrong throw may be to rule out",
    values: Values::Range(0, MAX_LEVEL as i32),
    by_tier: [0, 0, 0, 1, 3, 3, 4, 4, 5, 5],
};
const THOUGHT: Knob = Knob {
    key: "thought",
    about: "How much ruling out the whole puzzle takes",
    values: Values::Range(0, 16),
    by_tier: [0, 0, 0, 1, 3, 4, 5, 8, 9, 12],
};
const TWO_WAY: Knob = Knob {
    key: "two_way",
    about: "The most arcs that can be flown either way",
    values: Values::Range(0, 8),
    by_tier: [0, 0, 0, 0, 3, 4, 5, 6, 7, 8],
};

const LAST_ARC: &str = "the last arc left";
const SPOILING: &str = "seeing what a throw spoils";
const LOOKING_AHEAD: &str = "looking ahead";

impl Template for Trajectory {
    type Rules = Self;

    const FACTS: &Facts = &Facts {
        id: "trajectory",
        about: "Chooses each cup's throw, so that one ball passes every cup and every hoop",
        genre: Genre::Physics,
        guarantee: Guarantee::UniqueAnswer,
        step: "one throw chosen",
        actions: &["aim A C", "rest A", "fire"],
        knobs: &[CUPS, LOOKAHEAD, THOUGHT, TWO_WAY],
        ladder: Ladder {
            score_floors: [0.0, 4.0, 5.0, 6.5, 8.5, 11.5, 13.5, 16.5, 19.0, 21.5],
            steps: Ladder::bands([1, 2, 3, 4, 5, 6, 7, 7, 8, 8], [3, 4, 5, 6, 7, 8, 9, 9, 10, 10]),
            techniques: Some([
                LAST_ARC,
                LAST_ARC,
                LAST_ARC,
                SPOILING,
                LOOKING_AHEAD,
                LOOKING_AHEAD,
                LOOKING_AHEAD,
                LOOKING_AHEAD,
                LOOKING_AHEAD,
                LOOKING_AHEAD,
            ]),
            seconds: [10, 18, 30, 50, 75, 110, 150, 200, 260, 340],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Sight],
        attempt_fuel: 60_000,
        revision: 2,
        phrases: phrases!(),
    };

    const EARLIER_PUZZLES: &[EarlierPuzzle<Self>] = &[EarlierPuzzle::of::<Range>()];
    const EARLIER_STATES: &[EarlierState<Self>] = &[EarlierState::of::<rules::StateV1>()];
}

impl FrozenPuzzle<Trajectory> for Range {
    fn upgrade(self) -> Option<Trajectory> {
        Some(Trajectory::Range(self))
    }
}
