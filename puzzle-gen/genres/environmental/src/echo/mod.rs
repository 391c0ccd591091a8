//! Echoes: drop rocks in a cave, until a bell's ripple reaches each post just when it was heard.
//!
//! The insight is that a post which is on time guards its way, so a late one has few squares left
//! for its rock. Each rock sends the ripple by a new way, which the next must block. In higher tiers
//! several squares look right, and only one leaves rocks enough for the other posts.

mod acoustics;
#[cfg(test)]
mod cross_check;
mod foresight;
mod proposer;
mod reasoning;
mod ripple;
mod rules;
mod sounds;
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
/// The squares of a cave with rocks fit in one word.
const SIDE_WITH_ROCKS: u8 = 8;
const MAX_ROCKS: u8 = 8;
const MAX_DELAY: u8 = 23;
const MAX_POSTS: usize = 12;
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
    /// A stored puzzle has none, and its sources are to be found.
    rockfall: Option<Rockfall>,
}

/// A bell that is in plain sight, and rocks that are not.
#[derive(Clone, Copy, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Rockfall {
    /// Where the bell hangs.
    pub bell: Square,
    /// How many rocks have fallen.
    pub rocks: u8,
}

type Readings = ArrayVec<[Reading; MAX_POSTS]>;

/// What a post hears of a sound.
#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Reading {
    /// The ticks that it takes to arrive.
    pub delay: u8,
    /// From 9, less one for each corner. It is 0 in a cave with rocks.
    pub loudness: u8,
}

const SIZE: Knob = Knob {
    key: "size",
    about: "Squares along a side",
    values: Values::Range(4, SIDE_WITH_ROCKS as i32),
    by_tier: [5, 5, 5, 6, 6, 6, 7, 7, 7, 7],
};
const WALLS: Knob = Knob {
    key: "walls",
    about: "Squares of wall that are on show",
    values: Values::Range(0, 14),
    by_tier: [2, 2, 2, 3, 3, 3, 5, 5, 6, 7],
};
const ROCKS: Knob = Knob {
    key: "rocks",
    about: "Rocks to drop",
    values: Values::Range(1, MAX_ROCKS as i32),
    by_tier: [1, 2, 3, 3, 4, 4, 5, 5, 6, 7],
};

const BLOCKING: &str = "blocking a way";
const FORESEEING: &str = "making the rocks go round";

impl Template for Echo {
    type Rules = Form<Self>;

    const FACTS: &Facts = &Facts {
        id: "echo",
        about: "Drops rocks in a cave until a bell's ripple reaches each listening post on time",
        genre: Genre::Environmental,
        guarantee: Guarantee::UniqueAnswer,
        step: "one rock dropped",
        actions: &["rock r2c3", "clear r2c3", "submit"],
        knobs: &[SIZE, WALLS, ROCKS],
        ladder: Ladder {
            score_floors: [0.0, 2.2, 3.3, 4.5, 6.5, 8.5, 10.0, 12.3, 14.0, 16.5],
            steps: Ladder::exactly([1, 2, 3, 3, 4, 4, 5, 5, 6, 7]),
            techniques: Ladder::introduce([(1, BLOCKING), (4, FORESEEING)]),
            seconds: [15, 25, 50, 70, 110, 150, 210, 260, 340, 420],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Hearing, Sense::Sight],
        attempt_fuel: 40_000,
        revision: 2,
        phrases: phrases!(),
    };

    const EARLIER_PUZZLES: &[EarlierPuzzle<Self>] = &[EarlierPuzzle::of::<v1::Echo>()];
    const EARLIER_STATES: &[EarlierState<Self>] = &[EarlierState::of::<v1::StateV1>()];
}
