//! Mazes in which each switch opens some gates and shuts others, so the way out is an order of visits.

#[cfg(test)]
mod cross_check;
mod planner;
mod proposer;
mod rules;
mod survey;
mod v1;
mod view;

pub use puzzlewright_kit::frames::shortest_plan::Go;
use puzzlewright_kit::template::{
    EarlierPuzzle, Facts, FailureMode, Guarantee, Knob, Ladder, Sense, Template, Values,
};
use puzzlewright_kit::{Genre, HeapSize, phrases};
use puzzlewright_solver::Square;
pub use rules::Walker;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;
pub use view::Board;

const MAX_SIDE: u8 = 20;
const MAX_OPENERS: usize = 4;
const MAX_GATES: usize = 12;

/// The walls, and what lies between them.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct Maze {
    side: u8,
    /// For each square, a bit for each direction in which it can be left.
    ways_out: Vec<u8>,
    entrance: Square,
    exit: Square,
    openers: ArrayVec<[Opener; MAX_OPENERS]>,
    gates: ArrayVec<[Gate; MAX_GATES]>,
}

/// A switch, which flips its gates whenever it is stepped on, or a key, which does so once.
#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Opener {
    /// Where it lies.
    pub at: Square,
    /// Whether it is a key.
    pub is_key: bool,
}

/// A square that can be entered only while it is open.
#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Gate {
    /// The square that it fills.
    pub at: Square,
    /// What works it, counted from 0.
    pub opener: u8,
    /// Whether it is open at the start.
    pub starts_open: bool,
}

const SIZE: Knob = Knob {
    key: "size",
    about: "Squares along a side",
    values: Values::Range(3, MAX_SIDE as i32),
    by_tier: [4, 4, 5, 5, 5, 6, 6, 6, 6, 6],
};
const LOOPS: Knob = Knob {
    key: "loops",
    about: "Extra openings, which make longer and shorter ways",
    values: Values::Range(0, 12),
    by_tier: [0, 0, 1, 1, 2, 2, 2, 1, 1, 1],
};
const SWITCHES: Knob = Knob {
    key: "switches",
    about: "Switches, each of which flips the gates of its letter; with the keys, at most four",
    values: Values::Range(0, MAX_OPENERS as i32),
    by_tier: [1, 2, 2, 3, 3, 3, 4, 4, 4, 4],
};
const KEYS: Knob = Knob {
    key: "keys",
    about: "Locked doors, each with its key",
    values: Values::Range(0, MAX_OPENERS as i32),
    by_tier: [0, 0, 0, 0, 0, 1, 0, 0, 0, 0],
};
const RETURNS: Knob = Knob {
    key: "returns",
    about: "Times that the way out comes back to a switch",
    values: Values::Range(0, 6),
    by_tier: [0, 0, 1, 1, 1, 1, 1, 2, 2, 3],
};
const LURES: Knob = Knob {
    key: "lures",
    about: "Times that the nearest switch is the wrong one",
    values: Values::Range(0, 4),
    by_tier: [0, 0, 0, 1, 2, 2, 2, 1, 3, 2],
};
const DROPS: Knob = Knob {
    key: "drops",
    about: "The most openings that lead one way only",
    values: Values::Range(0, 8),
    by_tier: [0, 0, 0, 0, 0, 0, 2, 2, 2, 2],
};

const ORDER: &str = "opening gates in order";
const COMING_BACK: &str = "coming back to a switch";
const ONE_WAY: &str = "one-way drops";

impl Template for Maze {
    type Rules = Self;

    const FACTS: &Facts = &Facts {
        id: "maze",
        about: "Finds the order of switches that opens a way to the exit, though each shuts gates too",
        genre: Genre::Traversal,
        guarantee: Guarantee::UniqueShortestPlan,
        step: "the walk to the next switch or key, or to the exit",
        actions: &["go left"],
        knobs: &[SIZE, LOOPS, SWITCHES, KEYS, RETURNS, LURES, DROPS],
        ladder: Ladder {
            score_floors: [0.0, 4.0, 11.3, 14.0, 16.5, 19.3, 22.0, 26.0, 30.0, 34.5],
            steps: Ladder::bands([2, 3, 4, 5, 5, 6, 6, 7, 7, 8], [3, 4, 5, 6, 6, 7, 7, 8, 8, 9]),
            techniques: Ladder::introduce([(1, ORDER), (3, COMING_BACK), (7, ONE_WAY)]),
            seconds: [10, 20, 35, 50, 70, 95, 120, 160, 200, 260],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Sight],
        attempt_fuel: 200_000,
        revision: 3,
        phrases: phrases!(),
    };

    const EARLIER_PUZZLES: &[EarlierPuzzle<Self>] = &[EarlierPuzzle::of::<v1::Maze>()];
}
