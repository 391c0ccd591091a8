//! Placing a marker for each sound, and submitting them.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{FillIn, Move, Sheet, State};
use puzzlewright_kit::naming::written;
use puzzlewright_kit::notation::{Named, Notation};
use puzzlewright_kit::scene::Name;
use puzzlewright_kit::template::{FrozenState, Outcome, require};
use puzzlewright_solver::Square;
use serde::Deserialize;

use super::acoustics::listen;
use super::{Echo, MAX_SIDE, SOURCE_NAMES};

/// One move.
#[derive(Clone, Debug, PartialEq, Eq, Notation)]
pub enum Action {
    /// Marks where a sound, such as `bell`, comes from.
    Place(Named, Square),
    /// Asks whether the answer is right.
    Submit,
}

impl FillIn for Echo {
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

    fn slots(&self) -> usize {
        self.heard.len()
    }

    fn options(&self, _: usize) -> impl Iterator<Item = u8> {
        self.hideouts().map(|at| at.index(self.side) as u8)
    }

    fn action(&self, step: Move) -> Option<Action> {
        Some(match step {
            Move::Enter(source, cell) => {
                Action::Place(SOURCE_NAMES[source].into(), self.square(cell))
            }
            Move::Submit => Action::Submit,
            _ => return None,
        })
    }

    fn fault(&self, cells: &[u8]) -> Option<Phrase> {
        let earshots = self.earshots();
        let heard = cells.iter().map(|&cell| listen(&earshots, self.square(cell)));
        let wrong =
            Phrase::new("echo.wrong", "The posts would not hear that from where your markers are.");
        heard.ne(self.heard.into_iter().map(Some)).then_some(wrong)
    }

    fn spell(&self, cells: &[u8]) -> String {
        written(
            SOURCE_NAMES.iter().zip(cells).map(|(name, &it)| format!("{name} {}", self.square(it))),
        )
    }

    fn react(&self, action: &Action, state: &mut State, outcome: Outcome) -> Outcome {
        match Sheet::new(self, state).find_move(action) {
            Some(Move::Enter(source, _)) => {
                outcome.sound(SOURCE_NAMES[source], self.caption(source))
            }
            _ if outcome.wrong => outcome,
            _ => Outcome::remark(Phrase::new("echo.found", "Every sound is where you marked it.")),
        }
    }

    fn name(&self, source: usize) -> Name {
        SOURCE_NAMES[source].into()
    }
}

impl Echo {
    pub(super) const fn square(&self, cell: u8) -> Square {
        Square::at(cell as usize, self.side)
    }
}

/// Version 1 of the stored state.
#[derive(Deserialize)]
pub struct StateV1 {
    markers: [Option<Square>; 5],
    is_won: bool,
}

impl FrozenState<Echo> for StateV1 {
    fn upgrade(self, puzzle: &Echo) -> Option<State> {
        let cells = self.markers.map(|marker| Some(marker?.index(puzzle.side) as u8));
        State::of(puzzle, cells, self.is_won)
    }
}
