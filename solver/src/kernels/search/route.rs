//! The plan that hints are following.

use rustc_hash::FxHashMap;

use super::{Problem, quick};
use crate::{Fuel, OutOfFuel};

/// How much a detour trusts the estimate. More finds a way sooner, and a longer one.
const HASTE: u32 = 4;
/// A route that has grown past this many states forgets its side branches.
const MAX_STATES: usize = 2_048;

/// States known to be winnable, each with its next move. A state keeps the move that it was first
/// given, and every move leads to the goal or to a state learnt earlier, so following a route never
/// loops, even though the plans that made it were not the shortest.
///
/// ```
/// use puzzlewright_solver::search::Route;
/// use puzzlewright_solver::sliding::{Board, Move};
/// use puzzlewright_solver::Fuel;
///
/// let board: Board = "3x3:1,2,3,4,5,6,0,7,8".parse()?;
/// let plan = Route::default().plan_from(&board.rules(), &board.start(), &mut Fuel::new(1_000));
/// assert_eq!(plan, Ok(Some(vec![Move::Slide(7), Move::Slide(8)])));
/// # Ok::<(), puzzlewright_solver::ReadError>(())
/// ```
pub struct Route<P: Problem> {
    next: FxHashMap<P::State, (P::Move, P::State)>,
}

impl<P: Problem> Default for Route<P> {
    fn default() -> Self {
        Self { next: FxHashMap::default() }
    }
}

impl<P: Problem> Clone for Route<P> {
    fn clone(&self) -> Self {
        Self { next: self.next.clone() }
    }
}

impl<P: Problem> Route<P> {
    /// Whether the route passes through `state`.
    pub fn knows(&self, state: &P::State) -> bool {
        self.next.contains_key(state)
    }

    /// Learns a winning plan from `start`, as far as the first state that is already known.
    pub fn learn(&mut self, problem: &P, start: &P::State, plan: &[P::Move]) {
        let mut state = start.clone();
        for &wanted in plan {
            let after = problem.after(&state, wanted);
            let Some(after) = after.filter(|_| !self.knows(&state)) else { return };
            self.next.insert(std::mem::replace(&mut state, after.clone()), (wanted, after));
        }
    }

    /// A plan from `state`, which rejoins the route if it is off it. No plan means a dead end.
    pub fn plan_from(
        &mut self,
        problem: &P,
        state: &P::State,
        fuel: &mut Fuel,
    ) -> Result<Option<Vec<P::Move>>, OutOfFuel> {
        let arrived = |state: &P::State| problem.is_goal(state) || self.knows(state);
        let Some(detour) = quick(problem, state, HASTE, arrived, fuel)? else { return Ok(None) };
        self.learn(problem, state, &detour);

        let links = std::iter::successors(self.next.get(state), |(_, after)| self.next.get(after));
        let plan: Vec<_> = links.take(self.next.len()).map(|&(step, _)| step).collect();
        if self.next.len() > MAX_STATES + plan.len() {
            self.next.clear();
            self.learn(problem, state, &plan);
        }
        Ok(Some(plan))
    }
}
