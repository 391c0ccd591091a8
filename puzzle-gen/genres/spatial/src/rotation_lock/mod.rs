//! A rotation lock: each arm turns several rings, and every ring's slot must come to the top.

mod clues;
#[cfg(test)]
mod cross_check;
mod planner;
mod proposer;
mod rules;
mod v1;
mod view;

use puzzlewright_kit::template::{
    EarlierPuzzle, EarlierState, Facts, FailureMode, Guarantee, Knob, Ladder, Sense, Template,
    Values,
};
use puzzlewright_kit::{Genre, HeapSize, phrases};
pub use rules::{Action, State};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;
pub use view::Board;

const MAX_RINGS: usize = 8;
const MAX_LINKS: usize = 18;

/// By ring, outermost first: how many notches clockwise of the top its slot is.
type Marks = ArrayVec<[u8; MAX_RINGS]>;

/// The rings as they start, and the links between them.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct RotationLock {
    notches: u8,
    marks: Marks,
    links: ArrayVec<[Link; MAX_LINKS]>,
    /// Whether it waits for `submit`, as only a stored puzzle does.
    needs_submit: bool,
}

/// Each ring has an arm that turns it. A link pins that arm to another ring too.
#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Link {
    /// The ring whose arm it is, counted from 0 at the outermost.
    pub driver: u8,
    /// The ring that it is pinned to.
    pub follower: u8,
    /// How far. Below zero, the follower goes the opposite way.
    pub notches: i8,
}

const RINGS: Knob = Knob {
    key: "rings",
    about: "Rings in the lock",
    values: Values::Range(2, MAX_RINGS as i32),
    by_tier: [2, 3, 3, 4, 5, 5, 5, 5, 6, 6],
};
const NOTCHES: Knob = Knob {
    key: "notches",
    about: "Positions of each ring",
    values: Values::Range(4, 12),
    by_tier: [12, 8, 8, 8, 8, 8, 8, 8, 8, 8],
};
const LINKS: Knob = Knob {
    key: "links",
    about: "Pins that tie an arm to a ring besides its own",
    values: Values::Range(0, MAX_LINKS as i32),
    by_tier: [1, 2, 4, 5, 8, 10, 11, 11, 13, 16],
};
const LOOPS: Knob = Knob {
    key: "loops",
    about: "Arms that can be set only by comparing two rings",
    values: Values::Range(0, 5),
    by_tier: [0, 0, 1, 1, 2, 2, 3, 3, 3, 4],
};
const MIRRORED: Knob = Knob {
    key: "mirrored",
    about: "How many of those compare two rings that turn opposite ways",
    values: Values::Range(0, 3),
    by_tier: [0, 0, 0, 0, 0, 0, 0, 1, 2, 2],
};
const RATIO: Knob = Knob {
    key: "ratio",
    about: "The most notches that a link drags",
    values: Values::Range(1, 3),
    by_tier: [1; 10],
};
const TURNS: Knob = Knob {
    key: "turns",
    about: "The most notches to turn in all",
    values: Values::Range(1, 30),
    by_tier: [8, 6, 8, 9, 10, 11, 11, 12, 15, 16],
};

const TECHNIQUES: [&str; 3] = [ALONE, LINING_UP, MIRRORING];
const ALONE: &str = "a ring that one arm moves";
const LINING_UP: &str = "lining two rings up";
const MIRRORING: &str = "mirroring two rings";

impl Template for RotationLock {
    type Rules = Self;

    const FACTS: &Facts = &Facts {
        id: "rotation-lock",
        about: "Finds the order in which to set arms that each turn several rings",
        genre: Genre::Spatial,
        guarantee: Guarantee::UniqueAnswer,
        step: "one arm set",
        actions: &["turn A right", "turn B left", "tick A", "submit"],
        knobs: &[RINGS, NOTCHES, LINKS, LOOPS, MIRRORED, RATIO, TURNS],
        ladder: Ladder {
            score_floors: [0.0, 3.5, 6.0, 9.0, 12.0, 15.5, 18.0, 21.0, 24.0, 28.5],
            steps: Ladder::exactly([2, 3, 3, 4, 5, 5, 5, 5, 6, 6]),
            techniques: Ladder::introduce([(1, ALONE), (3, LINING_UP), (8, MIRRORING)]),
            seconds: [10, 18, 35, 50, 70, 95, 120, 180, 240, 330],
        },
        failure: FailureMode::Reset,
        senses: &[Sense::Sight],
        attempt_fuel: 10_000,
        revision: 3,
        phrases: phrases!(),
    };

    const EARLIER_PUZZLES: &[EarlierPuzzle<Self>] = &[EarlierPuzzle::of::<v1::RotationLock>()];
    const EARLIER_STATES: &[EarlierState<Self>] = &[EarlierState::of::<v1::State>()];
}

impl RotationLock {
    fn rings(&self) -> std::ops::Range<u8> {
        0..self.marks.len() as u8
    }
}
