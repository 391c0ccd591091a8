//! Counts solutions with a SAT solver.

use puzzlewright_kit::conformance::{CrossCheck, Formula, Recount, least_image};

use super::Sudoku;

impl CrossCheck for Sudoku {
    fn recount(&self) -> Recount {
        let side = usize::from(self.side());
        let (box_height, box_width) = (side.isqrt(), side / side.isqrt());
        let mut formula = Formula::default();
        let holds: Vec<_> = (0..side * side).map(|_| formula.variables(side)).collect();
        for (choices, &given) in holds.iter().zip(self.0.digits()) {
            formula.exactly_one(choices.iter().copied());
            if given != 0 {
                formula.any([choices[usize::from(given) - 1]]);
            }
        }
        for (house, digit) in (0..side).flat_map(|house| (0..side).map(move |digit| (house, digit)))
        {
            let corner = house / box_height * box_height * side + house % box_height * box_width;
            formula.exactly_one((0..side).map(|at| holds[house * side + at][digit]));
            formula.exactly_one((0..side).map(|at| holds[at * side + house][digit]));
            formula.exactly_one(
                (0..side).map(|at| holds[corner + at / box_width * side + at % box_width][digit]),
            );
        }
        formula.count(&holds.concat())
    }

    fn loosened(&self) -> Vec<Self> {
        let without = |cells: usize| {
            let mut grid = self.0;
            (0..cells).for_each(|cell| grid.set(cell, 0));
            Self(grid)
        };
        vec![without(3), without(2 * usize::from(self.side()))]
    }

    fn essence(&self) -> String {
        least_image(self.0.digits(), self.side().into(), |digits| {
            let first_seen =
                |digit: &u8| digits.iter().position(|other| other == digit).filter(|_| *digit != 0);
            format!("{:?}", digits.iter().map(first_seen).collect::<Vec<_>>())
        })
    }
}
