//! Entering digits and pencil marks.

use std::fmt;

use puzzlewright_kit::Phrase;
use puzzlewright_kit::template::{Outcome, Rules};
use puzzlewright_solver::Square;
use puzzlewright_solver::sudoku::{Digits, Grid};
use serde::{Deserialize, Serialize};

use super::Sudoku;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    /// The givens and the player's entries.
    pub grid: Grid,
    notes: [[Digits; 9]; 9],
}

impl State {
    pub fn notes(&self, cell: usize) -> Digits {
        self.notes.as_flattened()[cell]
    }
}

#[derive(Clone, Copy)]
pub enum Action {
    Set(Square, u8),
    /// Adds a pencil mark, or removes it if it is there.
    Note(Square, u8),
    /// Removes the entry, or if there is none the pencil marks.
    Clear(Square),
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Set(square, digit) => write!(f, "set {square} {digit}"),
            Self::Note(square, digit) => write!(f, "note {square} {digit}"),
            Self::Clear(square) => write!(f, "clear {square}"),
        }
    }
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
        let side = self.side();
        let square = |word: &str| word.parse().ok().filter(|at: &Square| at.is_within(side, side));
        let digit = |word: &str| word.parse().ok().filter(|digit| (1..=side).contains(digit));
        match *words {
            ["set", at, value] => Some(Action::Set(square(at)?, digit(value)?)),
            ["note", at, value] => Some(Action::Note(square(at)?, digit(value)?)),
            ["clear", at] => Some(Action::Clear(square(at)?)),
            _ => None,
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
