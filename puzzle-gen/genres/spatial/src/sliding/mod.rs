//! Sliding tiles: mend a picture in which a few tiles are astray, in as few moves as can be.

#[cfg(test)]
mod cross_check;
mod picture;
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
    by_tier: [4, 4, 5, 5, 5, 5, 5, 5, 5, 5],
};
const DEPTH: Knob = Knob {
    key: "depth",
    about: "The most moves that scramble the board",
    values: Values::Range(1, 60),
    by_tier: [6, 8, 10, 12, 14, 13, 15, 19, 19, 21],
};
const BLOCKED: Knob = Knob {
    key: "blocked",
    about: "Cells that nothing can enter; on the edge they make the board irregular",
    values: Values::Range(0, 5),
    by_tier: [3, 3, 5, 5, 5, 5, 5, 5, 5, 5],
};
const TURNTABLE: Knob = Knob {
    key: "turntable",
    about: "A turntable that rotates four tiles",
    values: Values::SWITCH,
    by_tier: [0, 0, 0, 0, 0, 1, 1, 1, 1, 1],
};
const TWISTS: Knob = Knob {
    key: "twists",
    about: "Rounds of a 2×2 block, or turns, that put tiles astray; 0 scrambles the whole board",
    values: Values::Range(0, 4),
    by_tier: [1, 1, 1, 1, 1, 1, 1, 2, 2, 2],
};
const ASTRAY: Knob = Knob {
    key: "astray",
    about: "The most tiles that the twists leave out of place",
    values: Values::Range(2, 12),
    by_tier: [3, 3, 3, 3, 3, 4, 4, 4, 2, 2],
};

const ROUNDS: &str = "sending tiles round the gap";
const TURNS: &str = "turntable";
const SWAP: &str = "swapping just two tiles";

impl Template for Sliding {
    type Rules = Self;

    const FACTS: &Facts = &Facts {
        id: "sliding",
        about: "Mends a picture in which a few sliding tiles are astray, around fixed ones and over a turntable",
        genre: Genre::Spatial,
        guarantee: Guarantee::UniqueShortestPlan,
        step: "one move, or one round of a 2×2 block",
        actions: &["slide 7", "turn"],
        knobs: &[SIZE, DEPTH, BLOCKED, TURNTABLE, TWISTS, ASTRAY],
        ladder: Ladder {
            score_floors: [0.0, 13.0, 20.0, 26.5, 30.0, 36.0, 40.0, 44.0, 48.0, 57.0],
            steps: Ladder::bands(
                [1, 3, 4, 5, 6, 7, 8, 8, 8, 10],
                [6, 10, 10, 12, 14, 15, 17, 19, 21, 21],
            ),
            techniques: Some([
                ROUNDS, ROUNDS, ROUNDS, ROUNDS, ROUNDS, TURNS, TURNS, TURNS, SWAP, SWAP,
            ]),
            seconds: [8, 15, 30, 45, 70, 95, 130, 170, 220, 300],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Sight],
        attempt_fuel: 60_000,
        revision: 4,
        phrases: phrases!(),
    };

    const READER: Option<Reader<Self>> =
        Some(|text| sliding::read(text).into_iter().map(|board| board.map(Self)).collect());

    fn text(&self) -> Option<String> {
        Some(self.0.to_string())
    }
}
