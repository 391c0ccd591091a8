//! Light Up.
