//! Counts a plan as a hand makes it, which may drag one piece over several squares at once.

use puzzlewright_solver::Fuel;
use puzzlewright_solver::search::{self, Plans, Problem};

use super::{MoveOf, Plan, Planner, PositionOf};

impl<T: Planner> Plan<'_, T> {
    /// The fewest runs of one repeated move that make this plan, in any order that the rules allow.
    /// Nothing, if the fuel runs out.
    pub fn strokes(&self, fuel: &mut Fuel) -> Option<usize> {
        let start = (self.start(), vec![false; self.moves.len()]);
        Some(search::shortest(&Strokes(self), &start, Plans::First, fuel).any()?.len())
    }
}

struct Strokes<'a, T: Planner>(&'a Plan<'a, T>);

impl<T: Planner> Problem for Strokes<'_, T> {
    /// A position, and which of the plan's moves have been made.
    type State = (PositionOf<T>, Vec<bool>);
    type Move = MoveOf<T>;

    fn is_goal(&self, (_, is_made): &Self::State) -> bool {
        !is_made.contains(&false)
    }

    fn expand(&self, state: &Self::State, mut visit: impl FnMut(Self::Move, Self::State)) {
        let Plan { moves, search, .. } = self.0;
        let left = || moves.iter().enumerate().filter(|(at, _)| !state.1[*at]);
        for (first, &repeated) in left() {
            if left().any(|(at, it)| at < first && *it == repeated) {
                continue;
            }
            let mut reached = state.clone();
            for (at, _) in left().filter(|(_, it)| **it == repeated) {
                let Some(next) = search.after(&reached.0, repeated) else { break };
                (reached.0, reached.1[at]) = (next, true);
                visit(repeated, reached.clone());
            }
        }
    }
}
