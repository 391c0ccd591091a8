//! Rules, proofs and hints for common kinds of play, so that a template states only what is its own.

pub mod fill_in;
pub mod moves;
pub mod typed_answers;
