//! States each line to a SAT solver, with a variable for each place where a run could start.

use super::Action;
use puzzlewright_kit::TypedGame;
use puzzlewright_kit::catalogue::Entry;
use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Formula, Recount, sorted};
use puzzlewright_kit::frames::fill_in::Tutor;
use puzzlewright_solver::Square;
use puzzlewright_solver::nonogram::EMPTY;
use puzzlewright_solver::{Fuel, nonogram};

use super::Nonogram;

/// Past this width, the proof of a scattering of cells takes too long.
const WIDEST_LOOSENED: u8 = 12;

impl CrossCheck for Nonogram {
    fn recount(&self) -> Recount {
        let (puzzle, mut formula) = (&self.0, Formula::default());
        let painted = formula.variables(puzzle.cells());
        for (line, runs) in puzzle.lines().enumerate() {
            let cells: Vec<_> = puzzle.cells_of(line).map(|cell| painted[cell]).collect();
            // By cell: it is blank, or one of these placings covers it.
            let mut reasons: Vec<_> = cells.iter().map(|&cell| vec![!cell]).collect();
            let runs = runs.iter().map(|&run| usize::from(run));
            let slack = cells.len() + 1 - runs.clone().map(|run| run + 1).sum::<usize>();
            let (mut earliest, mut before) = (0, Vec::new());
            for run in runs {
                // A run is shifted at least as far from its earliest place as the one before it.
                let shifts = formula.variables(slack + 1);
                formula.exactly_one(shifts.iter().copied());
                for (shift, &chosen) in shifts.iter().enumerate() {
                    before.iter().skip(shift + 1).for_each(|&it| formula.any([!chosen, it]));
                    for at in earliest + shift..earliest + shift + run {
                        formula.any([!chosen, cells[at]]);
                        reasons[at].push(chosen);
                    }
                }
                (earliest, before) = (earliest + run + 1, shifts.iter().map(|&it| !it).collect());
            }
            reasons.into_iter().for_each(|clause| formula.any(clause));
        }
        for (cell, &is_painted) in painted.iter().enumerate() {
            if let Some(given) = puzzle.given(cell) {
                formula.any([is_painted ^ (given == EMPTY)]);
            }
        }
        formula.count(&painted)
    }

    /// The same picture without its givens, and then with only a scattering of its cells.
    fn loosened(&self) -> Vec<Self> {
        let picture = self.study(&mut Fuel::new(u64::MAX)).unwrap().verdict.any().unwrap();
        let sparse = picture
            .iter()
            .enumerate()
            .map(|(cell, value)| value & u8::from(cell % 7 == 0))
            .collect();
        let clues = |picture: Vec<u8>| {
            nonogram::Nonogram::of_picture(self.0.width(), self.0.height(), &picture).unwrap()
        };
        [picture, sparse]
            .into_iter()
            .filter(|_| self.0.width() <= WIDEST_LOOSENED)
            .map(|picture| Self(clues(picture), String::new()))
            .collect()
    }

    fn essence(&self) -> String {
        sorted(self.0.lines().map(sorted))
    }
}

#[test]
fn either_diagonal_wins_an_ambiguous_import() {
    for moves in [["paint r1c1", "paint r2c2"], ["paint r1c2", "paint r2c1"]] {
        let mut game = Entry::of::<Nonogram>().import("2x2:1/1/1/1").unwrap().play();
        moves.iter().for_each(|action| drop(game.act(action).unwrap()));
        assert_eq!(game.status(), puzzlewright_kit::Status::Solved);
    }
}

impl DepthCheck for Nonogram {
    const LAZY_WAY: &str = "paint each row's runs together in its middle";

    fn play_lazily(game: &mut TypedGame<Self>) {
        let board = game.board().puzzle;
        for (row, runs) in (0..).zip(board.rows) {
            let mut column = (board.width + 1 - runs.iter().map(|run| run + 1).sum::<u8>()) / 2;
            for run in runs {
                (column..column + run)
                    .for_each(|column| drop(game.act(Action::Paint(Square { row, column }))));
                column += run + 1;
            }
        }
    }

    /// What the picture is of.
    fn shape(&self, _: &[String]) -> Option<String> {
        Some(self.1.clone())
    }
}

#[test]
fn no_small_picture_is_a_slab() {
    for (tier, seed) in (1..=5).flat_map(|tier| (410..420).map(move |seed| (tier, seed))) {
        let tier = puzzlewright_kit::Tier::nearest(tier);
        let puzzle = Entry::of::<Nonogram>().generate(tier, seed.into()).unwrap();
        let puzzle = puzzlewright_kit::TypedPuzzle::<Nonogram>::try_from(puzzle).unwrap();
        let grid = &puzzle.0;
        let painted = |runs: &[u8]| runs.iter().map(|&it| usize::from(it)).sum::<usize>();
        let lines = || grid.lines().map(painted).enumerate();
        let full = lines().filter(|&(line, paint)| paint == grid.cells_of(line).count()).count();
        let paint = lines().map(|it| it.1).sum::<usize>() / 2;
        assert!(full <= 2 && 10 * paint < 7 * grid.cells(), "{puzzle:?}");
    }
}
