//! Ways of proving that suit many puzzles. None knows any one puzzle, or any file.

pub mod deduce;
pub mod eliminate;
pub mod modular;
pub mod reach;
pub mod search;
pub mod sweep;
