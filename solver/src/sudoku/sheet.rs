//! A grid with its pencil marks: what a person knows part of the way through.

use super::techniques::{self, Conclusion, Deduction, Technique};
use super::{Cells, Grid, Size};
use crate::deduce::Reasoning;
use crate::{Fuel, ones};

/// A set of digits: bit `n` is the digit `n`.
pub type Digits = u16;

/// A digit in a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Candidate {
    /// The cell, in reading order.
    pub cell: u8,
    /// The digit.
    pub digit: u8,
}

impl Candidate {
    pub(super) const fn new(cell: usize, digit: usize) -> Self {
        Self { cell: cell as u8, digit: digit as u8 }
    }
}

/// The digits placed so far, and where each digit may still go.
///
/// ```
/// use puzzlewright_solver::sudoku::Sheet;
///
/// let sheet = Sheet::new(&"12.. .... .... ....".parse()?);
/// assert_eq!(sheet.digits_in(2), 1 << 3 | 1 << 4);
/// # Ok::<(), puzzlewright_solver::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    grid: Grid,
    open: Cells,
    /// By digit; entry 0 stays empty.
    places: [Cells; 10],
}

impl Sheet {
    /// The sheet for a grid, with every candidate that no placed digit rules out.
    pub fn new(grid: &Grid) -> Self {
        let size = grid.size();
        let mut places = [0; 10];
        places[1..=size.side().into()].fill(size.all());
        let mut sheet = Self { grid: Grid::empty(size), open: size.all(), places };
        for cell in ones(grid.filled()) {
            sheet.place(Candidate::new(cell, grid.get(cell).into()));
        }
        sheet
    }

    /// The digits placed so far.
    pub const fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The candidates in `cell`.
    pub fn digits_in(&self, cell: usize) -> Digits {
        self.digits_among(Cells::checked_shl(1, cell as u32).unwrap_or(0))
    }

    /// Removes each of `digits` from each of `cells`.
    pub fn remove(&mut self, cells: Cells, digits: Digits) {
        for digit in ones(digits & 0x3FE) {
            self.places[digit] &= !cells;
        }
    }

    pub(super) fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.grid.set(cell.into(), digit);
        self.open &= !(1 << cell);
        self.places[usize::from(digit)] &= !self.size().peers(cell.into());
    }

    pub(super) const fn size(&self) -> Size {
        self.grid.size()
    }

    /// The open cells where `digit` may go.
    #[inline]
    pub(super) fn places(&self, digit: usize) -> Cells {
        self.places[digit] & self.open
    }

    /// Each digit that is still needed, with its places.
    #[inline]
    pub(super) fn each_digit(&self) -> impl Iterator<Item = (usize, Cells)> + Clone {
        (1..10).map(|digit| (digit, self.places(digit))).filter(|&(_, places)| places != 0)
    }

    pub(super) fn digits_among(&self, cells: Cells) -> Digits {
        (1..10).fold(0, |digits, digit| {
            digits | Digits::from(self.places(digit) & cells != 0) << digit
        })
    }

    /// The cells with exactly one, two and three candidates.
    pub(super) fn by_count(&self) -> [Cells; 3] {
        let [mut one, mut two, mut three, mut four] = [0; 4];
        for (_, places) in self.each_digit() {
            four |= three & places;
            three |= two & places;
            two |= one & places;
            one |= places;
        }
        [one & !two, two & !three, three & !four]
    }
}

impl Reasoning for Sheet {
    type Technique = Technique;
    type Deduction = Deduction;

    const TECHNIQUES: &[Technique] = &Technique::ALL;

    fn open(&self) -> u32 {
        self.open.count_ones()
    }

    fn find(&self, technique: Technique, found: &mut Vec<Deduction>, fuel: &mut Fuel) {
        techniques::find(self, technique, found, fuel);
    }

    fn learn(&mut self, deduction: &Deduction) {
        match deduction.conclusion {
            Conclusion::Place(candidate) if candidate.cell < 81 && candidate.digit < 10 => {
                self.place(candidate);
            }
            Conclusion::Place(_) => {}
            Conclusion::Remove { cells, digits } => self.remove(cells, digits),
        }
    }
}
