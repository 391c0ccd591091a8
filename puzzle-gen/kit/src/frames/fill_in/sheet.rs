//! A puzzle together with a state of it.

use std::ops::Deref;

use super::{FillIn, Move, State, at_start, choices};
use crate::Phrase;

/// A puzzle as the player has filled it in so far. It dereferences to their [`State`].
pub struct Sheet<'a, P> {
    pub(super) puzzle: &'a P,
    pub(super) state: &'a State,
}

impl<P> Clone for Sheet<'_, P> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<P> Copy for Sheet<'_, P> {}

impl<P> Deref for Sheet<'_, P> {
    type Target = State;

    fn deref(&self) -> &State {
        self.state
    }
}

impl<'a, P: FillIn> Sheet<'a, P> {
    /// The puzzle in one of its states.
    pub const fn new(puzzle: &'a P, state: &'a State) -> Self {
        Self { puzzle, state }
    }

    /// What a slot counts as now.
    pub fn value(self, slot: usize) -> Option<u8> {
        self.entry(slot).or_else(|| at_start(self.puzzle, slot))
    }

    /// What every slot counts as, if each has a value.
    pub fn values(self) -> Option<Vec<u8>> {
        (0..self.puzzle.slots()).map(|slot| self.value(slot)).collect()
    }

    /// The values, once they may be submitted.
    pub(super) fn answer(self) -> Option<Vec<u8>> {
        self.values().filter(|values| self.puzzle.is_complete(values))
    }

    /// Every action that would change a slot's entry.
    pub fn changes(self, slot: usize) -> impl Iterator<Item = P::Action> {
        let others = choices(self.puzzle, slot).filter(move |&it| self.entry(slot) != Some(it));
        let steps = others.map(move |value| Move::Enter(slot, value));
        let steps = steps.chain(self.entry(slot).map(|_| Move::Clear(slot)));
        steps.filter_map(|step| self.puzzle.action(step))
    }

    /// The move whose [action](FillIn::action) this is. Of several clues that it would uncover, the
    /// first that is still hidden is meant.
    pub fn find_move(self, action: &P::Action) -> Option<Move> {
        let hidden = 0..self.puzzle.hidden_clues();
        let searches = hidden.clone().filter(|&clue| !self.has_found(clue)).chain(hidden);
        let of_slot = |slot| {
            let entries = choices(self.puzzle, slot).map(move |value| Move::Enter(slot, value));
            entries.chain([Move::Clear(slot)])
        };
        ([Move::Submit, Move::Listen].into_iter())
            .chain(searches.map(Move::Uncover))
            .chain((0..self.puzzle.slots()).flat_map(of_slot))
            .find(|&step| self.puzzle.action(step).as_ref() == Some(action))
    }

    /// The first rule that the sheet breaks, or an error while it is not complete.
    pub(super) fn fault(self) -> Result<Option<Phrase>, Phrase> {
        let unfinished = Phrase::new("worksheet.unfinished", "The answer is not complete.");
        Ok(self.puzzle.fault(&self.answer().ok_or(unfinished)?))
    }

    pub(super) fn is_right(self) -> bool {
        matches!(self.fault(), Ok(None))
    }
}
