//! Version 1 of the stored puzzle, in which sounds were located, and of the state.

use puzzlewright_kit::frames::fill_in::State;
use puzzlewright_kit::template::{FrozenPuzzle, FrozenState};
use puzzlewright_solver::Square;
use serde::Deserialize;
use tinyvec::ArrayVec;

use super::Reading;

#[derive(Deserialize)]
pub struct Echo {
    side: u8,
    walls: [u16; 12],
    posts: ArrayVec<[Square; 4]>,
    heard: ArrayVec<[ArrayVec<[Reading; 4]>; 5]>,
}

impl FrozenPuzzle<super::Echo> for Echo {
    fn upgrade(self) -> Option<super::Echo> {
        let Self { side, walls, posts, heard } = self;
        let heard = heard.into_iter().map(|it| it.into_iter().collect()).collect();
        Some(super::Echo { side, walls, posts: posts.into_iter().collect(), heard, rockfall: None })
    }
}

#[derive(Deserialize)]
pub struct StateV1 {
    markers: [Option<Square>; 5],
    is_won: bool,
}

impl FrozenState<super::Echo> for StateV1 {
    fn upgrade(self, puzzle: &super::Echo) -> Option<State> {
        let cells = self.markers.map(|marker| Some(marker?.index(puzzle.side) as u8));
        State::of(puzzle, cells, self.is_won)
    }
}
