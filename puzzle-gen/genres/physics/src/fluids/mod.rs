//! Fluids: open valves in the right order, so that every tank settles at its mark.

mod advice;
#[cfg(test)]
mod cross_check;
mod flow;
mod model;
mod proposer;
mod rules;
mod view;

use puzzlewright_kit::template::{
    Facts, FailureMode, Guarantee, Knob, Ladder, Sense, Template, Values,
};
use puzzlewright_kit::{Genre, HeapSize, phrases};
use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

const MAX_TANKS: usize = 7;
const MAX_PIPES: usize = 14;
/// The height of every rim. Water never rises above where it started.
const RIM: u8 = 12;
const MAX_WIDTH: u8 = 3;

/// The litres in each tank. A litre fills one unit of width to one unit of height.
type Litres = [u8; MAX_TANKS];

/// Tanks, the valves between them, and the levels to reach.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct Fluids {
    tanks: ArrayVec<[Tank; MAX_TANKS]>,
    pipes: ArrayVec<[Pipe; MAX_PIPES]>,
    filled: Litres,
    marks: Litres,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize)]
struct Tank {
    floor: u8,
    width: u8,
}

/// A level pipe between two neighbouring tanks.
#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize)]
struct Pipe {
    from: u8,
    to: u8,
    height: u8,
    fitting: Fitting,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize)]
enum Fitting {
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
    by_tier: [3, 3, 4, 4, 5, 5, 5, 6, 6, 6],
};
const OPENINGS: Knob = Knob {
    key: "openings",
    about: "Valves to open, one after another",
    values: Values::Range(1, 10),
    by_tier: [1, 2, 3, 4, 5, 6, 6, 7, 7, 8],
};
const ONE_WAY: Knob = Knob {
    key: "one_way",
    about: "Valves that let water through one way",
    values: Values::Range(0, 3),
    by_tier: [0, 0, 0, 0, 0, 0, 1, 1, 2, 2],
};
const OVERFLOWS: Knob = Knob {
    key: "overflows",
    about: "Open spouts that spill into a neighbour",
    values: Values::Range(0, 2),
    by_tier: [0, 0, 0, 0, 0, 0, 0, 0, 1, 1],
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
            score_floors: [0.0, 3.0, 4.5, 5.5, 6.9, 8.3, 9.5, 11.0, 13.5, 15.3],
            steps: Ladder::bands([1, 2, 3, 4, 5, 6, 6, 7, 7, 8], [1, 2, 3, 4, 5, 6, 6, 7, 7, 8]),
            techniques: Some([
                LEVELLING,
                LEVELLING,
                LEVELLING,
                LEVELLING,
                LEVELLING,
                LEVELLING,
                CHECK_VALVES,
                CHECK_VALVES,
                SPILLING,
                SPILLING,
            ]),
            seconds: [8, 18, 35, 55, 85, 120, 160, 210, 270, 340],
        },
        failure: FailureMode::Reset,
        senses: &[Sense::Sight],
        attempt_fuel: 30_000,
        revision: 1,
        phrases: phrases!(),
    };
}
