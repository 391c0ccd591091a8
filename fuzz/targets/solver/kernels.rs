//! The modular and deduce kernels agree with brute force, and the two exact searches with each other.

#![no_main]

use arbitrary::Arbitrary;
use libfuzzer_sys::fuzz_target;
use puzzlewright_solver::deduce::{Rule, Web};
use puzzlewright_solver::light::{Cell, Room};
use puzzlewright_solver::nonogram::Nonogram;
use puzzlewright_solver::search::{self, Plans};
use puzzlewright_solver::sliding::Board;
use puzzlewright_solver::{Fuel, Square, Verdict, modular};

#[derive(Arbitrary, Debug)]
enum Case {
    Modular { modulus: u8, equations: [([i8; 3], i8); 3], used: u8 },
    Sliding { swaps: [(u8, u8); 3], has_turntable: bool },
    Nonogram { picture: u16, reach: u8 },
    Light { cells: [u8; 12], reach: u8 },
}

fuzz_target!(|case: Case| match case {
    Case::Modular { modulus, equations, used } => {
        congruences(i32::from(modulus % 12 + 1), &equations[..=usize::from(used % 3)])
    }
    Case::Sliding { swaps, has_turntable } => sliding(swaps, has_turntable),
    Case::Nonogram { picture, reach } => nonogram(picture, reach),
    Case::Light { cells, reach } => light(cells, reach),
});

fn congruences(modulus: i32, equations: &[([i8; 3], i8)]) {
    let matrix: Vec<Vec<i32>> =
        equations.iter().map(|(row, _)| row.map(i32::from).into()).collect();
    let targets: Vec<i32> = equations.iter().map(|&(_, target)| target.into()).collect();
    let holds = |x: &[i32; 3]| {
        let value = |row: &Vec<i32>| row.iter().zip(x).map(|(a, b)| a * b).sum::<i32>();
        matrix.iter().zip(&targets).all(|(row, target)| (value(row) - target) % modulus == 0)
    };
    let all =
        (0..modulus.pow(3)).map(|n| [n % modulus, n / modulus % modulus, n / modulus / modulus]);
    let verdict = modular::solve(&matrix, &targets, modulus as u16, &mut Fuel::new(10_000));
    assert_eq!(verdict.count(), all.filter(holds).collect::<Verdict<_>>().count());
    verdict.map(|x| assert!(holds(&std::array::from_fn(|at| x[at].into()))));
}

fn sliding(swaps: [(u8, u8); 3], has_turntable: bool) {
    let mut cells = [1, 2, 3, 4, 5, 6, 7, 8, 0];
    swaps.into_iter().for_each(|(one, other)| cells.swap((one % 9).into(), (other % 9).into()));
    let board = Board::new(3, &cells, has_turntable.then_some(Square::default())).unwrap();
    let summary = |plans: Verdict<Vec<_>>| Some((plans.count()?, plans.any().map(|it| it.len())));
    if let Some(deepening @ (1.., _)) = summary(board.solve(Plans::Count, &mut Fuel::new(20_000))) {
        let fuel = &mut Fuel::new(10_000_000);
        let best_first = search::shortest(&board.rules(), &board.start(), Plans::Count, fuel);
        assert_eq!(summary(best_first), Some(deepening));
    }
}

/// A 4×3 grid of zeros and ones.
type Marks = [u8; 12];

fn marks(bits: u16) -> Marks {
    std::array::from_fn(|at| (bits >> at & 1) as u8)
}

/// Holds the kernel's verdict to one found by trying every grid.
fn agrees(web: &Web<impl Rule>, reach: u8, is_solution: impl Fn(&Marks) -> bool) {
    let fuel = &mut Fuel::new(10_000_000);
    let verdict = web.verdict(&web.argue((reach % 5).into(), fuel), fuel);
    let all: Verdict<Marks> = (0..1 << 12).map(marks).filter(&is_solution).collect();
    assert_eq!(verdict.count(), all.count());
    verdict.map(|values| assert!(is_solution(&values.try_into().unwrap())));
}

fn nonogram(picture: u16, reach: u8) {
    let painted = |marks: &Marks| marks.iter().sum::<u8>();
    let clues = |marks: &Marks| Nonogram::of_picture(4, 3, marks).unwrap();
    let (picture, puzzle) = (marks(picture), clues(&marks(picture)));
    agrees(&puzzle.web(), reach, |it| painted(it) == painted(&picture) && clues(it) == puzzle);
}

fn light(cells: [u8; 12], reach: u8) {
    let cells = cells.map(|cell| match cell % 16 {
        lamps @ 0..=4 => Cell::Numbered(lamps),
        5 => Cell::Wall,
        _ => Cell::Open,
    });
    let room = Room { width: 4, height: 3, cells: cells.into() };
    agrees(&room.web(), reach, |lamps| {
        (0..12).all(|at| match (cells[at], lamps[at]) {
            (Cell::Open, lamp) => room.seen_from(at).any(|it| lamps[it] == 1) == (lamp == 0),
            (Cell::Numbered(count), 0) => room.beside(at).map(|it| lamps[it]).sum::<u8>() == count,
            (_, lamp) => lamp == 0,
        })
    });
}
