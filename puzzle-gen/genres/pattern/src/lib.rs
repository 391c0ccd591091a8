//! Puzzles of finding a rule and carrying it on. They never know another genre, players, files or time.

pub mod matching;
pub mod odd_one_out;
pub mod rhythm;
pub mod sequence;

mod figures;

use puzzlewright_kit::catalogue::Entry;

/// The templates of this genre, for a catalogue.
pub static TEMPLATES: &[Entry] = &[
    Entry::of::<sequence::Sequence>(),
    Entry::of::<odd_one_out::OddOneOut>(),
    Entry::of::<matching::Matching>(),
    Entry::of::<rhythm::Rhythm>(),
];

#[cfg(test)]
mod tests {
    use puzzlewright_kit::conformance;

    #[test]
    fn sequence_conforms() {
        conformance::check_with_depth::<crate::sequence::Sequence>();
    }

    #[test]
    fn odd_one_out_conforms() {
        conformance::check_with_depth::<crate::odd_one_out::OddOneOut>();
    }

    #[test]
    fn matching_conforms() {
        conformance::check_with_depth::<crate::matching::Matching>();
    }

    #[test]
    fn rhythm_conforms() {
        conformance::check_with_depth::<crate::rhythm::Rhythm>();
    }
}
