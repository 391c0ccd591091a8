//! The classic puzzles: each one's rules, its tuned solver and its file formats.

pub mod crossword;
pub mod light;
pub mod nonogram;
pub mod pipes;
pub mod sliding;
pub mod sokoban;
pub mod sudoku;

mod game_id;
mod reading;
mod xml;

pub use reading::{ReadError, content_lines, numbered_lines};
