//! Placing a marker for each sound, and submitting them.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{FillIn, Move, Sheet, State};
use puzzlewright_kit::naming::written;
use puzzlewright_kit::notation::{Letter, Named, Notation};
use puzzlewright_kit::scene::Name;
use puzzlewright_kit::template::{Outcome, require};
use puzzlewright_solver::Square;

use super::{Echo, MAX_SIDE, MAX_SOURCES, SOURCE_NAMES};

/// One move.
#[derive(Clone, Debug, PartialEq, Eq, Notation)]
pub enum Action {
    /// Marks where a sound, such as `bell`, comes from.
    Place(Named, Square),
    /// Shows or hides the ripple of squares that lie one of its delays from a post after the first.
    Listen(Letter, u8),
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

    /// Where the first post tells the sounds apart, a marker goes only on its sound's ripple.
    fn options(&self, source: usize) -> impl Iterator<Item = u8> {
        let earshot = self.is_jumbled.then(|| self.earshot(self.posts[0]));
        let delay = self.heard[source][0].delay;
        let is_open =
            move |&at: &Square| earshot.as_ref().is_none_or(|it| it.delay(at) == Some(delay));
        self.hideouts().filter(is_open).map(|at| at.index(self.side) as u8)
    }

    fn interpret(&self, action: &Action, sheet: Sheet<Self>) -> Option<Move> {
        match *action {
            Action::Listen(Letter(post), delay) => {
                self.ripple(post.into(), delay).and(Some(Move::Listen))
            }
            _ => sheet.find_move(action),
        }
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
        let (map, placed) = (self.sound_map(), Vec::from_iter(cells.iter().copied().enumerate()));
        let fits = |source: usize| self.fits(&map, &placed[..source], placed[source]);
        let wrong =
            Phrase::new("echo.wrong", "The posts would not hear that from where your markers are.");
        (!(0..cells.len()).all(fits)).then_some(wrong)
    }

    fn spell(&self, cells: &[u8]) -> String {
        written(
            SOURCE_NAMES.iter().zip(cells).map(|(name, &it)| format!("{name} {}", self.square(it))),
        )
    }

    fn react(&self, action: &Action, state: &mut State, outcome: Outcome) -> Outcome {
        match *action {
            Action::Listen(Letter(post), delay) => {
                if let Some(ripple) = self.ripple(post.into(), delay) {
                    state.set_found(ripple, !state.has_found(ripple));
                }
                outcome.sound("echo", Phrase::new("echo.ripple", "An echo ripples out."))
            }
            Action::Place(ref name, _) => {
                let source =
                    SOURCE_NAMES.iter().position(|&it| Named::from(it) == *name).unwrap_or(0);
                outcome.sound(SOURCE_NAMES[source], self.caption(source))
            }
            Action::Submit if outcome.wrong => outcome,
            Action::Submit => {
                Outcome::remark(Phrase::new("echo.found", "Every sound is where you marked it."))
            }
        }
    }

    fn name(&self, source: usize) -> Name {
        SOURCE_NAMES[source].into()
    }
}

impl Echo {
    /// The number under which the state notes that a ripple is on show, if the post hears that delay.
    pub(super) fn ripple(&self, post: usize, delay: u8) -> Option<usize> {
        let nth = self
            .heard
            .iter()
            .position(|heard| heard.get(post).is_some_and(|it| it.delay == delay))?;
        Some(post.checked_sub(1)? * MAX_SOURCES + nth)
    }

    pub(super) const fn square(&self, cell: u8) -> Square {
        Square::at(cell as usize, self.side)
    }
}
