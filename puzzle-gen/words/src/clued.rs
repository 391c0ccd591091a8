//! A clue as a puzzle stores it.

use puzzlewright_kit::{HeapSize, Phrase};
use serde::{Deserialize, Serialize};

use super::{Common, Tie, Word, common, is_well_formed};

/// The clue for a word. The pack's clues are looked up by their word; others travel with it.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct Clue {
    word: Word,
    #[heap_size(skip)]
    own_text: Option<Box<str>>,
}

impl Clue {
    /// The clue for `word`: a game's own text, or else the pack's.
    pub fn new(word: Word, own_text: Option<&str>) -> Self {
        Self { word, own_text: own_text.map(Box::from) }
    }

    /// Whether a decoded clue has a word, and some text for it.
    pub fn is_sound(&self) -> bool {
        is_well_formed(&self.word) && (self.own_text.is_some() || common(&self.word).is_some())
    }

    /// Whether it is a game's own, whose players will know its word.
    pub const fn is_own(&self) -> bool {
        self.own_text.is_some()
    }

    /// Its English text.
    pub fn text(&self) -> String {
        let own = self.own_text.as_deref().map(String::from);
        own.or_else(|| common(&self.word).map(Common::clue)).unwrap_or_default()
    }

    /// The clue with its answer's length, as a player reads it.
    pub fn phrase(&self) -> Phrase {
        let phrase = Phrase::new("words.clue", "{Clue} ({length})");
        phrase.with("clue", self.words()).with("length", self.word.len())
    }

    /// Its text, in a form that can be translated if it is the pack's.
    pub fn words(&self) -> Phrase {
        let entry = common(&self.word).filter(|_| !self.is_own());
        entry.map_or_else(|| Phrase::own(&self.text()), of_pack)
    }

    /// Every word of the right length that fits.
    pub fn answers(&self) -> Vec<Word> {
        let entry = common(&self.word).filter(|_| self.own_text.is_none());
        let rivals = entry.map(|entry| entry.tied(Tie::Rival)).unwrap_or_default();
        [self.word.clone()].into_iter().chain(rivals).collect()
    }
}

/// The pack's clue for a word, in a form that can be translated.
pub fn of_pack(entry: Common) -> Phrase {
    Phrase::keyed(format!("clue.{}", entry.word()), entry.clue())
}

/// How rare `word` is. One that the pack lacks is a game's own, which its players will know.
pub fn rarity(word: &str) -> u8 {
    common(word).map_or(0, Common::rarity)
}
