//! English for puzzles: the embedded word pack, games' own packs, and the blocked-word filter.
//!
//! The pack is searched where it lies in the binary, so nothing is parsed at start-up.
//!
//! ```
//! use puzzlewright_gen::words;
//!
//! assert!(words::anagrams("tinsel").any(|word| word == "listen"));
//! assert!(words::common("listen").is_some_and(|entry| !entry.clue().contains("listen")));
//! ```

#[cfg(feature = "word")]
pub(crate) mod clued;
mod embedded;
mod layout;
#[cfg(feature = "cryptographic")]
pub(crate) mod lore;
mod own;

use compact_str::CompactString;
pub use embedded::{Common, Tie, all_common, all_known, anagrams, common, is_blocked, is_known};
pub(crate) use layout::LENGTHS;
pub use own::Pack;

/// A word in lower-case letters from `a` to `z`.
pub type Word = CompactString;

/// The letters of a [`Word`].
pub(crate) const ALPHABET: &str = "abcdefghijklmnopqrstuvwxyz";

/// What a player typed, without its case, accents, spaces and punctuation.
///
/// ```
/// assert_eq!(puzzlewright_gen::words::normalise(" Café au-lait "), "cafeaulait");
/// ```
pub fn normalise(typed: &str) -> Word {
    let plain = deunicode::deunicode_with_tofu(typed, "");
    plain.chars().filter(char::is_ascii_alphanumeric).map(|it| it.to_ascii_lowercase()).collect()
}

/// Whether `text` has the form of a [`Word`], with 1 to 15 letters.
pub(crate) fn is_well_formed(text: &str) -> bool {
    (1..=*LENGTHS.end()).contains(&text.len()) && text.bytes().all(|it| it.is_ascii_lowercase())
}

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
