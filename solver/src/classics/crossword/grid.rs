//! A grid of blocks, open cells and letters.

use std::ops::Range;

use serde::{Deserialize, Serialize};

/// Cells in reading order: [`BLOCK`](Self::BLOCK), [`OPEN`](Self::OPEN) or a letter. A letter is
/// `b'a'` plus its place in the alphabet, so English ones are themselves. In a word it is the `char`
/// of that number.
///
/// ```
/// use puzzlewright_solver::crossword::Grid;
///
/// let mut grid: Grid = "...\n.##\n.##".parse()?;
/// let down = &grid.slots()[1];
/// grid.write(down, "cow");
/// assert_eq!((down.name(), grid.to_string()), ("1d".into(), "C../O##/W##".into()));
/// # Ok::<(), puzzlewright_solver::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grid {
    /// The cells in a row.
    pub width: u8,
    /// The cells.
    pub cells: Vec<u8>,
}

/// A run of two or more cells, which holds one word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slot {
    /// The number in its first cell.
    pub number: u16,
    /// Whether it runs across, and not down.
    pub is_across: bool,
    /// Its cells' positions.
    pub cells: Vec<usize>,
}

impl Slot {
    /// As in `1a` and `12d`.
    pub fn name(&self) -> String {
        format!("{}{}", self.number, if self.is_across { 'a' } else { 'd' })
    }
}

impl Grid {
    /// A cell that holds no letter.
    pub const BLOCK: u8 = b'#';
    /// A cell that is still to be filled.
    pub const OPEN: u8 = b'.';
    /// The cells that are letters, in an alphabet of up to 64.
    pub const LETTERS: Range<u8> = b'a'..b'a' + 64;
    /// The most cells on a side.
    pub const MAX_SIDE: usize = 25;
    /// Why a reader refuses a crossword that has several letters in one cell.
    pub const REBUS: &str = "a rebus, with several letters in one cell, cannot be read";

    /// Refuses a grid that the other methods could not handle.
    pub fn check(&self) -> Result<(), &'static str> {
        let (width, sides) = (usize::from(self.width), 1..=Self::MAX_SIDE);
        let is_cell =
            |&cell: &u8| matches!(cell, Self::BLOCK | Self::OPEN) || Self::LETTERS.contains(&cell);
        if !sides.contains(&width) || !sides.contains(&self.height()) {
            return Err("a grid has 1 to 25 cells on a side");
        }
        if !self.cells.len().is_multiple_of(width) || !self.cells.iter().all(is_cell) {
            return Err("a grid is a rectangle of blocks, open cells and letters");
        }
        let mut is_used: Vec<bool> = self.cells.iter().map(|&cell| cell == Self::BLOCK).collect();
        let slots = self.slots();
        slots.iter().flat_map(|slot| &slot.cells).for_each(|&cell| is_used[cell] = true);
        (!slots.is_empty() && !is_used.contains(&false))
            .then_some(())
            .ok_or("a grid needs a word, and every cell but a block must be part of one")
    }

    /// The cells in a column.
    pub fn height(&self) -> usize {
        self.cells.len() / usize::from(self.width.max(1))
    }

    /// Every slot, by number, across before down.
    pub fn slots(&self) -> Vec<Slot> {
        let (width, mut number, mut slots) = (usize::from(self.width.max(1)), 0, Vec::new());
        let is_white = |cell: &usize| self.cells[*cell] != Self::BLOCK;
        for first in (0..self.cells.len()).filter(is_white) {
            let row = first - first % width..self.cells.len().min(first - first % width + width);
            let (next_number, column) = (number + 1, 0..self.cells.len());
            for (is_across, stride, line) in [(true, 1, row), (false, width, column)] {
                if first.checked_sub(stride).is_some_and(|it| line.contains(&it) && is_white(&it)) {
                    continue;
                }
                let cells: Vec<usize> =
                    (first..line.end).step_by(stride).take_while(is_white).collect();
                if cells.len() > 1 {
                    number = next_number;
                    slots.push(Slot { number, is_across, cells });
                }
            }
        }
        slots
    }

    /// What a slot holds, with `.` for each open cell.
    pub fn word(&self, slot: &Slot) -> String {
        slot.cells.iter().map(|&cell| char::from(self.cells[cell])).collect()
    }

    /// What a slot holds, as cells.
    pub fn letters(&self, slot: &Slot) -> Vec<u8> {
        slot.cells.iter().map(|&cell| self.cells[cell]).collect()
    }

    /// Puts a word in a slot.
    pub fn write(&mut self, slot: &Slot, word: &str) {
        slot.cells
            .iter()
            .zip(word.chars())
            .for_each(|(&cell, letter)| self.cells[cell] = letter as u8);
    }

    /// Whether `other` is this grid, with some of its open cells filled or none.
    pub fn leads_to(&self, other: &Self) -> bool {
        let keeps = |(&mine, theirs): (&u8, &u8)| {
            mine == *theirs || mine == Self::OPEN && Self::LETTERS.contains(theirs)
        };
        (self.width, self.cells.len()) == (other.width, other.cells.len())
            && self.cells.iter().zip(&other.cells).all(keeps)
    }

    /// Whether no cell is open.
    pub fn is_full(&self) -> bool {
        !self.cells.contains(&Self::OPEN)
    }
}
