//! Echoes: locate hidden sounds from their delays at listening posts.
//!
//! Only the first post can tell the sounds apart, so the ripples cross at ghosts as well. The insight
//! is that a sound which is found uses up its delays, and the ghosts that needed them vanish. From the
//! middle tiers every sound has a ghost, so the way in is a delay that only one square explains.

mod acoustics;
#[cfg(test)]
mod cross_check;
mod proposer;
mod reasoning;
mod rules;
mod v1;
mod view;

use puzzlewright_kit::frames::fill_in::Form;
use puzzlewright_kit::template::{
    EarlierPuzzle, EarlierState, Facts, FailureMode, Guarantee, Knob, Ladder, Sense, Template,
    Values,
};
use puzzlewright_kit::{Genre, HeapSize, phrases};
use puzzlewright_solver::Square;
pub use rules::Action;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;
pub use view::Data;

const MAX_SIDE: u8 = 12;
const MAX_POSTS: usize = 4;
const MAX_SOURCES: usize = 5;
/// What makes each sound, as it is typed.
const SOURCE_NAMES: [&str; MAX_SOURCES] = ["bell", "drum", "clock", "harp", "teapot"];

/// The cave, and what each post hears.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct Echo {
    side: u8,
    /// For each row, a bit for each column that is wall.
    walls: [u16; MAX_SIDE as usize],
    posts: ArrayVec<[Square; MAX_POSTS]>,
    /// For each source, what each post hears.
    heard: ArrayVec<[Readings; MAX_SOURCES]>,
    /// Whether the posts after the first hear only delays, in no order. No loudness is heard then.
    is_jumbled: bool,
}

type Readings = ArrayVec<[Reading; MAX_POSTS]>;

/// What a post hears of a sound.
#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Reading {
    /// The ticks that it takes to arrive.
    pub delay: u8,
    /// From 9, less one for each corner.
    pub loudness: u8,
}

const SIZE: Knob = Knob {
    key: "size",
    about: "Squares along a side",
    values: Values::Range(4, MAX_SIDE as i32),
    by_tier: [5, 5, 6, 6, 7, 7, 8, 8, 8, 8],
};
const WALLS: Knob = Knob {
    key: "walls",
    about: "Stretches of wall that sound must go round",
    values: Values::Range(0, 14),
    by_tier: [0, 1, 2, 3, 3, 4, 5, 5, 6, 7],
};
const SOURCES: Knob = Knob {
    key: "sources",
    about: "Sounds to locate",
    values: Values::Range(1, MAX_SOURCES as i32),
    by_tier: [1, 2, 2, 3, 4, 4, 4, 5, 5, 5],
};
const POSTS: Knob = Knob {
    key: "posts",
    about: "Listening posts",
    values: Values::Range(2, MAX_POSTS as i32),
    by_tier: [2, 3, 3, 3, 3, 3, 3, 3, 3, 3],
};

const GHOSTS: Knob = Knob {
    key: "ghosts",
    about: "The fewest squares where ripples cross and nothing is",
    values: Values::Range(0, 10),
    by_tier: [0, 0, 1, 2, 4, 4, 5, 5, 6, 7],
};

const DELAYS: &str = "crossing ripples";
const RULING_OUT: &str = "ruling out ghosts";

impl Template for Echo {
    type Rules = Form<Self>;

    const FACTS: &Facts = &Facts {
        id: "echo",
        about: "Locates sounds from their delays at listening posts that cannot tell them apart",
        genre: Genre::Environmental,
        guarantee: Guarantee::UniqueAnswer,
        step: "one sound located",
        actions: &["listen B 4", "place bell r2c3", "submit"],
        knobs: &[SIZE, WALLS, SOURCES, POSTS, GHOSTS],
        ladder: Ladder {
            score_floors: [0.0, 2.0, 3.0, 5.0, 8.0, 9.0, 10.5, 11.5, 13.0, 14.5],
            steps: Ladder::bands([1, 2, 2, 3, 4, 4, 4, 5, 5, 5], [1, 2, 2, 3, 4, 4, 4, 5, 5, 5]),
            techniques: Some([
                DELAYS, DELAYS, RULING_OUT, RULING_OUT, RULING_OUT, RULING_OUT, RULING_OUT,
                RULING_OUT, RULING_OUT, RULING_OUT,
            ]),
            seconds: [15, 25, 50, 70, 110, 150, 210, 260, 340, 420],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Hearing, Sense::Sight],
        attempt_fuel: 20_000,
        revision: 2,
        phrases: phrases!(),
    };

    const EARLIER_PUZZLES: &[EarlierPuzzle<Self>] = &[EarlierPuzzle::of::<v1::Echo>()];
    const EARLIER_STATES: &[EarlierState<Self>] = &[EarlierState::of::<v1::StateV1>()];
}
