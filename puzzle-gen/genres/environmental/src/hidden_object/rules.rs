//! Drawing curtains, and lifting things to look behind them.

use puzzlewright_kit::notation::Notation;
use puzzlewright_kit::scene::{Effect, Point};
use puzzlewright_kit::template::{Outcome, Rules, require};
use puzzlewright_kit::{HeapSize, Phrase};
use puzzlewright_solver::Square;
use serde::{Deserialize, Serialize};

use super::view::CABINET;
use super::{HiddenObject, MAX_SIDE};

/// The player's progress.
#[derive(Clone, Copy, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct State {
    /// How many coins have been found.
    pub found: u8,
    /// A bit for each nook in reading order, which is set while a curtain hides it.
    pub shut: u64,
}

/// One move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Notation)]
pub enum Action {
    /// Draws a nook's curtain aside.
    Draw(Square),
    /// Looks behind the thing in a nook.
    Lift(Square),
}

impl HiddenObject {
    pub(super) fn bits(&self, nooks: impl IntoIterator<Item = Square>) -> u64 {
        nooks.into_iter().fold(0, |bits, nook| bits | 1 << nook.index(self.side))
    }

    pub(super) fn is_shut(&self, state: &State, nook: Square) -> bool {
        state.shut & self.bits([nook]) != 0
    }

    fn lift(&self, state: &mut State, nook: Square) -> Outcome {
        let outcome =
            if self.trail().get(usize::from(state.found)).is_some_and(|it| it.choice == nook) {
                state.found += 1;
                let remark = Phrase::new("hidden-object.coin", "A coin lies behind the {name}!");
                let sound = Phrase::new("hidden-object.chink", "A coin chinks.");
                Outcome::remark(remark.with("name", self.kind(nook))).sound("coin", sound)
            } else {
                let remark =
                    Phrase::new("hidden-object.dust", "There is only dust behind this {name}.");
                Outcome::wrong(remark.with("name", self.kind(nook)))
            };
        let rest = CABINET.area(nook).centre();
        let path = vec![rest, Point { y: rest.y - 16, ..rest }, rest];
        outcome.with(Effect::Motion { element: nook.to_string(), path })
    }
}

impl Rules for HiddenObject {
    type State = State;
    type Action = Action;

    fn check(&self) -> Result<(), &'static str> {
        let fits = (1..=MAX_SIDE).contains(&self.side)
            && self.things.len() == usize::from(self.side).pow(2)
            && !self.clues.is_empty();
        require(fits, "its things and clues do not fit its cabinet")
    }

    fn admits(&self, state: &State) -> bool {
        usize::from(state.found) <= self.clues.len() && state.shut & !self.curtains == 0
    }

    fn start(&self) -> State {
        State { found: 0, shut: self.curtains }
    }

    fn parse(&self, words: &[&str]) -> Option<Action> {
        Action::parse(words)
    }

    fn recognises(&self, (Action::Draw(nook) | Action::Lift(nook)): &Action) -> bool {
        nook.is_within(self.side, self.side)
    }

    fn apply(&self, state: &mut State, action: Action) -> Result<Outcome, Phrase> {
        match action {
            Action::Draw(nook) if self.is_shut(state, nook) => {
                state.shut ^= self.bits([nook]);
                let sound = Phrase::new("hidden-object.swish", "A curtain swishes aside.");
                Ok(Outcome::default().sound("curtain", sound))
            }
            Action::Lift(nook) if !self.is_shut(state, nook) => Ok(self.lift(state, nook)),
            Action::Draw(_) => Err(Phrase::new("hidden-object.open", "No curtain is shut there.")),
            Action::Lift(_) => Err(Phrase::new("hidden-object.shut", "Draw the curtain first.")),
        }
    }

    fn is_solved(&self, state: &State) -> bool {
        usize::from(state.found) == self.clues.len()
    }
}
