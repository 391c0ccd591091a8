//! Version 1 of the stored form, which was in English and spelt out its clued answers.

use puzzlewright_kit::template::FrozenPuzzle;
use puzzlewright_words::{Language, Word, clued};
use serde::Deserialize;

use super::Jumble;

#[derive(Deserialize)]
pub struct Anagram {
    jumbles: Vec<(Word, Option<Clue>, u16)>,
    last_clue: Option<Clue>,
}

/// A word, and any text of a game's own.
type Clue = (Word, Option<String>);

impl FrozenPuzzle<super::Anagram> for Anagram {
    fn upgrade(self) -> Option<super::Anagram> {
        let upgrade = |(word, own): Clue| Box::new(clued::Clue::new(word, own.as_deref()));
        let jumbles = self.jumbles.into_iter().map(|(letters, clue, marked)| Jumble {
            letters,
            place: None,
            clue: clue.map(upgrade),
            marked,
            hides_clue: false,
            blank: None,
        });
        Some(super::Anagram {
            jumbles: jumbles.collect(),
            last_clue: self.last_clue.map(upgrade),
            language: Language::default(),
            near_misses: Box::default(),
        })
    }
}
