//! Pendulums: set lengths and release times so that every bob is at its gate when the bells ring.

#[cfg(test)]
mod cross_check;
mod proposer;
mod reasoning;
mod rules;
mod swing;
mod view;

use puzzlewright_kit::frames::fill_in::Form;
use puzzlewright_kit::template::{
    EarlierState, Facts, FailureMode, Guarantee, Knob, Ladder, Sense, Template, Values,
};
use puzzlewright_kit::{Genre, HeapSize, phrases};
pub use rules::Action;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

const MAX_PENDULUMS: usize = 6;
const MAX_BELLS: usize = 3;

/// The bobs, their gates, and the limits that they share. Each pendulum has two slots, which are 0
/// while empty: the square root of its length less 2, and the beat on which it is let go.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Pendulums {
    /// The beats on which the bells ring, in order.
    pub bells: ArrayVec<[u8; MAX_BELLS]>,
    /// For each pendulum and bell, where the bob must be, if anywhere.
    pub gates: ArrayVec<[Gates; MAX_PENDULUMS]>,
    /// Whether releases can be put off. If not, every bob goes on beat 0.
    pub has_timers: bool,
    /// What the lengths must add up to, where one cord runs through them all.
    pub cord: Option<u16>,
}

type Gates = [Option<Gate>; MAX_BELLS];

/// Where a bob can be asked to be.
#[derive(Clone, Copy, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each is named for what it is")]
pub enum Gate {
    Left,
    Middle,
    Right,
}

const PENDULUMS: Knob = Knob {
    key: "pendulums",
    about: "Pendulums to set",
    values: Values::Range(1, MAX_PENDULUMS as i32),
    by_tier: [1, 1, 2, 2, 3, 4, 4, 5, 5, 6],
};
const BELLS: Knob = Knob {
    key: "bells",
    about: "Bells, each with its gates",
    values: Values::Range(1, MAX_BELLS as i32),
    by_tier: [1, 2, 2, 3, 3, 3, 3, 3, 3, 3],
};
const TIMERS: Knob = Knob {
    key: "timers",
    about: "Release times must be set too",
    values: Values::SWITCH,
    by_tier: [0, 0, 1, 1, 1, 1, 1, 1, 1, 1],
};
const TIED: Knob = Knob {
    key: "tied",
    about: "Pendulums whose length only the shared cord settles",
    values: Values::Range(0, 4),
    by_tier: [0, 0, 0, 0, 0, 0, 1, 2, 3, 3],
};

const PERIOD: &str = "the period law";
const TIMING: &str = "timing the release";
const SHARING: &str = "sharing the cord";

impl Template for Pendulums {
    type Rules = Form<Self>;

    const FACTS: &Facts = &Facts {
        id: "pendulums",
        about: "Sets lengths and release times so that the bobs pass their gates together",
        genre: Genre::Physics,
        guarantee: Guarantee::UniqueAnswer,
        step: "one pendulum set",
        actions: &["length a 16", "release a 3", "swing"],
        knobs: &[PENDULUMS, BELLS, TIMERS, TIED],
        ladder: Ladder {
            score_floors: [0.0, 1.8, 4.0, 6.5, 9.0, 12.0, 15.0, 20.0, 23.5, 27.0],
            steps: Ladder::bands([1, 1, 2, 2, 3, 4, 4, 5, 5, 6], [1, 1, 2, 2, 3, 4, 4, 5, 5, 6]),
            techniques: Some([
                PERIOD, PERIOD, TIMING, TIMING, TIMING, TIMING, SHARING, SHARING, SHARING, SHARING,
            ]),
            seconds: [15, 25, 60, 80, 120, 160, 210, 280, 340, 420],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Sight, Sense::Reading],
        attempt_fuel: 60_000,
        revision: 1,
        phrases: phrases!(),
    };

    const EARLIER_STATES: &[EarlierState<Self>] = &[EarlierState::of::<rules::StateV1>()];
}
