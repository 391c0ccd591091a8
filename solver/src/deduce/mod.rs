//! Puzzles whose variables each take one of a few values.
//!
//! Counting solutions ([`count`]) is kept apart from reasoning as a person would ([`trace`]): the
//! first may guess and backtrack, the second never does.

mod counting;
mod reasoning;

pub use counting::{Constraints, Contradiction, Domain, count};
pub use reasoning::{Reasoning, Round, Trace, easiest, trace, trace_with};
