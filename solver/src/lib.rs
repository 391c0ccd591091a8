#![doc = include_str!("../README.md")]

mod advice;
mod bits;
mod classics;
mod fuel;
mod kernels;
mod square;
mod verdict;

pub use advice::{Advice, AdviceKind};
pub use bits::ones;
pub use classics::{ReadError, content_lines, numbered_lines};
pub use classics::{crossword, light, nonogram, pipes, sliding, sokoban, sudoku};
pub use fuel::{Fuel, OutOfFuel};
pub use kernels::{deduce, eliminate, modular, reach, search, sweep};
pub use square::{Direction, Square};
pub use verdict::{Verdict, Witnesses};
