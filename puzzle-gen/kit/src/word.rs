//! The form that words take in every puzzle, whatever list they come from.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::sync::Arc;

use compact_str::CompactString;

/// A word in lower-case letters from `a` to `z`.
pub type Word = CompactString;

/// The letters of a [`Word`].
pub const ALPHABET: &str = "abcdefghijklmnopqrstuvwxyz";

const MAX_LETTERS: usize = 15;

/// What a player typed, without its case, accents, spaces and punctuation.
///
/// ```
/// assert_eq!(puzzlewright_kit::word::normalise(" Café au-lait "), "cafeaulait");
/// ```
pub fn normalise(typed: &str) -> Word {
    let plain = deunicode::deunicode_with_tofu(typed, "");
    plain.chars().filter(char::is_ascii_alphanumeric).map(|it| it.to_ascii_lowercase()).collect()
}

/// A word as scenes and hints show it.
pub fn capitals(word: &str) -> String {
    word.to_ascii_uppercase()
}

/// Whether `text` has the form of a [`Word`], with 1 to 15 letters.
pub fn is_well_formed(text: &str) -> bool {
    (1..=MAX_LETTERS).contains(&text.len()) && text.bytes().all(|it| it.is_ascii_lowercase())
}

/// A game's own words, as a proposer sees them. `puzzlewright-words` reads them as a `Pack`.
pub trait OwnWords: Debug + Send + Sync + 'static {
    /// Each word with its clue.
    fn clues(&self) -> &BTreeMap<Word, String>;

    /// The words of each message.
    fn messages(&self) -> &[Vec<Word>];
}

impl<T: OwnWords> OwnWords for Arc<T> {
    fn clues(&self) -> &BTreeMap<Word, String> {
        T::clues(self)
    }

    fn messages(&self) -> &[Vec<Word>] {
        T::messages(self)
    }
}
