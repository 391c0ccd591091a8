//! Fluids: open valves in the right order, so that every tank settles at its mark.

#[cfg(test)]
mod cross_check;
mod flow;
mod planner;
mod proposer;
mod rules;
mod view;

use puzzlewright_kit::template::{
    Facts, FailureMode, Guarantee, Knob, Ladder, Sense, Template, Values,
};
use puzzlewright_kit::{Genre, HeapSize, phrases};
pub use rules::Action;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;
pub use view::Board;

const MAX_TANKS: usize = 7;
const MAX_PIPES: usize = 14;
/// The height of every rim. Water never rises above where it started.
const RIM: u8 = 12;
const MAX_WIDTH: u8 = 3;

/// The litres in each tank, from the left. Places past the last tank hold 0.
pub type Litres = [u8; MAX_TANKS];

/// Tanks, the valves between them, and the levels to reach.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct Fluids {
    tanks: ArrayVec<[Tank; MAX_TANKS]>,
    pipes: ArrayVec<[Pipe; MAX_PIPES]>,
    filled: Litres,
    marks: Litres,
}

/// One tank of the row.
#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Tank {
    /// The height of its floor.
    pub floor: u8,
    /// The litres that raise its surface by one.
    pub width: u8,
}

/// A level pipe between two neighbouring tanks.
#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Pipe {
    /// The tank at one end, counted from 0.
    pub from: u8,
    /// The tank at the other, which is forward.
    pub to: u8,
    /// How high it runs.
    pub height: u8,
    /// What lets water through it.
    pub fitting: Fitting,
}

/// What lets water through a pipe.
#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Fitting {
    /// A valve that water passes either way.
    #[default]
    Valve,
    /// A valve that water passes only forward.
    OneWay,
    /// Always open, and forward only.
    Overflow,
}

const TANKS: Knob = Knob {
    key: "tanks",
    about: "Tanks in the row",
    values: Values::Range(3, MAX_TANKS as i32),
    by_tier: [3, 3, 4, 4, 5, 5, 6, 6, 6, 6],
};
const OPENINGS: Knob = Knob {
    key: "openings",
    about: "Valves to open, one after another",
    values: Values::Range(1, 10),
    by_tier: [1, 2, 3, 4, 5, 6, 6, 7, 8, 8],
};
const ONE_WAY: Knob = Knob {
    key: "one_way",
    about: "Valves that let water through one way",
    values: Values::Range(0, 3),
    by_tier: [0, 0, 0, 0, 0, 0, 1, 1, 2, 3],
};
const OVERFLOWS: Knob = Knob {
    key: "overflows",
    about: "Open spouts that spill into a neighbour",
    values: Values::Range(0, 2),
    by_tier: [0; 10],
};

const LEVELLING: &str = "levelling";
const CHECK_VALVES: &str = "one-way valves";
const SPILLING: &str = "overflows";

impl Template for Fluids {
    type Rules = Self;

    const FACTS: &Facts = &Facts {
        id: "fluids",
        about: "Opens valves between tanks until the water stands at every mark",
        genre: Genre::Physics,
        guarantee: Guarantee::UniqueShortestPlan,
        step: "one valve opened",
        actions: &["open 2"],
        knobs: &[TANKS, OPENINGS, ONE_WAY, OVERFLOWS],
        ladder: Ladder {
            score_floors: [0.0, 3.0, 4.5, 5.5, 6.9, 7.9, 9.8, 10.8, 13.3, 14.8],
            steps: Ladder::exactly([1, 2, 3, 4, 5, 6, 6, 7, 8, 8]),
            techniques: Ladder::introduce([(1, LEVELLING), (7, CHECK_VALVES)]),
            seconds: [8, 18, 35, 55, 85, 120, 160, 210, 270, 340],
        },
        failure: FailureMode::Reset,
        senses: &[Sense::Sight],
        attempt_fuel: 30_000,
        revision: 2,
        phrases: phrases!(),
    };
}
