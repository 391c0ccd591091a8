//! Hidden objects: match torn sketches to a crowded cabinet, to find what hides each coin.
//!
//! A sketch fits in several places. The insight is that the coins lie in a trail, so the later
//! sketches say which place is meant. Higher tiers have longer trails, and sketches any way up.

mod advice;
mod clue;
#[cfg(test)]
mod cross_check;
mod model;
mod proposer;
mod rules;
mod v1;
mod view;

use puzzlewright_kit::scene::PropId;
use puzzlewright_kit::template::{
    Borrows, EarlierPuzzle, Facts, FailureMode, Guarantee, Knob, Ladder, Sense, Template, Values,
};
use puzzlewright_kit::{Genre, HeapSize, phrases};
use puzzlewright_solver::Direction;
pub use rules::{Action, State};
use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;
pub use view::{Board, Sketched};

const MAX_SIDE: u8 = 8;
const MAX_CLUES: usize = 6;
const MAX_LINKS: usize = 4;

/// The room, and the descriptions of what to find.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct HiddenObject {
    side: u8,
    /// What stands in each nook, in reading order.
    things: Vec<PropId>,
    /// A bit for each nook that starts behind a curtain.
    curtains: u64,
    /// One for each coin, in the order that they are found.
    clues: ArrayVec<[Clue; MAX_CLUES]>,
    /// Whether each coin lies in the row or column of the one before.
    is_trail: bool,
    /// Whether a sketch may be any way up.
    is_turned: bool,
}

/// A sketch, which in words is something like "a vase just above a book that is somewhere left of a clock".
#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize)]
struct Clue {
    subject: PropId,
    links: ArrayVec<[Link; MAX_LINKS]>,
}

/// Where the last thing named stands from another.
#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize)]
struct Link {
    way: Direction,
    /// It may be anywhere along the row or column, not only in the next nook.
    is_loose: bool,
    landmark: PropId,
}

const SIZE: Knob = Knob {
    key: "size",
    about: "Nooks along a side",
    values: Values::Range(3, MAX_SIDE as i32),
    by_tier: [4, 5, 5, 5, 6, 6, 6, 6, 7, 7],
};
const COINS: Knob = Knob {
    key: "coins",
    about: "Coins to find, one after another",
    values: Values::Range(1, MAX_CLUES as i32),
    by_tier: [1, 1, 2, 3, 3, 4, 4, 4, 5, 5],
};
const LINKS: Knob = Knob {
    key: "links",
    about: "Relations chained in each description",
    values: Values::Range(1, MAX_LINKS as i32),
    by_tier: [1, 2, 2, 2, 2, 2, 2, 3, 3, 3],
};
const KINDS: Knob = Knob {
    key: "kinds",
    about: "Kinds of thing; with fewer, more are red herrings",
    values: Values::Range(3, 12),
    by_tier: [4, 4, 4, 4, 4, 4, 5, 4, 4, 4],
};
const LOOSE: Knob = Knob {
    key: "loose",
    about: "The percentage of relations that give no distance",
    values: Values::Range(0, 80),
    by_tier: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
};
const CURTAINS: Knob = Knob {
    key: "curtains",
    about: "Nooks hidden until their curtain is drawn",
    values: Values::Range(0, 16),
    by_tier: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
};

const FITS: Knob = Knob {
    key: "fits",
    about: "The most places that a sketch fits by itself",
    values: Values::Range(1, 4),
    by_tier: [1, 1, 2, 2, 3, 3, 3, 3, 3, 4],
};
const TURNED: Knob = Knob {
    key: "turned",
    about: "A sketch may be any way up",
    values: Values::SWITCH,
    by_tier: [0, 0, 0, 0, 0, 0, 1, 1, 1, 1],
};

const MATCHING: &str = "matching a sketch";
const TURNING: &str = "turning a sketch";

impl Template for HiddenObject {
    type Rules = Self;

    const FACTS: &Facts = &Facts {
        id: "hidden-object",
        about: "Matches sketches to a cabinet of look-alikes, to follow a trail of coins",
        genre: Genre::Environmental,
        guarantee: Guarantee::UniqueAnswer,
        step: "one curtain drawn, or one coin found",
        actions: &["draw r2c3", "lift r2c3"],
        knobs: &[SIZE, COINS, LINKS, KINDS, FITS, TURNED, LOOSE, CURTAINS],
        ladder: Ladder {
            score_floors: [0.0, 2.2, 4.0, 7.0, 11.0, 14.3, 18.0, 22.0, 26.0, 28.0],
            steps: Ladder::bands([1, 1, 2, 3, 3, 4, 4, 4, 5, 5], [1, 1, 2, 3, 3, 4, 4, 4, 5, 5]),
            techniques: Some([
                MATCHING, MATCHING, MATCHING, MATCHING, MATCHING, MATCHING, TURNING, TURNING,
                TURNING, TURNING,
            ]),
            seconds: [8, 14, 28, 45, 80, 115, 170, 220, 280, 350],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Sight, Sense::Reading],
        attempt_fuel: 20_000,
        revision: 2,
        phrases: phrases!(),
    };

    const EARLIER_PUZZLES: &[EarlierPuzzle<Self>] = &[EarlierPuzzle::of::<v1::HiddenObject>()];
    const BORROWS: Borrows = Borrows::Props;
}
