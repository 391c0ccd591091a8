//! The ciphers, each as a table of alphabets that are used in turn.

use puzzlewright_kit::HeapSize;
use puzzlewright_words::{ALPHABET, Word};
use serde::{Deserialize, Serialize};

use super::Object;

#[derive(Clone, Copy, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub enum Method {
    Caesar,
    Keyword,
    Vigenere,
    Mixed,
}

/// Alphabets that give what is written for `a` to `z`. Each word starts again at the first.
pub struct Table(pub Vec<Vec<u8>>);

impl Method {
    pub const ALL: [Self; 4] = [Self::Caesar, Self::Keyword, Self::Vigenere, Self::Mixed];

    pub(super) fn table(self, key: Object) -> Table {
        let alphabet = match self {
            Self::Caesar | Self::Vigenere => ALPHABET.into(),
            Self::Keyword | Self::Mixed => keyword_alphabet(key.name()),
        };
        let shifted = |by: u8| alphabet.iter().map(|it| b'a' + (it - b'a' + by) % 26).collect();
        Table(match self {
            Self::Caesar => vec![shifted(key.tag)],
            Self::Keyword => vec![shifted(0)],
            Self::Vigenere | Self::Mixed => {
                key.name().bytes().map(|it| shifted(it - b'a')).collect()
            }
        })
    }
}

/// The rest runs backward, since running forward would leave the last letters unchanged.
fn keyword_alphabet(keyword: &str) -> Vec<u8> {
    let mut alphabet = Vec::new();
    for letter in keyword.bytes().chain(ALPHABET.bytes().rev()) {
        if !alphabet.contains(&letter) {
            alphabet.push(letter);
        }
    }
    alphabet
}

impl Table {
    pub fn encipher(&self, word: &str) -> Word {
        let pairs = word.bytes().zip(self.0.iter().cycle());
        pairs.map(|(letter, row)| char::from(row[usize::from(letter - b'a')])).collect()
    }

    pub fn decipher(&self, word: &str) -> Word {
        let plain = |(letter, row): (u8, &Vec<u8>)| {
            ALPHABET.chars().zip(row).find_map(|(plain, &it)| (it == letter).then_some(plain))
        };
        word.bytes().zip(self.0.iter().cycle()).filter_map(plain).collect()
    }
}
