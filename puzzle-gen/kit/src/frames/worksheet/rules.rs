//! Entering values, uncovering clues and submitting.

use std::fmt;

use compact_str::format_compact;

use super::prelude::*;
use crate::template::{Rules, reads_back};

#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct State {
    /// Two slots a byte, so that the largest grid fits: 0 for no entry, or the value plus one.
    entries: Vec<u8>,
    /// The hidden clues that have been uncovered, as a set.
    found: u16,
    is_won: bool,
}

impl State {
    pub fn entry(&self, slot: usize) -> Option<u8> {
        (self.entries[slot / 2] >> (slot % 2 * 4) & 15).checked_sub(1)
    }

    pub const fn has_found(&self, hidden: usize) -> bool {
        self.found >> hidden & 1 == 1
    }

    pub const fn is_won(&self) -> bool {
        self.is_won
    }

    fn enter(&mut self, slot: usize, value: Option<u8>) {
        let (byte, shift) = (&mut self.entries[slot / 2], slot % 2 * 4);
        *byte = *byte & !(15 << shift) | value.map_or(0, |value| value + 1) << shift;
    }
}

pub struct Action {
    words: Name,
    effect: Move,
}

enum Move {
    Enter(usize, Option<u8>),
    Uncover,
    Submit,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words)
    }
}

impl<P: Worksheet> Rules for Form<P> {
    type State = State;
    type Action = Action;

    fn check(&self) -> Result<(), &'static str> {
        self.validate()
    }

    fn admits(&self, state: &State) -> bool {
        let is_allowed = |slot| state.entry(slot).is_none_or(|value| self.allows(slot, value));
        state.entries.len() == self.slots().div_ceil(2)
            && (0..self.slots()).all(is_allowed)
            && (!state.is_won || self.objection(state).is_none())
    }

    fn start(&self) -> State {
        let mut state =
            State { entries: vec![0; self.slots().div_ceil(2)], found: 0, is_won: false };
        state.is_won = self.is_finished_grid(&state);
        state
    }

    fn parse(&self, words: &[&str]) -> Option<Action> {
        let enter = |slot, word: &str| {
            let (slot, value) = (self.slot(slot)?, P::VALUES.iter().position(|it| *it == word)?);
            self.allows(slot, value as u8).then_some(Move::Enter(slot, Some(value as u8)))
        };
        let joined = Name::from(words.join(" "));
        let effect = match *words {
            ["submit"] if self.grid_width().is_none() => Move::Submit,
            ["clear", slot] => Move::Enter(self.slot(slot)?, None),
            [verb, slot, value] if P::VERB == Some(verb) => enter(slot, value)?,
            [value, slot] if P::VERB.is_none() => enter(slot, value)?,
            _ => self.searches().contains(&joined).then_some(Move::Uncover)?,
        };
        Some(Action { words: joined, effect })
    }

    fn recognises(&self, action: &Self::Action) -> bool {
        reads_back(self, action)
    }

    fn apply(&self, state: &mut State, action: Action) -> Result<Outcome, Phrase> {
        match action.effect {
            Move::Enter(slot, value) => {
                state.enter(slot, value);
                state.is_won = self.is_finished_grid(state);
            }
            Move::Uncover => {
                let is_next =
                    |(at, words): &(usize, Name)| *words == action.words && !state.has_found(*at);
                let next = self.searches().into_iter().enumerate().find(is_next);
                let (hidden, _) = next.ok_or(Phrase::new(
                    "worksheet.exhausted",
                    "There is nothing more to find there.",
                ))?;
                state.found |= 1 << hidden;
                return Ok(self.uncover(hidden));
            }
            Move::Submit => match self.objection(state) {
                Some(objection) => return Ok(Outcome::wrong(objection)),
                None => state.is_won = true,
            },
        }
        Ok(Outcome::default())
    }

    fn is_solved(&self, state: &State) -> bool {
        state.is_won
    }
}

pub trait Entering: Worksheet {
    /// What a slot counts as now.
    fn value(&self, state: &State, slot: usize) -> Option<u8> {
        state.entry(slot).or_else(|| self.resting(slot))
    }

    /// What every slot counts as, if each has a value.
    fn values(&self, state: &State) -> Option<Vec<u8>> {
        (0..self.slots()).map(|slot| self.value(state, slot)).collect()
    }

    fn allows(&self, slot: usize, value: u8) -> bool {
        self.options(slot) >> value & 1 == 1
    }

    /// The words of the action that makes or clears an entry.
    fn command(&self, slot: usize, value: Option<u8>) -> Name {
        let name = self.name(slot);
        match (value.map(|value| Self::VALUES[usize::from(value)]), Self::VERB) {
            (None, _) => format_compact!("clear {name}"),
            (Some(value), Some(verb)) => format_compact!("{verb} {name} {value}"),
            (Some(value), None) => format_compact!("{value} {name}"),
        }
    }

    fn slot(&self, word: &str) -> Option<usize> {
        let Some(width) = self.grid_width() else {
            return (0..self.slots()).find(|&slot| self.name(slot).eq_ignore_ascii_case(word));
        };
        let square = word.parse().ok().filter(|square: &Square| square.column < width)?;
        Some(square.index(width)).filter(|&slot| slot < self.slots())
    }

    fn objection(&self, state: &State) -> Option<Phrase> {
        match self.values(state) {
            Some(values) => self.fault(&values),
            None => Some(Phrase::new("worksheet.unfinished", "The answer is not complete.")),
        }
    }

    fn is_finished_grid(&self, state: &State) -> bool {
        self.grid_width().is_some() && self.objection(state).is_none()
    }
}

impl<P: Worksheet> Entering for P {}
