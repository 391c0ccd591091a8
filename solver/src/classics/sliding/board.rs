//! A sliding puzzle as it is set out.

use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

use super::{Move, Position, Rules, patterns};
use crate::search::{self, Plans, Problem};
use crate::{Fuel, Square, Verdict};

/// The most cells along a side.
pub const MAX_SIDE: u8 = 5;
pub(super) const MAX_CELLS: usize = (MAX_SIDE * MAX_SIDE) as usize;

/// A 4×4 board that outlasts the first of these is hard. Pattern databases take a second to build,
/// so only a caller who offers the second gets them.
const PLAIN_FUEL: u64 = 100_000;
const PATTERN_FUEL: u64 = 50_000_000;

/// The empty cell.
pub const GAP: u8 = 0;
/// A cell that nothing can enter.
pub const BLOCKED: u8 = u8::MAX;

/// Tiles numbered from 1, which belong in reading order with the gap last.
///
/// ```
/// use puzzlewright_solver::search::Plans;
/// use puzzlewright_solver::sliding::{Board, Move};
/// use puzzlewright_solver::{Fuel, Verdict};
///
/// let board = Board::new(2, &[1, 2, 0, 3], None).unwrap();
/// let plans = board.solve(Plans::Count, &mut Fuel::new(100));
/// assert_eq!(plans, Verdict::Unique(vec![Move::Slide(3)]));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Board {
    width: u8,
    cells: ArrayVec<[u8; MAX_CELLS]>,
    turntable: Option<Square>,
}

#[derive(Deserialize)]
struct Unchecked {
    width: u8,
    cells: Vec<u8>,
    turntable: Option<Square>,
}

impl TryFrom<Unchecked> for Board {
    type Error = String;

    fn try_from(Unchecked { width, cells, turntable }: Unchecked) -> Result<Self, String> {
        Self::new(width, &cells, turntable)
    }
}

impl Board {
    /// A board from its cells in reading order. A turntable lies under four cells, and is given
    /// by the one at its top left.
    pub fn new(width: u8, cells: &[u8], turntable: Option<Square>) -> Result<Self, String> {
        let sides = 2..=usize::from(MAX_SIDE);
        let height = cells.len().checked_div(width.into()).unwrap_or(0);
        if !sides.contains(&width.into()) || !sides.contains(&height) {
            return Err(format!("each side must be from 2 to {MAX_SIDE}, not {width}×{height}"));
        }
        if cells.len() != height * usize::from(width) {
            return Err(format!("{} numbers do not fill rows of {width}", cells.len()));
        }
        let open = cells.iter().filter(|&&cell| cell != BLOCKED).count() as u8;
        if let Some(missing) = (0..open.max(1)).find(|tile| !cells.contains(tile)) {
            let last = open.saturating_sub(1);
            return Err(format!("each of 0 to {last} must stand once, but {missing} is missing"));
        }
        let board = Self { width, cells: cells.iter().copied().collect(), turntable };
        let is_open = |ring: [usize; 4]| ring.iter().all(|&cell| cells[cell] != BLOCKED);
        let has_crank = board.crank().is_some_and(|crank| cells[crank] != BLOCKED);
        if turntable.is_some() && !(board.turntable().is_some_and(is_open) && has_crank) {
            return Err("the turntable and its crank must lie under open cells".into());
        }
        Ok(board)
    }

    /// The cells along a row.
    #[inline]
    pub const fn width(&self) -> u8 {
        self.width
    }

    /// The number of rows.
    #[inline]
    pub fn height(&self) -> u8 {
        self.cells.len() as u8 / self.width
    }

    /// What stands in each cell at the start.
    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    /// The turntable's cells, clockwise from the top left.
    pub fn turntable(&self) -> Option<[usize; 4]> {
        let corner = self.turntable.filter(|at| at.is_within(self.width - 1, self.height() - 1))?;
        let (first, width) = (corner.index(self.width), usize::from(self.width));
        Some([first, first + 1, first + width + 1, first + width])
    }

