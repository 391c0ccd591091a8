#![doc = include_str!("../README.md")]

pub mod catalogue;
pub mod dungeon;
pub mod phrasebook;

pub use puzzlewright_dungeon::theme;
#[cfg(feature = "combination")]
pub use puzzlewright_genre_combination as combination;
#[cfg(feature = "cryptographic")]
pub use puzzlewright_genre_cryptographic as cryptographic;
#[cfg(feature = "environmental")]
pub use puzzlewright_genre_environmental as environmental;
#[cfg(feature = "logic")]
pub use puzzlewright_genre_logic as logic;
#[cfg(feature = "mechanical")]
pub use puzzlewright_genre_mechanical as mechanical;
#[cfg(feature = "pattern")]
pub use puzzlewright_genre_pattern as pattern;
#[cfg(feature = "physics")]
pub use puzzlewright_genre_physics as physics;
#[cfg(feature = "spatial")]
pub use puzzlewright_genre_spatial as spatial;
#[cfg(feature = "traversal")]
pub use puzzlewright_genre_traversal as traversal;
#[cfg(feature = "word")]
pub use puzzlewright_genre_word as word;
#[cfg(feature = "grids")]
pub use puzzlewright_grids as grids;
pub use puzzlewright_kit as kit;
pub use puzzlewright_kit::{
    Advice, AdviceKind, Argument, Command, Counters, Depth, Error, Findings, Fuel, Game, Genre,
    Job, Origin, Phrase, Piece, Played, Puzzle, ReadError, Rejection, Rng, Seed, Status, Tier,
    TypedAdvice, TypedGame, TypedPuzzle, capitalised, did_you_mean, render, scene, template,
};
#[cfg(any(feature = "word", feature = "cryptographic"))]
pub use puzzlewright_words as words;

/// Reads a game's own words, for many requests to share. See `words::Pack` for the format.
#[allow(unused_variables, reason = "a build without words reads nothing")]
pub fn read_pack(text: &str) -> Result<std::sync::Arc<dyn kit::word::OwnWords>, Error> {
    #[cfg(any(feature = "word", feature = "cryptographic"))]
    return Ok(std::sync::Arc::new(words::Pack::read(text)?));
    #[cfg(not(any(feature = "word", feature = "cryptographic")))]
    Err(ReadError::new(1, "this build has no puzzles of words").into())
}

/// A grid puzzle's template, from the TOML that defines it, for [`Catalogue::with`] to add to
/// `catalogue`. It may take the id of another grid puzzle there, and of no other template.
///
/// [`Catalogue::with`]: catalogue::Catalogue::with
#[allow(unused_variables, reason = "a build without grids reads nothing")]
pub fn define(toml: &str, catalogue: &catalogue::Catalogue) -> Result<catalogue::Entry, Error> {
    #[cfg(feature = "grids")]
    return grids::define(toml).and_then(|entry| match catalogue.find(entry.facts().id) {
        Ok(other) if !other.is_defined() => Err(Error::Unreachable(format!(
            "the id `{}` belongs to another template; choose another",
            other.facts().id
        ))),
        _ => Ok(entry),
    });
    #[cfg(not(feature = "grids"))]
    Err(ReadError::new(1, "this build is without the `grids` feature").into())
}
