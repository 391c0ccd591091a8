//! Nonogram: paint the runs that each row and column lists, and a picture appears.

#[cfg(test)]
mod cross_check;
mod outline;
mod proposer;
mod reasoning;
mod scenery;
mod sketches;
mod slide;
mod view;
mod wording;

use puzzlewright_kit::frames::fill_in::padlock::spell_digits;
use puzzlewright_kit::frames::fill_in::{FillIn, Form, Move, PackedV1, State};
use puzzlewright_kit::notation::Notation;
use puzzlewright_kit::scene::Name;
use puzzlewright_kit::template::{
    EarlierPuzzle, EarlierState, Facts, FailureMode, FrozenPuzzle, Guarantee, Knob, Ladder,
    Outcome, Reader, Sense, Template, Values,
};
use puzzlewright_kit::word::masked;
use puzzlewright_kit::{Genre, HeapSize, Phrase, format_name, phrases};
use puzzlewright_solver::nonogram::{EMPTY, PAINTED};
use puzzlewright_solver::{Square, nonogram};
use serde::{Deserialize, Serialize};
pub use view::Data;

/// The runs of each line, and any cells that are given; then what the picture is of, with commas between.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct Nonogram(nonogram::Nonogram, #[serde(with = "masked")] String);

/// Version 1 of the stored form, whose picture had no name.
#[derive(Deserialize)]
struct V1(nonogram::Nonogram);

impl FrozenPuzzle<Nonogram> for V1 {
    fn upgrade(self) -> Option<Nonogram> {
        Some(Nonogram(self.0, String::new()))
    }
}

const SIZE: Knob = Knob {
    key: "size",
    about: "Cells along a side; a tier crops its picture, and may have fewer",
    values: Values::Range(3, 40),
    by_tier: [5, 6, 7, 8, 10, 12, 15, 15, 15, 25],
};
const PICTURE: Knob = Knob {
    key: "picture",
    about: "One thing, on a grid of up to 13, or of 15 or 16; a scene of houses, trees and boats; that scene before shaded hills; or one thing in shaded outline",
    values: Values::Words(&["shapes", "scene", "hills", "outline"]),
    by_tier: [0, 0, 0, 0, 0, 0, 0, 0, 3, 2],
};
const LOOK_AHEAD: Knob = Knob {
    key: "look_ahead",
    about: "Short proofs by contradiction may be needed",
    values: Values::SWITCH,
    by_tier: [0, 0, 0, 0, 0, 0, 0, 0, 0, 1],
};

/// The most lines that a proof by contradiction may pass through.
const REACH: usize = 4;
const LINES: &str = "one line at a time";
const SUPPOSING: &str = "contradiction";

/// One move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Notation)]
pub enum Action {
    /// Paints a cell.
    Paint(Square),
    /// Notes that a cell is empty.
    Cross(Square),
    /// Takes either away.
    Clear(Square),
}

impl Template for Nonogram {
    type Rules = Form<Self>;

    const FACTS: &Facts = &Facts {
        id: "nonogram",
        about: "Paints runs to reveal a picture",
        genre: Genre::Logic,
        guarantee: Guarantee::UniqueAnswer,
        step: "all that one look at one line shows",
        actions: &["paint r1c1", "cross r1c1", "clear r1c1"],
        knobs: &[SIZE, PICTURE, LOOK_AHEAD],
        ladder: Ladder {
            score_floors: [0.0, 13.5, 18.0, 25.5, 40.0, 56.0, 100.0, 138.0, 162.0, 750.0],
            steps: Ladder::bands(
                [3, 4, 5, 8, 12, 17, 28, 34, 40, 100],
                [14, 20, 28, 38, 54, 84, 130, 220, 300, 450],
            ),
            techniques: Ladder::introduce([(1, LINES), (10, SUPPOSING)]),
            seconds: [25, 40, 60, 110, 170, 320, 520, 620, 750, 2100],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Sight],
        attempt_fuel: 300_000,
        revision: 6,
        phrases: phrases!(),
    };

    const EARLIER_PUZZLES: &[EarlierPuzzle<Self>] = &[EarlierPuzzle::of::<V1>()];
    const EARLIER_STATES: &[EarlierState<Self>] = &[EarlierState::of::<PackedV1>()];
    const READER: Option<Reader<Self>> = Some(|text| {
        nonogram::read(text)
            .into_iter()
            .map(|puzzle| puzzle.map(|it| Self(it, String::new())))
            .collect()
    });

    fn vocabulary() -> Vec<Phrase> {
        sketches::all().map(|sketch| sketch.0).chain(scenery::names()).map(Phrase::word).collect()
    }

    fn text(&self) -> Option<String> {
        Some(self.0.to_string())
    }
}

impl FillIn for Nonogram {
    type Action = Action;

    fn check(&self) -> Result<(), &'static str> {
        self.0.check().or(Err("its clues do not fit its grid"))
    }

    fn slots(&self) -> usize {
        self.0.cells()
    }

    fn given(&self, cell: usize) -> Option<u8> {
        self.0.given(cell)
    }

    fn when_empty(&self, _: usize) -> Option<u8> {
        Some(EMPTY)
    }

    fn options(&self, _: usize) -> impl Iterator<Item = u8> {
        EMPTY..=PAINTED
    }

    fn action(&self, step: Move) -> Option<Action> {
        let square = |cell| Square::at(cell, self.0.width());
        Some(match step {
            Move::Enter(cell, PAINTED) => Action::Paint(square(cell)),
            Move::Enter(cell, _) => Action::Cross(square(cell)),
            Move::Clear(cell) => Action::Clear(square(cell)),
            _ => return None,
        })
    }

    fn fault(&self, cells: &[u8]) -> Option<Phrase> {
        let (line, _) =
            self.0.lines().enumerate().find(|&(line, runs)| !self.shows(line, runs, cells))?;
        Some(
            Phrase::new("nonogram.unmet", "{Line} is not as its clue says.")
                .with("line", self.line(line).1),
        )
    }

    fn react(&self, _: &Action, state: &mut State, outcome: Outcome) -> Outcome {
        self.caption(state).map_or(outcome, Outcome::remark)
    }

    fn grid_width(&self) -> Option<u8> {
        Some(self.0.width())
    }

    fn spell(&self, cells: &[u8]) -> String {
        spell_digits(cells)
    }
}

impl Nonogram {
    /// What the picture is of, once it is painted.
    fn caption(&self, state: &State) -> Option<Phrase> {
        let words = Phrase::new("nonogram.caption", "You have painted {things}!");
        (state.is_won() && !self.1.is_empty())
            .then(|| words.with_list("things", self.1.split(',').map(Phrase::word)))
    }

    fn shows(&self, line: usize, runs: &[u8], cells: &[u8]) -> bool {
        nonogram::runs_of(self.0.cells_of(line).map(|cell| cells[cell])) == runs
    }

    /// The id of a line's clue, and the line's name.
    fn line(&self, line: usize) -> (Name, Phrase) {
        let (axis, number, words) = match line.checked_sub(self.0.width().into()) {
            Some(row) => ('r', row + 1, Phrase::new("grid.row", "row {number}")),
            None => ('c', line + 1, Phrase::new("grid.column", "column {number}")),
        };
        (format_name!("clue-{axis}{number}"), words.with("number", number))
    }
}
