//! The solver's moves, with effects for a game to animate.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::scene::Effect;
use puzzlewright_kit::template::{Outcome, Rules, reads_back};
use puzzlewright_solver::sliding::{Move, Position};

use super::Sliding;
use super::view::tile_id;

impl Rules for Sliding {
    type State = Position;
    type Action = Move;

    fn check(&self) -> Result<(), &'static str> {
        // A `Board` checks itself as it is decoded.
        Ok(())
    }

    fn admits(&self, position: &Position) -> bool {
        self.0.with(position).is_some()
    }

    fn start(&self) -> Position {
        self.0.start()
    }

    fn parse(&self, words: &[&str]) -> Option<Move> {
        match *words {
            ["slide", tile] => tile.parse().ok().map(Move::Slide),
            ["turn"] => self.0.turntable().map(|_| Move::Turn),
            _ => None,
        }
    }

    fn recognises(&self, action: &Self::Action) -> bool {
        reads_back(self, action)
    }

    fn apply(&self, position: &mut Position, step: Move) -> Result<Outcome, Phrase> {
        let before = *position;
        *position = self.0.after(&before, step).ok_or_else(|| match step {
            Move::Slide(tile) => {
                Phrase::new("sliding.far", "Tile {tile} is not beside the gap.").with("tile", tile)
            }
            Move::Turn => Phrase::new("sliding.covered", "Move the gap onto the crank first."),
        })?;

        let place =
            |position: &Position, tile| position.cells().iter().position(|&held| held == tile);
        let motions = self.tiles(&before).filter_map(|(from, tile)| {
            let to = place(position, tile).filter(|&to| to != from)?;
            let path = [from, to].map(|cell| self.area(cell).centre()).into();
            Some(Effect::Motion { element: tile_id(tile), path })
        });
        let outcome = Outcome { effects: motions.collect(), ..Outcome::default() };
        Ok(outcome.sound("slide", Phrase::new("sliding.sound", "Wood slides on wood.")))
    }

    fn is_solved(&self, position: &Position) -> bool {
        *position == self.0.solved().start()
    }
}
