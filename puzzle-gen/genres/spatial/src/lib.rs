//! Puzzles of moving and turning things in space. They never know another genre, players, files or time.

pub mod mirrors;
pub mod rotation_lock;
pub mod sliding;
pub mod sokoban;

use puzzlewright_kit::catalogue::Entry;

/// The templates of this genre, for a catalogue.
pub static TEMPLATES: &[Entry] = &[
    Entry::of::<sliding::Sliding>(),
    Entry::of::<rotation_lock::RotationLock>(),
    Entry::of::<mirrors::Mirrors>(),
    Entry::of::<sokoban::Sokoban>(),
];

#[cfg(test)]
mod tests {
    use puzzlewright_kit::conformance;

    #[test]
    fn sliding_conforms() {
        conformance::check_with_depth::<crate::sliding::Sliding>();
    }

    #[test]
    fn rotation_lock_conforms() {
        conformance::check_with_depth::<crate::rotation_lock::RotationLock>();
    }

    #[test]
    fn mirrors_conforms() {
        conformance::check_with_depth::<crate::mirrors::Mirrors>();
    }

    #[test]
    fn sokoban_conforms() {
        conformance::check_with_depth::<crate::sokoban::Sokoban>();
    }
}
