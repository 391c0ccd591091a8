//! Version 1 of the stored puzzle, in which every forgery had the wrong seal.

use puzzlewright_kit::scene::PropId;
use puzzlewright_kit::template::FrozenPuzzle;
use serde::Deserialize;
use tinyvec::ArrayVec;

use super::Note;

#[derive(Deserialize)]
pub struct ClueChain {
    width: u8,
    shelves: ArrayVec<[PropId; 24]>,
    leads: u8,
    notes: ArrayVec<[Note; 28]>,
}

impl FrozenPuzzle<super::ClueChain> for ClueChain {
    fn upgrade(self) -> Option<super::ClueChain> {
        let Self { width, shelves, leads, notes } = self;
        Some(super::ClueChain { width, shelves, leads, notes, doubtful: 0 })
    }
}
