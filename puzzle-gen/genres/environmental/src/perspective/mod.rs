//! Perspective: turn solid fragments until their shadows, on a wall and a floor, make a sign.
//!
//! The insight is that a column of the sign shows one slice of a solid from two sides, and that the
//! columns at the edges belong to one fragment alone. At the top tiers two shadows cancel, so that
//! a light square may need shading.

mod block;
#[cfg(test)]
mod cross_check;
mod deduction;
mod handles;
mod proposer;
mod reasoning;
mod rules;
mod solid;
mod v1;
mod view;

use puzzlewright_kit::frames::fill_in::Form;
use puzzlewright_kit::template::{
    EarlierPuzzle, EarlierState, Facts, FailureMode, Guarantee, Knob, Ladder, Sense, Template,
    Values,
};
use puzzlewright_kit::{Genre, HeapSize, phrases};
pub use rules::Action;
use serde::{Deserialize, Serialize};
use solid::Solid;
pub use solid::{Lamp, Twist};
use tinyvec::ArrayVec;
pub use view::{Data, Posed};

const MAX_FRAGMENTS: usize = 6;

/// The fragments, and the sign that they must make.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct Perspective {
    /// As they start.
    fragments: ArrayVec<[Solid; MAX_FRAGMENTS]>,
    /// How many columns each fragment stands to the right of the last. Below 3 they overlap.
    stride: u8,
    /// By column: a bit for each square that must be dark.
    sign: Vec<u16>,
    /// Whether a second lamp, overhead, casts shadows on the floor.
    has_floor: bool,
    /// Whether two shadows on one square leave it light.
    cancels: bool,
    /// Whether fragments can be tipped and rolled, as well as turned.
    can_tumble: bool,
    /// Whether the lamp can leave its middle hook.
    can_move_lamp: bool,
    /// Whether the shadows show all the time, and not only when the lamp is lit.
    is_always_lit: bool,
}

const FRAGMENTS: Knob = Knob {
    key: "fragments",
    about: "Solids to turn",
    values: Values::Range(1, MAX_FRAGMENTS as i32),
    by_tier: [1, 2, 2, 2, 3, 3, 3, 3, 4, 4],
};
const CUBES: Knob = Knob {
    key: "cubes",
    about: "Cubes in each solid",
    values: Values::Range(5, 9),
    by_tier: [5, 5, 5, 5, 5, 5, 6, 5, 5, 6],
};
const TUMBLE: Knob = Knob {
    key: "tumble",
    about: "Solids turn about all three axes",
    values: Values::SWITCH,
    by_tier: [0, 0, 1, 1, 1, 1, 1, 1, 1, 1],
};
const DARK: Knob = Knob {
    key: "dark",
    about: "Shadows show only when the lamp is lit",
    values: Values::SWITCH,
    by_tier: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
};
const MOVING_LAMP: Knob = Knob {
    key: "moving_lamp",
    about: "The lamp must be raised or lowered",
    values: Values::SWITCH,
    by_tier: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
};
const OVERHEAD: Knob = Knob {
    key: "overhead",
    about: "A second lamp casts shadows on the floor",
    values: Values::SWITCH,
    by_tier: [0, 0, 0, 1, 1, 1, 1, 1, 1, 1],
};
const CANCEL: Knob = Knob {
    key: "cancel",
    about: "Two shadows on one square leave it light",
    values: Values::SWITCH,
    by_tier: [0, 0, 0, 0, 0, 0, 0, 1, 1, 1],
};
const OVERLAP: Knob = Knob {
    key: "overlap",
    about: "The columns of the sign that neighbouring solids share",
    values: Values::Range(0, 2),
    by_tier: [2, 1, 1, 2, 2, 2, 2, 2, 2, 2],
};
const LOOKAHEAD: Knob = Knob {
    key: "lookahead",
    about: "Solids that are settled only by what they leave for a neighbour",
    values: Values::Range(0, 2),
    by_tier: [0, 0, 0, 0, 0, 1, 1, 1, 2, 2],
};

const OUTLINES: &str = "matching outlines";
const TWO_VIEWS: &str = "joining two views";
const CANCELLING: &str = "cancelling shadows";

impl Template for Perspective {
    type Rules = Form<Self>;

    const FACTS: &Facts = &Facts {
        id: "perspective",
        about: "Turns solid fragments until their shadows on a wall and a floor make a sign",
        genre: Genre::Environmental,
        guarantee: Guarantee::UniqueAnswer,
        step: "one fragment posed, or the lamp moved",
        actions: &[
            "turn a",
            "tip a",
            "roll a",
            "unturn a",
            "untip a",
            "unroll a",
            "pick b",
            "lamp high",
            "light",
        ],
        knobs: &[FRAGMENTS, CUBES, OVERLAP, LOOKAHEAD, CANCEL, TUMBLE, DARK, MOVING_LAMP, OVERHEAD],
        ladder: Ladder {
            score_floors: [0.0, 4.5, 6.5, 8.5, 12.0, 15.0, 16.0, 18.0, 22.0, 26.0],
            steps: Ladder::exactly([1, 2, 2, 2, 3, 3, 3, 3, 4, 4]),
            techniques: Ladder::introduce([(1, OUTLINES), (4, TWO_VIEWS), (8, CANCELLING)]),
            seconds: [8, 18, 35, 50, 95, 130, 170, 240, 310, 390],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Sight],
        attempt_fuel: 20_000,
        revision: 2,
        phrases: phrases!(),
    };

    const EARLIER_PUZZLES: &[EarlierPuzzle<Self>] = &[EarlierPuzzle::of::<v1::Perspective>()];
    const EARLIER_STATES: &[EarlierState<Self>] = &[EarlierState::of::<v1::StateV1>()];
}
