//! Crossword grids, and filling them from a list of words.
//!
//! ```
//! use puzzlewright_solver::Fuel;
//! use puzzlewright_solver::crossword::{Filler, Grid, Lexicon};
//!
//! let grid: Grid = "c..\n.##\n.##".parse()?;
//! let lexicon = Lexicon::new(["cat", "cow", "dog"]);
//! let fills = Filler::new(&grid, &lexicon).count(&mut Fuel::new(1_000));
//! assert_eq!(fills.count(), Some(2));
//! # Ok::<(), puzzlewright_solver::ReadError>(())
//! ```

mod fill;
mod format;
mod grid;
mod lexicon;
mod puz;

pub use fill::Filler;
pub use format::read;
pub use grid::{Grid, Slot};
pub use lexicon::Lexicon;
pub use puz::{Puz, read_puz};
