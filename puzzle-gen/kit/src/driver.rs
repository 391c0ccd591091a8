//! Proposes, proves, grades and filters. Nothing else can make a verified puzzle.

use puzzlewright_difficulty::Tier;
use puzzlewright_solver::{Fuel, Verdict};

use crate::template::{Facts, Grade, Model, Params, Rules, Template, View, require};
use crate::{Origin, Puzzle, Rng, Seed};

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

/// The most that one attempt can have spent on a puzzle, whatever its knobs.
pub const fn most_attempt_fuel(facts: &Facts) -> u64 {
    facts.attempt_fuel * CUSTOM_FUEL_FACTOR
}

pub fn attempt_fuel(facts: &Facts, params: &Params) -> Fuel {
    Fuel::new(if params.is_custom() { most_attempt_fuel(facts) } else { facts.attempt_fuel })
}

pub fn attempt<T: Template>(
    params: &Params,
    seed: Seed,
    number: u32,
    fuel: &mut Fuel,
) -> Result<Puzzle, Rejection> {
    let (facts, tier) = (params.facts(), params.tier().map_or(0, Tier::get));
    let mut rng = Rng::new(seed.child(facts.id).nth(tier.into()).nth(number.into()));
    let candidate: T::Rules =
        T::propose(params, &mut rng, fuel).ok_or(Rejection::NoCandidate)?.into();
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
    judge(facts, params, &grade)?;
    // Drawing a grid to see that it is laid out would cost more than making it.
    let is_laid_out = || candidate.scene(&start).misplaced().is_none();
    match T::LAYS_OUT_ANY {
        true => debug_assert!(is_laid_out(), "{candidate:?} is misplaced"),
        false => require(is_laid_out(), Rejection::Misplaced)?,
    }

    let (par, origin) = (candidate.par(&answer), Origin { seed, revision: facts.revision });
    Ok(Puzzle::unproven::<T>(candidate).verified(grade, par, origin))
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
