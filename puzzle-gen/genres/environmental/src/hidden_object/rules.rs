//! Drawing curtains, and lifting things to look behind them.

use std::fmt;

use puzzlewright_kit::scene::{Effect, PROPS, Point};
use puzzlewright_kit::template::{Outcome, Rules, reads_back, require};
use puzzlewright_kit::{HeapSize, Phrase};
use puzzlewright_solver::Square;
use serde::{Deserialize, Serialize};

use super::clue::kind_name;
use super::view::CABINET;
use super::{Clue, HiddenObject, MAX_SIDE};

#[derive(Clone, Copy, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct State {
    pub found: u8,
    /// A bit for each curtain that is still shut.
    pub shut: u64,
}

#[derive(Clone, Copy)]
pub enum Action {
    Draw(Square),
    Lift(Square),
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Draw(nook) => write!(f, "draw {nook}"),
            Self::Lift(nook) => write!(f, "lift {nook}"),
        }
    }
}

impl HiddenObject {
    pub(super) const fn bit(&self, nook: Square) -> u64 {
        1 << nook.index(self.side)
    }

    /// The clue to follow now; the last, once every coin is found.
    pub(super) fn clue(&self, state: &State) -> Clue {
        self.clues[usize::from(state.found).min(self.clues.len() - 1)]
    }
}

impl Rules for HiddenObject {
    type State = State;
    type Action = Action;

    fn check(&self) -> Result<(), &'static str> {
        let named = self
            .clues
            .iter()
            .flat_map(|clue| clue.links.iter().map(|link| link.landmark).chain([clue.subject]));
        let fits = (1..=MAX_SIDE).contains(&self.side)
            && self.things.len() == usize::from(self.side).pow(2)
            && !self.clues.is_empty()
            && named.chain(self.things.iter().copied()).all(|kind| usize::from(kind) < PROPS.len());
        require(fits, "its things and clues do not fit its cabinet")
    }

    fn admits(&self, state: &State) -> bool {
        usize::from(state.found) <= self.clues.len() && state.shut & !self.curtains == 0
    }

    fn start(&self) -> State {
        State { found: 0, shut: self.curtains }
    }

    fn parse(&self, words: &[&str]) -> Option<Action> {
        let nook = |typed: &str| {
            typed.parse().ok().filter(|nook: &Square| nook.is_within(self.side, self.side))
        };
        match *words {
            ["draw", typed] => nook(typed).map(Action::Draw),
            ["lift", typed] => nook(typed).map(Action::Lift),
            _ => None,
        }
    }

    fn recognises(&self, action: &Self::Action) -> bool {
        reads_back(self, action)
    }

    fn apply(&self, state: &mut State, action: Action) -> Result<Outcome, Phrase> {
        let (Action::Draw(nook) | Action::Lift(nook)) = action;
        let name = kind_name(self.kind(nook));
        match (action, state.shut & self.bit(nook) != 0) {
            (Action::Draw(_), false) => {
                Err(Phrase::new("hidden-object.open", "No curtain is shut there."))
            }
            (Action::Lift(_), true) => {
                Err(Phrase::new("hidden-object.shut", "Draw the curtain first."))
            }
            (Action::Draw(_), true) => {
                state.shut ^= self.bit(nook);
                Ok(Outcome::default().sound(
                    "curtain",
                    Phrase::new("hidden-object.swish", "A curtain swishes aside."),
                ))
            }
            (Action::Lift(_), false) => {
                let outcome = if self.chain(self.clue(state), nook).is_some() {
                    state.found += 1;
                    Outcome::remark(
                        Phrase::new("hidden-object.coin", "A coin lies behind the {name}!")
                            .with("name", name),
                    )
                    .sound("coin", Phrase::new("hidden-object.chink", "A coin chinks."))
                } else {
                    Outcome::wrong(
                        Phrase::new("hidden-object.dust", "There is only dust behind this {name}.")
                            .with("name", name),
                    )
                };
                let rest = CABINET.area(nook).centre();
                Ok(outcome.with(Effect::Motion {
                    element: nook.to_string(),
                    path: vec![rest, Point { y: rest.y - 16, ..rest }, rest],
                }))
            }
        }
    }

    fn is_solved(&self, state: &State) -> bool {
        usize::from(state.found) == self.clues.len()
    }
}
