//! Typing numbers into gaps, and submitting them.

use puzzlewright_kit::lists::are_distinct;
use puzzlewright_kit::notation::{Letter, Notation};
use puzzlewright_kit::template::{Outcome, Rules, require};
use puzzlewright_kit::{HeapSize, Phrase};
use puzzlewright_solver::{Fuel, Square};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::family::MAX_VALUE;
use super::{Entries, MAX_GAPS, Sequence, Term};

/// The player's progress.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct State {
    /// By gap: the number in it.
    pub entries: Entries,
    /// The gap that `answer` fills.
    pub picked: u8,
    /// Whether the answer has been accepted.
    pub is_won: bool,
}

/// One move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Notation)]
pub enum Action {
    /// Chooses the gap that `answer` fills.
    Pick(Letter),
    /// Fills a gap, and picks the next that is empty.
    Set(Letter, u16),
    /// Adds a digit to the number in a gap, or starts it afresh if it is full.
    Type(Letter, u8),
    /// Empties a gap.
    Clear(Letter),
    /// Fills the picked gap.
    Answer(u16),
    /// Asks whether every row follows a rule. It is refused, at no cost, while a gap is empty.
    Submit,
}

impl Rules for Sequence {
    type State = State;
    type Action = Action;

    fn check(&self) -> Result<(), &'static str> {
        let is_on_the_board = |(start, _): &(Square, bool)| start.row.max(start.column) < 16;
        require(
            self.places.len() == self.rows.len() && self.places.iter().all(is_on_the_board),
            "a row has no place",
        )?;
        for (at, row) in self.rows.iter().enumerate() {
            let is_known = |term: &Term| {
                term.gap().is_none() || self.rows[..at].iter().any(|it| it.contains(term))
            };
            let shows = |parity| row.iter().skip(parity).step_by(2).any(is_known);
            let gaps = row.iter().filter_map(|term| term.gap());
            require(
                row.len() >= 4 && shows(0) && shows(1) && are_distinct(gaps),
                "a row shows too little",
            )?;
        }
        let is_sound = |(square, term): (Square, Term)| {
            !matches!(term, Term::Shown(value) if !is_in_range(value))
                && self.terms().all(|other| other.0 != square || other.1 == term)
        };
        require(self.terms().all(is_sound), "a term is out of range, or two rows clash")?;
        let has_all = self.gaps().all(|gap| self.terms().any(|it| it.1 == Term::Gap(gap)));
        require(has_all && (1..=MAX_GAPS).contains(&self.gaps().len()), "it must have 1 to 20 gaps")
    }

    fn admits(&self, state: &State) -> bool {
        state.entries.len() == self.gaps().len()
            && self.gaps().contains(&state.picked)
            && state.entries.iter().flatten().all(|&value| is_in_range(value))
    }

    fn start(&self) -> State {
        State { entries: self.no_entries(), picked: 0, is_won: false }
    }

    fn parse(&self, words: &[&str]) -> Option<Action> {
        Action::parse(words)
    }

    fn recognises(&self, action: &Action) -> bool {
        match *action {
            Action::Pick(Letter(gap)) | Action::Clear(Letter(gap)) => self.gaps().contains(&gap),
            Action::Type(Letter(gap), digit) => self.gaps().contains(&gap) && digit < 10,
            Action::Set(Letter(gap), value) => self.gaps().contains(&gap) && is_in_range(value),
            Action::Answer(value) => is_in_range(value),
            Action::Submit => true,
        }
    }

    fn apply(&self, state: &mut State, action: Action) -> Result<Outcome, Phrase> {
        match action {
            Action::Pick(Letter(gap)) => state.picked = gap,
            Action::Set(Letter(gap), value) => state.fill(gap, value),
            Action::Type(Letter(gap), digit) => {
                // Only a stored puzzle, which shows every kind of rule, has numbers of three digits.
                let room = if self.kinds == u8::MAX { 1..100 } else { 1..10 };
                let begun = state.entries[usize::from(gap)].filter(|it| room.contains(it));
                state.fill(gap, 10 * begun.unwrap_or(0) + u16::from(digit));
                if begun.is_some() {
                    return Ok(Outcome::default().free());
                }
            }
            Action::Clear(Letter(gap)) => state.entries[usize::from(gap)] = None,
            Action::Answer(value) => state.fill(state.picked, value),
            Action::Submit if state.entries.contains(&None) => {
                return Err(Phrase::new("sequence.unfinished", "Fill every gap first."));
            }
            Action::Submit => {
                let rules = self.rules(&state.entries, &mut Fuel::new(u64::MAX));
                if let Some(row) = rules.iter().position(Option::is_none) {
                    let remark = Phrase::new("sequence.breaks", "{Line} has no rule to follow.");
                    return Ok(Outcome::wrong(remark.with("line", self.line(row))));
                }
                state.is_won = true;
            }
        }
        Ok(Outcome::default())
    }

    fn is_solved(&self, state: &State) -> bool {
        state.is_won
    }
}

impl State {
    fn fill(&mut self, gap: u8, value: u16) {
        self.entries[usize::from(gap)] = Some(value);
        let is_empty = |&next: &u8| self.entries[usize::from(next)].is_none();
        self.picked = (gap..self.entries.len() as u8).chain(0..gap).find(is_empty).unwrap_or(gap);
    }
}

fn is_in_range(value: u16) -> bool {
    i32::from(value) <= MAX_VALUE
}
