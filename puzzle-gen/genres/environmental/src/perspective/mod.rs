//! Perspective: turn solid fragments until their overlapping shadows add up to a sign.
//!
//! The insight is that the sign's edge belongs to one fragment alone, and what that leaves over says
//! what the next must cast. Higher tiers turn on squares that need every fragment in reach.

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
pub use solid::{Lamp, Twist};
use solid::{Shadow, Solid, WALL_ROWS};
use tinyvec::ArrayVec;
pub use view::{Data, Posed};

const MAX_FRAGMENTS: usize = 6;

/// The fragments, and the sign that they must make.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct Perspective {
    fragments: ArrayVec<[Fragment; MAX_FRAGMENTS]>,
    /// How many columns each fragment stands to the right of the last. Below 3 they overlap.
    stride: u8,
    sign: Wall,
    /// Whether fragments can be tipped and rolled, as well as turned.
    can_tumble: bool,
    /// Whether the lamp can leave its middle hook.
    can_move_lamp: bool,
    /// Whether the shadows show all the time, and not only when the lamp is lit.
    is_always_lit: bool,
}

/// By column, and by row from the bottom: how many shadows fall on a square.
type Wall = Vec<[u8; WALL_ROWS as usize]>;

/// A solid as it starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize)]
struct Fragment {
    solid: Solid,

    /// Its shadow from a second lamp overhead, if that is asked for.
    on_floor: Option<Shadow>,
}

const FRAGMENTS: Knob = Knob {
    key: "fragments",
    about: "Solids to turn",
    values: Values::Range(1, MAX_FRAGMENTS as i32),
    by_tier: [1, 2, 2, 3, 3, 3, 4, 4, 4, 4],
};
const CUBES: Knob = Knob {
    key: "cubes",
    about: "Cubes in each solid",
    values: Values::Range(5, 9),
    by_tier: [5, 5, 5, 5, 5, 6, 5, 6, 5, 6],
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
    by_tier: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
};

const OVERLAP: Knob = Knob {
    key: "overlap",
    about: "The columns of the sign that neighbouring solids share",
    values: Values::Range(0, 2),
    by_tier: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2],
};
const CROWDED: Knob = Knob {
    key: "crowded",
    about: "The fewest deductions from a square that needs every solid in reach, where three overlap",
    values: Values::Range(0, 2),
    by_tier: [0, 0, 0, 0, 1, 1, 1, 1, 2, 2],
};

const OUTLINES: &str = "matching outlines";
const SHARING: &str = "sharing out the sign";

impl Template for Perspective {
    type Rules = Form<Self>;

    const FACTS: &Facts = &Facts {
        id: "perspective",
        about: "Turns solid fragments until their overlapping shadows add up to a sign",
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
        knobs: &[FRAGMENTS, CUBES, OVERLAP, CROWDED, TUMBLE, DARK, MOVING_LAMP, OVERHEAD],
        ladder: Ladder {
            score_floors: [0.0, 4.5, 6.9, 10.2, 13.2, 14.7, 16.9, 18.6, 19.9, 21.6],
            steps: Ladder::bands([1, 2, 2, 3, 3, 3, 4, 4, 4, 4], [1, 2, 2, 3, 3, 3, 4, 4, 4, 4]),
            techniques: Some([
                OUTLINES, SHARING, SHARING, SHARING, SHARING, SHARING, SHARING, SHARING, SHARING,
                SHARING,
            ]),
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
