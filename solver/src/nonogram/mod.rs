//! Nonograms.
