//! Fills a grid at random, then removes givens while it stays unique.

use puzzlewright_solver::sudoku::{Grid, House, Sheet, Size, Technique};
use puzzlewright_solver::{Fuel, deduce, ones};

use super::model::weight;
use super::{BLANK_PERCENT, MINIMAL, SIZE, SYMMETRY, Sudoku};
use crate::Rng;
use crate::template::{Params, Proposer, Template};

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

        let mut grid = full_grid(size, rng, fuel)?;
        grid.thin(&groups, cells - blanks, fuel).ok()?;
        may_suit(&grid, params, fuel).then_some(Self(grid))
    }
}

/// Boxes on the diagonal share no line, so they can be filled freely. Renaming the digits of what
/// the solver adds hides its liking for low ones.
fn full_grid(size: Size, rng: &mut Rng, fuel: &mut Fuel) -> Option<Grid> {
    let mut grid = Grid::empty(size);
    for step in 0..size.box_height() {
        let cells = size.cells_of(House::Box(step * (size.box_height() + 1)));
        ones(cells)
            .zip(rng.shuffled(1..=size.side()))
            .for_each(|(cell, digit)| grid.set(cell, digit));
    }
    let (solved, names) = (grid.solve(fuel).any()?, rng.shuffled(1..=size.side()));
    (0..size.cells()).for_each(|cell| grid.set(cell, names[usize::from(solved.get(cell)) - 1]));
    Some(grid)
}

/// Whether the tier's own techniques finish the grid. Most misses end here, before the grader
/// spends its costlier techniques on them.
fn may_suit(grid: &Grid, params: &Params, fuel: &mut Fuel) -> bool {
    let (Some(tier), Some(families)) = (params.tier(), Sudoku::FACTS.ladder.techniques) else {
        return true;
    };
    let of_tier = |technique: &Technique| weight(*technique).family == families[tier.index()];
    let allowed = Technique::ALL.iter().rposition(|it| of_tier(it) && *it != Technique::Trial);
    let trace =
        deduce::trace_with(&Technique::ALL[..=allowed.unwrap_or(0)], &mut Sheet::new(grid), fuel);
    trace.finished && trace.hardest().is_some_and(|hardest| of_tier(&hardest))
}
