//! IDA*: depth-first search under a bound that rises until a plan fits.

use super::{Plans, Problem};
use crate::{Fuel, OutOfFuel, Verdict, Witnesses};

/// Bounds the recursion whatever the fuel.
const MAX_PLAN_MOVES: u32 = 500;

/// Proves the shortest plans from `start` in constant memory. Where moves can go round in circles
/// it cannot prove that there is no plan, so rule that out first or through the estimate.
pub fn deepening<P: Problem>(
    problem: &P,
    start: &P::State,
    plans: Plans,
    fuel: &mut Fuel,
) -> Verdict<Vec<P::Move>> {
    let mut bound = problem.estimate(start);
    while let Some(limit) = bound {
        if limit > MAX_PLAN_MOVES {
            return Verdict::Unknown;
        }
        let mut pass = Pass {
            problem,
            plans,
            fuel,
            limit,
            next_limit: None,
            path: Vec::new(),
            witnesses: Witnesses::default(),
            ended: None,
        };
        pass.visit(start);
        bound = pass.next_limit;
        match pass.witnesses.verdict(pass.ended.unwrap_or(Ok(()))) {
            Verdict::None => {}
            verdict => return verdict,
        }
    }
    Verdict::None
}

struct Pass<'a, P: Problem> {
    problem: &'a P,
    plans: Plans,
    fuel: &'a mut Fuel,
    limit: u32,
    /// The least total that was over the limit.
    next_limit: Option<u32>,
    path: Vec<P::Move>,
    witnesses: Witnesses<Vec<P::Move>>,
    /// Set when the pass stops early: with enough plans, or with no fuel.
    ended: Option<Result<(), OutOfFuel>>,
}

impl<P: Problem> Pass<'_, P> {
    fn visit(&mut self, state: &P::State) {
        if self.problem.is_goal(state) {
            if self.witnesses.add(self.path.clone()).is_break() || self.plans == Plans::First {
                self.ended = Some(Ok(()));
            }
            return;
        }
        if let Err(spent) = self.fuel.burn(1) {
            self.ended = Some(Err(spent));
            return;
        }
        let (problem, last) = (self.problem, self.path.last().copied());
        problem.expand(state, |step, next| {
            if self.ended.is_some() || last.is_some_and(|last| problem.reverses(last, step)) {
                return;
            }
            let Some(estimate) = problem.estimate(&next) else { return };
            let total = estimate.saturating_add(self.path.len() as u32 + 1);
            if total > self.limit {
                self.next_limit = Some(self.next_limit.map_or(total, |least| least.min(total)));
            } else {
                self.path.push(step);
                self.visit(&next);
                self.path.pop();
            }
        });
    }
}
