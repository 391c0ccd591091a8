//! The modular kernel agrees with brute force, and the two exact searches with each other.

#![no_main]

use arbitrary::Arbitrary;
use libfuzzer_sys::fuzz_target;
use puzzlewright_solver::search::{self, Plans};
use puzzlewright_solver::sliding::Board;
use puzzlewright_solver::{Fuel, Square, Verdict, modular};

#[derive(Arbitrary, Debug)]
enum Case {
    Modular { modulus: u8, equations: [([i8; 3], i8); 3], used: u8 },
    Sliding { swaps: [(u8, u8); 3], has_turntable: bool },
}

fuzz_target!(|case: Case| match case {
    Case::Modular { modulus, equations, used } => {
        let (modulus, equations) =
            (i32::from(modulus % 12 + 1), &equations[..=usize::from(used % 3)]);
        let matrix: Vec<Vec<i32>> =
            equations.iter().map(|(row, _)| row.map(i32::from).into()).collect();
        let targets: Vec<i32> = equations.iter().map(|&(_, target)| target.into()).collect();
        let holds = |x: &Vec<i32>| {
            let value = |row: &Vec<i32>| row.iter().zip(x).map(|(a, b)| a * b).sum::<i32>();
            matrix.iter().zip(&targets).all(|(row, target)| (value(row) - target) % modulus == 0)
        };
        let all = (0..modulus.pow(3))
            .map(|n| vec![n % modulus, n / modulus % modulus, n / modulus / modulus]);
        let verdict = modular::solve(&matrix, &targets, modulus as u16, &mut Fuel::new(10_000));
        assert_eq!(verdict.count(), all.filter(holds).collect::<Verdict<_>>().count());
        verdict.map(|x| assert!(holds(&x.into_iter().map(i32::from).collect())));
    }
    Case::Sliding { swaps, has_turntable } => {
        let mut cells = [1, 2, 3, 4, 5, 6, 7, 8, 0];
        swaps
            .into_iter()
            .for_each(|(one, other)| cells.swap(usize::from(one % 9), usize::from(other % 9)));
        let board = Board::new(3, &cells, has_turntable.then_some(Square::default())).unwrap();
        let summary =
            |plans: Verdict<Vec<_>>| Some((plans.count()?, plans.any().map(|plan| plan.len())));
        if let Some(deepening @ (1.., _)) =
            summary(board.solve(Plans::Count, &mut Fuel::new(20_000)))
        {
            let best_first = search::shortest(
                &board.rules(),
                &board.start(),
                Plans::Count,
                &mut Fuel::new(10_000_000),
            );
            assert_eq!(summary(best_first), Some(deepening));
        }
    }
});
