//! Version 1 of the stored form, which spelt out any word that had no twist.

use puzzlewright_kit::template::FrozenPuzzle;
use serde::Deserialize;

#[derive(Deserialize)]
pub struct Encoded {
    tapes: Vec<super::Tape>,
    shows_order: bool,
}

impl FrozenPuzzle<super::Encoded> for Encoded {
    fn upgrade(self) -> Option<super::Encoded> {
        Some(super::Encoded { tapes: self.tapes, shows_order: self.shows_order })
    }
}
