//! Counts moves as a hand makes them, which may drag one piece over several squares at once.

use std::iter::successors;

use puzzlewright_solver::Fuel;
use puzzlewright_solver::search::{self, Plans, Problem};

use super::{Plan, Planner};

/// No board is wider, so this only stops a move that could be repeated for ever.
const LONGEST_STROKE: usize = 32;

impl<T: Planner> Plan<'_, T> {
    /// The fewest runs of one repeated move that win from where this plan begins, by any way.
    /// Nothing, if the fuel runs out.
    pub fn strokes(&self, fuel: &mut Fuel) -> Option<usize> {
        let strokes = Strokes(self.search);
        Some(search::shortest(&strokes, &self.start(), Plans::First, fuel).any()?.len())
    }
}

struct Strokes<'a, P>(&'a P);

impl<P: Problem> Problem for Strokes<'_, P> {
    type State = P::State;
    type Move = P::Move;

    fn is_goal(&self, state: &P::State) -> bool {
        self.0.is_goal(state)
    }

    fn expand(&self, state: &P::State, mut visit: impl FnMut(P::Move, P::State)) {
        self.0.expand(state, |made, next| {
            let run = successors(Some(next), |reached| self.0.after(reached, made));
            run.take(LONGEST_STROKE).for_each(|reached| visit(made, reached));
        });
    }
}
