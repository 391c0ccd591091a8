//! Typing numbers into gaps, and submitting them.

use std::fmt;

use puzzlewright_kit::naming::{letter, position};
use puzzlewright_kit::template::{Outcome, Rules, reads_back, require};
use puzzlewright_kit::{HeapSize, Phrase};
use puzzlewright_solver::Fuel;
use serde::{Deserialize, Serialize};

use super::family::{self, MAX_VALUE};
use super::{Entries, MAX_GAPS, Row, Sequence, Term, read};

#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct State {
    pub entries: Entries,
    /// The gap that typing goes into.
    pub picked: u8,
    is_accepted: bool,
}

#[derive(Clone, Copy)]
pub enum Action {
    Pick(u8),
    /// Fills a gap, or with `None` the picked one, and moves on to the next that is empty.
    Set(Option<u8>, u16),
    Submit,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Pick(gap) => write!(f, "pick {}", letter(gap)),
            Self::Set(Some(gap), value) => write!(f, "set {} {value}", letter(gap)),
            Self::Set(None, value) => write!(f, "answer {value}"),
            Self::Submit => f.write_str("submit"),
        }
    }
}

impl Rules for Sequence {
    type State = State;
    type Action = Action;

    fn check(&self) -> Result<(), &'static str> {
        let (mut next_gap, mut above) = (0, Row::new());
        for row in &self.rows {
            let shows =
                |parity| row.iter().skip(parity).step_by(2).any(|term| term.gap().is_none());
            if row.len() < 4 || !shows(0) || !shows(1) {
                return Err("a row shows too little");
            }
            for (at, &term) in row.iter().enumerate() {
                match term {
                    Term::Shown(value) if i32::from(value) <= MAX_VALUE => {}
                    Term::Gap(gap) if gap == next_gap => next_gap += 1,
                    Term::Gap(_) if at == 0 && above.contains(&term) => {}
                    _ => return Err("a term is out of range or a gap is out of order"),
                }
            }
            above = *row;
        }
        require((1..=MAX_GAPS).contains(&next_gap.into()), "it must have 1 to 20 gaps")
    }

    fn admits(&self, state: &State) -> bool {
        state.entries.len() == self.gaps().len()
            && self.gaps().contains(&state.picked)
            && state.entries.iter().flatten().all(|&value| i32::from(value) <= MAX_VALUE)
    }

    fn start(&self) -> State {
        State { entries: self.no_entries(), picked: 0, is_accepted: false }
    }

    fn parse(&self, words: &[&str]) -> Option<Action> {
        let gap = |name: &str| position(name, self.gaps().len()).map(|gap| gap as u8);
        let number =
            |word: &str| word.parse().ok().filter(|&value: &u16| i32::from(value) <= MAX_VALUE);
        match *words {
            ["pick", name] => gap(name).map(Action::Pick),
            ["set", name, value] => Some(Action::Set(Some(gap(name)?), number(value)?)),
            ["answer", value] => Some(Action::Set(None, number(value)?)),
            ["submit"] => Some(Action::Submit),
            _ => None,
        }
    }

    fn recognises(&self, action: &Self::Action) -> bool {
        reads_back(self, action)
    }

    fn apply(&self, state: &mut State, action: Action) -> Result<Outcome, Phrase> {
        match action {
            Action::Pick(gap) => state.picked = gap,
            Action::Set(gap, value) => {
                let gap = gap.unwrap_or(state.picked);
                state.entries[usize::from(gap)] = Some(value);
                let mut onward = (gap..self.gaps().end).chain(0..gap);
                state.picked =
                    onward.find(|&next| state.entries[usize::from(next)].is_none()).unwrap_or(gap);
            }
            Action::Submit if state.entries.contains(&None) => {
                return Err(Phrase::new("sequence.unfinished", "Fill every gap first."));
            }
            Action::Submit => {
                let follows_a_rule = |row: &Row| {
                    let readings =
                        family::readings(&read(row, &state.entries), &mut Fuel::new(u64::MAX));
                    readings.is_ok_and(|readings| !readings.is_empty())
                };
                if let Some(row) = self.rows.iter().position(|row| !follows_a_rule(row)) {
                    let remark =
                        Phrase::new("sequence.breaks", "Row {row} follows none of the rules.");
                    return Ok(Outcome::wrong(remark.with("row", row + 1)));
                }
                state.is_accepted = true;
            }
        }
        Ok(Outcome::default())
    }

    fn is_solved(&self, state: &State) -> bool {
        state.is_accepted
    }
}