    /// The cell that the gap must uncover to work the turntable: beside its top row, on the right
    /// if there is room. Were it free to turn at any time, no order of moves would be the only one.
    pub fn crank(&self) -> Option<usize> {
        let [left, right, ..] = self.turntable()?;
        let width = usize::from(self.width);
        if (right + 1) % width != 0 {
            Some(right + 1)
        } else {
            (left % width != 0).then(|| left - 1)
        }
    }

    /// The same board with every tile at home.
    pub fn solved(&self) -> Self {
        let mut solved = *self;
        let open = self.open_cells().count() as u8;
        for (number, cell) in (1..).zip(self.open_cells()) {
            solved.cells[cell] = number % open;
        }
        solved
    }

    /// The same board with the tiles as in `position`, if they fit it.
    pub fn with(&self, position: &Position) -> Option<Self> {
        let cells = &position.cells()[..self.cells.len()];
        let board = Self::new(self.width, cells, self.turntable).ok()?;
        (board.open_cells().eq(self.open_cells()) && board.start() == *position).then_some(board)
    }

    /// The position at the start.
    pub fn start(&self) -> Position {
        Position::new(&self.cells)
    }

    /// The position after one move, if that is legal. It builds no tables.
    ///
    /// ```
    /// use puzzlewright_solver::sliding::{Board, Move};
    ///
    /// let board: Board = "2x2:1,2,0,3".parse()?;
    /// assert_eq!(board.after(&board.start(), Move::Slide(3)), Some(board.solved().start()));
    /// assert_eq!(board.after(&board.start(), Move::Slide(2)), None);
    /// # Ok::<(), puzzlewright_solver::ReadError>(())
    /// ```
    pub fn after(&self, position: &Position, step: Move) -> Option<Position> {
        Rules::unmeasured(self).after(position, step).map(Position::unmeasured)
    }

    /// The rules, with the tables that searching needs.
    pub fn rules(&self) -> Rules {
        Rules::of(self)
    }

    /// Proves the shortest plans. Given 50 million units of fuel or more, a hard 4×4 board builds
    /// 32 MiB of tables, which the process keeps.
    pub fn solve(&self, plans: Plans, fuel: &mut Fuel) -> Verdict<Vec<Move>> {
        let rules = self.rules();
        let plain =
            |fuel: &mut Fuel| search::deepening(&rules, &rules.measure(self.start()), plans, fuel);
        if self.has_wrong_parity() {
            Verdict::None
        } else if self.open_cells().count() < 8 {
            // So few cells may be too cramped to solve, which only a full search can prove.
            search::shortest(&rules, &self.start(), plans, fuel)
        } else if self.is_fifteen() && fuel.left() >= PATTERN_FUEL {
            match fuel.ration(PLAIN_FUEL, plain) {
                Verdict::Unknown => patterns::solve(&self.cells, plans, fuel),
                verdict => verdict,
            }
        } else {
            plain(fuel)
        }
    }

    fn is_fifteen(&self) -> bool {
        (self.width, self.cells.len(), self.open_cells().count()) == (4, 16, 16)
            && self.turntable.is_none()
    }

    pub(super) fn open_cells(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.cells.len()).filter(|&cell| self.cells[cell] != BLOCKED)
    }

    /// The open cells beside `cell`.
    pub fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> {
        let around = Square::at(cell, self.width).neighbours(self.width, self.height());
        around.map(|square| square.index(self.width)).filter(|&cell| self.cells[cell] != BLOCKED)
    }

    /// A slide swaps two cells and changes the colour of the gap's square, so the number of swaps
    /// from home and the gap's distance from home are both odd or both even. A turn breaks this.
    fn has_wrong_parity(&self) -> bool {
        let order = |cell: usize| self.cells[cell].wrapping_sub(1);
        let inversions: usize = (self.open_cells())
            .map(|cell| {
                self.open_cells().filter(move |&later| later > cell && order(later) < order(cell))
            })
            .map(Iterator::count)
            .sum();
        let [gap, home] = [*self, self.solved()].map(|it| Square::at(it.start().gap(), it.width));
        self.turntable.is_none() && (inversions + usize::from(gap.steps_to(home))) % 2 == 1
    }
}
