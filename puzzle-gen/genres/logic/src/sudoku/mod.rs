//! Sudoku: fill the grid so that each row, column and box holds each digit once.

mod advice;
mod board;
#[cfg(test)]
mod cross_check;
mod model;
mod proposer;
mod rules;
mod view;
mod wording;

pub use board::Board;
use puzzlewright_kit::template::{
    Facts, FailureMode, Guarantee, Knob, Ladder, Reader, Secret, Secrets, Sense, Template, Values,
};
use puzzlewright_kit::{Genre, HeapSize, Phrase, phrases};
use puzzlewright_solver::sudoku::{self, Grid};
use puzzlewright_solver::{Square, ones};
pub use rules::{Action, State};
use serde::{Deserialize, Serialize};

/// The givens.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct Sudoku(Grid);

const SIZE: Knob = Knob {
    key: "size",
    about: "Cells along a side",
    values: Values::Numbers(&[4, 6, 9]),
    by_tier: [4, 4, 6, 6, 9, 9, 9, 9, 9, 9],
};
const BLANK_PERCENT: Knob = Knob {
    key: "blank_percent",
    about: "The share of cells to empty, where uniqueness allows",
    values: Values::Range(1, 100),
    by_tier: [32, 63, 45, 67, 52, 63, 100, 100, 100, 100],
};
const MINIMAL: Knob = Knob {
    key: "minimal",
    about: "Remove every given that is not needed",
    values: Values::SWITCH,
    by_tier: [0; 10],
};
const SYMMETRY: Knob = Knob {
    key: "symmetry",
    about: "How the givens are laid out; `minimal` implies `none` unless this is set",
    values: Values::Words(&["none", "half-turn"]),
    by_tier: [0, 0, 1, 1, 1, 1, 0, 0, 0, 0],
};

const SINGLES: &str = "singles";
const LOCKED: &str = "locked candidates";
const SUBSETS: &str = "subsets";
const FISH: &str = "fish and wings";
const CHAINS: &str = "chains";

impl Template for Sudoku {
    type Rules = Self;

    const FACTS: &Facts = &Facts {
        id: "sudoku",
        about: "Fills a 4×4, 6×6 or 9×9 grid, with pencil marks",
        genre: Genre::Logic,
        guarantee: Guarantee::UniqueAnswer,
        step: "one digit placed",
        actions: &["set r1c1 4", "note r1c1 4", "clear r1c1"],
        knobs: &[SIZE, BLANK_PERCENT, MINIMAL, SYMMETRY],
        ladder: Ladder {
            score_floors: [0.0, 45.0, 80.0, 125.0, 220.0, 340.0, 600.0, 1150.0, 1750.0, 2500.0],
            steps: Ladder::bands(
                [4, 8, 14, 20, 38, 46, 50, 51, 52, 53],
                [6, 12, 18, 28, 46, 54, 61, 62, 63, 64],
            ),
            techniques: Ladder::introduce([
                (1, SINGLES),
                (7, LOCKED),
                (8, SUBSETS),
                (9, FISH),
                (10, CHAINS),
            ]),
            seconds: [20, 45, 90, 160, 270, 380, 540, 700, 850, 1100],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Sight],
        attempt_fuel: 200_000,
        revision: 2,
        phrases: phrases!(),
    };

    const SECRETS: Option<Secrets<Self>> = Some(Self::givens);

    const READER: Option<Reader<Self>> =
        Some(|text| sudoku::read(text).into_iter().map(|grid| grid.map(Self)).collect());

    fn text(&self) -> Option<String> {
        Some(self.0.to_string())
    }
}

impl Sudoku {
    fn givens(&self) -> Vec<Secret<Self>> {
        let secret = |cell| {
            let words = Phrase::new("sudoku.secret", "In a grid of numbers, {cell} is {digit}.");
            let mut without = self.clone();
            without.0.set(cell, 0);
            let words = words.with("cell", self.square(cell)).with("digit", self.0.get(cell));
            Secret { element: self.square(cell).to_string(), words, without }
        };
        ones(self.0.filled()).map(secret).collect()
    }

    /// The digit that is given in a square.
    pub fn given(&self, square: Square) -> Option<u8> {
        let side = self.side();
        square.is_within(side, side).then(|| self.0.get(square.index(side))).filter(|&it| it != 0)
    }

    /// The squares along a side: 4, 6 or 9.
    pub const fn side(&self) -> u8 {
        self.0.size().side()
    }

    const fn square(&self, cell: usize) -> Square {
        Square::at(cell, self.side())
    }
}
