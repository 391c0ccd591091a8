//! The one shortest set of openings, and how hard it is to foresee.

use puzzlewright_kit::frames::moves;
use puzzlewright_kit::naming::written;
use puzzlewright_kit::template::{Grade, Model};
use puzzlewright_solver::search::{self, Plans, Problem, StateMap};
use puzzlewright_solver::{Fuel, Verdict};

use super::rules::Open;
use super::{CHECK_VALVES, Fitting, Fluids, LEVELLING, Litres, MAX_TANKS, SPILLING};

/// Effort for each tank, each special fitting, and each opening that takes a tank away from its
/// mark.
const TANK_EFFORT: f64 = 0.4;
const FITTING_EFFORT: f64 = 1.5;
const DETOUR_EFFORT: f64 = 0.5;

impl Model for Fluids {
    type Answer = Vec<Open>;

    fn prove(&self, fuel: &mut Fuel) -> Verdict<Vec<Open>> {
        search::shortest(self, &self.filled, Plans::Count, fuel)
    }

    fn grade(&self, plan: &Vec<Open>, fuel: &mut Fuel) -> Option<Grade> {
        let fitted = |fitting| self.pipes.iter().filter(|pipe| pipe.fitting == fitting).count();
        let (one_way, overflows) = (fitted(Fitting::OneWay), fitted(Fitting::Overflow));
        let trail = moves::trail(self, self.filled, plan);
        let astray = |litres: Litres, tank: usize| litres[tank].abs_diff(self.marks[tank]);
        let detours = trail.windows(2).filter(|pair| {
            (0..MAX_TANKS).any(|tank| astray(pair[1], tank) > astray(pair[0], tank))
        });
        let score = plan.len() as f64
            + TANK_EFFORT * self.tanks.len() as f64
            + FITTING_EFFORT * (one_way + overflows) as f64
            + DETOUR_EFFORT * detours.count() as f64;
        Some(Grade {
            technique: match (one_way, overflows) {
                (0, 0) => LEVELLING,
                (_, 0) => CHECK_VALVES,
                _ => SPILLING,
            },
            luck: self.chance_from(self.filled, &mut StateMap::default(), fuel)?,
            ..Grade::new(plan.len() as u32, score)
        })
    }

    fn write(&self, plan: &Vec<Open>) -> String {
        written(plan)
    }

    fn par(&self, plan: &Vec<Open>) -> Option<u32> {
        Some(plan.len() as u32)
    }
}

impl Fluids {
    /// The exact chance that opening valves at random ever wins. Water never comes back to where
    /// it was, so the recursion ends.
    fn chance_from(
        &self,
        litres: Litres,
        known: &mut StateMap<Litres, f64>,
        fuel: &mut Fuel,
    ) -> Option<f64> {
        if self.is_goal(&litres) || self.estimate(&litres).is_none() {
            return Some(self.is_goal(&litres).into());
        }
        if let Some(&chance) = known.get(&litres) {
            return Some(chance);
        }
        fuel.burn(2 * self.pipes.len() as u64).ok()?;
        let options = moves::options(self, &litres);
        let chances = options.iter().map(|&(_, next)| self.chance_from(next, known, fuel));
        let total: f64 = chances.sum::<Option<f64>>()?;
        Some(*known.entry(litres).or_insert(total / options.len().max(1) as f64))
    }
}
