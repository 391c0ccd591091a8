//! Words for puzzles: written clues, a dictionary, games' own packs, and the blocked-word filter.
//!
//! The dictionary is searched where it lies in the binary, and the clues are indexed at their first
//! use. The crate never knows any template.
//!
//! ```
//! use puzzlewright_gen::words;
//!
//! assert!(words::anagrams("tinsel").any(|word| word == "listen"));
//! assert!(words::Answer::find("listen").is_some_and(|answer| !answer.plain.contains("listen")));
//! ```

pub mod clued;
mod dictionary;
mod embedded;
mod layout;
mod own;
mod stems;
mod wordplay;
mod written;

pub use dictionary::Dictionary;
pub use embedded::{
    Common, Tie, all_common, all_known, anagrams, common, is_blocked, is_known, known_of_length,
};
pub use layout::LENGTHS;
pub use own::Pack;
pub use puzzlewright_kit::word::{
    ALPHABET, Language, Word, capitals, is_well_formed, length, masked, normalise, spelling,
};
pub use stems::{sharing_a_stem, stems};
pub use written::Answer;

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

/// The form that a word shares with its anagrams, and with nothing else.
pub fn sorted_letters(word: &str) -> Word {
    let mut letters: Vec<char> = word.chars().collect();
    letters.sort_unstable();
    letters.into_iter().collect()
}
