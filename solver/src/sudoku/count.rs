//! Counts a grid's solutions: 9×9 on the vector path, the small sizes on the general kernel.

use super::{Grid, Size, vector};
use crate::deduce::{self, Constraints, Contradiction, Domain};
use crate::{Fuel, OutOfFuel, Verdict, ones};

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

    /// Empties each group of cells in turn, unless that would allow a second solution or leave
    /// fewer than `keep` digits. The grid must have exactly one solution to begin with.
    pub fn thin(
        &mut self,
        groups: &[[usize; 2]],
        keep: usize,
        fuel: &mut Fuel,
    ) -> Result<(), OutOfFuel> {
        let mut left = self.filled().count_ones() as usize;
        let mut prover = (self.size() == Size::Nine).then(|| vector::Thinner::new(self));
        for &[one, other] in groups {
            let group = if one == other { &[one][..] } else { &[one, other] };
            if left < keep + group.len() || group.iter().any(|&cell| self.get(cell) == 0) {
                continue;
            }
            let mut thinner = *self;
            group.iter().for_each(|&cell| thinner.set(cell, 0));
            let still_unique = match &mut prover {
                Some(prover) => prover.try_remove(group, fuel)?,
                None => thinner.solve(fuel).count().ok_or(OutOfFuel)? == 1,
            };
            if still_unique {
                (*self, left) = (thinner, left - group.len());
            }
        }
        Ok(())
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
