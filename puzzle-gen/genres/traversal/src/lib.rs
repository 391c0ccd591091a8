//! Puzzles of getting from one side to the other. They never know another genre, players, files or time.

pub mod crossing;
pub mod maze;
pub mod platforms;

use puzzlewright_kit::catalogue::Entry;

/// The templates of this genre, for a catalogue.
pub static TEMPLATES: &[Entry] = &[
    Entry::of::<maze::Maze>(),
    Entry::of::<crossing::Crossing>(),
    Entry::of::<platforms::Platforms>(),
];

#[cfg(test)]
mod tests {
    use puzzlewright_kit::conformance;

    #[test]
    fn maze_conforms() {
        conformance::check_with_depth::<crate::maze::Maze>();
    }

    #[test]
    fn crossing_conforms() {
        conformance::check_with_depth::<crate::crossing::Crossing>();
    }

    #[test]
    fn platforms_conforms() {
        conformance::check_with_depth::<crate::platforms::Platforms>();
    }
}
