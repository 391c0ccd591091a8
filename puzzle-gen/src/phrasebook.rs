//! Every phrase that a player can meet, for translators; and those that a game says around puzzles.

pub use puzzlewright_kit::phrasebook::*;

use crate::Phrase;
use crate::catalogue::{self, Catalogue};

/// The phrases [`of`] the built-in catalogue.
///
/// ```
/// let phrases = puzzlewright_gen::phrasebook::all();
/// assert!(phrases.iter().any(|phrase| phrase.key() == "sudoku.title"));
/// ```
pub fn all() -> Vec<Phrase> {
    of(catalogue::built_in())
}

/// Every phrase of a catalogue's templates, of hints and of dungeons, once each and in order of key.
/// A [theme](crate::theme::Theme::phrases) has more, and so has the word pack: see [`clues`].
pub fn of(catalogue: &Catalogue) -> Vec<Phrase> {
    let others = [
        crate::dungeon::PHRASES,
        #[cfg(any(feature = "word", feature = "cryptographic"))]
        crate::words::PHRASES,
    ];
    gather(catalogue, &others)
}

/// Every built-in clue. Their answers stay English in any translation.
pub fn clues() -> Vec<Phrase> {
    #[cfg(feature = "word")]
    return crate::words::clued::all();
    #[cfg(not(feature = "word"))]
    Vec::new()
}
