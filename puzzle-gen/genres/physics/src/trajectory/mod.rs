//! Trajectories: fire each cannon once, in an order that smashes every target in the towers.
//!
//! The insight is to work back from the targets: each must fall onto an arc, and no further, while
//! the towers before it are low enough to fly over. From tier 4 a shot that is on target can be
//! a trap, and from tier 8 several are, while other shots only prepare the way and a heavy ball
//! needs two boxes lined up at once.

#[cfg(test)]
mod cross_check;
mod hints;
mod proposer;
mod range;
mod rules;
mod search;
mod siege;
mod view;

use puzzlewright_kit::template::{
    EarlierPuzzle, EarlierState, Facts, FailureMode, FrozenPuzzle, Guarantee, Knob, Ladder, Sense,
    Template, Values,
};
use puzzlewright_kit::{Genre, HeapSize, Phrase, phrases};
pub use range::{Obstacle, Range, Shot, Surface};
pub use rules::{Action, Board, State};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
pub use siege::{Cannon, Siege};

const TITLE: Phrase = Phrase::new("trajectory.title", "Trajectory");

/// Things to hit, and the cannons to hit them with.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[allow(clippy::large_enum_variant, reason = "a puzzle is held once, and fits its budget")]
pub enum Trajectory {
    /// What seeds make.
    Siege(Siege),
    /// What only a stored puzzle can be.
    Range(Range),
}

const SHOTS: Knob = Knob {
    key: "shots",
    about: "Cannons, each of which fires once",
    values: Values::Range(3, siege::MAX_CANNONS as i32),
    by_tier: [3, 4, 5, 6, 6, 7, 7, 7, 7, 7],
};
const HEAVY: Knob = Knob {
    key: "heavy",
    about: "Cannons whose ball smashes two boxes",
    values: Values::Range(0, 2),
    by_tier: [0, 0, 0, 0, 0, 0, 0, 1, 1, 2],
};
const FALLS: Knob = Knob {
    key: "falls",
    about: "The fewest targets that must fall before they are hit",
    values: Values::Range(0, 4),
    by_tier: [1, 1, 1, 2, 2, 2, 2, 2, 2, 3],
};
const BAITS: Knob = Knob {
    key: "baits",
    about: "The fewest turns at which a target is in line, and it is wrong to take it",
    values: Values::Range(0, 5),
    by_tier: [0, 0, 0, 1, 2, 3, 3, 3, 3, 3],
};
const LURES: Knob = Knob {
    key: "lures",
    about: "The fewest cannons that start aimed at a target, and must not fire first",
    values: Values::Range(0, 3),
    by_tier: [0, 0, 0, 0, 0, 0, 0, 2, 2, 2],
};
const SETUPS: Knob = Knob {
    key: "setups",
    about: "The fewest shots that smash only crates",
    values: Values::Range(0, 3),
    by_tier: [0, 0, 0, 0, 0, 0, 0, 2, 3, 3],
};
const TWISTS: Knob = Knob {
    key: "twists",
    about: "How many of these hold: a shot must wait to fly over a tower; working from the top down fails",
    values: Values::Range(0, 2),
    by_tier: [0, 0, 1, 1, 2, 2, 2, 2, 2, 2],
};
const THOUGHT: Knob = Knob {
    key: "thought",
    about: "How rare a winning order is: each step up halves the share",
    values: Values::Range(0, 14),
    by_tier: [1, 2, 4, 5, 7, 6, 8, 7, 9, 8],
};

const DROPPING: &str = "dropping targets onto arcs";
const LINING_UP: &str = "lining up two boxes";

impl Template for Trajectory {
    type Rules = Self;

    const FACTS: &Facts = &Facts {
        id: "trajectory",
        about: "Fires each cannon once, in an order that drops every target onto an arc",
        genre: Genre::Physics,
        guarantee: Guarantee::UniqueAnswer,
        step: "one shot",
        actions: &["shoot A", "reload A"],
        knobs: &[SHOTS, HEAVY, FALLS, BAITS, LURES, SETUPS, TWISTS, THOUGHT],
        ladder: Ladder {
            score_floors: [0.0, 14.0, 19.0, 23.0, 25.0, 27.0, 29.0, 32.0, 34.0, 37.0],
            steps: Ladder::exactly([3, 4, 5, 6, 6, 7, 7, 7, 7, 7]),
            techniques: Ladder::introduce([(1, DROPPING), (8, LINING_UP)]),
            seconds: [10, 18, 30, 50, 75, 110, 150, 200, 260, 340],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Sight],
        attempt_fuel: 150_000,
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
