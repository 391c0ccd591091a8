#![doc = include_str!("../README.md")]

mod advice;
mod bits;
mod fuel;
mod game_id;
mod reading;
mod square;
mod verdict;
mod xml;

pub mod deduce;
pub mod eliminate;
pub mod modular;
pub mod reach;
pub mod search;
pub mod sweep;

pub mod crossword;
pub mod light;
pub mod nonogram;
pub mod pipes;
pub mod sliding;
pub mod sokoban;
pub mod sudoku;

pub use advice::{Advice, AdviceKind};
pub use bits::ones;
pub use fuel::{Fuel, OutOfFuel};
pub use reading::{ReadError, content_lines, numbered_lines};
pub use square::{Direction, Square};
pub use verdict::{Verdict, Witnesses};
