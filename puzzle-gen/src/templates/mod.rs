//! The templates, and what they share.
//!
//! Each `pub mod` here or in a family's folder is a template, and `build.rs` lists its `ENTRY`.
//! Within a genre, the catalogue keeps the order of these lines.

#[cfg(feature = "logic")]
pub mod sudoku;

#[cfg(feature = "spatial")]
pub mod sliding;

#[cfg(feature = "spatial")]
pub mod rotation_lock;

#[cfg(feature = "pattern")]
pub mod sequence;

#[cfg(feature = "environmental")]
pub mod clue_chain;

#[cfg(feature = "physics")]
pub mod trajectory;

mod deduction;

mod movement;

mod language;

#[cfg_attr(not(feature = "all-genres"), allow(dead_code, reason = "each genre uses a part"))]
mod naming;

use std::sync::LazyLock;

use crate::catalogue::Entry;

pub static CATALOGUE: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let mut all: Vec<Entry> = include!(concat!(env!("OUT_DIR"), "/entries.rs"));
    all.sort_by_key(|entry| entry.facts().genre);
    all
});
