//! Tries each sketch on every nook, and follows each trail through the places that fit.

use puzzlewright_kit::naming::written;
use puzzlewright_kit::template::{Fork, Grade, Model, follow_forks};
use puzzlewright_solver::{Fuel, Square, Verdict};

use super::{HiddenObject, MATCHING, TURNING};

/// Effort for each relation of a sketch, and for each other place that it fits.
const LINK_EFFORT: f64 = 0.7;
const LOOK_ALIKE_EFFORT: f64 = 0.7;
/// A sketch is this much harder to match when it may be any way up.
const TURNED_FACTOR: f64 = 1.5;
/// Far more than any cabinet needs.
const TRAIL_FUEL: u64 = 100_000;

impl Model for HiddenObject {
    type Answer = Vec<Fork<Square>>;

    fn prove(&self, fuel: &mut Fuel) -> Verdict<Self::Answer> {
        let fits: Vec<Vec<Square>> = self.clues.iter().map(|&clue| self.fits(clue)).collect();
        let ways_on = |before: &[Square]| {
            Some(
                fits.get(before.len())?
                    .iter()
                    .copied()
                    .filter(|&it| self.can_follow(before, it))
                    .collect(),
            )
        };
        follow_forks(ways_on, fuel)
    }

    fn grade(&self, trail: &Self::Answer, _: &mut Fuel) -> Option<Grade> {
        let (technique, factor) =
            if self.is_turned { (TURNING, TURNED_FACTOR) } else { (MATCHING, 1.0) };
        let (mut score, mut needed) = (0.0, 0);
        for (&clue, fork) in self.clues.iter().zip(trail) {
            needed |= self.bits(self.chain(clue, fork.choice)?);
            score += fork.effort()
                + factor * LINK_EFFORT * clue.links.len() as f64
                + LOOK_ALIKE_EFFORT * (self.fits(clue).len() - 1) as f64;
        }
        let (curtains, coins) = ((needed & self.curtains).count_ones(), trail.len());
        let grade = Grade { technique, ..Grade::new(coins as u32 + curtains, score) };
        Some(grade.run_of(coins, 1.0 / libm::pow(self.things.len() as f64, coins as f64)))
    }

    fn write(&self, trail: &Self::Answer) -> String {
        written(trail.iter().map(|fork| fork.choice))
    }
}

impl HiddenObject {
    /// Where the coins are. The puzzle holds only the sketches, so this is worked out from them.
    pub(super) fn trail(&self) -> Vec<Fork<Square>> {
        self.prove(&mut Fuel::new(TRAIL_FUEL)).any().unwrap_or_default()
    }
}
