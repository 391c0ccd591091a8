//! Moving platforms: jump from lift to lift over a pit, and move them by your own weight.
//!
//! The insight is that riding one lift down raises another, so a gem that is out of reach is
//! fetched by going on, and coming back.
//! From the middle tiers the nearest gem is the wrong one to start with. The highest add a second
//! rope, and a crate that turns a lift which only sinks into one which only rises.

#[cfg(test)]
mod cross_check;
mod heights;
mod hints;
mod play;
mod proposer;
mod rules;
mod scenery;
mod survey;
mod v1;
mod view;

use puzzlewright_kit::frames::shortest_plan::PLANNING;
use puzzlewright_kit::template::{
    EarlierPuzzle, EarlierState, Facts, FailureMode, Guarantee, Knob, Ladder, Sense, Template,
    Values,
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
/// After this many turns, any motor or jet is as it began.
const CYCLE: u8 = 24;

/// The player must reach the last lift with every gem.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct Platforms {
    lifts: ArrayVec<[Lift; MAX_LIFTS]>,
    /// The lift that the player starts on.
    start: u8,
    /// The lift that the crate starts on, if there is one.
    crate_on: Option<u8>,
}

/// A platform that goes up and down its shaft, one level a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Lift {
    /// The level at the foot of its rail.
    pub lowest: u8,
    /// How many levels it climbs. A ledge climbs none.
    pub travel: u8,
    /// How far through its round it starts: how many levels up, unless a motor is taking it down.
    pub phase: u8,
    /// The flame in its shaft.
    pub jet: Option<Jet>,
    /// What moves it.
    pub drive: Drive,
    /// The level of the gem in its shaft.
    pub gem: Option<u8>,
}

/// What moves a lift.
#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Drive {
    /// It goes up and down on every turn.
    #[default]
    Motor,
    /// It rises to its top when the player rides it, and drops back when they leave.
    Balloon,
    /// It sinks while the player rides it, and so raises this other lift, counted from 0. With the
    /// crate on the other, they go the opposite way.
    Rope(u8),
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
    values: Values::Range(2, MAX_LIFTS as i32 - 1),
    by_tier: [3, 4, 4, 5, 6, 6, 7, 7, 7, 8],
};
const TRAVEL: Knob = Knob {
    key: "travel",
    about: "The most levels that a lift climbs",
    values: Values::Range(2, MAX_TRAVEL as i32),
    by_tier: [3, 3, 3, 3, 3, 3, 3, 3, 3, 3],
};
const JETS: Knob = Knob {
    key: "jets",
    about: "Shafts that have a flame jet",
    values: Values::Range(0, 8),
    by_tier: [0; 10],
};

const ROPES: Knob = Knob {
    key: "ropes",
    about: "Pairs of lifts that are roped together",
    values: Values::Range(0, 3),
    by_tier: [0, 1, 1, 1, 1, 1, 2, 2, 2, 2],
};
const MOTORS: Knob = Knob {
    key: "motors",
    about: "Lifts that move on every turn; those that are left over are balloons",
    values: Values::Range(0, 3),
    by_tier: [0; 10],
};
const GEMS: Knob = Knob {
    key: "gems",
    about: "The most gems to fetch on the way",
    values: Values::Range(0, survey::MAX_GEMS as i32),
    by_tier: [0, 0, 1, 1, 2, 2, 3, 3, 3, 3],
};
const TURNS: Knob = Knob {
    key: "turns",
    about: "About how many moves par takes",
    values: Values::Range(3, 30),
    by_tier: [3, 5, 6, 8, 10, 12, 14, 16, 18, 21],
};
const RETREATS: Knob = Knob {
    key: "retreats",
    about: "The fewest runs back, away from the flag, that par takes",
    values: Values::Range(0, 6),
    by_tier: [0, 0, 0, 1, 2, 2, 2, 2, 3, 3],
};
const CRATE: Knob = Knob {
    key: "crate",
    about: "A crate must be carried to a roped lift, as a counterweight",
    values: Values::SWITCH,
    by_tier: [0, 0, 0, 0, 0, 1, 0, 1, 1, 1],
};

impl Template for Platforms {
    type Rules = Self;

    const FACTS: &Facts = &Facts {
        id: "platforms",
        about: "Jumps across lifts that their own weight moves, and goes back to set up the way on",
        genre: Genre::Traversal,
        guarantee: Guarantee::UniqueShortestPlan,
        step: "the way to the next gem, ride on a rope, drop of a balloon or move of the crate",
        actions: &["go 4", "ride 2", "take", "drop", "wait", "jump right"],
        knobs: &[JUMPS, TRAVEL, JETS, ROPES, MOTORS, GEMS, TURNS, RETREATS, CRATE],
        ladder: Ladder {
            score_floors: [0.0, 5.0, 6.0, 8.0, 10.0, 12.0, 14.0, 16.0, 18.0, 21.0],
            steps: Ladder::bands(
                [1, 2, 2, 3, 3, 3, 3, 3, 4, 4],
                [2, 3, 5, 6, 8, 10, 12, 14, 16, 20],
            ),
            techniques: Some([PLANNING; 10]),
            seconds: [8, 14, 25, 45, 65, 95, 130, 170, 220, 290],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Sight],
        attempt_fuel: 100_000,
        revision: 4,
        phrases: phrases!(),
    };

    const EARLIER_PUZZLES: &[EarlierPuzzle<Self>] = &[EarlierPuzzle::of::<v1::Platforms>()];
    const EARLIER_STATES: &[EarlierState<Self>] = &[EarlierState::of::<v1::Rider>()];
}
