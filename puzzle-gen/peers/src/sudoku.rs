//! Sudoku, beside the `sudoku` crate and Tatham's Solo.

use std::hint::black_box;

use puzzlewright_solver::Fuel;
use puzzlewright_solver::sudoku::{self as ours, Grid};
use sudoku::{Sudoku, Symmetry};

use crate::race::{Race, data, generate, tatham, time};

const CRATE: &str = "`sudoku` 0.8";

fn grids(file: &str) -> Vec<Grid> {
    ours::read(&data(&format!("sudoku/{file}"))).into_iter().collect::<Result<_, _>>().expect(file)
}

pub fn races() -> Vec<Race> {
    let files = [
        "17-clue.txt",
        "top1465.txt",
        "hardest.txt",
        "several-solutions.txt",
        "rated.txt",
        "human-times.csv",
    ];
    let counting = files.map(|file| {
        let ours = move || {
            time(&grids(file), |grid| {
                grid.solve(&mut Fuel::new(u64::MAX)).count().map_or(9, u64::from)
            })
        };
        let peer = move || {
            let puzzles: Vec<_> = grids(file)
                .iter()
                .map(|grid| Sudoku::from_bytes_slice(grid.digits()).expect(file))
                .collect();
            time(&puzzles, |puzzle| puzzle.solutions_count_up_to(2) as u64)
        };
        Race::new(&format!("Count solutions, {file}"), CRATE, ours, peer)
    });
    let minimal = Race::new(
        "Make a minimal 9×9 (ours graded too)",
        CRATE,
        || generate("sudoku", None, &[("minimal", "true")], 1_000),
        || {
            time(&[(); 1_000], |()| {
                u64::from(black_box(Sudoku::generate_with_symmetry(Symmetry::None)).is_solved())
            })
        },
    );
    let graded = [(7, "3x3di"), (8, "3x3da"), (10, "3x3de")].map(|(tier, params)| {
        let name = format!("Make a 9×9 at tier {tier} (`{params}`)");
        Race::new(
            &name,
            "Solo",
            move || generate("sudoku", Some(tier), &[], 400),
            move || tatham("solo", params, 40),
        )
    });
    counting.into_iter().chain([minimal]).chain(graded).collect()
}
