//! The engine: seven actors behind one protocol, with scripts and replays. It never names a template,
//! and holds no rule of play that a library could own.
//!
//! Games use it through the `puzzlewright` crate, which has all of these names.

pub mod bots;
#[cfg(any(test, feature = "fuzzing"))]
pub mod fuzzing;
pub mod presentation;
pub mod protocol;
#[cfg(feature = "scripts")]
pub mod script;

mod actors;
mod dealing;
mod engine;
mod presenter;
mod state;
mod tape;

pub use engine::{Busy, Engine, Executor, Options, fresh_seed};
pub use puzzlewright_difficulty as difficulty;
pub use puzzlewright_gen as puzzles;
pub use puzzlewright_gen::{Seed, Status, Tier};
pub use puzzlewright_hints as hints;
pub use puzzlewright_hints::Rung;
pub use puzzlewright_persistence as persistence;
pub use puzzlewright_telemetry as telemetry;
