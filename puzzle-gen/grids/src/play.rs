//! Entering values and pencil marks.

use puzzlewright_kit::notation::{Named, Notation};
use puzzlewright_kit::template::{Outcome, Rules};
use puzzlewright_kit::{HeapSize, Phrase, format_name};
use puzzlewright_solver::Square;
use serde::{Deserialize, Serialize};

use crate::Grid;
use crate::cells::{self, Cell, Cells, each_value};
use crate::constraints::{self, CellList, Constraint, Demand};
use crate::definition::Values;

/// The values and pencil marks in the grid.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct State {
    /// By cell: its given, or the player's entry.
    pub(crate) values: Vec<Option<u8>>,
    /// By cell, unless there are only two values to choose from.
    notes: Vec<Values>,
}

impl State {
    pub(crate) fn value(&self, cell: Cell) -> Option<u8> {
        self.values[usize::from(cell)]
    }

    pub(crate) fn notes(&self, cell: Cell) -> Values {
        self.notes.get(usize::from(cell)).copied().unwrap_or(0)
    }

    fn cells_with(&self, value: u8, among: &[Cell]) -> Cells {
        among.iter().copied().filter(|&cell| self.value(cell) == Some(value)).collect()
    }

    /// The values that a quota has as many of as it may.
    pub(crate) fn used_up(&self, constraint: &Constraint) -> Values {
        let Demand::Quota(quota) = constraint.demand else { return 0 };
        let is_used_up =
            |&value: &u8| self.cells_with(value, &constraint.cells).len() >= quota.most.into();
        each_value(quota.values).filter(is_used_up).fold(0, |set, value| set | 1 << value)
    }

    /// By cell: the values that are used up in some group that it is in.
    pub(crate) fn ruled_out<'a>(
        &self,
        constraints: impl IntoIterator<Item = &'a Constraint>,
    ) -> Vec<Values> {
        let mut ruled_out = vec![0; self.values.len()];
        for constraint in constraints {
            let used_up = self.used_up(constraint);
            constraint.cells.iter().for_each(|&cell| ruled_out[usize::from(cell)] |= used_up);
        }
        ruled_out
    }

    /// The cells whose values visibly break a constraint.
    pub(crate) fn clashes(&self, constraint: &Constraint) -> Cells {
        if let Demand::Quota(quota) = constraint.demand {
            let holders =
                each_value(quota.values).map(|value| self.cells_with(value, &constraint.cells));
            return Cells::union(holders.filter(|it| it.len() > quota.most.into()));
        }
        let values: Option<CellList> =
            constraint.cells.iter().map(|&cell| self.value(cell)).collect();
        if values.is_some_and(|it| !constraint.is_met_by(&it)) {
            constraint.set()
        } else {
            Cells::NONE
        }
    }
}

/// One move. A value is a digit, or a symbol by its name or its number.
#[derive(Clone, Debug, PartialEq, Eq, Notation)]
pub enum Action {
    /// Enters a value.
    Set(Square, Named),
    /// Adds a pencil mark, or removes it if it is there.
    Note(Square, Named),
    /// Removes the entry, or if there is none the pencil marks.
    Clear(Square),
}

impl Grid {
    pub(crate) const fn square(&self, cell: Cell) -> Square {
        Square::at(cell as usize, self.size())
    }

    pub(crate) fn values(&self) -> Values {
        self.definition().values(self.size())
    }

    pub(crate) fn constraints(&self) -> Vec<Constraint> {
        constraints::all(self.definition(), &self.clues)
    }

    /// A value as actions name it.
    pub(crate) fn word(&self, value: u8) -> Named {
        let symbol = self.definition().symbols.get(usize::from(value));
        Named(symbol.map_or_else(|| format_name!("{value}"), |it| it.name.as_str().into()))
    }

    fn value_of(&self, word: &Named) -> Option<u8> {
        each_value(self.values())
            .find(|&value| self.word(value) == *word || word.0.parse() == Ok(value))
    }

