//! A grid of digits and blanks.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Cells, Size};
use crate::{ReadError, ones};

/// A Sudoku grid, whether a puzzle, a position or a solution. Cells are counted in reading order,
/// and 0 is a blank. It prints as one line, with `.` for a blank.
///
/// ```
/// use puzzlewright_solver::sudoku::{Grid, Size};
///
/// let mut grid = Grid::empty(Size::Four);
/// grid.set(1, 3);
/// assert_eq!(grid.to_string(), ".3..............");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "Packed", try_from = "Packed")]
pub struct Grid {
    size: Size,
    digits: [[u8; 9]; 9],
}

impl Grid {
    /// A grid of blanks.
    pub const fn empty(size: Size) -> Self {
        Self { size, digits: [[0; 9]; 9] }
    }

    /// The grid with these digits, if there are 16, 36 or 81 and each suits the size.
    pub fn from_digits(digits: &[u8]) -> Result<Self, String> {
        let size = Size::with_cells(digits.len())
            .ok_or_else(|| format!("a Sudoku has 16, 36 or 81 cells, not {}", digits.len()))?;
        let (side, highest) = (size.side(), digits.iter().copied().max().unwrap_or(0));
        if highest > side {
            return Err(format!("a {side}×{side} Sudoku cannot hold a {highest}"));
        }
        let mut grid = Self::empty(size);
        grid.digits.as_flattened_mut()[..digits.len()].copy_from_slice(digits);
        Ok(grid)
    }

    pub(super) const fn of_nine(digits: [[u8; 9]; 9]) -> Self {
        Self { size: Size::Nine, digits }
    }

    /// The size.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// Every cell's digit.
    pub fn digits(&self) -> &[u8] {
        &self.digits.as_flattened()[..self.size.cells()]
    }

    /// The digit in `cell`.
    pub fn get(&self, cell: usize) -> u8 {
        self.digits().get(cell).copied().unwrap_or(0)
    }

    /// Writes `digit` in `cell`, unless either is out of range.
    pub fn set(&mut self, cell: usize, digit: u8) {
        if cell < self.size.cells() && digit <= self.size.side() {
            self.digits.as_flattened_mut()[cell] = digit;
        }
    }

    /// The cells that hold `digit`; for 0, the blanks.
    pub fn cells_with(&self, digit: u8) -> Cells {
        self.digits().iter().rev().fold(0, |cells, &held| cells << 1 | Cells::from(held == digit))
    }

    /// The cells that hold any digit.
    pub fn filled(&self) -> Cells {
        self.size.all() & !self.cells_with(0)
    }

    /// The cells whose digit stands twice in some house.
    pub fn conflicts(&self) -> Cells {
        let mut placed: [Cells; 10] = [0; 10];
        let mut conflicts = 0;
        for cell in ones(self.filled()) {
            let same = &mut placed[usize::from(self.get(cell))];
            let clashes = *same & self.size.peers(cell);
            conflicts |= clashes | Cells::from(clashes != 0) << cell;
            *same |= 1 << cell;
        }
        conflicts
    }

    /// Whether the grid is full and breaks no rule.
    pub fn is_solved(&self) -> bool {
        !self.digits().contains(&0) && self.conflicts() == 0
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbols = self.digits().iter().map(|&digit| b".123456789"[usize::from(digit)]);
        f.write_str(&String::from_utf8_lossy(&symbols.collect::<Vec<u8>>()))
    }
}

impl FromStr for Grid {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        ReadError::only(super::read(text))
    }
}

/// The stored form, of at most 56 bytes: which cells are filled, then their digits two to a byte.
#[derive(Serialize, Deserialize)]
struct Packed {
    size: Size,
    filled: [u8; 11],
    pairs: Vec<u8>,
}

impl From<Grid> for Packed {
    fn from(grid: Grid) -> Self {
        let filled = grid.filled().to_le_bytes();
        let digits: Vec<u8> = grid.digits().iter().copied().filter(|&digit| digit != 0).collect();
        let pairs = digits.chunks(2).map(|pair| pair[0] | pair.get(1).unwrap_or(&0) << 4);
        Self { size: grid.size, filled: std::array::from_fn(|i| filled[i]), pairs: pairs.collect() }
    }
}

impl TryFrom<Packed> for Grid {
    type Error = String;

    fn try_from(packed: Packed) -> Result<Self, String> {
        let mut stored = packed.pairs.iter().flat_map(|pair| [pair & 0xF, pair >> 4]);
        let digits = (0..packed.size.cells()).map(|cell| {
            if packed.filled[cell / 8] >> (cell % 8) & 1 == 1 { stored.next() } else { Some(0) }
        });
        Self::from_digits(&digits.collect::<Option<Vec<u8>>>().ok_or("digits are missing")?)
    }
}
