#![doc = include_str!("../README.md")]

pub mod catalogue;
pub mod dungeon;
pub mod phrasebook;
pub mod render;
pub mod scene;
pub mod template;
pub mod theme;

mod code;
#[cfg(test)]
mod conformance;
mod driver;
mod error;
mod game;
mod job;
mod phrase;
mod puzzle;
mod rng;
mod templates;
#[cfg(any(feature = "word", feature = "cryptographic"))]
pub mod words;

pub use driver::Rejection;
pub use error::{Error, did_you_mean};
pub use game::{Counters, Game, Played, Status};
pub use job::Job;
pub use phrase::{Argument, Phrase, Piece, capitalised};
pub use puzzle::{Depth, Findings, Origin, Puzzle};
pub use puzzlewright_difficulty::{Genre, Tier};
pub use puzzlewright_solver::{Advice, AdviceKind, Fuel, ReadError};
pub use rng::{Rng, Seed};