    /// Enters a value, and rubs it out of the pencil marks that it rules out.
    fn enter(&self, state: &mut State, cell: Cell, value: u8) -> Outcome {
        state.values[usize::from(cell)] = Some(value);
        // Two values are entered by cycling, which must pass through the wrong one at no cost.
        if self.definition().is_two_valued() {
            return Outcome::default();
        }
        let mut own = self.constraints();
        own.retain(|constraint| constraint.cells.contains(&cell));
        // Only a clash that the player could see is wrong. Any other verdict would give answers away.
        if let Some(broken) = own.iter().find(|constraint| state.clashes(constraint).has(cell)) {
            let words = Phrase::new("grid.clash", "{cell} breaks a rule. {rule}");
            return Outcome::wrong(
                words.with("cell", self.square(cell)).with("rule", self.rule(broken.rule)),
            );
        }
        let ruled_out = state.ruled_out(&own);
        for other in cells::all(self.size()).filter(|&other| other != cell).map(usize::from) {
            let left = state.notes[other] & !(ruled_out[other] & 1 << value);
            if left != 0 {
                state.notes[other] = left;
            }
        }
        Outcome::default()
    }
}

impl Rules for Grid {
    type State = State;
    type Action = Action;

    fn check(&self) -> Result<(), &'static str> {
        self.clues.check(self.definition())
    }

    fn admits(&self, state: &State) -> bool {
        let start = self.start();
        let is_allowed = |(given, held): (&Option<u8>, &Option<u8>)| match given {
            Some(_) => given == held,
            None => held.is_none_or(|held| each_value(self.values()).any(|value| value == held)),
        };
        (state.values.len(), state.notes.len()) == (start.values.len(), start.notes.len())
            && start.values.iter().zip(&state.values).all(is_allowed)
            && state.notes.iter().all(|notes| notes & !self.values() == 0)
    }

    fn start(&self) -> State {
        let noted_cells =
            if self.definition().is_two_valued() { 0 } else { self.clues.cell_count() };
        State { values: self.clues.givens(self.definition()), notes: vec![0; noted_cells] }
    }

    fn parse(&self, words: &[&str]) -> Option<Action> {
        Action::parse(words)
    }

    fn recognises(&self, action: &Action) -> bool {
        let (square, is_known) = match action {
            Action::Set(square, word) => (square, self.value_of(word).is_some()),
            Action::Note(square, word) => {
                (square, self.value_of(word).is_some() && !self.definition().is_two_valued())
            }
            Action::Clear(square) => (square, true),
        };
        is_known && square.is_within(self.size(), self.size())
    }

    fn apply(&self, state: &mut State, action: Action) -> Result<Outcome, Phrase> {
        let (Action::Set(square, _) | Action::Note(square, _) | Action::Clear(square)) = action;
        let cell = square.index(self.size());
        if self.clues.givens(self.definition())[cell].is_some() {
            return Err(Phrase::new("grid.given", "{cell} is a given.").with("cell", square));
        }
        let value_of = |word| self.value_of(word).unwrap_or_default();
        match &action {
            Action::Set(_, word) => return Ok(self.enter(state, cell as Cell, value_of(word))),
            Action::Note(_, word) => state.notes[cell] ^= 1 << value_of(word),
            Action::Clear(_) if state.values[cell].is_some() => state.values[cell] = None,
            Action::Clear(_) => state.notes.get_mut(cell).into_iter().for_each(|notes| *notes = 0),
        }
        Ok(Outcome::default())
    }

    fn is_solved(&self, state: &State) -> bool {
        let blank = self.definition().has_blank.then_some(0);
        let answer: Option<Vec<u8>> = state.values.iter().map(|value| value.or(blank)).collect();
        answer.is_some_and(|answer| self.constraints().iter().all(|it| it.holds_in(&answer)))
    }
}
