//! Puzzles of English words. They never know another genre, players, files or time.

pub mod anagram;
pub mod crossword;
pub mod riddle;
pub mod word_chain;
mod worn;

use puzzlewright_kit::catalogue::Entry;

/// The templates of this genre, for a catalogue.
pub static TEMPLATES: &[Entry] = &[
    Entry::of::<anagram::Anagram>(),
    Entry::of::<crossword::Crossword>(),
    Entry::of::<riddle::Riddles>(),
    Entry::of::<word_chain::WordChain>(),
];

#[cfg(test)]
mod tests {
    use puzzlewright_kit::conformance;

    #[test]
    fn anagram_conforms() {
        conformance::check_with_depth::<crate::anagram::Anagram>();
    }

    #[test]
    fn crossword_conforms() {
        conformance::check_with_depth::<crate::crossword::Crossword>();
    }

    #[test]
    fn riddle_conforms() {
        conformance::check_with_depth::<crate::riddle::Riddles>();
    }

    #[test]
    fn word_chain_conforms() {
        conformance::check_with_depth::<crate::word_chain::WordChain>();
    }
}
