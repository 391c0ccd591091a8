//! Moving platforms: wait for the right turn, and jump from lift to lift over a pit.

#[cfg(test)]
mod cross_check;
mod planner;
mod proposer;
mod rules;
mod view;

use puzzlewright_kit::template::{
    Facts, FailureMode, Guarantee, Knob, Ladder, Sense, Template, Values,
};
use puzzlewright_kit::{Genre, HeapSize, phrases};
pub use rules::{Action, Rider};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;
pub use view::Board;

const MAX_LIFTS: usize = 14;
const LEVELS: u8 = 8;
const MAX_TRAVEL: u8 = 4;
/// After this many turns, every lift and jet is as it began.
const CYCLE: u8 = 24;

/// The player starts on the first lift, and must reach the last.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct Platforms {
    lifts: ArrayVec<[Lift; MAX_LIFTS]>,
}

/// A platform that goes up and down its shaft, one level a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Lift {
    /// The level at the foot of its rail.
    pub lowest: u8,
    /// How many levels it climbs. A ledge climbs none.
    pub travel: u8,
    /// How far through its round it starts.
    pub phase: u8,
    /// The flame in its shaft.
    pub jet: Option<Jet>,
}

/// A flame that crosses a shaft at one level.
#[derive(Clone, Copy, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Jet {
    /// Where it burns.
    pub level: u8,
    /// It fires once in this many turns.
    pub period: u8,
    /// It fires when this plus the turn is a multiple of its period.
    pub phase: u8,
}

const JUMPS: Knob = Knob {
    key: "jumps",
    about: "Gaps to jump",
    values: Values::Range(1, MAX_LIFTS as i32 - 1),
    by_tier: [1, 1, 3, 3, 5, 6, 7, 9, 10, 12],
};
const TRAVEL: Knob = Knob {
    key: "travel",
    about: "The most levels that a lift climbs, which is half its period",
    values: Values::Range(2, MAX_TRAVEL as i32),
    by_tier: [3, 4, 3, 4, 4, 4, 4, 4, 4, 4],
};
const JETS: Knob = Knob {
    key: "jets",
    about: "Shafts that have a flame jet",
    values: Values::Range(0, 8),
    by_tier: [0, 0, 0, 1, 1, 2, 3, 4, 6, 7],
};

impl Template for Platforms {
    type Rules = Self;

    const FACTS: &Facts = &Facts {
        id: "platforms",
        about: "Waits and jumps across lifts that move in cycles, past timed flames",
        genre: Genre::Traversal,
        guarantee: Guarantee::UniqueShortestPlan,
        step: "one jump, with the wait before it",
        actions: &["wait", "jump right"],
        knobs: &[JUMPS, TRAVEL, JETS],
        ladder: Ladder {
            score_floors: [0.0, 2.1, 4.0, 6.3, 8.5, 11.5, 15.0, 19.0, 23.0, 28.0],
            steps: Ladder::USUAL_STEPS,
            techniques: None,
            seconds: [6, 10, 22, 32, 50, 70, 95, 125, 160, 210],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Sight],
        attempt_fuel: 60_000,
        revision: 1,
        phrases: phrases!(),
    };
}
