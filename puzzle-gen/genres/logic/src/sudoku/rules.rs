//! Entering digits and pencil marks.

use puzzlewright_kit::notation::Notation;
use puzzlewright_kit::template::{Outcome, Rules};
use puzzlewright_kit::{HeapSize, Phrase};
use puzzlewright_solver::sudoku::{Digits, Grid};
use puzzlewright_solver::{Square, ones};
use serde::{Deserialize, Serialize};

use super::Sudoku;

/// The digits and pencil marks in the grid.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct State {
    /// The givens and the player's entries.
    pub(super) grid: Grid,
    notes: [[Digits; 9]; 9],
}

impl State {
    /// The digit in a square, whether it is given or entered.
    pub fn digit(&self, square: Square) -> Option<u8> {
        Some(self.grid.get(self.cell(square)?)).filter(|&digit| digit != 0)
    }

    /// The pencil marks in a square, from the lowest.
    pub fn notes(&self, square: Square) -> impl Iterator<Item = u8> + use<> {
        ones(self.cell(square).map_or(0, |cell| self.noted(cell))).map(|digit| digit as u8)
    }

    pub(super) fn noted(&self, cell: usize) -> Digits {
        self.notes.as_flattened()[cell]
    }

    fn cell(&self, square: Square) -> Option<usize> {
        let side = self.grid.size().side();
        square.is_within(side, side).then(|| square.index(side))
    }
}

/// One move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Notation)]
pub enum Action {
    /// Enters a digit.
    Set(Square, u8),
    /// Adds a pencil mark, or removes it if it is there.
    Note(Square, u8),
    /// Removes the entry, or if there is none the pencil marks.
    Clear(Square),
}

impl Rules for Sudoku {
    type State = State;
    type Action = Action;

    fn check(&self) -> Result<(), &'static str> {
        // A `Grid` checks itself as it is decoded.
        Ok(())
    }

    fn admits(&self, state: &State) -> bool {
        let mut pairs = self.0.digits().iter().zip(state.grid.digits());
        let digits = (2 << self.side()) - 2;
        state.grid.size() == self.0.size()
            && pairs.all(|(&given, &held)| given == 0 || given == held)
            && state.notes.as_flattened().iter().all(|notes| notes & !digits == 0)
    }

    fn start(&self) -> State {
        State { grid: self.0, notes: Default::default() }
    }

    fn parse(&self, words: &[&str]) -> Option<Action> {
        Action::parse(words)
    }

    fn recognises(&self, action: &Action) -> bool {
        let side = self.side();
        match *action {
            Action::Set(square, digit) | Action::Note(square, digit) => {
                square.is_within(side, side) && (1..=side).contains(&digit)
            }
            Action::Clear(square) => square.is_within(side, side),
        }
    }

    fn apply(&self, state: &mut State, action: Action) -> Result<Outcome, Phrase> {
        let (Action::Set(square, _) | Action::Note(square, _) | Action::Clear(square)) = action;
        let cell = square.index(self.side());
        if self.0.get(cell) != 0 {
            return Err(Phrase::new("sudoku.given", "{cell} is a given.").with("cell", square));
        }
        let notes = &mut state.notes.as_flattened_mut()[cell];
        match action {
            Action::Set(_, digit) => state.grid.set(cell, digit),
            Action::Note(_, digit) => *notes ^= 1 << digit,
            Action::Clear(_) if state.grid.get(cell) == 0 => *notes = 0,
            Action::Clear(_) => state.grid.set(cell, 0),
        }
        // Only a clash that the player could see is wrong. Any other verdict would give answers away.
        Ok(match action {
            Action::Set(_, digit) if state.grid.conflicts() >> cell & 1 == 1 => {
                let clash = Phrase::new("sudoku.clash", "{cell} can already see another {digit}.");
                Outcome::wrong(clash.with("cell", square).with("digit", digit))
            }
            _ => Outcome::default(),
        })
    }

    fn is_solved(&self, state: &State) -> bool {
        state.grid.is_solved()
    }
}
