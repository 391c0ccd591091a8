//! The word pack.
