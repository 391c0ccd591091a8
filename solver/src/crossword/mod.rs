//! Crossword grids.
