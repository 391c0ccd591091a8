//! One view of a puzzle for every engine: plain data, with everything needed to solve the puzzle
//! and never the answer.
//!
//! Geometry is in whole units, with `y` downward. A character of text is 10 units wide and 20 high,
//! and a grid's cell is usually [`CELL`] on a side.

pub use puzzlewright_scene::scene::*;

pub use crate::prop_id::PropId;
