//! English for puzzles: the embedded word pack, games' own packs, and the blocked-word filter.
//!
//! The pack is searched where it lies in the binary, so nothing is parsed at start-up. The crate
//! never knows any template.
//!
//! ```
//! use puzzlewright_gen::words;
//!
//! assert!(words::anagrams("tinsel").any(|word| word == "listen"));
//! assert!(words::common("listen").is_some_and(|entry| !entry.clue().contains("listen")));
//! ```

pub mod clued;
mod embedded;
mod layout;
mod own;

pub use embedded::{Common, Tie, all_common, all_known, anagrams, common, is_blocked, is_known};
pub use layout::LENGTHS;
pub use own::Pack;
pub use puzzlewright_kit::word::{ALPHABET, Word, capitals, is_well_formed, normalise};

/// What this crate says to players.
pub const PHRASES: puzzlewright_kit::Patterns = puzzlewright_kit::phrases!();

/// Whether a blocked word can be read anywhere in `text`, even across spaces and other marks. It is
/// for letters that chance put together: it also finds one inside a harmless word.
///
/// ```
/// use puzzlewright_gen::words::hides_blocked;
///
/// assert!(hides_blocked("QSH#ITZ") && !hides_blocked("QSH#IPZ"));
/// ```
pub fn hides_blocked(text: &str) -> bool {
    let letters = normalise(text);
    let mut spans =
        LENGTHS.flat_map(|length| (length..=letters.len()).map(move |end| end - length..end));
    spans.any(|span| is_blocked(&letters[span]))
}
