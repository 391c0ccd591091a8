//! Version 1 of the stored form, which was in English.

use puzzlewright_kit::template::FrozenPuzzle;
use puzzlewright_words::{Language, Word};
use serde::Deserialize;

use super::{Method, Note, Object};

#[derive(Deserialize)]
pub struct Cipher(Method, Vec<Object>, Note, Vec<Word>);

impl FrozenPuzzle<super::Cipher> for Cipher {
    fn upgrade(self) -> Option<super::Cipher> {
        let Self(method, objects, note, line) = self;
        let (language, keywords) = (Language::default(), Box::default());
        Some(super::Cipher { method, objects, note, line, language, keywords })
    }
}
