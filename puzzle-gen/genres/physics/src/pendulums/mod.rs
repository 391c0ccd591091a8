//! Pendulums: give each bob a bell of its own, so that no swing runs into another.
//!
//! The insight is that a bob swings as far one way as the other, so reaching a bell on the left takes
//! up room on the right. From the middle tiers many swings are wide, the nearest bell is often
//! another bob's, and the bobs form one web. The highest have chains in which one swing forces the next.

mod belfry;
mod chart;
mod cover;
#[cfg(test)]
mod cross_check;
mod hints;
mod proposer;
mod rules;
mod view;

pub use belfry::Belfry;
pub use chart::{Chart, Gate};
use puzzlewright_kit::frames::fill_in::Form;
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::scene::Tone;
use puzzlewright_kit::template::{
    EarlierPuzzle, EarlierState, Facts, FailureMode, FrozenPuzzle, Guarantee, Knob, Ladder, Sense,
    Template, Values,
};
use puzzlewright_kit::{Genre, HeapSize, Phrase, phrases};
pub use rules::Action;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use cover::MAX_LEVEL;

const TITLE: Phrase = Phrase::new("pendulums.title", "Pendulums");
const TONES: [Tone; 6] =
    [Tone::Blue, Tone::Violet, Tone::Green, Tone::Wood, Tone::Metal, Tone::Ink];

/// Bobs to be set swinging.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Pendulums {
    /// What seeds make.
    Belfry(Belfry),
    /// What only a stored puzzle can be.
    Chart(Chart),
}

fn bob_id(bob: usize) -> String {
    format!("bob{}", letter(bob))
}

const PENDULUMS: Knob = Knob {
    key: "pendulums",
    about: "Pendulums to hang",
    values: Values::Range(3, belfry::MAX_BOBS as i32),
    by_tier: [3, 4, 6, 6, 7, 7, 7, 8, 8, 9],
};
const LOOKAHEAD: Knob = Knob {
    key: "lookahead",
    about: "How hard a wrong swing may be to rule out",
    values: Values::Range(0, MAX_LEVEL as i32),
    by_tier: [0, 0, 0, 1, 2, 2, 2, 2, 5, 5],
};
const THOUGHT: Knob = Knob {
    key: "thought",
    about: "How much ruling out the whole puzzle takes",
    values: Values::Range(0, 12),
    by_tier: [0, 0, 0, 2, 3, 4, 5, 4, 5, 5],
};
/// It falls at the top, where long chains need the room.
const WIDE: Knob = Knob {
    key: "wide",
    about: "The fewest bobs whose bell is two or more columns away",
    values: Values::Range(0, 5),
    by_tier: [0, 1, 1, 1, 3, 3, 3, 4, 3, 2],
};
const CHOICE: Knob = Knob {
    key: "choice",
    about: "The fewest bobs that can reach three or more bells",
    values: Values::Range(0, 6),
    by_tier: [0, 0, 0, 0, 2, 2, 3, 4, 4, 4],
};
const SPARE: Knob = Knob {
    key: "spare",
    about: "Bells that no bob rings",
    values: Values::Range(0, belfry::MAX_SPARE as i32),
    by_tier: [0, 0, 0, 0, 0, 1, 1, 1, 1, 1],
};
const SAMPLE: Knob = Knob {
    key: "sample",
    about: "The first bob is hung already, to show how",
    values: Values::SWITCH,
    by_tier: [1, 1, 0, 0, 0, 0, 0, 0, 0, 0],
};

const ONLY_SWING: &str = "the only swing that reaches";
const LEAVING_ROOM: &str = "leaving room";
const LOOKING_AHEAD: &str = "looking ahead";

impl Template for Pendulums {
    type Rules = Form<Self>;

    const FACTS: &Facts = &Facts {
        id: "pendulums",
        about: "Gives each bob a bell of its own, so that no swings collide",
        genre: Genre::Physics,
        guarantee: Guarantee::UniqueAnswer,
        step: "one pendulum hung",
        actions: &["hang a r4c2", "lift a"],
        knobs: &[PENDULUMS, LOOKAHEAD, THOUGHT, WIDE, CHOICE, SPARE, SAMPLE],
        ladder: Ladder {
            score_floors: [0.0, 14.0, 20.0, 25.0, 29.0, 31.5, 32.5, 35.5, 36.5, 40.5],
            steps: Ladder::exactly([2, 3, 6, 6, 7, 7, 7, 8, 8, 9]),
            techniques: Ladder::introduce([(1, ONLY_SWING), (4, LEAVING_ROOM), (9, LOOKING_AHEAD)]),
            seconds: [10, 20, 35, 55, 85, 110, 140, 175, 210, 260],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Sight],
        attempt_fuel: 60_000,
        revision: 3,
        phrases: phrases!(),
    };

    const EARLIER_PUZZLES: &[EarlierPuzzle<Self>] = &[EarlierPuzzle::of::<Chart>()];
    const EARLIER_STATES: &[EarlierState<Self>] = &[EarlierState::of::<rules::StateV1>()];
}

impl FrozenPuzzle<Pendulums> for Chart {
    fn upgrade(self) -> Option<Pendulums> {
        Some(Pendulums::Chart(self))
    }
}
