//! Puzzles of working out the code of a lock. They never know another genre, players, files or time.

pub mod codebreaker;
pub mod lock;

use puzzlewright_kit::catalogue::Entry;

/// The templates of this genre, for a catalogue.
pub static TEMPLATES: &[Entry] =
    &[Entry::of::<lock::Lock>(), Entry::of::<codebreaker::Codebreaker>()];

#[cfg(test)]
mod tests {
    use puzzlewright_kit::conformance;

    #[test]
    fn lock_conforms() {
        conformance::check_with_depth::<crate::lock::Lock>();
    }

    #[test]
    fn codebreaker_conforms() {
        conformance::check_with_depth::<crate::codebreaker::Codebreaker>();
    }
}
