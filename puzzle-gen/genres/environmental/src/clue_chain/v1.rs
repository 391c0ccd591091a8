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
        let (squares, furniture) = ((0..shelves.len() as u8).collect(), ArrayVec::new());
        Some(super::ClueChain {
            width,
            props: shelves,
            squares,
            furniture,
            leads,
            notes,
            doubtful: 0,
        })
    }
}
