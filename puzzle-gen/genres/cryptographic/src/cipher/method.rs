//! The ciphers, each as a table of alphabets that are used in turn.

use puzzlewright_kit::HeapSize;
use puzzlewright_words::Word;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Cipher, Object};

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

/// Alphabets that give what is written for each letter. Each word starts again at the first.
pub struct Table {
    alphabet: Vec<char>,
    pub rows: Vec<String>,
}

impl Method {
    pub(super) const ALL: [Self; 4] = [Self::Caesar, Self::Keyword, Self::Vigenere, Self::Mixed];
}

impl Cipher {
    /// The word that an object stands for as a key.
    pub(super) fn keyword(&self, key: Object) -> &str {
        let mut tagged = self.objects.iter().zip(&self.keywords);
        tagged.find(|it| *it.0 == key).map_or(key.prop.word(), |it| it.1)
    }

    pub(super) fn table(&self, key: Object) -> Table {
        let alphabet: Vec<char> = self.language.alphabet().chars().collect();
        let (keyword, place) = (self.keyword(key), |it| self.language.position(it).unwrap_or(0));
        let order = match self.method {
            Method::Caesar | Method::Vigenere => alphabet.clone(),
            Method::Keyword | Method::Mixed => keyword_alphabet(keyword, &alphabet),
        };
        let shifted = |by: usize| {
            order.iter().map(|&it| alphabet[(place(it) + by) % alphabet.len()]).collect()
        };
        let rows = match self.method {
            Method::Caesar => vec![shifted(key.tag.into())],
            Method::Keyword => vec![shifted(0)],
            Method::Vigenere | Method::Mixed => keyword.chars().map(place).map(shifted).collect(),
        };
        Table { alphabet, rows }
    }
}

/// The rest runs backward, since running forward would leave the last letters unchanged.
fn keyword_alphabet(keyword: &str, alphabet: &[char]) -> Vec<char> {
    let mut order = Vec::new();
    for letter in keyword.chars().chain(alphabet.iter().rev().copied()) {
        if !order.contains(&letter) {
            order.push(letter);
        }
    }
    order
}

impl Table {
    pub fn encipher(&self, word: &str) -> Word {
        let place = |letter| self.alphabet.iter().position(|&it| it == letter);
        let pairs = word.chars().zip(self.rows.iter().cycle());
        pairs.filter_map(|(letter, row)| row.chars().nth(place(letter)?)).collect()
    }

    pub fn decipher(&self, word: &str) -> Word {
        let pairs = word.chars().zip(self.rows.iter().cycle());
        pairs
            .filter_map(|(letter, row)| self.alphabet.get(row.chars().position(|it| it == letter)?))
            .collect()
    }
}
