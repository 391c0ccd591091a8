//! Puzzles of flight, flow, swing and load. They never know another genre, players, files or time.

mod curve;
pub mod fluids;
pub mod pendulums;
pub mod trajectory;
pub mod truss;

use puzzlewright_kit::catalogue::Entry;

/// The templates of this genre, for a catalogue.
pub static TEMPLATES: &[Entry] = &[
    Entry::of::<trajectory::Trajectory>(),
    Entry::of::<fluids::Fluids>(),
    Entry::of::<pendulums::Pendulums>(),
    Entry::of::<truss::Truss>(),
];

#[cfg(test)]
mod tests {
    use puzzlewright_kit::conformance;

    #[test]
    fn trajectory_conforms() {
        conformance::check_with_depth::<crate::trajectory::Trajectory>();
    }

    #[test]
    fn fluids_conforms() {
        conformance::check_with_depth::<crate::fluids::Fluids>();
    }

    #[test]
    fn pendulums_conforms() {
        conformance::check_with_depth::<crate::pendulums::Pendulums>();
    }

    #[test]
    fn truss_conforms() {
        conformance::check_with_depth::<crate::truss::Truss>();
    }
}
