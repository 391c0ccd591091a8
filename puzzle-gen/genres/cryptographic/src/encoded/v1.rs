//! Version 1 of the stored form, whose tapes listed their twists.

use puzzlewright_kit::template::FrozenPuzzle;
use puzzlewright_words::Word;
use serde::Deserialize;

use super::{Encoding, Tape, Twist, Twists};

#[derive(Deserialize)]
pub struct Encoded {
    /// The last of each says whether its signs had spaces between, as all now do.
    tapes: Vec<(Word, Encoding, Twists, bool)>,
    shows_order: bool,
}

impl FrozenPuzzle<super::Encoded> for Encoded {
    fn upgrade(self) -> Option<super::Encoded> {
        let tapes = self.tapes.into_iter();
        Some(super::Encoded {
            message: vec!["_"; tapes.len()].join(" "),
            tapes: tapes
                .map(|(letters, encoding, listed, _)| Tape { letters, encoding, listed })
                .collect(),
            first_key: Word::default(),
            machine: [Twist::Reversal, Twist::RailFence, Twist::Mirror].into_iter().collect(),
            depth: 3,
            shows_order: self.shows_order,
        })
    }
}
