//! Counts a grid's solutions: 9×9 on the vector path, the small sizes on the general kernel.

use super::{Grid, Size, vector};
use crate::deduce::{self, Constraints, Contradiction, Domain};
use crate::{Fuel, Verdict, ones};

impl Grid {
    /// Proves how many solutions there are.
    ///
    /// ```
    /// use puzzlewright_solver::Fuel;
    /// use puzzlewright_solver::sudoku::Grid;
    ///
    /// let grid: Grid = "12343412.1.3.3.1".parse()?;
    /// assert_eq!(grid.solve(&mut Fuel::new(10_000)).count(), Some(2));
    /// # Ok::<(), puzzlewright_solver::ReadError>(())
    /// ```
    pub fn solve(&self, fuel: &mut Fuel) -> Verdict<Self> {
        match self.size() {
            Size::Nine => vector::solve(self, fuel),
            _ => self.solve_plainly(fuel),
        }
    }

    /// [`solve`](Self::solve) on the general kernel, whatever the size: a second route to the same
    /// count, for checks.
    pub fn solve_plainly(&self, fuel: &mut Fuel) -> Verdict<Self> {
        deduce::count(self, fuel).map(|digits| Self::from_digits(&digits).unwrap_or(*self))
    }
}

impl Constraints for Grid {
    fn domains(&self) -> Vec<Domain> {
        let any = (2 << self.size().side()) - 2;
        self.digits().iter().map(|&digit| if digit == 0 { any } else { 1 << digit }).collect()
    }

    fn narrow(&self, domains: &mut [Domain]) -> Result<(), Contradiction> {
        for (_, cells) in self.size().houses() {
            let (mut placed, mut once, mut twice) = (0, 0, 0);
            for domain in ones(cells).map(|cell| domains[cell]) {
                if domain.is_power_of_two() {
                    if placed & domain != 0 {
                        return Err(Contradiction);
                    }
                    placed |= domain;
                }
                twice |= once & domain;
                once |= domain;
            }
            if once.count_ones() < cells.count_ones() {
                return Err(Contradiction);
            }
            for cell in ones(cells) {
                let (domain, only_here) = (domains[cell], domains[cell] & !twice);
                if !domain.is_power_of_two() {
                    domains[cell] = if only_here == 0 { domain & !placed } else { only_here };
                }
            }
        }
        Ok(())
    }
}
