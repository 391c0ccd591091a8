//! States each line to a SAT solver as a choice among all the ways to paint it.

use puzzlewright_kit::catalogue::Entry;

use super::*;

const LONGEST: u8 = 12;

impl CrossCheck for Nonogram {
    fn recount(&self) -> Option<u8> {
        let puzzle = Some(&self.0).filter(|it| it.width().max(it.height()) <= LONGEST)?;
        let mut formula = Formula::default();
        let painted = formula.variables(puzzle.cells());
        let is =
            |cell: usize, is_painted: bool| if is_painted { painted[cell] } else { !painted[cell] };
        for (line, runs) in puzzle.lines().enumerate() {
            let has_runs = |&bits: &u32| {
                let mut rest = bits;
                let mut take = || {
                    rest = rest.checked_shr(rest.trailing_zeros()).unwrap_or(0);
                    let run = rest.trailing_ones();
                    rest >>= run;
                    run as u8
                };
                runs.iter().chain([&0]).all(|&run| take() == run)
            };
            let ways: Vec<u32> = (0..1 << puzzle.cells_of(line).count()).filter(has_runs).collect();
            let chosen = formula.variables(ways.len());
            for (bits, &way) in ways.iter().zip(&chosen) {
                puzzle
                    .cells_of(line)
                    .enumerate()
                    .for_each(|(at, cell)| formula.any([!way, is(cell, bits >> at & 1 == 1)]));
            }
            formula.any(chosen);
        }
        (0..puzzle.cells())
            .filter_map(|cell| Some(is(cell, puzzle.given(cell)? == PAINTED)))
            .for_each(|given| formula.any([given]));
        Some(formula.count(&painted))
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
            .filter(|_| self.0.width() <= LONGEST)
            .map(|picture| Nonogram(clues(picture)))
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
