//! Rules, proofs and hints for common kinds of play, so that a template states only what is its own.

pub mod fill_in;
pub mod shortest_plan;
pub mod typed_answers;
