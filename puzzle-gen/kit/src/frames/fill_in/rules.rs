//! Entering values, uncovering clues and submitting.

use super::{FillIn, Form, Move, Sheet, State, choices, entry_for};
use crate::Phrase;
use crate::notation::Notation;
use crate::template::{Outcome, Rules};

impl<P: FillIn> Rules for Form<P> {
    type State = State;
    type Action = P::Action;

    fn check(&self) -> Result<(), &'static str> {
        self.0.check()
    }

    fn admits(&self, state: &State) -> bool {
        let sheet = Sheet::new(&self.0, state);
        let is_allowed = |slot| state.entry(slot).is_none_or(|value| self.allows(slot, value));
        state.is_laid_out_like(&State::empty(&self.0))
            && (0..self.0.slots()).all(is_allowed)
            && self.0.refusal(sheet).is_none()
            && (!state.is_won || sheet.is_right())
    }

    fn start(&self) -> State {
        let mut state = State::empty(&self.0);
        self.mark_if_right(&mut state);
        state
    }

    fn parse(&self, words: &[&str]) -> Option<P::Action> {
        P::Action::parse(words)
    }

    fn recognises(&self, action: &P::Action) -> bool {
        self.0.interpret(action, Sheet::new(&self.0, &State::empty(&self.0))).is_some()
    }

    fn apply(&self, state: &mut State, action: P::Action) -> Result<Outcome, Phrase> {
        let exhausted = Phrase::new("worksheet.exhausted", "There is nothing more to find there.");
        let mut outcome = Outcome::default();
        match self.0.interpret(&action, Sheet::new(&self.0, state)) {
            Some(Move::Enter(slot, value)) => {
                self.enter(state, slot, entry_for(&self.0, slot, value))?
            }
            Some(Move::Clear(slot)) => self.enter(state, slot, None)?,
            Some(Move::Uncover(hidden)) if state.has_found(hidden) => return Err(exhausted),
            Some(Move::Uncover(hidden)) => state.set_found(hidden, true),
            Some(Move::Submit) => match Sheet::new(&self.0, state).fault()? {
                Some(fault) => outcome = Outcome::wrong(fault),
                None => state.is_won = true,
            },
            Some(Move::Listen) | None => {}
        }
        Ok(self.0.react(&action, state, outcome))
    }

    fn is_solved(&self, state: &State) -> bool {
        state.is_won
    }
}

impl<P: FillIn> Form<P> {
    pub(super) fn allows(&self, slot: usize, value: u8) -> bool {
        choices(&self.0, slot).any(|choice| choice == value)
    }

    fn enter(&self, state: &mut State, slot: usize, entry: Option<u8>) -> Result<(), Phrase> {
        state.enter(slot, entry);
        self.mark_if_right(state);
        self.0.refusal(Sheet::new(&self.0, state)).map_or(Ok(()), Err)
    }

    fn mark_if_right(&self, state: &mut State) {
        state.is_won = self.0.wins_at_once() && Sheet::new(&self.0, state).is_right();
    }
}
