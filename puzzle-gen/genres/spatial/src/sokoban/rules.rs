//! The keeper's steps, with effects for a game to animate.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::moves::{self, Go};
use puzzlewright_kit::template::{Outcome, Rules, reads_back};
use puzzlewright_solver::sokoban::{Position, Tile};

use super::Sokoban;

impl Rules for Sokoban {
    type State = Position;
    type Action = Go;

    fn check(&self) -> Result<(), &'static str> {
        // A `Level` checks itself as it is decoded.
        Ok(())
    }

    fn admits(&self, position: &Position) -> bool {
        self.0.admits(position)
    }

    fn start(&self) -> Position {
        self.0.start().clone()
    }

    fn parse(&self, words: &[&str]) -> Option<Go> {
        Go::parse(words)
    }

    fn recognises(&self, action: &Self::Action) -> bool {
        reads_back(self, action)
    }

    fn apply(&self, position: &mut Position, Go(way): Go) -> Result<Outcome, Phrase> {
        let next = self
            .0
            .step(position, way)
            .ok_or(Phrase::new("sokoban.blocked", "That way is blocked."))?;
        let path = |from| [from, self.0.beside(from, way)].map(|cell| self.area(cell).centre());
        let walked = Outcome::default().with(moves::motion("keeper", path(position.keeper)));
        let (is_push, to) = (next.boxes != position.boxes, self.0.beside(next.keeper, way));
        *position = next;
        if !is_push {
            return Ok(walked.sound("step", Phrase::new("sokoban.step", "A footstep.")));
        }
        let pushed = walked.with(moves::motion(self.box_id(to), path(position.keeper)));
        Ok(match self.0.tile(to) {
            Tile::Goal => {
                pushed.sound("click", Phrase::new("sokoban.home", "A box clicks onto a goal."))
            }
            _ => pushed.sound("scrape", Phrase::new("sokoban.scrape", "A box scrapes along.")),
        })
    }

    fn is_solved(&self, position: &Position) -> bool {
        self.0.is_solved(position)
    }
}
