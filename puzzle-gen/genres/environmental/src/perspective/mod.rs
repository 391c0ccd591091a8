//! Perspective: turn solid fragments, and move the lamp, until their shadows line up as a sign.

#[cfg(test)]
mod cross_check;
mod proposer;
mod reasoning;
mod rules;
mod solid;
mod view;

use puzzlewright_kit::frames::fill_in::Form;
use puzzlewright_kit::template::{
    EarlierState, Facts, FailureMode, Guarantee, Knob, Ladder, Sense, Template, Values,
};
use puzzlewright_kit::{Genre, HeapSize, phrases};
pub use rules::Action;
use serde::{Deserialize, Serialize};
pub use solid::{Lamp, Twist};
use solid::{Shadow, Solid};
use tinyvec::ArrayVec;
pub use view::{Data, Posed};

const MAX_FRAGMENTS: usize = 6;

/// The fragments, and the sign that they must make.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct Perspective {
    fragments: ArrayVec<[Fragment; MAX_FRAGMENTS]>,
    /// Whether fragments can be tipped and rolled, as well as turned.
    can_tumble: bool,
    /// Whether the lamp can leave its middle hook.
    can_move_lamp: bool,
    /// Whether the shadows show all the time, and not only when the lamp is lit.
    is_always_lit: bool,
}

/// A solid as it starts, and its part of the sign.
#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize)]
struct Fragment {
    solid: Solid,
    on_wall: Shadow,
    /// Its shadow from a second lamp overhead, if that is asked for.
    on_floor: Option<Shadow>,
}

const FRAGMENTS: Knob = Knob {
    key: "fragments",
    about: "Solids to turn",
    values: Values::Range(1, MAX_FRAGMENTS as i32),
    by_tier: [1, 1, 2, 2, 3, 4, 4, 4, 5, 6],
};
const CUBES: Knob = Knob {
    key: "cubes",
    about: "Cubes in each solid",
    values: Values::Range(5, 9),
    by_tier: [5, 5, 5, 6, 6, 6, 6, 7, 7, 7],
};
const TUMBLE: Knob = Knob {
    key: "tumble",
    about: "Solids turn about all three axes",
    values: Values::SWITCH,
    by_tier: [0, 1, 1, 1, 1, 1, 1, 1, 1, 1],
};
const DARK: Knob = Knob {
    key: "dark",
    about: "Shadows show only when the lamp is lit",
    values: Values::SWITCH,
    by_tier: [0, 0, 0, 0, 1, 1, 1, 1, 1, 1],
};
const MOVING_LAMP: Knob = Knob {
    key: "moving_lamp",
    about: "The lamp must be raised or lowered",
    values: Values::SWITCH,
    by_tier: [0, 0, 0, 0, 0, 0, 0, 1, 1, 1],
};
const OVERHEAD: Knob = Knob {
    key: "overhead",
    about: "A second lamp casts shadows on the floor",
    values: Values::SWITCH,
    by_tier: [0, 0, 0, 0, 0, 0, 1, 0, 1, 1],
};

const OUTLINES: &str = "matching outlines";
const IMAGINING: &str = "imagining shadows";
const SLANTS: &str = "slanting light";

impl Template for Perspective {
    type Rules = Form<Self>;

    const FACTS: &Facts = &Facts {
        id: "perspective",
        about: "Turns solid fragments and moves a lamp until their shadows form a sign",
        genre: Genre::Environmental,
        guarantee: Guarantee::UniqueAnswer,
        step: "one fragment posed, or the lamp moved",
        actions: &["turn a", "tip a", "roll a", "lamp high", "light"],
        knobs: &[FRAGMENTS, CUBES, TUMBLE, DARK, MOVING_LAMP, OVERHEAD],
        ladder: Ladder {
            score_floors: [0.0, 2.6, 4.5, 6.7, 10.0, 16.0, 20.5, 25.0, 35.0, 46.0],
            steps: Ladder::bands([1, 1, 2, 2, 3, 4, 4, 5, 6, 7], [1, 1, 2, 2, 3, 4, 4, 5, 6, 7]),
            techniques: Some([
                OUTLINES, OUTLINES, OUTLINES, OUTLINES, IMAGINING, IMAGINING, IMAGINING, SLANTS,
                SLANTS, SLANTS,
            ]),
            seconds: [8, 18, 35, 50, 95, 130, 170, 240, 310, 390],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Sight],
        attempt_fuel: 20_000,
        revision: 1,
        phrases: phrases!(),
    };

    const EARLIER_STATES: &[EarlierState<Self>] = &[EarlierState::of::<rules::StateV1>()];
}
