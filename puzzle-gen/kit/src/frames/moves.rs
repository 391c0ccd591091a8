//! What the puzzles of moves share.

use std::fmt;

use puzzlewright_solver::search::{self, Plans, Problem, Route};
use puzzlewright_solver::{Direction, Fuel, OutOfFuel, Verdict};

use crate::scene::{Effect, Icon, Point};
use crate::template::Stuck;
use crate::{Phrase, Rng};

/// Thirty seconds of random clicking.
const RANDOM_MOVES: usize = 60;
const PLAYOUTS: u32 = 48;

/// A direction as it is typed.
pub const fn word(direction: Direction) -> &'static str {
    ["up", "right", "down", "left"][direction as usize]
}

/// The player's figure.
pub const WALKER: Icon = Icon {
    name: "you",
    path: "M12 2.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 1 0 0-5M12 8v7M6.5 12.5L12 9.5l5.5 3M8 21.5l4-6.5l4 6.5",
};

/// The action of one step across a grid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Go(pub Direction);

impl Go {
    /// Reads `go up`, or just `up`.
    pub fn parse(words: &[&str]) -> Option<Self> {
        let (["go", typed] | [typed]) = *words else { return None };
        Direction::ALL.into_iter().find(|&way| word(way) == typed).map(Self)
    }
}

impl fmt::Display for Go {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "go {}", word(self.0))
    }
}

/// The effect of an element that travels through `path`.
pub fn motion(element: impl ToString, path: impl Into<Vec<Point>>) -> Effect {
    Effect::Motion { element: element.to_string(), path: path.into() }
}

/// A route that knows a shortest plan from `start`, or failing that any plan.
pub fn route<P: Problem>(problem: &P, start: &P::State, fuel: &mut Fuel) -> Route<P> {
    let mut route = Route::default();
    match fuel
        .ration(fuel.left() / 2, |fuel| search::shortest(problem, start, Plans::First, fuel))
        .any()
    {
        Some(plan) => route.learn(problem, start, &plan),
        None => drop(route.plan_from(problem, start, fuel)),
    }
    route
}

/// The plan that `route` follows from `state`. At a dead end, `why` names the cause and the
/// element that shows it.
pub fn plan<P: Problem>(
    route: &mut Route<P>,
    problem: &P,
    state: &P::State,
    fuel: &mut Fuel,
    why: impl FnOnce() -> (Phrase, String),
) -> Result<Vec<P::Move>, Stuck> {
    let plan = route.plan_from(problem, state, fuel).map_err(|OutOfFuel| Stuck::Unsure)?;
    plan.ok_or_else(|| dead_end(why()))
}

/// Like [`plan`], for a puzzle so small that each hint can afford the shortest.
pub fn shortest_plan<P: Problem>(
    problem: &P,
    state: &P::State,
    fuel: &mut Fuel,
    why: impl FnOnce() -> (Phrase, String),
) -> Result<Vec<P::Move>, Stuck> {
    match search::shortest(problem, state, Plans::First, fuel) {
        Verdict::None => Err(dead_end(why())),
        verdict => verdict.any().ok_or(Stuck::Unsure),
    }
}

fn dead_end((why, focus): (Phrase, String)) -> Stuck {
    Stuck::DeadEnd { why, focus: vec![focus] }
}

/// The states that `plan` passes through, `start` first.
pub fn trail<P: Problem>(problem: &P, start: P::State, plan: &[P::Move]) -> Vec<P::State> {
    let mut steps = plan.iter();
    std::iter::successors(Some(start), |state| problem.after(state, *steps.next()?)).collect()
}

/// Each legal move, with the state that it leads to.
pub fn options<P: Problem>(problem: &P, state: &P::State) -> Vec<(P::Move, P::State)> {
    let mut options = Vec::new();
    problem.expand(state, |step, next| options.push((step, next)));
    options
}

/// The share of seeded random playouts that win, tripled because they are few.
pub fn luck<P: Problem>(problem: &P, start: &P::State) -> f64 {
    let (mut rng, mut nexts) = (Rng::new(0.into()), Vec::new());
    let mut wins = |_: &u32| {
        let walk = std::iter::successors(Some(start.clone()), |state| {
            nexts.clear();
            problem.expand(state, |_, next| nexts.push(next));
            problem.estimate(state).and(nexts.get(rng.below(nexts.len())).cloned())
        });
        walk.take(RANDOM_MOVES + 1).any(|state| problem.is_goal(&state))
    };
    3.0 * (0..PLAYOUTS).filter(&mut wins).count() as f64 / f64::from(PLAYOUTS)
}
