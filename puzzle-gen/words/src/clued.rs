//! A clue as a puzzle stores it.

use puzzlewright_kit::{HeapSize, Phrase};
use serde::{Deserialize, Serialize};

pub use super::wordplay::pun;
use super::{Answer, Common, Tie, Word, all_common, common, length, wordplay};

/// The clue for a word. Built-in clues are looked up by their word; others travel with it.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct Clue {
    word: Word,
    #[heap_size(skip)]
    own_text: Option<Box<str>>,
    wants_oblique: bool,
}

impl Clue {
    /// The clue for `word`: a game's own text, or else the built-in one.
    pub fn new(word: Word, own_text: Option<&str>) -> Self {
        Self { word, own_text: own_text.map(Box::from), wants_oblique: false }
    }

    /// Takes the word's less direct clue, if that is wanted and it has one.
    pub fn oblique(self, wants_oblique: bool) -> Self {
        Self { wants_oblique, ..self }
    }

    /// The word that it was written for.
    pub fn word(&self) -> &str {
        &self.word
    }

    /// Whether a decoded clue has some text.
    pub fn is_sound(&self) -> bool {
        self.is_own() || self.written().is_some() || common(&self.word).is_some()
    }

    /// Whether it is a game's own, whose players will know its word.
    pub const fn is_own(&self) -> bool {
        self.own_text.is_some()
    }

    /// Whether it is its word's less direct clue.
    pub fn is_oblique(&self) -> bool {
        self.wants_oblique && self.written().is_some_and(|it| it.oblique.is_some())
    }

    fn written(&self) -> Option<&'static Answer> {
        Answer::find_stored(&self.word).filter(|_| !self.is_own())
    }

    /// Its text, untranslated. Only a stored puzzle's word can need a dictionary's definition.
    pub fn text(&self) -> String {
        let written = |it: &Answer| it.oblique.filter(|_| self.wants_oblique).unwrap_or(it.plain);
        let text = self.own_text.as_deref().or(self.written().map(written)).map(String::from);
        text.or_else(|| common(&self.word).map(Common::clue)).unwrap_or_default()
    }

    /// The clue with its answer's length, as a player reads it.
    pub fn phrase(&self) -> Phrase {
        let phrase = Phrase::new("words.clue", "{Clue} ({length})");
        phrase.with("clue", self.words()).with("length", length(&self.word))
    }

    /// Its text, in a form that can be translated if it is built in.
    pub fn words(&self) -> Phrase {
        let is_pun = self.is_own() && self.own_text.as_deref() == pun(&self.word);
        let variant = match (is_pun, self.is_oblique()) {
            (true, _) => ".pun",
            (_, true) => ".indirect",
            _ => "",
        };
        match self.is_own() && !is_pun {
            true => Phrase::own(&self.text()),
            false => Phrase::keyed(format!("clue.{}{variant}", self.word), self.text()),
        }
    }

    /// Every word of the right length that fits.
    pub fn answers(&self) -> Vec<Word> {
        let entry = common(&self.word).filter(|_| self.own_text.is_none());
        let rivals = entry.map(|entry| entry.tied(Tie::Rival)).unwrap_or_default();
        [self.word.clone()].into_iter().chain(rivals).collect()
    }

    /// How rare its word is to its players.
    pub fn rarity(&self) -> u8 {
        if self.is_own() { 0 } else { rarity(&self.word) }
    }
}

/// Every built-in clue, in a form that can be translated.
pub fn all() -> Vec<Phrase> {
    let written = Answer::all().iter().map(|answer| Word::from(answer.word));
    let defined = all_common().map(Common::word).filter(|word| Answer::find(word).is_none());
    let clues = written.chain(defined).flat_map(|word| {
        let plain = Clue::new(word, None);
        [Some(plain.clone()), Some(plain.oblique(true)).filter(Clue::is_oblique)]
    });
    let puns = wordplay::words().map(|word| Clue::new(word.into(), pun(word)));
    clues.flatten().chain(puns).map(|clue| clue.words()).collect()
}

/// How rare `word` is. One that no list has is a game's own, which its players will know.
pub fn rarity(word: &str) -> u8 {
    Answer::find(word).map_or_else(|| common(word).map_or(0, Common::rarity), Answer::rarity)
}
