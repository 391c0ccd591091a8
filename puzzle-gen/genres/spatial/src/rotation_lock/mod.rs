//! A rotation lock: turn rings that drag other rings, until every mark is at the top.

#[cfg(test)]
mod cross_check;
mod planner;
mod proposer;
mod rules;
mod view;

use puzzlewright_kit::template::{
    Facts, FailureMode, Guarantee, Knob, Ladder, Sense, Template, Values,
};
use puzzlewright_kit::{Genre, HeapSize, phrases};
pub use rules::{Action, State};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;
pub use view::Board;

const MAX_RINGS: usize = 8;
const MAX_LINKS: usize = 12;

/// By ring, outermost first: how many notches clockwise of the top its mark is.
type Marks = ArrayVec<[u8; MAX_RINGS]>;

/// The rings as they start, and the links between them.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct RotationLock {
    notches: u8,
    marks: Marks,
    links: ArrayVec<[Link; MAX_LINKS]>,
}

/// Turning one ring a notch by hand drags another. A dragged ring drags nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Link {
    /// The ring that is turned, counted from 0 at the outermost.
    pub driver: u8,
    /// The ring that it drags.
    pub follower: u8,
    /// How far. Below zero, the follower goes the opposite way.
    pub notches: i8,
}

const RINGS: Knob = Knob {
    key: "rings",
    about: "Rings in the lock",
    values: Values::Range(2, MAX_RINGS as i32),
    by_tier: [3, 3, 4, 4, 4, 5, 5, 6, 6, 7],
};
const NOTCHES: Knob = Knob {
    key: "notches",
    about: "Positions of each ring",
    values: Values::Range(4, 12),
    by_tier: [6, 6, 6, 6, 8, 8, 8, 8, 10, 12],
};
const LINKS: Knob = Knob {
    key: "links",
    about: "Pairs in which one ring drags another",
    values: Values::Range(0, MAX_LINKS as i32),
    by_tier: [1, 2, 2, 3, 4, 5, 6, 7, 8, 9],
};
const LOOPS: Knob = Knob {
    key: "loops",
    about: "Links that are answered by one back, so that two rings must be solved together",
    values: Values::Range(0, 3),
    by_tier: [0, 0, 0, 0, 0, 0, 0, 1, 1, 2],
};
const RATIO: Knob = Knob {
    key: "ratio",
    about: "The most notches that a link drags",
    values: Values::Range(1, 3),
    by_tier: [1, 1, 1, 1, 1, 2, 2, 2, 2, 2],
};
const TURNS: Knob = Knob {
    key: "turns",
    about: "Notches to turn in all",
    values: Values::Range(1, 30),
    by_tier: [1, 1, 3, 3, 5, 6, 8, 9, 11, 14],
};

impl Template for RotationLock {
    type Rules = Self;

    const FACTS: &Facts = &Facts {
        id: "rotation-lock",
        about: "Turns rings that drag other rings until the marks align",
        genre: Genre::Spatial,
        guarantee: Guarantee::UniqueAnswer,
        step: "one ring turned one notch",
        actions: &["turn A right", "turn B left", "submit"],
        knobs: &[RINGS, NOTCHES, LINKS, LOOPS, RATIO, TURNS],
        ladder: Ladder {
            score_floors: [0.0, 3.5, 5.5, 8.0, 11.0, 15.0, 20.0, 26.0, 33.0, 42.0],
            steps: Ladder::USUAL_STEPS,
            techniques: None,
            seconds: [8, 12, 25, 40, 60, 90, 120, 180, 240, 330],
        },
        failure: FailureMode::Reset,
        senses: &[Sense::Sight, Sense::Reading],
        attempt_fuel: 10_000,
        revision: 1,
        phrases: phrases!(),
    };
}

impl RotationLock {
    fn rings(&self) -> std::ops::Range<u8> {
        0..self.marks.len() as u8
    }
}
