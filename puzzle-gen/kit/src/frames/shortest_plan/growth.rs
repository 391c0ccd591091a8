//! Builds a puzzle up by small changes, for a proposer.

use puzzlewright_solver::Fuel;
use puzzlewright_solver::search::{self, Plans};

use super::{Plan, Planner};

const TRIES: usize = 300;
/// A change that takes more than this to solve is not kept.
const FUEL_PER_TRY: u64 = 6_000;

/// Tries random changes, such as adding a piece, until the puzzle has one shortest plan whose `merit`
/// is at least `wanted`. It keeps each change that loses no merit, and a change may leave the puzzle
/// ill formed. Nothing, if the tries or the fuel run out first.
pub fn grow<T: Planner>(
    mut puzzle: T,
    wanted: usize,
    fuel: &mut Fuel,
    merit: impl Fn(&Plan<T>) -> usize,
    mut change: impl FnMut(&mut T),
) -> Option<T> {
    let mut best = 0;
    for _ in 0..TRIES {
        let mut changed = puzzle.clone();
        change(&mut changed);
        if changed == puzzle || changed.check().is_err() {
            continue;
        }
        fuel.burn(1).ok()?;
        let (search, state) = (&changed.search(), &changed.start());
        let start = changed.position(search, state);
        let verdict =
            fuel.ration(FUEL_PER_TRY, |fuel| search::shortest(search, &start, Plans::Count, fuel));
        let is_unique = verdict.is_unique();
        let Some(moves) = &verdict.any() else { continue };
        let reached = merit(&Plan { puzzle: &changed, search, state, moves });
        if reached >= wanted && is_unique {
            return Some(changed);
        } else if reached >= best {
            (puzzle, best) = (changed, reached.min(wanted));
        }
    }
    None
}
