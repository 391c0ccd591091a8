//! Placing a marker for each sound, and submitting them.

use std::fmt;

use puzzlewright_kit::template::{Outcome, Rules, reads_back, require};
use puzzlewright_kit::{HeapSize, Phrase};
use puzzlewright_solver::Square;
use serde::{Deserialize, Serialize};

use super::acoustics::listen;
use super::{Echo, MAX_SIDE, MAX_SOURCES, SOURCE_NAMES};

#[derive(Clone, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct State {
    pub markers: [Option<Square>; MAX_SOURCES],
    pub is_confirmed: bool,
}

#[derive(Clone, Copy)]
pub enum Action {
    Place(usize, Square),
    Submit,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Place(source, at) => write!(f, "place {} {at}", SOURCE_NAMES[source]),
            Self::Submit => f.write_str("submit"),
        }
    }
}

impl Rules for Echo {
    type State = State;
    type Action = Action;

    fn check(&self) -> Result<(), &'static str> {
        let fits = self.side <= MAX_SIDE
            && !self.posts.is_empty()
            && self
                .posts
                .iter()
                .all(|&post| post.is_within(self.side, self.side) && !self.is_wall(post))
            && !self.heard.is_empty()
            && self.heard.iter().all(|readings| readings.len() == self.posts.len());
        require(fits, "its posts and readings do not fit its cave")
    }

    fn admits(&self, state: &State) -> bool {
        let is_placed = |(source, marker): (usize, &Option<Square>)| {
            marker.is_none_or(|marker| {
                source < self.heard.len() && self.hideouts().any(|at| at == marker)
            })
        };
        state.markers.iter().enumerate().all(is_placed)
            && (!state.is_confirmed || self.all_match(state))
    }

    fn start(&self) -> State {
        State::default()
    }

    fn parse(&self, words: &[&str]) -> Option<Action> {
        let ["place", name, place] = *words else {
            return (words == ["submit"]).then_some(Action::Submit);
        };
        let source = SOURCE_NAMES[..self.heard.len()].iter().position(|&known| known == name)?;
        let place: Square = place.parse().ok()?;
        self.hideouts().any(|at| at == place).then_some(Action::Place(source, place))
    }

    fn recognises(&self, action: &Self::Action) -> bool {
        reads_back(self, action)
    }

    fn apply(&self, state: &mut State, action: Action) -> Result<Outcome, Phrase> {
        if let Action::Place(source, at) = action {
            state.markers[source] = Some(at);
            return Ok(Outcome::default().sound(SOURCE_NAMES[source], self.caption(source)));
        }
        if !self.is_marked(state) {
            return Err(Phrase::new("echo.unmarked", "Place a marker for every sound first."));
        }
        state.is_confirmed = self.all_match(state);
        Ok(match state.is_confirmed {
            true => {
                Outcome::remark(Phrase::new("echo.found", "Every sound is where you marked it."))
            }
            false => Outcome::wrong(Phrase::new(
                "echo.wrong",
                "The posts would not hear that from where your markers are.",
            )),
        })
    }

    fn is_solved(&self, state: &State) -> bool {
        state.is_confirmed
    }
}

impl Echo {
    pub(super) fn is_marked(&self, state: &State) -> bool {
        state.markers[..self.heard.len()].iter().all(Option::is_some)
    }

    fn all_match(&self, state: &State) -> bool {
        let earshots = self.earshots();
        self.heard
            .iter()
            .zip(state.markers)
            .all(|(&heard, marker)| marker.and_then(|at| listen(&earshots, at)) == Some(heard))
    }
}
