//! The vector counter agrees with the general kernel, and no technique contradicts a solution.

#![no_main]

use libfuzzer_sys::fuzz_target;
use puzzlewright_solver::sudoku::{Grid, Sheet};
use puzzlewright_solver::{Fuel, deduce};

const FULL: &str =
    "632574891918363725457921386285749163176283549394615287523897614749136258861452937";

fuzz_target!(|input: (u128, Vec<(u8, u8)>)| {
    let (kept, edits) = input;
    let mut grid: Grid = FULL.parse().unwrap();
    (0..81).filter(|cell| kept >> cell & 1 == 0).for_each(|cell| grid.set(cell, 0));
    edits
        .into_iter()
        .take(8)
        .for_each(|(cell, digit)| grid.set(usize::from(cell % 81), digit % 10));

    let (fast, plain) =
        (grid.solve(&mut Fuel::new(200_000)), grid.solve_plainly(&mut Fuel::new(200_000)));
    if let Some((fast, plain)) = fast.count().zip(plain.count()) {
        assert_eq!(fast, plain, "{grid}");
    }
    if let Some(solution) = fast.any() {
        let mut sheet = Sheet::new(&grid);
        deduce::trace(&mut sheet, &mut Fuel::new(20_000));
        assert!(solution.is_solved(), "{grid}");
        for cell in 0..81 {
            let digit = solution.get(cell);
            assert!(
                sheet.grid().get(cell) == digit || sheet.digits_in(cell) >> digit & 1 == 1,
                "{grid}"
            );
        }
    }
});
