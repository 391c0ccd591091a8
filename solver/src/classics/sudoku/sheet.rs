//! A grid with its pencil marks: what a person knows part of the way through.

use super::{Cells, Grid, Size, Technique, vector};
use crate::deduce::{self, Trace};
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

    /// Reasons as [`trace_with`](deduce::trace_with) would with every technique up to `hardest`,
    /// and ends in the same place. Singles and locked candidates leave no rounds in the trace, which
    /// makes a 9×9 grid several times quicker.
    ///
    /// ```
    /// use puzzlewright_solver::Fuel;
    /// use puzzlewright_solver::sudoku::{Sheet, Technique};
    ///
    /// let mut sheet = Sheet::new(&"1234 3412 2143 43..".parse()?);
    /// let trace = sheet.skim(Technique::Fish, &mut Fuel::new(1_000));
    /// assert!(trace.finished && trace.rounds.is_empty());
    /// # Ok::<(), puzzlewright_solver::ReadError>(())
    /// ```
    pub fn skim(&mut self, hardest: Technique, fuel: &mut Fuel) -> Trace<Technique> {
        let basics = &Technique::ALL[..=Technique::Locked as usize];
        let others = Technique::ALL.get(basics.len()..=hardest as usize).unwrap_or_default();
        let (mut rounds, mut found) = (Vec::new(), Vec::new());
        loop {
            match self.size() {
                Size::Nine => self.narrow_at_once(),
                _ => drop(deduce::trace_with(basics, self, fuel)),
            }
            match deduce::round(others, self, &mut found, fuel) {
                Some(round) => rounds.push(round),
                None => return Trace { rounds, finished: self.open == 0 },
            }
        }
    }

    fn narrow_at_once(&mut self) {
        self.places = self.places.map(|places| places & self.open);
        for cell in ones(self.size().all() & !self.open) {
            self.places[usize::from(self.grid.get(cell))] |= 1 << cell;
        }
        if !vector::narrow(&mut self.places[1..]) {
            return;
        }
        let [decided, ..] = self.by_count();
        for digit in 1..10 {
            ones(self.places[digit] & decided).for_each(|cell| self.grid.set(cell, digit as u8));
        }
        self.open &= !decided;
    }

    /// Writes a digit in, unless it is out of range, and removes it from the cell's peers.
    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        if cell < 81 && digit < 10 {
            self.grid.set(cell.into(), digit);
            self.open &= !(1 << cell);
            self.places[usize::from(digit)] &= !self.size().peers(cell.into());
        }
    }

    pub(super) const fn size(&self) -> Size {
        self.grid.size()
    }

    pub(super) const fn open_cells(&self) -> Cells {
        self.open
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

    pub(super) fn digits_by_cell(&self) -> [Digits; 81] {
        let mut digits = [0; 81];
        for (digit, places) in self.each_digit() {
            ones(places).for_each(|cell| digits[cell] |= 1 << digit);
        }
        digits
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
