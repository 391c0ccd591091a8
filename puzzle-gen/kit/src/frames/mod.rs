//! Rules, proofs and hints for common kinds of play, so that a template states only what is its own.

#[allow(missing_docs, reason = "it is about to be merged with `worksheet`")]
pub mod blanks;
pub mod moves;
pub mod quiz;
pub mod stepwise;
#[allow(missing_docs, reason = "it is about to be merged with `blanks`")]
pub mod worksheet;
