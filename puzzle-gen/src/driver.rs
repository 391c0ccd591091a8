//! Proposes, proves, grades and filters. Nothing else can make a verified puzzle.

use std::collections::BTreeSet;

use puzzlewright_difficulty::Tier;
use puzzlewright_solver::{Fuel, Verdict};

use crate::catalogue::Entry;
use crate::template::{Facts, Grade, Params, Template};
use crate::{Error, Origin, Puzzle, Rng, Seed};

const MAX_ATTEMPTS: u32 = 2_000;
/// A second or two of work, after which a request is called impossible.
const JOB_FUEL: u64 = 60_000_000;
/// Knobs set by hand may ask for far bigger puzzles than any tier.
const CUSTOM_FUEL_FACTOR: u64 = 50;

/// Why one attempt gave no puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rejection {
    /// The proposer gave up.
    NoCandidate,
    /// It was solved from the start.
    AlreadySolved,
    /// It has no answer.
    NoAnswer,
    /// It has several.
    Ambiguous,
    /// The fuel ran out during the proof or the grading.
    Unproven,
    /// A person would have to guess.
    NeedsGuessing,
    /// People would try its answer without thinking.
    Guessable,
    /// Its steps are outside the tier's band.
    OtherSteps,
    /// Its hardest technique is not the tier's.
    OtherTechnique,
    /// Its score belongs to another tier.
    OtherTier {
        /// The score that it got.
        score: f64,
    },
    /// Random clicking would win too often.
    TooLucky,
    /// Its elements overlap or stray out of bounds.
    Misplaced,
}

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
        Self { entry, params, seed, attempts: 0, fuel: Fuel::new(JOB_FUEL) }
    }

    /// Makes one more attempt, and gives the result if that ended the job.
    pub fn advance(&mut self) -> Option<Result<Puzzle, Error>> {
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

    /// Says what the same knobs can make, since difficulty is never lowered in silence.
    fn give_up(&self) -> Error {
        let id = self.entry.facts().id;
        let fuel = &mut Fuel::new(JOB_FUEL / 4);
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
        let wanted = self.params.tier().map_or(String::new(), |tier| format!(" at tier {tier}"));
        let possible: Vec<String> = possible.iter().map(Tier::to_string).collect();
        let advice = match possible.as_slice() {
            [] => "try values nearer to those of the tiers".into(),
            tiers => format!("they are possible at tier {}", tiers.join(", ")),
        };
        Error::Unreachable(format!("no {id} puzzle{wanted} has these params; {advice}"))
    }
}

pub fn attempt_fuel(facts: &Facts, params: &Params) -> Fuel {
    Fuel::new(facts.attempt_fuel * if params.is_custom() { CUSTOM_FUEL_FACTOR } else { 1 })
}

pub fn attempt<T: Template>(
    params: &Params,
    seed: Seed,
    number: u32,
    fuel: &mut Fuel,
) -> Result<Puzzle, Rejection> {
    let tier = params.tier().map_or(0, Tier::get);
    let mut rng = Rng::new(seed.child(T::FACTS.id).nth(tier.into()).nth(number.into()));
    let candidate = T::propose(params, &mut rng, fuel).ok_or(Rejection::NoCandidate)?;
    require(candidate.check().is_ok(), Rejection::NoCandidate)?;
    let start = candidate.start();
    require(!candidate.is_solved(&start), Rejection::AlreadySolved)?;

    let answer = match candidate.prove(fuel) {
        Verdict::Unique(answer) => answer,
        Verdict::None => return Err(Rejection::NoAnswer),
        Verdict::Several(..) => return Err(Rejection::Ambiguous),
        Verdict::Unknown => return Err(Rejection::Unproven),
    };
    require(!candidate.is_guessable(&answer), Rejection::Guessable)?;
    let grade = candidate.grade(&answer, fuel).ok_or(Rejection::Unproven)?;
    judge(T::FACTS, params, &grade)?;
    // A template that shows imports, which meet no filter, can lay out any puzzle. Drawing one of
    // its grids to see that would cost more than making it.
    let is_laid_out = || candidate.scene(&start).misplaced().is_none();
    match T::read("") {
        Some(_) => debug_assert!(is_laid_out(), "{candidate:?} is misplaced"),
        None => require(is_laid_out(), Rejection::Misplaced)?,
    }

    let (par, origin) = (candidate.par(&answer), Origin { seed, revision: T::FACTS.revision });
    Ok(Puzzle::verified(candidate, grade, par, origin))
}

fn judge(facts: &Facts, params: &Params, grade: &Grade) -> Result<(), Rejection> {
    let (ladder, measured) = (&facts.ladder, facts.ladder.tier(grade.score));
    require(!grade.needs_guessing, Rejection::NeedsGuessing)?;
    if let Some(tier) = params.tier() {
        let technique = ladder.techniques.map_or(grade.technique, |names| names[tier.index()]);
        require(ladder.allows(tier, grade.steps), Rejection::OtherSteps)?;
        require(technique == grade.technique, Rejection::OtherTechnique)?;
        require(measured == tier, Rejection::OtherTier { score: grade.score })?;
    }
    require(luck_limit(measured).is_none_or(|limit| grade.luck < limit), Rejection::TooLucky)
}

/// The share of a tier's puzzles that the random player must stay below.
pub fn luck_limit(tier: Tier) -> Option<f64> {
    (!tier.is_tutorial()).then_some(if tier < Tier::MIDDLE { 0.1 } else { 0.01 })
}

fn require(holds: bool, otherwise: Rejection) -> Result<(), Rejection> {
    holds.then_some(()).ok_or(otherwise)
}
