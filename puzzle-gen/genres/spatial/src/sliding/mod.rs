//! Sliding tiles: slide each tile home in as few moves as can be.

#[cfg(test)]
mod cross_check;
mod planner;
mod proposer;
mod rules;
mod view;

use puzzlewright_kit::template::{
    Facts, FailureMode, Guarantee, Knob, Ladder, Reader, Sense, Template, Values,
};
use puzzlewright_kit::{Genre, HeapSize, phrases};
pub use puzzlewright_solver::sliding::Position;
use puzzlewright_solver::sliding::{self, MAX_SIDE};
pub use rules::Action;
use serde::{Deserialize, Serialize};
pub use view::{Board, Tile};

/// The tray as it starts.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct Sliding(sliding::Board);

const SIZE: Knob = Knob {
    key: "size",
    about: "Cells along a side",
    values: Values::Range(2, MAX_SIDE as i32),
    by_tier: [3, 3, 4, 4, 4, 4, 4, 5, 4, 5],
};
const DEPTH: Knob = Knob {
    key: "depth",
    about: "The most moves that scramble the board",
    values: Values::Range(1, 60),
    by_tier: [4, 7, 10, 12, 14, 15, 17, 18, 18, 20],
};
const BLOCKED: Knob = Knob {
    key: "blocked",
    about: "Cells that nothing can enter; on the edge they make the board irregular",
    values: Values::Range(0, 5),
    by_tier: [0, 0, 0, 0, 0, 1, 2, 3, 0, 3],
};
const TURNTABLE: Knob = Knob {
    key: "turntable",
    about: "A turntable that rotates four tiles",
    values: Values::SWITCH,
    by_tier: [0, 0, 0, 0, 0, 0, 0, 0, 1, 1],
};

const DIRECT: &str = "slides";
const DETOURS: &str = "passing up the move that looks best";
const TURNS: &str = "turntable";

impl Template for Sliding {
    type Rules = Self;

    const FACTS: &Facts = &Facts {
        id: "sliding",
        about: "Slides numbered tiles home, around blocked cells and over a turntable",
        genre: Genre::Spatial,
        guarantee: Guarantee::UniqueShortestPlan,
        step: "one move",
        actions: &["slide 7", "turn"],
        knobs: &[SIZE, DEPTH, BLOCKED, TURNTABLE],
        ladder: Ladder {
            score_floors: [0.0, 7.0, 10.0, 13.5, 17.0, 20.0, 23.0, 27.0, 31.0, 37.0],
            steps: Ladder::bands(
                [2, 5, 8, 10, 12, 13, 14, 15, 16, 17],
                [4, 7, 10, 12, 14, 15, 17, 18, 19, 20],
            ),
            techniques: Some([
                DIRECT, DIRECT, DIRECT, DIRECT, DETOURS, DETOURS, DETOURS, DETOURS, TURNS, TURNS,
            ]),
            seconds: [8, 15, 30, 45, 70, 95, 130, 170, 220, 300],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Sight],
        attempt_fuel: 30_000,
        revision: 2,
        phrases: phrases!(),
    };

    const READER: Option<Reader<Self>> =
        Some(|text| sliding::read(text).into_iter().map(|board| board.map(Self)).collect());

    fn text(&self) -> Option<String> {
        Some(self.0.to_string())
    }
}
