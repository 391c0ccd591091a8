//! Echoes: locate hidden sounds from their delay and loudness at listening posts.

mod acoustics;
#[cfg(test)]
mod cross_check;
mod proposer;
mod reasoning;
mod rules;
mod view;

use puzzlewright_kit::frames::fill_in::Form;
use puzzlewright_kit::template::{
    EarlierState, Facts, FailureMode, Guarantee, Knob, Ladder, Sense, Template, Values,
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
    by_tier: [4, 5, 6, 6, 7, 7, 8, 8, 9, 10],
};
const WALLS: Knob = Knob {
    key: "walls",
    about: "Stretches of wall that sound must go round",
    values: Values::Range(0, 14),
    by_tier: [0, 2, 2, 4, 5, 6, 7, 8, 10, 12],
};
const SOURCES: Knob = Knob {
    key: "sources",
    about: "Sounds to locate",
    values: Values::Range(1, MAX_SOURCES as i32),
    by_tier: [1, 1, 2, 2, 3, 3, 4, 4, 5, 5],
};
const POSTS: Knob = Knob {
    key: "posts",
    about: "Listening posts",
    values: Values::Range(2, MAX_POSTS as i32),
    by_tier: [3, 3, 3, 3, 3, 2, 2, 2, 2, 2],
};
const SUBTLE: Knob = Knob {
    key: "subtle",
    about: "Sounds that delay alone does not locate",
    values: Values::Range(0, MAX_SOURCES as i32),
    by_tier: [0, 0, 0, 0, 0, 1, 2, 3, 3, 4],
};

const DELAYS: &str = "crossing delays";
const CORNERS: &str = "counting corners";

impl Template for Echo {
    type Rules = Form<Self>;

    const FACTS: &Facts = &Facts {
        id: "echo",
        about: "Locates sounds from their delay and loudness at listening posts",
        genre: Genre::Environmental,
        guarantee: Guarantee::UniqueAnswer,
        step: "one sound located",
        actions: &["place bell r2c3", "submit"],
        knobs: &[SIZE, WALLS, SOURCES, POSTS, SUBTLE],
        ladder: Ladder {
            score_floors: [0.0, 2.5, 4.0, 6.2, 8.5, 12.0, 16.0, 20.5, 25.0, 30.0],
            steps: Ladder::bands([1, 1, 2, 2, 3, 3, 4, 4, 5, 5], [1, 1, 2, 2, 3, 3, 4, 4, 5, 5]),
            techniques: Some([
                DELAYS, DELAYS, DELAYS, DELAYS, DELAYS, CORNERS, CORNERS, CORNERS, CORNERS, CORNERS,
            ]),
            seconds: [15, 25, 50, 70, 110, 150, 210, 260, 340, 420],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Hearing, Sense::Sight],
        attempt_fuel: 20_000,
        revision: 1,
        phrases: phrases!(),
    };

    const EARLIER_STATES: &[EarlierState<Self>] = &[EarlierState::of::<rules::StateV1>()];
}
