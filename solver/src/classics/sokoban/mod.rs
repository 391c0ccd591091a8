//! Sokoban: levels, their files, and the fewest pushes.

mod assignment;
mod format;
mod level;
mod pushes;

pub use format::read;
pub use level::{Cell, Level, MAX_BOXES, MAX_SIDE, Position, Push, Tile};
pub use pushes::Pushes;
