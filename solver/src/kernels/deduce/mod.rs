//! Puzzles whose variables each take one of a few values.
//!
//! A puzzle made of separate clues is stated once, as a [`Web`]. Counting its solutions
//! ([`Web::verdict`]) may guess and backtrack; reasoning as a person would ([`Web::argue`]) never
//! does. A puzzle with named techniques of its own is reasoned through by [`trace`].

mod agenda;
mod argument;
mod reasoning;
mod remainder;
mod table;
mod web;

pub use argument::{Argument, Inference, Supposition, only_value};
pub use reasoning::{Reasoning, Round, Trace, trace, trace_with};
pub(crate) use reasoning::{easiest, round};
pub use table::Table;
pub use web::{Contradiction, Domain, Rule, Web};
