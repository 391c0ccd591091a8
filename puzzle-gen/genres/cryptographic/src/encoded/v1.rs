//! Version 1 of the stored forms, whose tapes listed their layers and had their words typed.

use puzzlewright_kit::template::{FrozenPuzzle, FrozenState};
use puzzlewright_words::Word;
use serde::Deserialize;

use super::{Encoding, Plate, Stack, Tape};

#[derive(Deserialize)]
pub struct Encoded {
    /// The last of each says whether its signs had spaces between, as all now do.
    tapes: Vec<(Word, Encoding, Stack, bool)>,
    shows_order: bool,
}

impl FrozenPuzzle<super::Encoded> for Encoded {
    fn upgrade(self) -> Option<super::Encoded> {
        let tape = |(letters, _, listed, _): (_, _, Stack, _)| Tape {
            letters,
            slots: listed.len() as u8,
            listed,
        };
        Some(super::Encoded {
            message: vec!["_"; self.tapes.len()].join(" "),
            tapes: self.tapes.into_iter().map(tape).collect(),
            first_key: Word::default(),
            plates: [Plate::Reversal, Plate::RailFence, Plate::Mirror].into_iter().collect(),
            shows_order: self.shows_order,
        })
    }
}

#[derive(Deserialize)]
pub struct State {
    found: Vec<Option<Word>>,
    _table: Option<u8>,
}

impl FrozenState<super::Encoded> for State {
    fn upgrade(self, _: &super::Encoded) -> Option<super::State> {
        Some(super::State::of(self.found.into_iter().map(Option::unwrap_or_default).collect()))
    }
}
