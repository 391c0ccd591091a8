#![doc = include_str!("../README.md")]

mod advice;
mod arithmetic;
mod cells;
mod clues;
mod constraints;
#[cfg(test)]
mod cross_check;
mod definition;
mod grid;
mod ladder;
mod loading;
mod making;
mod play;
mod reasoning;
mod study;
#[cfg(test)]
mod tests;
mod view;
mod wording;

use std::sync::LazyLock;

pub use arithmetic::{Mark, Operation};
pub use grid::Grid;
pub use ladder::Measures;
pub use loading::{define, measure};
pub use play::{Action, State};
use puzzlewright_kit::catalogue::Entry;
use puzzlewright_kit::{Patterns, phrases};
pub use study::Solution;
pub use view::{Board, Cage, Count, Edge, Total};

const PHRASES: Patterns = phrases!();

/// The definitions that ship, which are good to start one's own from.
pub const DEFINITIONS: [&str; 6] = [
    include_str!("../definitions/queens.toml"),
    include_str!("../definitions/binary.toml"),
    include_str!("../definitions/killer.toml"),
    include_str!("../definitions/jigsaw.toml"),
    include_str!("../definitions/calcudoku.toml"),
    include_str!("../definitions/futoshiki.toml"),
];

/// The templates of [`DEFINITIONS`], for a catalogue.
pub fn built_in() -> &'static [Entry] {
    static BUILT_IN: LazyLock<Vec<Entry>> =
        LazyLock::new(|| DEFINITIONS.into_iter().filter_map(loading::trust).collect());
    &BUILT_IN
}
