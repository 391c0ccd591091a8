//! Fills a grid at random, then removes givens while it stays unique.

use puzzlewright_solver::sudoku::{Grid, Sheet, Size, Technique};
use puzzlewright_solver::{Fuel, deduce};

use super::model::weight;
use super::{BLANK_PERCENT, MINIMAL, SIZE, SYMMETRY, Sudoku};
use crate::template::{Params, Proposer, Template};
use crate::{Rng, Tier};

/// A grid that is still too hard with so many different givens added is not worth mending.
const MOST_STALLS: usize = 8;

impl Proposer for Sudoku {
    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let size = Size::with_side(params.count(&SIZE))?;
        let (cells, is_minimal) = (size.cells(), params.is_on(&MINIMAL));
        let is_symmetric =
            params.is_on(&SYMMETRY) && (!is_minimal || params.chosen(&SYMMETRY).is_some());
        let groups = match is_symmetric {
            true => rng.shuffled((0..cells.div_ceil(2)).map(|cell| [cell, cells - 1 - cell])),
            false => rng.shuffled((0..cells).map(|cell| [cell, cell])),
        };
        let blanks =
            if is_minimal { cells } else { (cells * params.count(&BLANK_PERCENT)).div_ceil(100) };

        let solution = Grid::random_solution(size, |digits| rng.shuffle(digits), fuel)?;
        let mut grid = solution;
        grid.thin(&groups, cells - blanks, fuel).ok()?;
        let Some(tier) = params.tier() else { return Some(Self(grid)) };
        let stalled = match fit(&grid, tier, fuel) {
            Fit::Right => return Some(Self(grid)),
            Fit::Stalls(reached) if !is_minimal && blanks == cells => reached,
            _ => return None,
        };
        // One more given often mends a grid that is too hard, for far less than starting again.
        let mut stalls = 0;
        for group in groups.iter().filter(|group| stalled.get(group[0]) == 0) {
            let mut eased = grid;
            group.iter().for_each(|&cell| eased.set(cell, solution.get(cell)));
            match fit(&eased, tier, fuel) {
                Fit::Right => return Some(Self(eased)),
                Fit::Stalls(_) if stalls == MOST_STALLS => break,
                Fit::Stalls(_) => stalls += 1,
                Fit::TooEasy => {}
            }
        }
        None
    }
}

/// How a grid suits a tier's techniques.
enum Fit {
    Right,
    /// They get only this far.
    Stalls(Grid),
    TooEasy,
}

/// Most misses end here, before the grader spends its costlier techniques on them.
fn fit(grid: &Grid, tier: Tier, fuel: &mut Fuel) -> Fit {
    let family = Sudoku::FACTS.ladder.techniques.map(|families| families[tier.index()]);
    let of_tier = |technique: &Technique| Some(weight(*technique).family) == family;
    let hardest = Technique::ALL.iter().rposition(|it| of_tier(it) && *it != Technique::Trial);
    let (allowed, mut sheet) = (&Technique::ALL[..=hardest.unwrap_or(0)], Sheet::new(grid));
    let trace = match allowed.last() {
        Some(&hardest) if hardest > Technique::Locked => sheet.skim(hardest, fuel),
        _ => deduce::trace_with(allowed, &mut sheet, fuel),
    };
    match trace.hardest() {
        _ if !trace.finished => Fit::Stalls(*sheet.grid()),
        Some(hardest) if of_tier(&hardest) => Fit::Right,
        _ => Fit::TooEasy,
    }
}
