#![doc = include_str!("../README.md")]

pub mod catalogue;
pub mod code;
#[cfg(feature = "conformance")]
pub mod conformance;
pub mod frames;
pub mod naming;
pub mod phrasebook;
pub mod render;
pub mod scene;
pub mod template;
pub mod word;

mod driver;
mod error;
mod game;
mod job;
mod phrase;
mod puzzle;
mod rng;

pub use driver::Rejection;
pub use error::{Error, did_you_mean};
pub use game::{Counters, Game, Played, Status};
pub use job::Job;
pub use phrase::{Argument, Patterns, Phrase, Piece, capitalised};
pub use puzzle::{Depth, Findings, Origin, Puzzle};
pub use puzzlewright_difficulty::{Genre, Tier};
/// A template gives them to translators as [`Facts::phrases`](template::Facts::phrases).
pub use puzzlewright_macros::phrases;
pub use puzzlewright_solver as solver;
pub use puzzlewright_solver::{Advice, AdviceKind, Fuel, ReadError};
pub use rng::{Rng, Seed};

/// What the kit itself says to players.
pub const PHRASES: Patterns = phrases!();
