//! The solver's moves, with effects for a game to animate.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::notation::Notation;
use puzzlewright_kit::template::{Outcome, Rules};
use puzzlewright_solver::sliding::{Move, Position};

use super::Sliding;
use super::view::{TRAY, tile_id};

/// One move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Notation)]
pub enum Action {
    /// Slides the tile with this number into the gap beside it.
    Slide(u8),
    /// Turns the turntable a quarter clockwise. The gap must be on its crank.
    Turn,
}

impl Rules for Sliding {
    type State = Position;
    type Action = Action;

    fn check(&self) -> Result<(), &'static str> {
        // The solver's board checks itself as it is decoded.
        Ok(())
    }

    fn admits(&self, position: &Position) -> bool {
        self.0.with(position).is_some()
    }

    fn start(&self) -> Position {
        self.0.start()
    }

    fn parse(&self, words: &[&str]) -> Option<Action> {
        Action::parse(words)
    }

    fn recognises(&self, &action: &Action) -> bool {
        action != Action::Turn || self.0.turntable().is_some()
    }

    fn apply(&self, position: &mut Position, action: Action) -> Result<Outcome, Phrase> {
        let far = Phrase::new("sliding.far", "Tile {tile} is not beside the gap.");
        let covered = Phrase::new("sliding.covered", "Move the gap onto the crank first.");
        let before = self.tiles(position);
        *position = match action {
            Action::Slide(tile) => {
                self.0.after(position, Move::Slide(tile)).ok_or(far.with("tile", tile))
            }
            Action::Turn => self.0.after(position, Move::Turn).ok_or(covered),
        }?;
        let paths = before.into_iter().zip(self.tiles(position));
        let paths =
            paths.map(|(from, to)| (tile_id(to.number), [from.at, to.at].map(|it| TRAY.area(it))));
        Ok(Outcome::motions(paths)
            .sound("slide", Phrase::new("sliding.sound", "Wood slides on wood.")))
    }

    fn is_solved(&self, position: &Position) -> bool {
        *position == self.0.solved().start()
    }
}
