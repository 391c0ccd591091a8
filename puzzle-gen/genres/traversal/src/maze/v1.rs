//! Version 1 of the stored puzzle, which had keys and doors but no switches.

use puzzlewright_kit::template::FrozenPuzzle;
use puzzlewright_solver::Square;
use serde::Deserialize;
use tinyvec::ArrayVec;

use super::{Gate, Opener};

#[derive(Deserialize)]
pub struct Maze {
    side: u8,
    ways_out: Vec<u8>,
    entrance: Square,
    exit: Square,
    /// Each door, with its key.
    locks: ArrayVec<[(Square, Square); 4]>,
}

impl FrozenPuzzle<super::Maze> for Maze {
    fn upgrade(self) -> Option<super::Maze> {
        let Self { side, ways_out, entrance, exit, locks } = self;
        let openers = locks.iter().map(|&(_, at)| Opener { at, is_key: true }).collect();
        let door = |(opener, (at, _))| Gate { at, opener, starts_open: false };
        let gates = (0..).zip(locks).map(door).collect();
        Some(super::Maze { side, ways_out, entrance, exit, openers, gates })
    }
}
