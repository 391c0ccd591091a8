//! Puzzles whose variables each take one of a few values.
//!
//! Counting solutions ([`count`]) is kept apart from reasoning as a person would ([`trace`]): the
//! first may guess and backtrack, the second never does. A puzzle made of separate clues can be
//! stated once as a [`Web`], which does both.

mod agenda;
mod argument;
mod counting;
mod reasoning;
mod remainder;
mod table;
mod web;

pub use argument::{Argument, Inference, Supposition, only_value};
pub use counting::{Constraints, Contradiction, Domain, count};
pub(crate) use reasoning::round;
pub use reasoning::{Reasoning, Round, Trace, easiest, trace, trace_with};
pub use table::{Table, combinations};
pub use web::{Rule, Web};
