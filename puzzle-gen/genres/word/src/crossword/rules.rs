//! Writing words in, and rubbing them out.

use std::collections::BTreeSet;
use std::fmt;

use puzzlewright_kit::template::{Outcome, Rules, reads_back};
use puzzlewright_kit::{HeapSize, Phrase};
use puzzlewright_solver::crossword::{Grid, Slot};
use puzzlewright_words::clued::Clue;
use puzzlewright_words::{self as words, Word};
use serde::{Deserialize, Serialize};

use super::{Crossword, Entry};

#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct State {
    pub grid: Grid,
    /// The position of the slot that typing goes into.
    pub picked: u16,
}

pub enum Action {
    Pick(Slot),
    /// Fills a slot, or with `None` the picked one, and moves on to the next that has a gap.
    Write(Option<Slot>, Word),
    Clear(Slot),
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pick(slot) => write!(f, "pick {}", slot.name()),
            Self::Write(Some(slot), word) => write!(f, "write {} {word}", slot.name()),
            Self::Write(None, word) => write!(f, "answer {word}"),
            Self::Clear(slot) => write!(f, "clear {}", slot.name()),
        }
    }
}

impl Rules for Crossword {
    type State = State;
    type Action = Action;

    fn check(&self) -> Result<(), &'static str> {
        self.grid.check()?;
        if self.clued.as_ref().is_some_and(|words| !self.grid.leads_to(words) || !words.is_full()) {
            return Err("its solution does not fit its grid");
        }
        // A word with its own clue may be longer than any in the pack.
        let is_sound = |clue: &Clue| clue.is_own() || clue.is_sound();
        (self.entries().iter().all(|entry| entry.clue.as_ref().is_none_or(is_sound)))
            .then_some(())
            .ok_or("every word needs a clue")
    }

    fn admits(&self, state: &State) -> bool {
        self.grid.leads_to(&state.grid) && usize::from(state.picked) < self.grid.slots().len()
    }

    fn start(&self) -> State {
        State { grid: self.grid.clone(), picked: 0 }
    }

    fn parse(&self, words: &[&str]) -> Option<Action> {
        let slot = |name: &str| self.grid.slots().into_iter().find(|slot| slot.name() == name);
        let word = |typed: &[&str]| {
            Some(words::normalise(&typed.concat()))
                .filter(|it| it.bytes().all(|it| it.is_ascii_lowercase()))
        };
        match words {
            ["pick", name] => slot(name).map(Action::Pick),
            ["clear", name] => slot(name).map(Action::Clear),
            ["write", name, typed @ ..] => Some(Action::Write(Some(slot(name)?), word(typed)?)),
            ["answer", typed @ ..] => Some(Action::Write(None, word(typed)?)),
            _ => None,
        }
    }

    fn recognises(&self, action: &Self::Action) -> bool {
        reads_back(self, action)
    }

    fn apply(&self, state: &mut State, action: Action) -> Result<Outcome, Phrase> {
        let slots = self.grid.slots();
        let position = |slot: &Slot| slots.iter().position(|it| it == slot).unwrap_or(0);
        match action {
            Action::Pick(slot) => state.picked = position(&slot) as u16,
            Action::Clear(slot) => state.grid.write(&slot, &self.grid.word(&slot)),
            Action::Write(slot, word) => {
                let (at, was_full) =
                    (slot.as_ref().map_or(state.picked.into(), position), state.grid.is_full());
                state.grid.write(&slots[at], &word);
                if word.len() != slots[at].cells.len() || !self.grid.leads_to(&state.grid) {
                    let refusal =
                        Phrase::new("crossword.misfit", "The word for {slot} must fit {pattern}.");
                    let pattern = self.grid.word(&slots[at]).to_ascii_uppercase().replace('.', "_");
                    return Err(refusal
                        .with("slot", super::view::title(&slots[at]))
                        .with("pattern", pattern));
                }
                let mut onward = (at..slots.len()).chain(0..at);
                state.picked = onward
                    .find(|&it| state.grid.word(&slots[it]).contains('.'))
                    .unwrap_or(at) as u16;
                if state.grid.is_full() && !was_full && !self.is_solved(state) {
                    let remark = Phrase::new(
                        "crossword.close",
                        "Close: the grid is full, but not every word is right.",
                    );
                    return Ok(Outcome::remark(remark));
                }
            }
        }
        Ok(Outcome::default())
    }

    fn is_solved(&self, State { grid, .. }: &State) -> bool {
        let mut used = BTreeSet::new();
        let mut is_right = |Entry { slot, clue }: Entry| {
            let word = grid.word(&slot);
            match clue {
                Some(clue) => clue.answers().contains(&word.into()),
                None => {
                    word == self.grid.word(&slot) || words::is_known(&word) && used.insert(word)
                }
            }
        };
        grid.is_full() && self.entries().into_iter().all(&mut is_right)
    }
}
