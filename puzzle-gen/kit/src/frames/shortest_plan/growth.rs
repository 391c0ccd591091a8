//! Builds a puzzle up to a par, for a proposer.

use puzzlewright_solver::Fuel;

use super::Planner;
use crate::template::Model;

const TRIES: usize = 120;
/// A change that takes more than this to solve is not kept.
const FUEL_PER_TRY: u64 = 10_000;

/// Tries random changes, such as adding a piece. It keeps those that raise par toward `wanted`, and
/// from there those that leave par alone, which are decoys. A change may leave the puzzle ill formed.
pub fn grow_to_par<T: Planner>(
    mut puzzle: T,
    wanted: usize,
    fuel: &mut Fuel,
    mut change: impl FnMut(&mut T),
) -> T {
    let mut par_of = |puzzle: &T| {
        puzzle.check().ok()?;
        let plan = fuel.ration(FUEL_PER_TRY, |fuel| puzzle.find_one(fuel)).any()?;
        Some(puzzle.count_moves(&plan))
    };
    let mut par = par_of(&puzzle).unwrap_or(0);
    for _ in 0..TRIES {
        let mut changed = puzzle.clone();
        change(&mut changed);
        if let Some(moves) = par_of(&changed)
            && (moves == wanted || (par + 1..wanted).contains(&moves))
        {
            (puzzle, par) = (changed, moves);
        }
    }
    puzzle
}
