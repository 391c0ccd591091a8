//! Version 1 of the stored form, which had no last word and no loose links.

use puzzlewright_kit::template::FrozenPuzzle;
use puzzlewright_words::Word;
use serde::Deserialize;

use super::Link;

#[derive(Deserialize)]
pub struct WordChain {
    first: Word,
    links: Vec<Option<Link>>,
    bank: Vec<Word>,
}

impl FrozenPuzzle<super::WordChain> for WordChain {
    fn upgrade(self) -> Option<super::WordChain> {
        let Self { first, links, bank } = self;
        Some(super::WordChain { first, last: None, links, loose: Vec::new(), bank })
    }
}
