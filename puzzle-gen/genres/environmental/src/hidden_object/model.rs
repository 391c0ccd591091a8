//! Tries each clue on every nook, and measures how much searching it takes.

use puzzlewright_kit::naming::written;
use puzzlewright_kit::template::{Grade, Model};
use puzzlewright_solver::{Fuel, Square, Verdict, eliminate};

use super::HiddenObject;

/// Effort for each thing that must be checked, each link of a clue, each link that gives no
/// distance, each thing that fits all but the last link, and each curtain in the way.
const CANDIDATE_EFFORT: f64 = 0.2;
const LINK_EFFORT: f64 = 1.0;
const LOOSE_EFFORT: f64 = 0.5;
const HERRING_EFFORT: f64 = 0.3;
const CURTAIN_EFFORT: f64 = 0.5;

impl Model for HiddenObject {
    type Answer = Vec<Square>;

    fn prove(&self, fuel: &mut Fuel) -> Verdict<Vec<Square>> {
        Verdict::of_parts(self.clues.iter().map(|&clue| {
            let fits = |&nook: &Square| self.chain(clue, nook).is_some();
            eliminate::verdict(self.nooks(), fits, |&nook| nook, fuel)
        }))
    }

    fn grade(&self, answer: &Vec<Square>, _: &mut Fuel) -> Option<Grade> {
        let (mut score, mut needed) = (0.0, 0);
        for (&clue, &nook) in self.clues.iter().zip(answer) {
            needed |= self.bits(self.chain(clue, nook)?);
            score += CANDIDATE_EFFORT
                * self.things.iter().filter(|&&kind| kind == clue.subject).count() as f64
                + LINK_EFFORT * clue.links.len() as f64
                + LOOSE_EFFORT * clue.links.iter().filter(|link| link.is_loose).count() as f64
                + HERRING_EFFORT * self.near_misses(clue) as f64;
        }
        let (curtains, coins) = ((needed & self.curtains).count_ones(), answer.len());
        let grade =
            Grade::new(coins as u32 + curtains, score + CURTAIN_EFFORT * f64::from(curtains));
        Some(grade.run_of(coins, 1.0 / libm::pow(self.things.len() as f64, coins as f64)))
    }

    fn write(&self, answer: &Vec<Square>) -> String {
        written(answer)
    }
}
