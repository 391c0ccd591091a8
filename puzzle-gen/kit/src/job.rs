//! Tries again and again until the driver accepts a puzzle, or the request proves impossible.

use std::collections::BTreeSet;

use puzzlewright_difficulty::Tier;
use puzzlewright_solver::Fuel;

use crate::catalogue::Entry;
use crate::driver::attempt_fuel;
use crate::template::Params;
use crate::{Error, Puzzle, Seed};

const MAX_ATTEMPTS: u32 = 2_000;
/// The attempts after which a pack that only adds to English is done without.
const PACK_ATTEMPTS: u32 = 100;
/// The work after which a request is called impossible.
pub const JOB_FUEL: u64 = 60_000_000;

/// The making of one puzzle, in slices of one fuel-bounded attempt. Drop it to cancel.
///
/// ```
/// use puzzlewright_gen::{Tier, catalogue};
///
/// let sudoku = catalogue::find("sudoku")?;
/// let mut job = sudoku.job(sudoku.params(Tier::MAX), 7.into());
/// let puzzle = loop {
///     // A game would draw a frame here.
///     if let Some(result) = job.advance() {
///         break result?;
///     }
/// };
/// assert_eq!(puzzle.tier(), Some(Tier::MAX));
/// # Ok::<(), puzzlewright_gen::Error>(())
/// ```
#[derive(Clone)]
pub struct Job {
    entry: Entry,
    params: Params,
    seed: Seed,
    attempts: u32,
    fuel: Fuel,
}

impl Job {
    pub(crate) const fn new(entry: Entry, params: Params, seed: Seed) -> Self {
        let fuel = Fuel::new(entry.job_fuel(&params));
        Self { entry, params, seed, attempts: 0, fuel }
    }

    /// Makes one more attempt, and gives the result if that ended the job.
    pub fn advance(&mut self) -> Option<Result<Puzzle, Error>> {
        if self.params.pack().is_some_and(|pack| !self.entry.can_use(pack)) {
            return Some(Err(self.lacks_words()));
        }
        let is_spent = self.attempts >= PACK_ATTEMPTS || self.fuel.left() == 0;
        if is_spent && self.params.pack().is_some() && !self.params.language().replaces_english() {
            *self = Self::new(self.entry, self.params.clone().with_shared_pack(None), self.seed);
        }
        if self.attempts >= MAX_ATTEMPTS || self.fuel.left() == 0 {
            return Some(Err(self.give_up()));
        }
        let Self { entry, params, seed, attempts, fuel } = self;
        let share = attempt_fuel(entry.facts(), params).left();
        let result = fuel.ration(share, |fuel| entry.attempt_with(params, *seed, *attempts, fuel));
        *attempts += 1;
        let id = entry.facts().id;
        result
            .inspect_err(|rejection| tracing::trace!(id, ?rejection, "attempt rejected"))
            .ok()
            .map(Ok)
    }

    /// Does all the work now.
    pub fn run(mut self) -> Result<Puzzle, Error> {
        loop {
            if let Some(result) = self.advance() {
                return result;
            }
        }
    }

    fn lacks_words(&self) -> Error {
        let (id, tag) = (self.entry.facts().id, self.params.language().tag().unwrap_or_default());
        Error::Unreachable(format!("no {id} puzzle can be made from this `{tag}` pack"))
    }

    /// Says what the same knobs can make, since difficulty is never lowered in silence.
    fn give_up(&self) -> Error {
        let id = self.entry.facts().id;
        let wanted = self.params.tier().map_or(String::new(), |tier| format!(" at tier {tier}"));
        if !self.params.is_custom() && !self.params.language().replaces_english() {
            return Error::Unreachable(format!(
                "no candidate for {id}{wanted} was accepted from this seed; its template needs \
                 likelier candidates, or more `attempt_fuel`"
            ));
        }
        let fuel = &mut Fuel::new(self.entry.job_fuel(&self.params) / 4);
        let share = attempt_fuel(self.entry.facts(), &self.params).left();
        let mut possible = BTreeSet::new();
        for tier in Tier::all().filter(|_| self.params.tier().is_some()) {
            let params = self.params.at(tier);
            let mut succeeds = |number| {
                fuel.ration(share, |fuel| self.entry.attempt_with(&params, self.seed, number, fuel))
                    .is_ok()
            };
            possible.extend((0..100).any(&mut succeeds).then_some(tier));
        }
        let possible: Vec<String> = possible.iter().map(Tier::to_string).collect();
        if let Some(tag) = self.params.language().tag() {
            let cause = format!("this `{tag}` pack has too few words for {id}{wanted}");
            return Error::Unreachable(match possible.as_slice() {
                [] => cause,
                tiers => format!("{cause}; it has enough at tier {}", tiers.join(", ")),
            });
        }
        let advice = match possible.as_slice() {
            [] => "try values nearer to those of the tiers".into(),
            tiers => format!("they are possible at tier {}", tiers.join(", ")),
        };
        Error::Unreachable(format!("no {id} puzzle{wanted} has these params; {advice}"))
    }
}
