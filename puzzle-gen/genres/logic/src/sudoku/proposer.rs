//! Fills a grid at random, then removes givens while it stays unique.

use puzzlewright_kit::template::{Params, Proposer, Template};
use puzzlewright_kit::{Rng, Tier};
use puzzlewright_solver::sudoku::{Candidate, Grid, Sheet, Size, Technique};
use puzzlewright_solver::{Fuel, deduce};

use super::model::weight;
use super::{BLANK_PERCENT, MINIMAL, SIZE, SYMMETRY, Sudoku};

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
        let mut sheet = Sheet::new(&grid);
        match fit(&mut sheet, tier, fuel) {
            Fit::Right => Some(Self(grid)),
            Fit::TooHard if !is_minimal && blanks == cells => {
                let open = groups.iter().filter(|group| sheet.grid().get(group[0]) == 0);
                let given = |cell| Candidate { cell: cell as u8, digit: solution.get(cell) };
                mend(&grid, &sheet, open.map(|group| group.map(given)), tier, fuel).map(Self)
            }
            _ => None,
        }
    }
}

/// One more given, or a symmetric pair, often mends a grid that is too hard, for far less than
/// starting again. Each of `offers` is tried alone.
fn mend(
    grid: &Grid,
    stalled: &Sheet,
    offers: impl Iterator<Item = [Candidate; 2]>,
    tier: Tier,
    fuel: &mut Fuel,
) -> Option<Grid> {
    let mut stalls = 0;
    for offer in offers {
        let (mut eased, mut onward) = (*grid, stalled.clone());
        for given in offer {
            eased.set(given.cell.into(), given.digit);
            onward.place(given);
        }
        // Going on from the stall is the quicker way to see that it is still too hard.
        if fit(&mut onward, tier, fuel) == Fit::TooHard {
            stalls = Some(stalls + 1).filter(|&stalls| stalls <= MOST_STALLS)?;
        } else if fit(&mut Sheet::new(&eased), tier, fuel) == Fit::Right {
            return Some(eased);
        }
    }
    None
}

/// How a grid suits a tier's techniques.
#[derive(PartialEq)]
enum Fit {
    TooEasy,
    Right,
    TooHard,
}

/// Reasons as far as the tier's techniques go. Most misses end here, before the grader spends its
/// costlier techniques on them.
fn fit(sheet: &mut Sheet, tier: Tier, fuel: &mut Fuel) -> Fit {
    let family = Sudoku::FACTS.ladder.techniques.map(|families| families[tier.index()]);
    let of_tier = |technique: &Technique| Some(weight(*technique).family) == family;
    let last = Technique::ALL.iter().rposition(|it| of_tier(it) && *it != Technique::Trial);
    let trace = match &Technique::ALL[..=last.unwrap_or(0)] {
        &[.., hardest] if hardest > Technique::Locked => sheet.skim(hardest, fuel),
        allowed => deduce::trace_with(allowed, sheet, fuel),
    };
    match trace.hardest() {
        _ if !trace.finished => Fit::TooHard,
        Some(hardest) if of_tier(&hardest) => Fit::Right,
        _ => Fit::TooEasy,
    }
}
