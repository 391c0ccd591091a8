#![doc = include_str!("../README.md")]

#[cfg(feature = "cli")]
pub use puzzlewright_cli as cli;
pub use puzzlewright_engine::*;
