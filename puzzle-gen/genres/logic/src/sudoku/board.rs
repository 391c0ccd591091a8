//! The grid as plain data.

use puzzlewright_solver::{Square, ones};
use schemars::JsonSchema;
use serde::Serialize;

use super::{State, Sudoku};

/// A Sudoku in play. Cells are numbered from 0 in reading order, and digits run from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Board {
    /// The cells in a row.
    pub width: u8,
    /// The cells in a column.
    pub height: u8,
    /// By cell: the number of its box.
    pub regions: Vec<u8>,
    /// By cell: its given digit.
    pub givens: Vec<Option<u8>>,
    /// The cells whose givens a dungeon has left in other rooms.
    pub lost: Vec<usize>,
    /// By cell: the player's digit.
    pub entries: Vec<Option<u8>>,
    /// By cell: the player's pencil marks.
    pub notes: Vec<Vec<u8>>,
    /// The cells whose digit is in their row, column or box twice.
    pub conflicts: Vec<usize>,
}

impl Board {
    pub(super) fn new(sudoku: &Sudoku, state: &State) -> Self {
        let (size, side) = (sudoku.0.size(), sudoku.side());
        let squares = || Square::all(side, side);
        let boxes_across = side / size.box_width();
        let region =
            |at: Square| at.row / size.box_height() * boxes_across + at.column / size.box_width();
        let entry = |at| state.digit(at).filter(|_| sudoku.given(at).is_none());
        Self {
            width: side,
            height: side,
            regions: squares().map(region).collect(),
            givens: squares().map(|at| sudoku.given(at)).collect(),
            lost: Vec::new(),
            entries: squares().map(entry).collect(),
            notes: squares().map(|at| state.notes(at).collect()).collect(),
            conflicts: ones(state.grid.conflicts()).collect(),
        }
    }

    pub(super) fn hide(&mut self, square: Square) {
        let cell = square.index(self.width);
        if self.givens.get_mut(cell).and_then(Option::take).is_some() {
            self.lost.push(cell);
            self.conflicts.retain(|&other| other != cell);
        }
    }
}
