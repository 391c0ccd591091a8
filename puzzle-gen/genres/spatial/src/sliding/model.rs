//! Par and its one plan, and how much of that plan goes against intuition.

use puzzlewright_kit::template::{Grade, Model};
use puzzlewright_solver::search::{Plans, Problem};
use puzzlewright_solver::sliding::{BLOCKED, Move};
use puzzlewright_solver::{Fuel, Verdict};

use super::{DIRECT, Sliding, TURNS};

/// People resist taking a tile further from home, and find a turn hard to picture.
const DETOUR_EFFORT: f64 = 2.0;
const TURN_EFFORT: f64 = 3.0;
/// Taking in the board, by the cell and by the block.
const CELL_EFFORT: f64 = 0.25;
const BLOCK_EFFORT: f64 = 1.0;
/// About how often a random walk comes back to the plan and tries again.
const RANDOM_RETRIES: f64 = 6.0;

impl Model for Sliding {
    type Answer = Vec<Move>;

    fn prove(&self, fuel: &mut Fuel) -> Verdict<Vec<Move>> {
        self.0.solve(Plans::Count, fuel)
    }

    fn find_one(&self, fuel: &mut Fuel) -> Verdict<Vec<Move>> {
        self.0.solve(Plans::First, fuel)
    }

    fn grade(&self, plan: &Vec<Move>, _: &mut Fuel) -> Option<Grade> {
        let (rules, cells) = (self.0.rules(), self.0.cells());
        let blocks = cells.iter().filter(|&&cell| cell == BLOCKED).count();
        let mut score = CELL_EFFORT * cells.len() as f64 + BLOCK_EFFORT * blocks as f64;
        let (mut position, mut ways) = (self.0.start(), 1.0);
        for &step in plan {
            let next = rules.after(&position, step)?;
            let is_detour = rules.quarters_from_home(&next) > rules.quarters_from_home(&position);
            score += 1.0
                + DETOUR_EFFORT * f64::from(is_detour)
                + TURN_EFFORT * f64::from(step == Move::Turn);
            // In a corridor the only way is onward, so a random walk cannot go wrong there.
            ways *= (self.0.neighbours(position.gap()).count().max(2) - 1) as f64;
            position = next;
        }
        Some(Grade {
            technique: if plan.contains(&Move::Turn) { TURNS } else { DIRECT },
            luck: RANDOM_RETRIES / ways,
            ..Grade::new(plan.len() as u32, score)
        })
    }

    fn write(&self, plan: &Vec<Move>) -> String {
        plan.iter().map(Move::to_string).collect::<Vec<_>>().join(", ")
    }

    fn par(&self, plan: &Vec<Move>) -> Option<u32> {
        Some(plan.len() as u32)
    }
}
