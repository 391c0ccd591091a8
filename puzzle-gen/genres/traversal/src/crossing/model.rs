//! The one set of crossings that is fewest and in time.

use puzzlewright_kit::frames::moves;
use puzzlewright_kit::naming::written;
use puzzlewright_kit::template::{Grade, Model};
use puzzlewright_solver::search::{self, Plans};
use puzzlewright_solver::{Fuel, Verdict, ones};

use super::rules::Banks;
use super::timetable::Timetable;
use super::{Crossing, FERRYING, Group, PAIRING, PEACE};

/// Effort for minding the clock on a crossing, for each feud, and for a crossing made without the
/// quickest traveller, whom people want to send every time.
const CLOCK_EFFORT: f64 = 0.5;
const FEUD_EFFORT: f64 = 2.0;
const INSIGHT_EFFORT: f64 = 1.0;

impl Model for Crossing {
    type Answer = Vec<Group>;

    fn prove(&self, fuel: &mut Fuel) -> Verdict<Vec<Group>> {
        search::shortest(&Timetable::of(self), &Banks::default(), Plans::Count, fuel)
    }

    fn grade(&self, plan: &Vec<Group>, _: &mut Fuel) -> Option<Grade> {
        let quickest = (0..self.party.len()).min_by_key(|&it| self.party[it].minutes)?;
        let insights = plan.iter().filter(|&&crew| crew >> quickest & 1 == 0).count();
        let clock = self
            .lantern
            .map_or(0.0, |_| CLOCK_EFFORT * plan.len() as f64 + INSIGHT_EFFORT * insights as f64);
        let score = plan.len() as f64 + clock + FEUD_EFFORT * self.feuds.len() as f64;
        Some(Grade {
            technique: match (self.feuds.len(), self.lantern) {
                (0, None) => FERRYING,
                (0, Some(_)) => PAIRING,
                _ => PEACE,
            },
            luck: moves::luck(&Timetable::of(self), &Banks::default()),
            ..Grade::new(plan.len() as u32, score)
        })
    }

    fn write(&self, plan: &Vec<Group>) -> String {
        let names = |&crew: &Group| {
            ones(crew).map(|it| self.role(it).icon.name).collect::<Vec<_>>().join("+")
        };
        written(plan.iter().map(names))
    }

    fn par(&self, plan: &Vec<Group>) -> Option<u32> {
        Some(plan.len() as u32)
    }
}
