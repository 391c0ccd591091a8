//! Puzzlewright as a contestant.

use anyhow::{Context, Result, bail};
use puzzlewright_gen::{Depth, Fuel, Puzzle, Rng, Seed, Tier, catalogue};
use puzzlewright_solver::crossword::{self, Filler, Lexicon};
use puzzlewright_solver::sudoku::{Grid, Size};
use puzzlewright_solver::{ReadError, nonogram};

use crate::contestant::{compete, words};

pub const fn plenty() -> Fuel {
    Fuel::new(u64::MAX)
}

pub fn run(task: &[&str]) -> Result<()> {
    let seed = |line: &str| Ok(Seed::from(line));
    match *task {
        // The whole generator: proposal, proof, grade and filters.
        ["make", template, ref settings @ ..] => {
            let (entry, mut settings) = (catalogue::find(template)?, settings.iter().peekable());
            let tier = settings.next_if(|it| !it.contains('=')).map(|tier| tier.parse());
            let mut knobs = settings.filter_map(|it| it.split_once('='));
            let params = entry.params(tier.transpose()?.map(Tier::nearest));
            let params = knobs.try_fold(params, |params, (key, value)| params.with(key, value))?;
            let text = |made: Result<Puzzle, _>| {
                made.ok().map(|it| it.text().unwrap_or_else(|| it.code()))
            };
            compete(
                seed,
                |seed| entry.job(params.clone(), seed).run(),
                |made| text(made).unwrap_or_default().trim_end().replace('\n', "|"),
            )
        }
        ["par", template] => examine(template, Depth::Par, |found| found.par),
        ["grade", template] => examine(template, Depth::Grade, |found| found.solutions),
        ["sudoku-minimal"] => compete(seed, minimal_sudoku, or_blank),
        ["sudoku-count"] => compete(
            |line| Ok(line.parse::<Grid>()?),
            |grid| grid.solve(&mut plenty()).count(),
            or_blank,
        ),
        ["nonogram-count"] => compete(
            |line| Ok(ReadError::only(nonogram::read(line))?),
            |puzzle| {
                let (web, fuel) = (puzzle.web(), &mut plenty());
                web.verdict(&web.argue(0, fuel), fuel).count()
            },
            or_blank,
        ),
        ["crossword-fill"] => {
            let lexicon = Lexicon::new(words()?);
            let fill = |grid| Filler::new(&grid, &lexicon).count(&mut plenty()).any();
            compete(|line| Ok(line.parse::<crossword::Grid>()?), fill, or_blank)
        }
        _ => bail!("{task:?} is no task"),
    }
}

fn examine<T: ToString>(
    template: &str,
    depth: Depth,
    answer: impl Fn(puzzlewright_gen::Findings) -> Option<T>,
) -> Result<()> {
    let entry = catalogue::find(template)?;
    compete(
        |line| entry.import(line).context("cannot be read"),
        |puzzle| answer(puzzle.examine(depth, &mut plenty())),
        or_blank,
    )
}

/// As the `sudoku` template makes it, before the grade.
fn minimal_sudoku(seed: Seed) -> Option<Grid> {
    let (mut rng, fuel) = (Rng::new(seed), &mut plenty());
    let cells = rng.shuffled((0..81).map(|cell| [cell, cell]));
    let mut grid = Grid::random_solution(Size::Nine, |digits| rng.shuffle(digits), fuel)?;
    grid.thin(&cells, 0, fuel).ok().map(|()| grid)
}

fn or_blank(answer: Option<impl ToString>) -> String {
    answer.map(|it| it.to_string()).unwrap_or_default()
}
