//! Turns a session into a save, and back.
//!
//! Every live struct is taken apart field by field here, so a new field does not compile until it is
//! saved too.

mod freeze;
mod sections;
#[cfg(test)]
mod tests;
mod thaw;

pub use freeze::freeze;
pub use thaw::{Surroundings, Thawed, thaw};

use crate::protocol::Handle;

fn puzzle_section(handle: Handle) -> String {
    format!("{}.{handle}", <sections::Puzzle as sections::Part>::NAME)
}
