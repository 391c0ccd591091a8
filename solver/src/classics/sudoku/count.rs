//! Counts a grid's solutions: 9×9 on the vector path, the small sizes by a plain search.

use super::{Grid, Size, vector};
use crate::deduce::{Contradiction, Domain, only_value};
use crate::{Fuel, OutOfFuel, Verdict, Witnesses, ones};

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

    /// [`solve`](Self::solve) by the plain search, whatever the size: a second route to the same
    /// count, for checks.
    pub fn solve_plainly(&self, fuel: &mut Fuel) -> Verdict<Self> {
        let mut found = Witnesses::default();
        let search = self.search(&mut found, fuel);
        found.verdict(search)
    }

    /// Guesses the lowest digit of the cell that has the fewest, and backtracks.
    fn search(&self, found: &mut Witnesses<Self>, fuel: &mut Fuel) -> Result<(), OutOfFuel> {
        let any = (2 << self.size().side()) - 2;
        let start = self.digits().iter().map(|&digit| if digit == 0 { any } else { 1 << digit });
        let mut pending = vec![Vec::from_iter(start)];
        while let Some(mut domains) = pending.pop().filter(|_| !found.is_settled()) {
            if !self.settle(&mut domains, fuel)? {
                continue;
            }
            let open = (0..domains.len()).filter(|&cell| !domains[cell].is_power_of_two());
            if let Some(cell) = open.min_by_key(|&cell| domains[cell].count_ones()) {
                let lowest = 1 << domains[cell].trailing_zeros();
                let mut otherwise = domains.clone();
                otherwise[cell] &= !lowest;
                domains[cell] = lowest;
                pending.extend([otherwise, domains]);
            } else {
                let digits = Vec::from_iter(domains.into_iter().filter_map(only_value));
                let _ = found.add(Self::from_digits(&digits).unwrap_or(*self));
            }
        }
        Ok(())
    }

    /// Narrows until nothing changes, and says whether a solution may remain.
    fn settle(&self, domains: &mut [Domain], fuel: &mut Fuel) -> Result<bool, OutOfFuel> {
        let digits_left = |domains: &[Domain]| domains.iter().map(|d| d.count_ones()).sum::<u32>();
        let mut before = digits_left(domains);
        loop {
            fuel.burn(1 + domains.len() as u64 / 4)?;
            if self.narrow(domains).is_err() || domains.contains(&0) {
                return Ok(false);
            }
            let after = digits_left(domains);
            if std::mem::replace(&mut before, after) == after {
                return Ok(true);
            }
        }
    }

    /// One pass of singles over every house.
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
