//! Dropping rocks, or in a stored puzzle marking each sound, and submitting.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{FillIn, Move, Sheet, State};
use puzzlewright_kit::lists::are_distinct;
use puzzlewright_kit::naming::written;
use puzzlewright_kit::notation::{Named, Notation};
use puzzlewright_kit::scene::Name;
use puzzlewright_kit::template::{Outcome, require};
use puzzlewright_solver::Square;

use super::ripple::Cells;
use super::{Echo, MAX_DELAY, MAX_ROCKS, MAX_SIDE, Rockfall, SIDE_WITH_ROCKS, SOURCE_NAMES};

/// The value of a square that has a rock.
pub const ROCK: u8 = 1;

/// One move.
#[derive(Clone, Debug, PartialEq, Eq, Notation)]
pub enum Action {
    /// Drops a rock.
    Rock(Square),
    /// Picks it up again.
    Clear(Square),
    /// Marks where a stored puzzle's sound, such as `bell`, comes from.
    Place(Named, Square),
    /// Asks whether the answer is right.
    Submit,
}

/// The squares that have rocks, given a value for each.
pub fn rocks(values: &[u8]) -> Cells {
    values.iter().rfold(0, |rocks, &value| rocks << 1 | Cells::from(value == ROCK))
}

impl FillIn for Echo {
    type Action = Action;

    fn check(&self) -> Result<(), &'static str> {
        let is_floor = |at: &Square| at.is_within(self.side, self.side) && !self.is_wall(*at);
        let is_sound = |Rockfall { bell, rocks }| {
            self.side <= SIDE_WITH_ROCKS
                && is_floor(&bell)
                && (1..=MAX_ROCKS).contains(&rocks)
                && self.heard.len() == 1
                && self.heard[0].iter().all(|it| (1..=MAX_DELAY).contains(&it.delay))
                && are_distinct(self.posts.iter().chain([&bell]))
        };
        let fits = self.side <= MAX_SIDE
            && !self.posts.is_empty()
            && self.posts.iter().all(is_floor)
            && !self.heard.is_empty()
            && self.heard.iter().all(|readings| readings.len() == self.posts.len())
            && self.rockfall.is_none_or(is_sound);
        require(fits, "its posts and readings do not fit its cave")
    }

    fn slots(&self) -> usize {
        self.rockfall.map_or(self.heard.len(), |_| usize::from(self.side).pow(2))
    }

    fn given(&self, cell: usize) -> Option<u8> {
        let at = self.square(cell as u8);
        (self.rockfall?.bell == at || self.is_wall(at) || self.posts.contains(&at)).then_some(0)
    }

    fn when_empty(&self, _: usize) -> Option<u8> {
        self.rockfall.map(|_| 0)
    }

    fn options(&self, _: usize) -> impl Iterator<Item = u8> {
        let cells = self.rockfall.is_none().then(|| self.hideouts()).into_iter().flatten();
        cells.map(|at| at.index(self.side) as u8).chain(self.rockfall.map(|_| ROCK))
    }

    fn action(&self, step: Move) -> Option<Action> {
        Some(match (step, self.rockfall) {
            (Move::Enter(cell, ROCK), Some(_)) => Action::Rock(self.square(cell as u8)),
            (Move::Clear(cell), Some(_)) => Action::Clear(self.square(cell as u8)),
            (Move::Enter(source, cell), None) => {
                Action::Place(SOURCE_NAMES[source].into(), self.square(cell))
            }
            (Move::Submit, _) => Action::Submit,
            _ => return None,
        })
    }

    fn is_complete(&self, values: &[u8]) -> bool {
        self.rockfall.is_none_or(|it| rocks(values).count_ones() == u32::from(it.rocks))
    }

    fn refusal(&self, sheet: Sheet<Self>) -> Option<Phrase> {
        let most = u32::from(self.rockfall?.rocks);
        (rocks(&sheet.values()?).count_ones() > most)
            .then_some(Phrase::new("echo.no-rocks", "You have no rocks left. Pick one up first."))
    }

    fn fault(&self, values: &[u8]) -> Option<Phrase> {
        let is_right = match self.rockfall {
            Some(rockfall) => {
                let times = self.cave(rockfall).times(rocks(values));
                self.posts.iter().all(|&at| times[at.index(self.side)] == self.heard_at(at))
            }
            None => {
                let map = self.sound_map();
                values
                    .iter()
                    .zip(self.heard)
                    .all(|(&it, heard)| map[usize::from(it)] == Some(heard))
            }
        };
        (!is_right).then_some(Phrase::new("echo.wrong", "That is not what the posts heard."))
    }

    fn spell(&self, values: &[u8]) -> String {
        let rock = |(cell, &value): (u8, &u8)| (value == ROCK).then(|| self.square(cell));
        let sound = |(name, &cell)| format!("{name} {}", self.square(cell));
        match self.rockfall {
            Some(_) => written((0..).zip(values).filter_map(rock)),
            None => written(SOURCE_NAMES.iter().zip(values).map(sound)),
        }
    }

    fn react(&self, action: &Action, _: &mut State, outcome: Outcome) -> Outcome {
        match action {
            Action::Submit if outcome.wrong => outcome,
            Action::Submit => {
                Outcome::remark(Phrase::new("echo.found", "Every echo comes just when it should."))
            }
            _ => outcome.sound("echo", Phrase::new("echo.ripple", "An echo ripples out.")),
        }
    }

    fn name(&self, slot: usize) -> Name {
        match self.rockfall {
            Some(_) => self.square(slot as u8).to_string().into(),
            None => SOURCE_NAMES[slot].into(),
        }
    }
}

impl Echo {
    /// When the post on a square heard the bell, if one stands there.
    pub(super) fn heard_at(&self, place: Square) -> Option<u8> {
        Some(self.heard[0][self.posts.iter().position(|&it| it == place)?].delay)
    }

    pub(super) const fn square(&self, cell: u8) -> Square {
        Square::at(cell as usize, self.side)
    }
}
