//! The player's best time for each template and tier.

use std::collections::BTreeMap;

use puzzlewright_difficulty::pressure::{Basis, Standing};
use puzzlewright_persistence::Save;

use super::open::Open;
use super::{Refusal, saving};
use crate::dealing::Ending;
use crate::protocol::{Handle, Results};

const SECTION: &str = "bests";

#[derive(Default)]
pub struct Bests(BTreeMap<(String, u8), f64>);

/// The bests, and the results of the solved puzzles that are still open.
type Stored = (BTreeMap<(String, u8), f64>, Vec<(Handle, [f64; 2], Basis, Option<f64>, [bool; 2])>);

impl Bests {
    /// A time earns no badge and sets no best if hints helped, or if the game keeps no clock.
    pub fn compare(&mut self, ending: &Ending, standing: Standing) -> Results {
        let (key, seconds) = ((ending.facts.id.into(), ending.tier.get()), ending.seconds);
        let before = self.0.get(&key).copied();
        let is_earned = ending.hints == 0 && seconds > 0.0;
        let new_best = is_earned && before.is_none_or(|best| seconds < best);
        self.0.extend(new_best.then_some((key, seconds)));
        Results {
            seconds,
            standing: Standing { badge: standing.badge && is_earned, ..standing },
            best_seconds: new_best.then_some(seconds).or(before),
            new_best,
        }
    }
}

pub fn store(bests: &Bests, kept: &[&Open], save: &mut Save) -> Result<(), Refusal> {
    let freeze = |open: &&Open| {
        let Results { seconds, standing, best_seconds, new_best } = open.results?;
        let Standing { faster_than, badge, basis } = standing;
        Some((open.handle, [seconds, faster_than], basis, best_seconds, [badge, new_best]))
    };
    let stored: Stored = (bests.0.clone(), kept.iter().filter_map(freeze).collect());
    saving::put(save, SECTION, &stored)
}

pub fn restore(save: &Save) -> Result<(Bests, BTreeMap<Handle, Results>), Refusal> {
    let (bests, results): Stored = saving::take(save, SECTION)?.unwrap_or_default();
    let results = results.into_iter().map(
        |(handle, [seconds, faster_than], basis, best_seconds, [badge, new_best])| {
            (
                handle,
                Results {
                    seconds,
                    standing: Standing { faster_than, badge, basis },
                    best_seconds,
                    new_best,
                },
            )
        },
    );
    Ok((Bests(bests), results.collect()))
}
