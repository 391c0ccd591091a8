//! The ciphers, each as a table of alphabets that are used in turn.

use puzzlewright_kit::HeapSize;
use puzzlewright_words::{ALPHABET, Word};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Object;

/// How a key makes the alphabets that a line is written in.
#[derive(Clone, Copy, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Method {
    /// The alphabet, shifted by the key's tag.
    Caesar,
    /// The key's name without repeats, then the other letters from Z back.
    Keyword,
    /// The alphabet, shifted by each letter of the key's name in turn.
    Vigenere,
    /// The keyword alphabet, shifted by each letter of the key's name in turn.
    Mixed,
}

/// Alphabets that give what is written for `a` to `z`. Each word starts again at the first.
pub struct Table(pub Vec<String>);

impl Method {
    pub(super) const ALL: [Self; 4] = [Self::Caesar, Self::Keyword, Self::Vigenere, Self::Mixed];

    pub(super) fn table(self, key: Object) -> Table {
        let alphabet = match self {
            Self::Caesar | Self::Vigenere => ALPHABET.into(),
            Self::Keyword | Self::Mixed => keyword_alphabet(key.prop.word()),
        };
        let shifted =
            |by| alphabet.iter().map(|it| char::from(b'a' + (it - b'a' + by) % 26)).collect();
        Table(match self {
            Self::Caesar => vec![shifted(key.tag)],
            Self::Keyword => vec![shifted(0)],
            Self::Vigenere | Self::Mixed => {
                key.prop.word().bytes().map(|it| shifted(it - b'a')).collect()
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
        let pairs = word.chars().zip(self.0.iter().cycle());
        pairs.filter_map(|(letter, row)| row.chars().nth(ALPHABET.find(letter)?)).collect()
    }

    pub fn decipher(&self, word: &str) -> Word {
        let pairs = word.chars().zip(self.0.iter().cycle());
        pairs.filter_map(|(letter, row)| ALPHABET.chars().nth(row.find(letter)?)).collect()
    }
}
