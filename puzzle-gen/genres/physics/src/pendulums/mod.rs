//! Pendulums: choose the cords so that each bob swings through its rings on the beat.
//!
//! Each bob lets the next one go, so the insight is that a cord sets both its own bob's swing and
//! when all the rest begin. Higher tiers have longer chains, and bobs with no ring of their own.

#[cfg(test)]
mod cross_check;
mod proposer;
mod reasoning;
mod rules;
mod swing;
mod v1;
mod view;

use puzzlewright_kit::frames::fill_in::Form;
use puzzlewright_kit::template::{
    EarlierPuzzle, EarlierState, Facts, FailureMode, Guarantee, Knob, Ladder, Sense, Template,
    Values,
};
use puzzlewright_kit::{Genre, HeapSize, phrases};
pub use rules::Action;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

const MAX_PENDULUMS: usize = 6;
const MAX_RINGS: usize = 3;

/// The bobs, their rings, and what ties them together. Each pendulum has two slots: the square root
/// of its length less 2, and the beat on which its timer lets it go.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Pendulums {
    /// By pendulum: where its bob must be, and when.
    pub rings: ArrayVec<[ArrayVec<[Ring; MAX_RINGS]>; MAX_PENDULUMS]>,
    /// What lets the bobs go.
    pub release: Release,
    /// What the lengths must add up to, where one cord runs through them all.
    pub cord: Option<u16>,
}

/// Somewhere that a bob must be.
#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Ring {
    /// When.
    pub beat: u8,
    /// Where.
    pub gate: Gate,
}

/// What lets the bobs go.
#[derive(Clone, Copy, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Release {
    /// All go on beat 0.
    Together,
    /// Each has a timer that the player sets.
    Timers,
    /// Each lets the next go when it first reaches the middle, and no two have the same length.
    Chain,
}

/// Where a bob can be asked to be.
#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each is named for what it is")]
pub enum Gate {
    #[default]
    Left,
    Middle,
    Right,
}

const PENDULUMS: Knob = Knob {
    key: "pendulums",
    about: "Pendulums to set",
    values: Values::Range(1, MAX_PENDULUMS as i32),
    by_tier: [1, 2, 3, 3, 4, 4, 5, 5, 6, 6],
};
const BELLS: Knob = Knob {
    key: "bells",
    about: "The rings that a bob must pass",
    values: Values::Range(1, MAX_RINGS as i32),
    by_tier: [3, 1, 1, 1, 1, 1, 1, 1, 1, 1],
};
const BARE: Knob = Knob {
    key: "bare",
    about: "Bobs with no ring, which only start the next on time",
    values: Values::Range(0, 3),
    by_tier: [0, 0, 0, 1, 1, 1, 1, 2, 2, 2],
};

const TIMING: &str = "timing a swing";
const RELAYING: &str = "timing the next bob";

impl Template for Pendulums {
    type Rules = Form<Self>;

    const FACTS: &Facts = &Facts {
        id: "pendulums",
        about: "Chooses cords for bobs that let each other go, so that each passes its ring on the beat",
        genre: Genre::Physics,
        guarantee: Guarantee::UniqueAnswer,
        step: "one pendulum set",
        actions: &["beats a 4", "swing"],
        knobs: &[PENDULUMS, BELLS, BARE],
        ladder: Ladder {
            score_floors: [0.0, 2.0, 3.5, 5.0, 7.5, 9.0, 10.5, 12.0, 13.5, 15.0],
            steps: Ladder::bands([1, 2, 3, 3, 4, 4, 5, 5, 6, 6], [1, 2, 3, 3, 4, 4, 5, 5, 6, 6]),
            techniques: Some([
                TIMING, TIMING, TIMING, RELAYING, RELAYING, RELAYING, RELAYING, RELAYING, RELAYING,
                RELAYING,
            ]),
            seconds: [10, 20, 40, 60, 90, 120, 160, 210, 270, 340],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Sight, Sense::Reading],
        attempt_fuel: 60_000,
        revision: 3,
        phrases: phrases!(),
    };

    const EARLIER_PUZZLES: &[EarlierPuzzle<Self>] = &[EarlierPuzzle::of::<v1::Pendulums>()];
    const EARLIER_STATES: &[EarlierState<Self>] = &[EarlierState::of::<v1::State>()];
}
