//! Linear systems modulo any number, prime or not.
//!
//! Division is not always possible modulo a composite, so the matrix is brought to diagonal form
//! by Euclid's algorithm on rows and columns, as for the Smith normal form.

use crate::{Fuel, Verdict};

/// Proves how many `x` meet `matrix · x ≡ targets (mod modulus)`, with one row per target.
///
/// A short row is read as ending in zeros. A modulus of 0 has no solutions.
///
/// ```
/// use puzzlewright_solver::{Fuel, Verdict, modular};
///
/// let fuel = &mut Fuel::new(1_000);
/// let coupled = [vec![2, 3], vec![1, 1]];
/// assert_eq!(modular::solve(&coupled, &[1, 2], 6, fuel), Verdict::Unique(vec![5, 3]));
/// assert_eq!(modular::solve(&[vec![2]], &[4], 6, fuel), Verdict::Several(vec![2], vec![5]));
/// ```
pub fn solve(
    matrix: &[Vec<i32>],
    targets: &[i32],
    modulus: u16,
    fuel: &mut Fuel,
) -> Verdict<Vec<u16>> {
    if modulus == 0 {
        return Verdict::None;
    }
    let mut system = System::new(matrix, targets, modulus.into());
    let (equations, unknowns) = (system.rows.len(), system.unknowns);
    if fuel.burn((equations * unknowns * (equations + unknowns) / 4) as u64).is_err() {
        return Verdict::Unknown;
    }
    (0..equations.min(unknowns)).for_each(|pivot| system.isolate(pivot));
    let parts = (0..equations.max(unknowns)).map(|index| system.solve_diagonal(index));
    Verdict::of_parts(parts).map(|values| system.in_original_unknowns(&values))
}

struct System {
    modulus: i64,
    unknowns: usize,
    /// Each equation's coefficients, then its target.
    rows: Vec<Vec<i64>>,
    /// Each original unknown as a combination of the current ones.
    basis: Vec<Vec<i64>>,
}

impl System {
    fn new(matrix: &[Vec<i32>], targets: &[i32], modulus: i64) -> Self {
        let unknowns = matrix.iter().map(Vec::len).max().unwrap_or(0);
        let rows = matrix.iter().zip(targets).map(|(row, &target)| {
            let padded = (0..unknowns).map(|column| row.get(column).copied().unwrap_or(0));
            padded.chain([target]).map(|value| i64::from(value).rem_euclid(modulus)).collect()
        });
        let unit = |one| (0..unknowns).map(|column| i64::from(column == one)).collect();
        Self { modulus, unknowns, rows: rows.collect(), basis: (0..unknowns).map(unit).collect() }
    }

    /// Clears the pivot's row and column. Clearing one can refill the other, but only by making
    /// the pivot smaller, so this ends.
    fn isolate(&mut self, pivot: usize) {
        loop {
            (pivot + 1..self.rows.len()).for_each(|row| self.clear_below(pivot, row));
            (pivot + 1..self.unknowns).for_each(|column| self.clear_beside(pivot, column));
            if self.rows[pivot + 1..].iter().all(|row| row[pivot] == 0) {
                return;
            }
        }
    }

    fn clear_below(&mut self, pivot: usize, row: usize) {
        while self.rows[row][pivot] != 0 {
            let times = self.rows[row][pivot].checked_div(self.rows[pivot][pivot]).unwrap_or(0);
            for column in 0..=self.unknowns {
                let reduced = self.rows[row][column] - times * self.rows[pivot][column];
                self.rows[row][column] = reduced.rem_euclid(self.modulus);
            }
            if self.rows[row][pivot] != 0 {
                self.rows.swap(pivot, row);
            }
        }
    }

    fn clear_beside(&mut self, pivot: usize, column: usize) {
        while self.rows[pivot][column] != 0 {
            let times = self.rows[pivot][column].checked_div(self.rows[pivot][pivot]).unwrap_or(0);
            let remains = self.rows[pivot][column] != times * self.rows[pivot][pivot];
            for row in self.rows.iter_mut().chain(&mut self.basis) {
                row[column] = (row[column] - times * row[pivot]).rem_euclid(self.modulus);
                if remains {
                    row.swap(pivot, column);
                }
            }
        }
    }

    /// Solves the one equation that is left for an unknown. An equation with no unknown of its own
    /// has only to hold.
    fn solve_diagonal(&self, index: usize) -> Verdict<i64> {
        let row = self.rows.get(index);
        let target = row.map_or(0, |row| row[self.unknowns]);
        if index >= self.unknowns {
            return (target == 0).then_some(0).into_iter().collect();
        }
        let factor = row.map_or(0, |row| row[index]);
        (0..self.modulus).filter(|value| factor * value % self.modulus == target).collect()
    }

    fn in_original_unknowns(&self, values: &[i64]) -> Vec<u16> {
        let combine = |row: &Vec<i64>| row.iter().zip(values).map(|(a, b)| a * b).sum::<i64>();
        self.basis.iter().map(|row| (combine(row) % self.modulus) as u16).collect()
    }
}
