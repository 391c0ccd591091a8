//! Mazes: walk to the exit, fetching keys for doors and minding one-way drops.

#[cfg(test)]
mod cross_check;
mod planner;
mod proposer;
mod rules;
mod view;

pub use puzzlewright_kit::frames::shortest_plan::Go;
use puzzlewright_kit::template::{
    Facts, FailureMode, Guarantee, Knob, Ladder, Sense, Template, Values,
};
use puzzlewright_kit::{Genre, HeapSize, phrases};
use puzzlewright_solver::Square;
pub use rules::Walker;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;
pub use view::Board;

const MAX_SIDE: u8 = 20;
const MAX_LOCKS: usize = 4;

/// The walls, and what lies between them.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct Maze {
    side: u8,
    /// For each square, a bit for each direction in which it can be left.
    ways_out: Vec<u8>,
    entrance: Square,
    exit: Square,
    locks: ArrayVec<[Lock; MAX_LOCKS]>,
}

/// A door, and the key that opens it.
#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Lock {
    /// The square that the door fills.
    pub door: Square,
    /// Where the key lies.
    pub key: Square,
}

const SIZE: Knob = Knob {
    key: "size",
    about: "Squares along a side",
    values: Values::Range(3, MAX_SIDE as i32),
    by_tier: [4, 5, 6, 7, 8, 9, 10, 11, 12, 13],
};
const LOOPS: Knob = Knob {
    key: "loops",
    about: "Extra openings, which make longer and shorter ways",
    values: Values::Range(0, 12),
    by_tier: [0, 0, 1, 2, 2, 3, 4, 5, 6, 7],
};
const KEYS: Knob = Knob {
    key: "keys",
    about: "Locked doors, each with its key",
    values: Values::Range(0, MAX_LOCKS as i32),
    by_tier: [0, 0, 0, 1, 1, 2, 2, 3, 3, 4],
};
const DROPS: Knob = Knob {
    key: "drops",
    about: "Openings that lead one way only",
    values: Values::Range(0, 8),
    by_tier: [0, 0, 0, 0, 0, 0, 3, 4, 5, 6],
};

const PATHS: &str = "following paths";
const LOCKS: &str = "keys and doors";
const ONE_WAY: &str = "one-way drops";

impl Template for Maze {
    type Rules = Self;

    const FACTS: &Facts = &Facts {
        id: "maze",
        about: "Walks to the exit, fetching keys and minding one-way drops",
        genre: Genre::Traversal,
        guarantee: Guarantee::UniqueShortestPlan,
        step: "one corridor, up to the next fork or key",
        actions: &["go left"],
        knobs: &[SIZE, LOOPS, KEYS, DROPS],
        ladder: Ladder {
            score_floors: [0.0, 7.0, 10.5, 19.0, 27.0, 37.0, 48.0, 59.0, 71.0, 83.0],
            steps: Ladder::bands(
                [1, 2, 3, 5, 6, 8, 10, 12, 14, 16],
                [5, 8, 12, 20, 26, 34, 42, 52, 62, 80],
            ),
            techniques: Some([
                PATHS, PATHS, PATHS, LOCKS, LOCKS, LOCKS, ONE_WAY, ONE_WAY, ONE_WAY, ONE_WAY,
            ]),
            seconds: [6, 10, 18, 30, 42, 60, 85, 115, 150, 200],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Sight],
        attempt_fuel: 30_000,
        revision: 1,
        phrases: phrases!(),
    };
}
