//! Version 1 of the stored form, which was always read with a key.

use puzzlewright_kit::template::FrozenPuzzle;
use puzzlewright_words::{Language, Word};
use serde::Deserialize;

use super::Keyring;

#[derive(Deserialize)]
pub struct Cipher(Keyring, Vec<Word>);

impl FrozenPuzzle<super::Cipher> for Cipher {
    fn upgrade(self) -> Option<super::Cipher> {
        Some(super::Cipher {
            line: self.1.join(" "),
            told: String::new(),
            cribs: String::new(),
            commas: 0,
            is_clued: false,
            language: Language::default(),
            keyring: Some(Box::new(self.0)),
        })
    }
}
