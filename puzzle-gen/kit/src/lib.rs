#![doc = include_str!("../README.md")]

// Lets the derive macros name this crate from inside it.
extern crate self as puzzlewright_kit;

pub mod catalogue;
pub mod code;
#[cfg(feature = "conformance")]
pub mod conformance;
pub mod frames;
pub mod lists;
pub mod naming;
pub mod notation;
pub mod phrasebook;
pub mod scene;
pub mod template;
pub mod variety;
pub mod word;

mod driver;
mod error;
mod game;
mod heap_size;
mod job;
mod prop_id;
mod puzzle;
mod rng;

pub use driver::Rejection;
pub use error::{Error, did_you_mean};
pub use game::{Command, Counters, Game, Played, Status, Still, TypedAdvice, TypedGame};
pub use heap_size::HeapSize;
pub use job::Job;
pub use puzzle::{Depth, Findings, Origin, Puzzle, TypedPuzzle};
pub use puzzlewright_difficulty::{Genre, Tier};
pub use puzzlewright_macros::HeapSize;
/// A template gives them to translators as [`Facts::phrases`](template::Facts::phrases).
pub use puzzlewright_macros::phrases;
pub use puzzlewright_scene::{
    Argument, ListPatterns, Patterns, Phrase, Piece, capitalised, format_name, render,
};
pub use puzzlewright_solver as solver;
pub use puzzlewright_solver::{Advice, AdviceKind, Fuel, ReadError};
pub use rng::{Rng, Seed};

/// What the kit itself says to players.
pub const PHRASES: Patterns = phrases!();
