//! The form that words take in every puzzle, whatever list they come from.

mod language;
pub mod masked;

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::sync::Arc;

use compact_str::CompactString;
pub use language::Language;
use unicode_normalization::UnicodeNormalization;

/// A word in lower-case letters: `a` to `z`, unless its puzzle has another [`Language`].
pub type Word = CompactString;

/// The letters of English.
pub const ALPHABET: &str = "abcdefghijklmnopqrstuvwxyz";

const MAX_LETTERS: usize = 15;

/// What a player typed, without its case, accents, spaces and punctuation.
///
/// ```
/// assert_eq!(puzzlewright_kit::word::normalise(" Café au-lait "), "cafeaulait");
/// ```
pub fn normalise(typed: &str) -> Word {
    let plain = if typed.is_ascii() { typed } else { &transliterated(typed) };
    plain.chars().filter(char::is_ascii_alphanumeric).map(|it| it.to_ascii_lowercase()).collect()
}

/// Kept apart, so that a browser fetches its large table only when it is needed.
#[inline(never)]
fn transliterated(text: &str) -> String {
    deunicode::deunicode_with_tofu(text, "")
}

/// The letters and digits of `text` in lower case, with their accents.
///
/// ```
/// assert_eq!(puzzlewright_kit::word::spelling("¡An\u{303}o Nuevo!"), "añonuevo");
/// ```
pub fn spelling(text: &str) -> Word {
    let lower = text.chars().flat_map(char::to_lowercase).nfc();
    // Greek's two small sigmas have one capital, and so are one letter.
    lower.filter(|it| it.is_alphanumeric()).map(|it| if it == 'ς' { 'σ' } else { it }).collect()
}

/// A word as scenes and hints show it, with one capital for each letter.
pub fn capitals(word: &str) -> String {
    let capital = |letter: char| match letter.to_uppercase() {
        _ if letter == 'ß' => 'ẞ',
        mut upper if upper.len() == 1 => upper.next().unwrap_or(letter),
        _ => letter,
    };
    word.chars().map(capital).collect()
}

/// How many letters a word has.
pub fn length(word: &str) -> usize {
    word.chars().count()
}

/// Whether `text` has the form of an English [`Word`], with 1 to 15 letters.
pub fn is_well_formed(text: &str) -> bool {
    (1..=MAX_LETTERS).contains(&text.len()) && text.bytes().all(|it| it.is_ascii_lowercase())
}

/// A game's own words, as a proposer sees them. `puzzlewright-words` reads them as a `Pack`.
pub trait OwnWords: Debug + Send + Sync + 'static {
    /// Each word with its clue.
    fn clues(&self) -> &BTreeMap<Word, String>;

    /// The words of each message.
    fn messages(&self) -> &[Vec<Word>];

    /// The language of them all.
    fn language(&self) -> &Language;

    /// Its words, with a clue or without, that have exactly these letters.
    fn anagrams(&self, letters: &str) -> &[Word];

    /// Whether the game has said that no puzzle may show `word`.
    fn blocks(&self, word: &str) -> bool;
}

impl<T: OwnWords + ?Sized> OwnWords for Arc<T> {
    fn clues(&self) -> &BTreeMap<Word, String> {
        T::clues(self)
    }

    fn messages(&self) -> &[Vec<Word>] {
        T::messages(self)
    }

    fn language(&self) -> &Language {
        T::language(self)
    }

    fn anagrams(&self, letters: &str) -> &[Word] {
        T::anagrams(self, letters)
    }

    fn blocks(&self, word: &str) -> bool {
        T::blocks(self, word)
    }
}
