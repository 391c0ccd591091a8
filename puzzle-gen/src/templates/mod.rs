//! The templates, each a module under its genre's feature. A family's folder also holds what its
//! templates share.

#[cfg(feature = "environmental")]
mod clue_chain;
#[cfg(feature = "spatial")]
mod rotation_lock;
#[cfg(feature = "pattern")]
mod sequence;
#[cfg(feature = "spatial")]
mod sliding;
#[cfg(feature = "logic")]
mod sudoku;
#[cfg(feature = "physics")]
mod trajectory;

mod deduction;
mod language;
mod movement;

use std::sync::LazyLock;

use crate::catalogue::Entry;

pub static CATALOGUE: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let mut all = [EXEMPLARS, deduction::ENTRIES, movement::ENTRIES, language::ENTRIES].concat();
    all.sort_by_key(|entry| entry.facts().genre);
    all
});

/// One for each kernel, as patterns to copy.
const EXEMPLARS: &[Entry] = &[
    #[cfg(feature = "logic")]
    Entry::of::<sudoku::Sudoku>(),
    #[cfg(feature = "spatial")]
    Entry::of::<sliding::Sliding>(),
    #[cfg(feature = "spatial")]
    Entry::of::<rotation_lock::RotationLock>(),
    #[cfg(feature = "pattern")]
    Entry::of::<sequence::Sequence>(),
    #[cfg(feature = "environmental")]
    Entry::of::<clue_chain::ClueChain>(),
    #[cfg(feature = "physics")]
    Entry::of::<trajectory::Trajectory>(),
];
