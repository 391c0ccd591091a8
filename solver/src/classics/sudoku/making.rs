//! What a generator needs: a full grid, and taking digits out of it while it stays unique.

use super::{Cells, Grid, House, Size, vector};
use crate::{Fuel, OutOfFuel, ones};

impl Grid {
    /// A full grid, as random as `shuffle` makes it. A small size now and then gives nothing.
    ///
    /// ```
    /// use puzzlewright_solver::Fuel;
    /// use puzzlewright_solver::sudoku::{Grid, Size};
    ///
    /// let fuel = &mut Fuel::new(100_000);
    /// let mut grid = Grid::random_solution(Size::Nine, <[u8]>::reverse, fuel).unwrap();
    /// assert!(grid.is_solved());
    /// grid.thin(&Vec::from_iter((0..81).map(|cell| [cell, cell])), 40, fuel)?;
    /// assert!(grid.filled().count_ones() == 40 && grid.solve(fuel).is_unique());
    /// # Ok::<(), puzzlewright_solver::OutOfFuel>(())
    /// ```
    pub fn random_solution(
        size: Size,
        mut shuffle: impl FnMut(&mut [u8]),
        fuel: &mut Fuel,
    ) -> Option<Self> {
        let mut shuffled = || {
            let mut digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
            shuffle(&mut digits[..size.side().into()]);
            digits
        };
        // Boxes on the diagonal share no line, so they can be filled freely.
        let mut grid = Self::empty(size);
        for step in 0..size.box_height() {
            let cells = size.cells_of(House::Box(step * (size.box_height() + 1)));
            ones(cells).zip(shuffled()).for_each(|(cell, digit)| grid.set(cell, digit));
        }
        // Renaming the digits hides the solver's liking for low ones.
        let (solved, names) = (grid.solve(fuel).any()?, shuffled());
        (0..size.cells()).for_each(|cell| grid.set(cell, names[usize::from(solved.get(cell)) - 1]));
        Some(grid)
    }

    /// Empties each group of cells in turn, unless that would allow a second solution or leave
    /// fewer than `keep` digits. A grid that has no single solution is left as it is.
    pub fn thin(
        &mut self,
        groups: &[[usize; 2]],
        keep: usize,
        fuel: &mut Fuel,
    ) -> Result<(), OutOfFuel> {
        let verdict = self.solve(fuel);
        verdict.count().ok_or(OutOfFuel)?;
        let Some(solution) = verdict.unique() else { return Ok(()) };
        let (solution, mut givens) = (Solution::of(solution), self.filled());
        'groups: for &[one, other] in groups {
            let group = if one == other { &[one][..] } else { &[one, other] };
            let is_spare = givens.count_ones() as usize >= keep.saturating_add(group.len());
            if !is_spare || group.iter().any(|&cell| self.get(cell) == 0) {
                continue;
            }
            let (mut thinner, mut left) = (*self, givens);
            for &cell in group {
                thinner.set(cell, 0);
                left &= !(1 << cell);
                if solution.has_rival(&thinner, left, cell, fuel)? {
                    continue 'groups;
                }
            }
            (*self, givens) = (thinner, left);
        }
        Ok(())
    }
}

/// A full grid, from which givens are being taken.
struct Solution {
    grid: Grid,
    /// By digit: its cells.
    homes: [Cells; 10],
}

impl Solution {
    fn of(grid: Grid) -> Self {
        let mut homes = [0; 10];
        for (cell, &digit) in grid.digits().iter().enumerate() {
            homes[usize::from(digit)] |= 1 << cell;
        }
        Self { grid, homes }
    }

    /// Whether `puzzle`, which was unique until `cell` was emptied, has another solution. Most
    /// cells are settled at a glance, one way or the other.
    fn has_rival(
        &self,
        puzzle: &Grid,
        givens: Cells,
        cell: usize,
        fuel: &mut Fuel,
    ) -> Result<bool, OutOfFuel> {
        fuel.burn(1)?;
        if self.is_single(givens, cell) {
            Ok(false)
        } else if self.can_swap_digits(givens, cell) {
            Ok(true)
        } else if puzzle.size() == Size::Nine {
            vector::allows_other(puzzle, cell, self.grid.get(cell), fuel)
        } else {
            Ok(puzzle.solve(fuel).count().ok_or(OutOfFuel)? > 1)
        }
    }

    /// Whether the givens leave `cell` one digit, or its digit one cell in some house.
    fn is_single(&self, givens: Cells, cell: usize) -> bool {
        let (size, own) = (self.grid.size(), self.homes[usize::from(self.grid.get(cell))]);
        let seen = givens & size.peers(cell);
        if self.homes.iter().filter(|&home| home & seen != 0).count() + 1
            == usize::from(size.side())
        {
            return true;
        }
        let shut = ones(own & givens).fold(givens | 1 << cell, |shut, it| shut | size.peers(it));
        size.houses_of(cell).into_iter().any(|house| size.cells_of(house) & !shut == 0)
    }

    /// Whether the digit in `cell` can change places with another, round a ring of blanks.
    fn can_swap_digits(&self, givens: Cells, cell: usize) -> bool {
        let (size, own) = (self.grid.size(), self.homes[usize::from(self.grid.get(cell))]);
        let is_free = |&home: &Cells| {
            let (mut ring, mut followed): (Cells, Cells) = (size.peers(cell) & home, 1 << cell);
            while let Some(next) = ones(ring & !followed).next().filter(|_| ring & givens == 0) {
                followed |= 1 << next;
                ring |= size.peers(next) & (own | home);
            }
            ring != 0 && ring & givens == 0
        };
        self.homes.iter().any(is_free)
    }
}
