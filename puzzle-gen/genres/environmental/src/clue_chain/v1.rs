//! Version 1 of the stored puzzle, in which every forgery had the wrong seal, and of the state.

use puzzlewright_kit::scene::PropId;
use puzzlewright_kit::template::{FrozenPuzzle, FrozenState};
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

#[derive(Deserialize)]
pub struct State(ArrayVec<[Option<u8>; 16]>);

impl FrozenState<super::ClueChain> for State {
    fn upgrade(self, _: &super::ClueChain) -> Option<super::State> {
        Some(super::State { finds: self.0, compared: ArrayVec::new(), missed: 0 })
    }
}
