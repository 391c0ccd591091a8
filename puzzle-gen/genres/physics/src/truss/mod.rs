//! Trusses: hold every joint still with ropes, which can only pull, and a few beams.
//!
//! The insight is that whatever holds one joint drags on the next, and not always downward. Higher
//! tiers have more ways that save a beam at first, and cost two later.

#[cfg(test)]
mod cross_check;
mod proposer;
mod reasoning;
mod rules;
mod statics;
mod view;

use puzzlewright_kit::frames::fill_in::Form;
use puzzlewright_kit::template::{
    EarlierState, Facts, FailureMode, Guarantee, Knob, Ladder, Sense, Template, Values,
};
use puzzlewright_kit::{Genre, HeapSize, phrases};
use puzzlewright_solver::Square;
pub use rules::{Action, Span};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

const MAX_FREE_JOINTS: usize = 5;
const MAX_JOINTS: usize = ANCHORS + MAX_FREE_JOINTS;
const MAX_MEMBERS: usize = 16;
/// The first joints are bolted to the cliff.
const ANCHORS: usize = 3;
const COLUMNS: u8 = 7;
const ROWS: u8 = 5;

/// Some of the members, a bit each.
type Pieces = u16;

/// The joints, the beams that could join them, and the load. Its slots are the members, and an entry
/// of 1 builds one.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Truss {
    /// From the cliff outward. The first three are anchored to it.
    pub joints: ArrayVec<[Joint; MAX_JOINTS]>,
    /// The places where something can be built.
    pub members: ArrayVec<[Member; MAX_MEMBERS]>,
    /// The most that the members may cost.
    pub budget: u16,
    /// The most that a member can push or pull, if there is a limit.
    pub strength: Option<u8>,
}

/// A place where members meet.
#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Joint {
    /// Where it is.
    pub at: Square,
    /// The weight that hangs from it.
    pub load: u8,
}

/// A beam or cable that could join two joints.
#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Member {
    /// Its joints, the one nearer to the cliff first.
    pub ends: [u8; 2],
    /// Whether it can only pull.
    pub is_cable: bool,
    /// Its price.
    pub cost: u8,
}

const JOINTS: Knob = Knob {
    key: "joints",
    about: "Joints to hold, besides the anchors",
    values: Values::Range(1, MAX_FREE_JOINTS as i32),
    by_tier: [1, 2, 2, 3, 4, 4, 5, 5, 5, 5],
};
const CABLES: Knob = Knob {
    key: "cables",
    about: "The percentage of the members that are cables, which cannot push",
    values: Values::Range(0, 70),
    by_tier: [45; 10],
};
const LOADS: Knob = Knob {
    key: "loads",
    about: "Joints that carry a weight",
    values: Values::Range(1, MAX_FREE_JOINTS as i32),
    by_tier: [1, 1, 1, 2, 3, 3, 4, 4, 4, 4],
};
const STRENGTH: Knob = Knob {
    key: "strength",
    about: "Members break under too much force",
    values: Values::SWITCH,
    by_tier: [0; 10],
};
const TRAP: Knob = Knob {
    key: "trap",
    about: "Holding each joint as cheaply as it allows dooms the frame",
    values: Values::SWITCH,
    by_tier: [0, 0, 0, 0, 1, 1, 1, 1, 1, 1],
};

const TENSION: &str = "push and pull";

impl Template for Truss {
    type Rules = Form<Self>;

    const FACTS: &Facts = &Facts {
        id: "truss",
        about: "Holds a frame of joints with ropes and a few beams, watching what pushes and what pulls",
        genre: Genre::Physics,
        guarantee: Guarantee::UniqueAnswer,
        step: "one joint held",
        actions: &["build ad", "remove ad", "test"],
        knobs: &[JOINTS, CABLES, LOADS, STRENGTH, TRAP],
        ladder: Ladder {
            score_floors: [0.0, 2.0, 2.9, 4.0, 6.1, 8.0, 9.5, 11.0, 12.5, 14.0],
            steps: Ladder::bands([1, 2, 2, 3, 4, 4, 5, 5, 5, 5], [1, 2, 2, 3, 4, 4, 5, 5, 5, 5]),
            techniques: Some([TENSION; 10]),
            seconds: [10, 20, 40, 60, 95, 140, 200, 260, 330, 420],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Sight],
        attempt_fuel: 150_000,
        revision: 2,
        phrases: phrases!(),
    };

    const EARLIER_STATES: &[EarlierState<Self>] = &[EarlierState::of::<rules::StateV1>()];
}
