//! Puzzles of pure deduction. They never know another genre, players, files or time.

pub mod liars;
pub mod nonogram;
pub mod sudoku;
pub mod syllogism;

use puzzlewright_kit::catalogue::Entry;

/// The templates of this genre, for a catalogue.
pub static TEMPLATES: &[Entry] = &[
    Entry::of::<sudoku::Sudoku>(),
    Entry::of::<nonogram::Nonogram>(),
    Entry::of::<liars::Liars>(),
    Entry::of::<syllogism::Syllogism>(),
];

#[cfg(test)]
mod tests {
    use puzzlewright_kit::conformance;

    #[test]
    fn sudoku_conforms() {
        conformance::check::<crate::sudoku::Sudoku>();
    }

    #[test]
    fn nonogram_conforms() {
        conformance::check::<crate::nonogram::Nonogram>();
    }

    #[test]
    fn liars_conforms() {
        conformance::check::<crate::liars::Liars>();
    }

    #[test]
    fn syllogism_conforms() {
        conformance::check::<crate::syllogism::Syllogism>();
    }
}
