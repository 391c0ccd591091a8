//! Dialling and drawing, which the frame does, and the player's marks on the digits.

use puzzlewright_kit::frames::fill_in::{self, FillIn, Form, PackedV1, Sheet};
use puzzlewright_kit::notation::{Letter, Notation};
use puzzlewright_kit::template::{FrozenState, Outcome, Rules};
use puzzlewright_kit::{HeapSize, Phrase};
use serde::{Deserialize, Serialize};

use super::notes::Notes;
use super::{ANY_DIGIT, Codebreaker};

/// The player's progress.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct State {
    pub(super) lock: fill_in::State,
    crossed: u32,
    ringed: u32,
}

/// One move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Notation)]
pub enum Action {
    /// Sets a dial to a digit.
    Dial(Letter, u8),
    /// Unsets a dial.
    Clear(Letter),
    /// Marks a digit on every card. The lock takes no notice.
    Note(u8, Mark),
    /// Draws the next card from the pile.
    Draw,
    /// Asks whether the answer is right.
    Submit,
}

/// What the player thinks of a digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Notation)]
pub enum Mark {
    /// It is not in the code, and is crossed out.
    Out,
    /// It is in the code, and is ringed.
    In,
    /// It has no mark.
    Maybe,
}

impl Rules for Codebreaker {
    type State = State;
    type Action = Action;

    fn check(&self) -> Result<(), &'static str> {
        FillIn::check(self)
    }

    fn admits(&self, State { lock, crossed, ringed }: &State) -> bool {
        crossed & ringed == 0 && crossed | ringed <= ANY_DIGIT && self.lock().admits(lock)
    }

    fn start(&self) -> State {
        State { lock: self.lock().start(), crossed: 0, ringed: 0 }
    }

    fn parse(&self, words: &[&str]) -> Option<Action> {
        Action::parse(words)
    }

    fn recognises(&self, action: &Action) -> bool {
        matches!(action, Action::Note(..10, _)) || self.lock().recognises(action)
    }

    fn apply(&self, state: &mut State, action: Action) -> Result<Outcome, Phrase> {
        let Action::Note(digit, mark) = action else {
            return self.lock().apply(&mut state.lock, action);
        };
        for (set, own) in [(&mut state.crossed, Mark::Out), (&mut state.ringed, Mark::In)] {
            *set = *set & !(1 << digit) | u32::from(mark == own) << digit;
        }
        Ok(Outcome::default())
    }

    fn is_solved(&self, state: &State) -> bool {
        state.lock.is_won()
    }
}

impl Codebreaker {
    fn lock(&self) -> Form<Self> {
        self.clone().into()
    }

    pub(super) fn notes(&self, state: &State) -> Notes {
        let dials = (0..self.slots()).map(|dial| Sheet::new(self, &state.lock).value(dial));
        Notes { dials: dials.collect(), crossed: state.crossed, ringed: state.ringed }
    }
}

/// Version 1 of the state, with two dials to a byte and no marks.
#[derive(Deserialize)]
pub struct V1(PackedV1);

impl FrozenState<Codebreaker> for V1 {
    fn upgrade(self, puzzle: &Codebreaker) -> Option<State> {
        Some(State { lock: self.0.unpack(puzzle)?, crossed: 0, ringed: 0 })
    }
}
