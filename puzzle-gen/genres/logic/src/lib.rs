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
        // The few blanks of a first 4×4 can each be filled without the others.
        for fault in conformance::depth_faults::<crate::sudoku::Sudoku>() {
            assert!(
                fault.rule == conformance::DepthRule::FewParts && fault.tier.is_tutorial(),
                "{fault}"
            );
        }
    }

    #[test]
    fn nonogram_conforms() {
        conformance::check_with_depth::<crate::nonogram::Nonogram>();
    }

    #[test]
    fn liars_conforms() {
        conformance::check_with_depth::<crate::liars::Liars>();
    }

    #[test]
    fn syllogism_conforms() {
        conformance::check_with_depth::<crate::syllogism::Syllogism>();
    }
}
