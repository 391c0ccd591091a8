//! Counts moves as a hand makes them, which may drag one piece over several squares at once.

use std::iter::successors;

use puzzlewright_solver::Fuel;
use puzzlewright_solver::search::{self, Plans, Problem};

use super::{Plan, Planner};

/// No hand drags further, and a piece on a ring could otherwise go round for ever.
const LONGEST_STROKE: usize = 64;

impl<T: Planner> Plan<'_, T> {
    /// The fewest runs of one repeated move that win from where this plan begins. Nothing, if the
    /// fuel runs out.
    pub fn strokes(&self, fuel: &mut Fuel) -> Option<usize> {
        Some(
            search::shortest(&Strokes(self.search), &self.start(), Plans::First, fuel).any()?.len(),
        )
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
        self.0.expand(state, |made, first| {
            let stops = successors(Some(first), |at| self.0.after(at, made));
            stops.take(LONGEST_STROKE).for_each(|stop| visit(made, stop));
        });
    }
}
