//! Sliding-tile puzzles, with blocked cells and an optional turntable.

mod board;
mod format;
mod patterns;
mod rules;

pub use board::{BLOCKED, Board, GAP, MAX_SIDE};
pub use format::read;
pub use rules::{Move, Position, Rules};
