//! Hidden objects: follow descriptions through a crowded cabinet to what hides each coin.

mod advice;
mod clue;
#[cfg(test)]
mod cross_check;
mod model;
mod proposer;
mod rules;
mod view;

use puzzlewright_kit::scene::PropId;
use puzzlewright_kit::template::{
    Borrows, Facts, FailureMode, Guarantee, Knob, Ladder, Sense, Template, Values,
};
use puzzlewright_kit::{Genre, HeapSize, phrases};
use puzzlewright_solver::Direction;
pub use rules::{Action, State};
use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;
pub use view::Board;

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
    /// Each coin has the clue to the next stamped on it.
    clues: ArrayVec<[Clue; MAX_CLUES]>,
}

/// A description such as "a vase just above a book that is somewhere left of a clock".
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
    by_tier: [3, 4, 5, 5, 6, 6, 7, 7, 8, 8],
};
const COINS: Knob = Knob {
    key: "coins",
    about: "Coins to find, one after another",
    values: Values::Range(1, MAX_CLUES as i32),
    by_tier: [1, 1, 2, 2, 3, 4, 4, 5, 5, 6],
};
const LINKS: Knob = Knob {
    key: "links",
    about: "Relations chained in each description",
    values: Values::Range(1, MAX_LINKS as i32),
    by_tier: [1, 1, 1, 2, 2, 2, 3, 3, 3, 3],
};
const KINDS: Knob = Knob {
    key: "kinds",
    about: "Kinds of thing; with fewer, more are red herrings",
    values: Values::Range(3, 12),
    by_tier: [4, 4, 6, 5, 6, 6, 6, 6, 6, 6],
};
const LOOSE: Knob = Knob {
    key: "loose",
    about: "The percentage of relations that give no distance",
    values: Values::Range(0, 80),
    by_tier: [0, 0, 0, 0, 25, 30, 30, 40, 50, 50],
};
const CURTAINS: Knob = Knob {
    key: "curtains",
    about: "Nooks hidden until their curtain is drawn",
    values: Values::Range(0, 16),
    by_tier: [0, 0, 0, 0, 3, 3, 6, 7, 11, 12],
};

impl Template for HiddenObject {
    type Rules = Self;

    const FACTS: &Facts = &Facts {
        id: "hidden-object",
        about: "Finds what hides each coin from where it stands among look-alikes",
        genre: Genre::Environmental,
        guarantee: Guarantee::UniqueAnswer,
        step: "one curtain drawn, or one coin found",
        actions: &["draw r2c3", "lift r2c3"],
        knobs: &[SIZE, COINS, LINKS, KINDS, LOOSE, CURTAINS],
        ladder: Ladder {
            score_floors: [0.0, 2.5, 4.5, 6.5, 9.0, 14.0, 20.0, 27.0, 32.0, 37.0],
            steps: Ladder::USUAL_STEPS,
            techniques: None,
            seconds: [8, 14, 28, 45, 80, 115, 170, 220, 280, 350],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Sight, Sense::Reading],
        attempt_fuel: 20_000,
        revision: 1,
        phrases: phrases!(),
    };

    const BORROWS: Borrows = Borrows::Props;
}
