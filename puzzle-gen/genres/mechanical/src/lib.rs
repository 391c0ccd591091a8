//! Puzzles of building a machine that works. They never know another genre, players, files or time.

pub mod balance;
pub mod circuit;
pub mod gears;
pub mod pipes;
mod stock;

use puzzlewright_kit::catalogue::Entry;

/// The templates of this genre, for a catalogue.
pub static TEMPLATES: &[Entry] = &[
    Entry::of::<gears::Gears>(),
    Entry::of::<pipes::Pipes>(),
    Entry::of::<circuit::Circuit>(),
    Entry::of::<balance::Balance>(),
];

#[cfg(test)]
mod tests {
    use puzzlewright_kit::conformance;

    #[test]
    fn gears_conforms() {
        conformance::check_with_depth::<crate::gears::Gears>();
    }

    #[test]
    fn pipes_conforms() {
        conformance::check_with_depth::<crate::pipes::Pipes>();
    }

    #[test]
    fn circuit_conforms() {
        conformance::check_with_depth::<crate::circuit::Circuit>();
    }

    #[test]
    fn balance_conforms() {
        conformance::check_with_depth::<crate::balance::Balance>();
    }
}
