//! Version 2 of the stored form, which spelt out its subjects. Its riddles are as they are today.

use puzzlewright_kit::template::FrozenPuzzle;
use serde::Deserialize;

#[derive(Deserialize)]
pub struct Riddles(Vec<super::Riddle>);

impl FrozenPuzzle<super::Riddles> for Riddles {
    fn upgrade(self) -> Option<super::Riddles> {
        Some(super::Riddles { riddles: self.0 })
    }
}
