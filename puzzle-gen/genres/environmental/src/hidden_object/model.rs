//! Tries each sketch on every nook, and follows each way to choose among the places that fit.

use puzzlewright_kit::naming::{spaced, written};
use puzzlewright_kit::template::{Fork, Grade, Model, follow_forks};
use puzzlewright_solver::{Fuel, Verdict};

use super::clue::Fit;
use super::{COVERING, FORESEEING, HiddenObject, MATCHING, TURNING};

/// Effort for each relation of a sketch, and for each other place that it fits.
const LINK_EFFORT: f64 = 0.2;
const LOOK_ALIKE_EFFORT: f64 = 0.7;
/// A sketch is this much harder to match when it may be any way up.
const TURNED_FACTOR: f64 = 1.5;
/// Beside a fake, a stall sends the player hunting over the whole cabinet.
const STALL_EFFORT: f64 = 5.0;
/// Far more than any cabinet needs.
const PROOF_FUEL: u64 = 100_000;

impl Model for HiddenObject {
    type Answer = Vec<Fork<Fit>>;

    fn prove(&self, fuel: &mut Fuel) -> Verdict<Self::Answer> {
        let fits = self.all_fits();
        let ways_on = |before: &[Fit]| {
            if self.hiding.is_some() {
                return self.fewest_covers(&fits, before);
            } else if self.is_jigsaw {
                return Some(self.choice(&fits, before)?.fits);
            }
            fits.get(before.len()).cloned()
        };
        follow_forks(ways_on, fuel)
    }

    fn grade(&self, forks: &Self::Answer, _: &mut Fuel) -> Option<Grade> {
        let (all, laid) = (self.all_fits(), Vec::from_iter(forks.iter().map(|it| it.choice)));
        let is_stall = |&nth: &usize| self.hiding.is_some() && !forks[nth].false_leads.is_empty();
        let stalls = Vec::from_iter((0..forks.len()).filter(is_stall));
        stalls.iter().all(|&nth| self.has_way_on(&all, &laid[..nth])).then_some(())?;
        let is_forced = |nth| self.choice(&all, &laid[..nth]).is_some_and(|it| it.is_forced);
        let looks_ahead = |nth: usize| !forks[nth].false_leads.is_empty() || is_forced(nth);
        let technique = match (self.is_jigsaw && (0..forks.len()).any(looks_ahead), self.is_turned)
        {
            _ if !stalls.is_empty() => COVERING,
            (false, _) => MATCHING,
            (true, false) => FORESEEING,
            (true, true) => TURNING,
        };
        let factor = if self.is_turned { TURNED_FACTOR } else { 1.0 };
        let (mut score, mut needed, mut chance) =
            (factor * STALL_EFFORT * stalls.len() as f64, 0, 1.0);
        for fork in forks {
            let Fit { sketch, nooks, bits } = fork.choice;
            let look_alikes = (all[sketch].len() - 1) as f64;
            let matching = LINK_EFFORT * (nooks.len() - 1) as f64 + LOOK_ALIKE_EFFORT * look_alikes;
            score += fork.effort() + factor * matching;
            needed |= if self.is_jigsaw { u64::MAX } else { bits };
            chance *=
                if self.is_jigsaw { nooks.len() } else { 1 } as f64 / self.things.len() as f64;
        }
        let steps = forks.len() as u32 + (needed & self.curtains).count_ones();
        Some(Grade { technique, ..Grade::new(steps, score) }.run_of(forks.len(), chance))
    }

    fn write(&self, forks: &Self::Answer) -> String {
        let mut fits = Vec::from_iter(forks.iter().map(|fork| fork.choice));
        fits.sort_by_key(|fit| fit.sketch);
        match self.is_jigsaw {
            true => written(fits.iter().map(|fit| spaced(fit.nooks))),
            false => written(fits.iter().map(|fit| fit.nooks[0])),
        }
    }
}

impl HiddenObject {
    /// Where each sketch belongs. The puzzle holds only the sketches, so this is worked out from them.
    pub(super) fn forks(&self) -> Vec<Fork<Fit>> {
        self.prove(&mut Fuel::new(PROOF_FUEL)).any().unwrap_or_default()
    }
}
