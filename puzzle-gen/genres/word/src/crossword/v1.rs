//! Version 1 of the stored form, which was in English and spelt out its answers.

use puzzlewright_kit::template::FrozenPuzzle;
use puzzlewright_solver::crossword::Grid;
use serde::Deserialize;

#[derive(Deserialize)]
pub struct Crossword {
    grid: (u8, Vec<u8>),
    clued: Option<(u8, Vec<u8>)>,
    own_clues: Vec<(u16, Box<str>)>,
}

impl FrozenPuzzle<super::Crossword> for Crossword {
    fn upgrade(self) -> Option<super::Crossword> {
        let grid = |(width, cells)| Grid { width, cells };
        let bare = super::Crossword::without_clues(grid(self.grid));
        Some(super::Crossword { clued: self.clued.map(grid), own_clues: self.own_clues, ..bare })
    }
}
