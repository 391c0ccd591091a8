//! Par in pushes, and how much of its plan goes against intuition.

use puzzlewright_kit::template::{Grade, Model};
use puzzlewright_solver::search::Plans;
use puzzlewright_solver::sokoban::{Push, Pushes};
use puzzlewright_solver::{Fuel, Verdict};

use super::{CORNERS, ORDER, STRAIGHT, Sokoban};

/// Effort for pushing the same box another way, for going to another box, and for pushing a box
/// no nearer to any goal.
const TURN_EFFORT: f64 = 1.5;
const CHANGE_EFFORT: f64 = 2.0;
const DETOUR_EFFORT: f64 = 1.5;
/// A random walker makes the wanted push next less often than once in this many.
const LEAST_BRANCHING: f64 = 2.0;

impl Model for Sokoban {
    type Answer = Vec<Push>;

    fn prove(&self, fuel: &mut Fuel) -> Verdict<Vec<Push>> {
        self.0.solve(Plans::Count, fuel)
    }

    fn find_one(&self, fuel: &mut Fuel) -> Verdict<Vec<Push>> {
        self.0.solve(Plans::First, fuel)
    }

    fn grade(&self, plan: &Vec<Push>, _: &mut Fuel) -> Option<Grade> {
        let (pushes, end) =
            (Pushes::of(&self.0), |push: &Push| self.0.beside(push.from, push.direction));
        let pairs = |holds: &dyn Fn(&Push, &Push) -> bool| {
            plan.windows(2).filter(|pair| holds(&pair[0], &pair[1])).count()
        };
        let changes = pairs(&|last, next| end(last) != next.from);
        let turns = pairs(&|last, next| end(last) == next.from && last.direction != next.direction);
        let detours = plan
            .iter()
            .filter(|push| pushes.nearest_goal(end(push)) >= pushes.nearest_goal(push.from))
            .count();
        let score = plan.len() as f64
            + TURN_EFFORT * turns as f64
            + CHANGE_EFFORT * changes as f64
            + DETOUR_EFFORT * detours as f64;
        Some(Grade {
            technique: match (changes, turns) {
                (0, 0) => STRAIGHT,
                (0, _) => CORNERS,
                _ => ORDER,
            },
            luck: libm::pow(LEAST_BRANCHING, -((plan.len() + turns) as f64)),
            ..Grade::new(plan.len() as u32, score)
        })
    }

    fn write(&self, plan: &Vec<Push>) -> String {
        self.0.lurd(plan).unwrap_or_default()
    }

    fn par(&self, plan: &Vec<Push>) -> Option<u32> {
        Some(plan.len() as u32)
    }
}
