//! The one quickest way across, and how much looking ahead it takes.

use puzzlewright_kit::frames::moves;
use puzzlewright_kit::naming::written;
use puzzlewright_kit::template::{Grade, Model, Rules};
use puzzlewright_solver::search::{self, Plans, Problem};
use puzzlewright_solver::{Fuel, Verdict};

use super::rules::{Action, Rider};
use super::{CYCLE, MAX_LIFTS, Platforms};

const WAIT_EFFORT: f64 = 0.4;
const JET_EFFORT: f64 = 1.0;
/// Letting a safe jump go by, because it leads into a flame later.
const RESTRAINT_EFFORT: f64 = 2.0;

impl Model for Platforms {
    type Answer = Vec<Action>;

    fn prove(&self, fuel: &mut Fuel) -> Verdict<Vec<Action>> {
        search::shortest(self, &self.start(), Plans::Count, fuel)
    }

    fn grade(&self, plan: &Vec<Action>, _: &mut Fuel) -> Option<Grade> {
        let waits = plan.iter().filter(|&&action| action == Action::Wait).count();
        let trail = moves::trail(self, self.start(), plan);
        let restraints = plan.iter().zip(&trail).filter(|&(&action, at)| {
            action != Action::JumpRight && self.after(at, Action::JumpRight).is_some()
        });
        let (jumps, jets) =
            (plan.len() - waits, self.lifts.iter().filter_map(|lift| lift.jet).count());
        let score = jumps as f64
            + WAIT_EFFORT * waits as f64
            + JET_EFFORT * jets as f64
            + RESTRAINT_EFFORT * restraints.count() as f64;
        Some(Grade::new(jumps as u32, score).one_in(1.0 / self.chance_of_a_blind_run()))
    }

    fn write(&self, plan: &Vec<Action>) -> String {
        written(plan)
    }

    fn par(&self, plan: &Vec<Action>) -> Option<u32> {
        Some(plan.len() as u32)
    }
}

impl Platforms {
    /// The chance that random actions get across before the first fall.
    fn chance_of_a_blind_run(&self) -> f64 {
        let (mut chances, mut won) = ([0.0; MAX_LIFTS], 0.0);
        let last = self.lifts.len() - 1;
        chances[0] = 1.0;
        for turn in (0..CYCLE).cycle().take(2 * usize::from(CYCLE)) {
            let before = std::mem::take(&mut chances);
            for (lift, chance) in (0..).zip(&before[..last]) {
                let choices = if lift == 0 { 2.0 } else { 3.0 };
                self.expand(&Rider { lift, turn }, |_, next| {
                    chances[usize::from(next.lift)] += chance / choices
                });
            }
            won += chances[last];
        }
        won
    }
}
