//! Version 1 of the stored puzzle, in which each clue stood alone, and of the state.

use puzzlewright_kit::scene::PropId;
use puzzlewright_kit::template::{FrozenPuzzle, FrozenState, Rules};
use serde::Deserialize;
use tinyvec::ArrayVec;

use super::Clue;

#[derive(Deserialize)]
pub struct HiddenObject {
    side: u8,
    things: Vec<PropId>,
    curtains: u64,
    clues: ArrayVec<[Clue; 6]>,
}

impl FrozenPuzzle<super::HiddenObject> for HiddenObject {
    fn upgrade(self) -> Option<super::HiddenObject> {
        let Self { side, things, curtains, clues } = self;
        Some(super::HiddenObject {
            side,
            things,
            curtains,
            clues: clues.into_iter().collect(),

            is_turned: false,
            is_jigsaw: false,
            hiding: None,
        })
    }
}

#[derive(Deserialize)]
pub struct State {
    found: u8,
    shut: u64,
}

impl FrozenState<super::HiddenObject> for State {
    fn upgrade(self, puzzle: &super::HiddenObject) -> Option<super::State> {
        Some(super::State { found: self.found, shut: self.shut, ..puzzle.start() })
    }
}
