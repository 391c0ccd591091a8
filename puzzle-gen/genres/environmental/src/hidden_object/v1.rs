//! Version 1 of the stored puzzle, in which each clue stood alone.

use puzzlewright_kit::scene::PropId;
use puzzlewright_kit::template::FrozenPuzzle;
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
            clues,
            is_trail: false,
            is_turned: false,
        })
    }
}
