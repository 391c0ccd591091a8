//! Sudoku at 4×4, 6×6 and 9×9: the grid, its file formats, a fast counter, and the techniques that
//! people use.

mod count;
mod explain;
mod format;
mod grid;
mod layout;
mod making;
mod sheet;
mod techniques;
mod vector;

pub use explain::Step;
pub use format::read;
pub use grid::Grid;
pub use layout::{Cells, House, Size};
pub use sheet::{Candidate, Digits, Sheet};
pub use techniques::{Conclusion, Deduction, Technique};
