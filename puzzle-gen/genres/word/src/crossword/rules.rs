//! Writing words in, and rubbing them out.

use std::collections::BTreeSet;

use puzzlewright_kit::notation::{Named, Notation, Text};
use puzzlewright_kit::template::{Outcome, Rules, require};
use puzzlewright_kit::{HeapSize, Phrase};
use puzzlewright_solver::crossword::Grid;
use puzzlewright_words::clued::Clue;
use puzzlewright_words::{self as words, Language, length};
use serde::{Deserialize, Serialize};

use super::view::title;
use super::{CluedSlot, Crossword, letters};

/// The player's progress.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct State {
    /// The grid, with the letters that are given or written.
    pub grid: Grid,
    /// The position among the grid's slots of the one that typing goes into.
    pub picked: u16,
}

/// One move. A slot is named by its number and direction, as in `1a` and `12d`.
#[derive(Clone, Debug, PartialEq, Eq, Notation)]
pub enum Action {
    /// Chooses the slot that typing goes into.
    Pick(Named),
    /// Fills a slot, and picks the next that has a gap.
    Write(Named, Text),
    /// Writes in the picked slot.
    Answer(Text),
    /// Rubs out the letters of a slot.
    Clear(Named),
}

impl Rules for Crossword {
    type State = State;
    type Action = Action;

    fn check(&self) -> Result<(), &'static str> {
        self.grid.check()?;
        let is_spelt = |grid| letters::are_known(&self.language, grid);
        let is_judged = self.clued.is_some() || self.language == *Language::ENGLISH;
        let has_alphabet =
            self.language.is_sound() && is_spelt(&self.grid) && self.clued.iter().all(is_spelt);
        require(has_alphabet && is_judged, "its letters are not those of its alphabet")?;
        if self.clued.as_ref().is_some_and(|words| !self.grid.leads_to(words) || !words.is_full()) {
            return Err("its solution does not fit its grid");
        }
        let are_clued = self.clued_slots().iter().flat_map(|it| &it.clue).all(Clue::is_sound);
        require(are_clued, "every word needs a clue")
    }

    fn admits(&self, state: &State) -> bool {
        self.grid.leads_to(&state.grid)
            && letters::are_known(&self.language, &state.grid)
            && usize::from(state.picked) < self.grid.slots().len()
    }

    fn start(&self) -> State {
        State { grid: self.grid.clone(), picked: 0 }
    }

    fn parse(&self, words: &[&str]) -> Option<Action> {
        Action::parse(words)
    }

    fn recognises(&self, action: &Action) -> bool {
        let is_word =
            |Text(typed): &Text| self.language.fold(typed).chars().all(char::is_alphabetic);
        match action {
            Action::Pick(name) | Action::Clear(name) => self.position(name).is_some(),
            Action::Write(name, typed) => self.position(name).is_some() && is_word(typed),
            Action::Answer(typed) => is_word(typed),
        }
    }

    fn apply(&self, state: &mut State, action: Action) -> Result<Outcome, Phrase> {
        if let Action::Pick(name) | Action::Write(name, _) = &action {
            state.picked = self.position(name).map_or(state.picked, |at| at as u16);
        }
        match action {
            Action::Write(_, Text(typed)) | Action::Answer(Text(typed)) => {
                return self.write_in(state, &self.language.fold(&typed));
            }
            Action::Clear(name) => {
                let slot = &self.grid.slots()[self.position(&name).unwrap_or(0)];
                state.grid.write(slot, &self.grid.word(slot));
            }
            Action::Pick(_) => {}
        }
        Ok(Outcome::default())
    }

    fn is_solved(&self, State { grid, .. }: &State) -> bool {
        let mut used = BTreeSet::new();
        let is_right = |CluedSlot { slot, clue }: CluedSlot| {
            let word = self.word(grid, &slot);
            match clue {
                Some(clue) => clue.answers().contains(&word.into()),
                None => {
                    word == self.grid.word(&slot) || words::is_known(&word) && used.insert(word)
                }
            }
        };
        grid.is_full() && self.clued_slots().into_iter().all(is_right)
    }
}

impl Crossword {
    fn position(&self, Named(name): &Named) -> Option<usize> {
        self.grid.slots().iter().position(|slot| name.eq_ignore_ascii_case(&slot.name()))
    }

    fn write_in(&self, state: &mut State, word: &str) -> Result<Outcome, Phrase> {
        let (slots, at) = (self.grid.slots(), usize::from(state.picked));
        let (slot, was_full) = (&slots[at], state.grid.is_full());
        let foreign = Phrase::new("crossword.foreign", "That has a letter which no word here has.");
        state.grid.write(slot, &letters::encode(&self.language, word).ok_or(foreign)?);
        if length(word) != slot.cells.len() || !self.grid.leads_to(&state.grid) {
            let refusal =
                Phrase::new("crossword.misfit", "The word for {slot} must fit {pattern}.");
            return Err(refusal
                .with("slot", title(slot))
                .with("pattern", self.pattern(&self.grid, slot)));
        }
        let has_gap = |&next: &usize| state.grid.word(&slots[next]).contains('.');
        state.picked = (at..slots.len()).chain(0..at).find(has_gap).unwrap_or(at) as u16;
        let is_close = state.grid.is_full() && !was_full && !self.is_solved(state);
        let close =
            Phrase::new("crossword.close", "Close: the grid is full, but not every word is right.");
        Ok(Outcome { remark: is_close.then_some(close), ..Outcome::default() })
    }
}
