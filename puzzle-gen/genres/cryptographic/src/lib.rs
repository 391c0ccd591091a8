//! Puzzles of codes and unknown scripts. They never know another genre, players, files or time.

pub mod cipher;
pub mod encoded;
pub mod runes;
pub mod symbols;

mod lore;

use puzzlewright_kit::catalogue::Entry;

/// The templates of this genre, for a catalogue.
pub static TEMPLATES: &[Entry] = &[
    Entry::of::<cipher::Cipher>(),
    Entry::of::<encoded::Encoded>(),
    Entry::of::<symbols::Symbols>(),
    Entry::of::<runes::Runes>(),
];

#[cfg(test)]
mod tests {
    use puzzlewright_kit::conformance;

    #[test]
    fn cipher_conforms() {
        conformance::check_with_depth::<crate::cipher::Cipher>();
    }

    #[test]
    fn encoded_conforms() {
        conformance::check_with_depth::<crate::encoded::Encoded>();
    }

    #[test]
    fn symbols_conforms() {
        conformance::check_with_depth::<crate::symbols::Symbols>();
    }

    #[test]
    fn runes_conforms() {
        conformance::check_with_depth::<crate::runes::Runes>();
    }
}
