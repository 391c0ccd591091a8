//! The language of a puzzle's answers, and its alphabet.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::{ALPHABET, MAX_LETTERS, Word, length, normalise, spelling};
use crate::{HeapSize, Phrase};

/// Any other language is called by its tag.
const NAMES: &str = "ar:Arabic bg:Bulgarian ca:Catalan cs:Czech da:Danish de:German el:Greek \
    en:English es:Spanish fi:Finnish fr:French he:Hebrew hu:Hungarian it:Italian nb:Norwegian \
    nl:Dutch no:Norwegian pl:Polish pt:Portuguese ro:Romanian ru:Russian sr:Serbian sv:Swedish \
    tr:Turkish uk:Ukrainian";

/// The language that a puzzle's answers are in. The default is the built-in English.
///
/// ```
/// use puzzlewright_kit::word::Language;
///
/// let spanish = Language::new(Some("es"), "añono".chars()).unwrap();
/// assert_eq!(spanish.alphabet(), "anño");
/// assert_ne!(spanish.fold("AÑO"), spanish.fold("ano"));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, HeapSize, Serialize, Deserialize)]
pub struct Language(Option<Box<Own>>);

#[derive(Clone, Debug, PartialEq, Eq, HeapSize, Serialize, Deserialize)]
struct Own {
    /// English that has only borrowed some letters has none.
    tag: Option<Box<str>>,
    alphabet: Box<str>,
}

impl Language {
    /// The built-in language.
    pub const ENGLISH: &Self = &Self(None);
    /// The most letters in an alphabet.
    pub const MAX_ALPHABET: usize = 64;

    /// The language with this BCP 47 `tag` and these `letters`; with no tag, English with those
    /// letters added. Nothing, if the alphabet would have under two letters or too many.
    pub fn new(tag: Option<&str>, letters: impl IntoIterator<Item = char>) -> Option<Self> {
        let english = ALPHABET.chars().filter(|_| tag.is_none());
        let mut letters = Vec::from_iter(english.chain(letters).collect::<BTreeSet<_>>());
        // An accented letter follows its plain one.
        letters.sort_by_key(|&letter| letter.nfd().next());
        let own = Own { tag: tag.map(Box::from), alphabet: String::from_iter(letters).into() };
        let is_english = tag.is_none() && *own.alphabet == *ALPHABET;
        Some(Self((!is_english).then(|| Box::new(own)))).filter(Self::is_sound)
    }

    /// Whether a decoded language has an alphabet of different letters.
    pub fn is_sound(&self) -> bool {
        let letters: BTreeSet<char> = self.alphabet().chars().collect();
        (2..=Self::MAX_ALPHABET).contains(&letters.len())
            && letters.len() == length(self.alphabet())
            && letters.iter().all(|letter| letter.is_alphabetic())
    }

    /// Its BCP 47 tag, if it takes the place of the built-in English.
    pub fn tag(&self) -> Option<&str> {
        self.0.as_ref()?.tag.as_deref()
    }

    /// Whether it takes the place of the built-in English.
    pub fn replaces_english(&self) -> bool {
        self.tag().is_some()
    }

    /// Its letters, in lower case and in order.
    pub fn alphabet(&self) -> &str {
        self.0.as_ref().map_or(ALPHABET, |own| &own.alphabet)
    }

    /// Where a letter comes in the alphabet, from 0.
    pub fn position(&self, letter: char) -> Option<usize> {
        self.alphabet().chars().position(|it| it == letter)
    }

    /// Whether `word` is 1 to 15 of its letters.
    pub fn spells(&self, word: &str) -> bool {
        (1..=MAX_LETTERS).contains(&length(word))
            && word.chars().all(|letter| self.alphabet().contains(letter))
    }

    /// The form in which answers are compared. Only English does without its accents.
    pub fn fold(&self, text: &str) -> Word {
        if self.replaces_english() { spelling(text) } else { normalise(text) }
    }

    /// What to call it.
    pub fn name(&self) -> Phrase {
        let tag = self.tag().unwrap_or("en");
        let primary = tag.split('-').next().unwrap_or(tag);
        let mut names = NAMES.split(' ').filter_map(|it| it.split_once(':'));
        Phrase::own(names.find(|it| it.0.eq_ignore_ascii_case(primary)).map_or(tag, |it| it.1))
    }
}
