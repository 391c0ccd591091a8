//! Hidden objects: lay torn sketches on a crowded cabinet. The one thing that they leave bare hides
//! a coin.
//!
//! A sketch fits in several places. The insight is that a place is wrong if it walls off things that
//! no other sketch could cover. Higher tiers have fewer sure sketches, sketches any way up, and a fake.
//!
//! In a stored puzzle each sketch may instead mark a coin of its own, which is lifted in turn.

mod advice;
mod clue;
#[cfg(test)]
mod cross_check;
mod forgery;
mod laying;
mod model;
mod proposer;
mod refuting;
mod rules;
mod v1;
mod view;

use puzzlewright_kit::scene::PropId;
use puzzlewright_kit::template::{
    Borrows, EarlierPuzzle, EarlierState, Facts, FailureMode, Guarantee, Knob, Ladder, Sense,
    Template, Values,
};
use puzzlewright_kit::{Genre, HeapSize, phrases};
use puzzlewright_solver::Direction;
pub use rules::{Action, State};
use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;
pub use view::{Board, Sketched};

const MAX_SIDE: u8 = 8;
const MAX_CLUES: usize = 16;
const MAX_LINKS: usize = 4;

/// The room, and the descriptions of what to find.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct HiddenObject {
    side: u8,
    /// What stands in each nook, in reading order.
    things: Vec<PropId>,
    /// A bit for each nook that starts behind a curtain.
    curtains: u64,
    /// The sketches.
    clues: ArrayVec<[Clue; MAX_CLUES]>,

    /// Whether a sketch may be any way up.
    is_turned: bool,
    /// Whether the sketches share out all the nooks but one. If not, each marks a coin.
    is_jigsaw: bool,
    /// What the coin is behind. This is told when one sketch of a jigsaw is a fake.
    hiding: Option<PropId>,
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
    values: Values::Range(3, 7),
    by_tier: [3, 4, 4, 4, 5, 5, 5, 5, 6, 6],
};
const LINKS: Knob = Knob {
    key: "links",
    about: "Things in a sketch, besides the first",
    values: Values::Range(2, MAX_LINKS as i32),
    by_tier: [3, 2, 2, 2, 2, 2, 2, 2, 2, 3],
};
const KINDS: Knob = Knob {
    key: "kinds",
    about: "Kinds of thing; with fewer, more are red herrings",
    values: Values::Range(3, 12),
    by_tier: [4, 4, 4, 3, 3, 3, 4, 3, 3, 3],
};
const CURTAINS: Knob = Knob {
    key: "curtains",
    about: "Nooks hidden until their curtain is drawn",
    values: Values::Range(0, 16),
    by_tier: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
};
const SURE: Knob = Knob {
    key: "sure",
    about: "The most sketches that fit in only one place or, beside a fake, that alone can cover some thing",
    values: Values::Range(0, MAX_CLUES as i32),
    by_tier: [2, 2, 1, 1, 1, 1, 1, 1, 2, 2],
};
const TURNED: Knob = Knob {
    key: "turned",
    about: "A sketch may be any way up",
    values: Values::SWITCH,
    by_tier: [0, 0, 0, 0, 0, 0, 1, 1, 0, 1],
};
const FAKE: Knob = Knob {
    key: "fake",
    about: "One more sketch matches the cabinet, but belongs nowhere",
    values: Values::SWITCH,
    by_tier: [0, 0, 0, 0, 0, 0, 0, 0, 1, 1],
};

const MATCHING: &str = "matching a sketch";
const FORESEEING: &str = "seeing what a place would leave bare";
const TURNING: &str = "seeing what a turned sketch would leave bare";
const COVERING: &str = "asking what can cover a thing";

impl Template for HiddenObject {
    type Rules = Self;

    const FACTS: &Facts = &Facts {
        id: "hidden-object",
        about: "Lays torn sketches on a cabinet of look-alikes, to find the one thing that they leave out",
        genre: Genre::Environmental,
        guarantee: Guarantee::UniqueAnswer,
        step: "one sketch laid, or one curtain drawn",
        actions: &["lay 1 r2c3", "clear 1", "draw r2c3", "lift r2c3"],
        knobs: &[SIZE, LINKS, KINDS, SURE, TURNED, FAKE, CURTAINS],
        ladder: Ladder {
            score_floors: [0.0, 4.0, 9.5, 11.0, 14.0, 17.7, 23.0, 28.0, 34.0, 45.0],
            steps: Ladder::bands([2, 5, 5, 5, 8, 8, 8, 8, 9, 9], [2, 5, 5, 5, 8, 8, 8, 8, 12, 12]),
            techniques: Ladder::introduce([
                (1, MATCHING),
                (4, FORESEEING),
                (7, TURNING),
                (9, COVERING),
            ]),
            seconds: [12, 22, 40, 60, 100, 135, 190, 250, 330, 420],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Sight, Sense::Reading],
        attempt_fuel: 20_000,
        revision: 2,
        phrases: phrases!(),
    };

    const EARLIER_PUZZLES: &[EarlierPuzzle<Self>] = &[EarlierPuzzle::of::<v1::HiddenObject>()];
    const EARLIER_STATES: &[EarlierState<Self>] = &[EarlierState::of::<v1::State>()];
    const BORROWS: Borrows = Borrows::Props;
}
