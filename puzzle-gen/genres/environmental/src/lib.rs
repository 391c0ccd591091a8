//! Puzzles of searching and observing a room. They never know another genre, players, files or time.

pub mod clue_chain;
pub mod echo;
pub mod hidden_object;
pub mod light;
pub mod perspective;

use puzzlewright_kit::catalogue::Entry;

/// The templates of this genre, for a catalogue.
pub static TEMPLATES: &[Entry] = &[
    Entry::of::<clue_chain::ClueChain>(),
    Entry::of::<light::Light>(),
    Entry::of::<hidden_object::HiddenObject>(),
    Entry::of::<perspective::Perspective>(),
    Entry::of::<echo::Echo>(),
];

#[cfg(test)]
mod tests {
    use puzzlewright_kit::conformance;

    #[test]
    fn clue_chain_conforms() {
        conformance::check_with_depth::<crate::clue_chain::ClueChain>();
    }

    #[test]
    fn light_conforms() {
        conformance::check_with_depth::<crate::light::Light>();
    }

    #[test]
    fn hidden_object_conforms() {
        conformance::check_with_depth::<crate::hidden_object::HiddenObject>();
    }

    #[test]
    fn perspective_conforms() {
        conformance::check_with_depth::<crate::perspective::Perspective>();
    }

    #[test]
    fn echo_conforms() {
        conformance::check_with_depth::<crate::echo::Echo>();
    }
}
