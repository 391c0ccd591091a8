//! Draws a thief, and writes premises from which its features follow: in a chain, or in a tangle.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_solver::Fuel;

use super::logic::{ALL, NO, ONE_OF, Premises, Sentence};
use super::tangle::{Clue, Tangle};
use super::wording::{CULPRITS, LOOT};
use super::{Cast, MAX_KINDS, OPEN, QUESTIONS, REASONING, STALLS, Syllogism, TALLIES, THIEF};

/// The settings of the `reasoning` knob.
const BACKWARD: i32 = 1;
const TWO_CONDITIONS: i32 = 2;
const TWO_PREMISES: i32 = 3;
/// How often in a hundred a tangle leaves no feature open. A chain always leaves one.
const CLOSED_PERCENT: i32 = 20;

/// A kind, and whether the thief is of it.
pub type Fact = (u8, bool);

pub const fn not((kind, has_it): Fact) -> Fact {
    (kind, !has_it)
}

impl Proposer for Syllogism {
    fn propose(params: &Params, rng: &mut Rng, _: &mut Fuel) -> Option<Self> {
        let (asked, level) = (params.count(&QUESTIONS), params.get(&REASONING));
        let kinds = rng.sample(1..MAX_KINDS as u8, asked + 1).into_iter();
        let facts: Vec<Fact> = kinds.map(|kind| (kind, rng.chance(60))).collect();
        let most_open = params.count(&OPEN).min(asked - 1);
        let is_closed = most_open == 0 || level >= TWO_PREMISES && rng.chance(CLOSED_PERCENT);
        let open = if is_closed { 0 } else { 1 + rng.below(most_open) };
        let (chain, open) = facts.split_at(facts.len() - open);
        // A thief with hardly a feature makes a dull portrait.
        (chain.iter().filter(|fact| fact.1).count() >= chain.len() / 2).then_some(())?;

        let mut premises: Premises = if level < TWO_PREMISES {
            let cases = links(chain, open, level, rng)?;
            cases.into_iter().map(|case| premise(case, level, rng)).collect::<Option<_>>()?
        } else {
            let tangle = Tangle {
                facts: &facts,
                open: open.len(),
                tallies: params.count(&TALLIES),
                stalls: params.count(&STALLS),
                too_few: (level - TWO_CONDITIONS) as usize,
            };
            let clues = tangle.clues(rng)?;
            let sentence = |Clue { case, tally, .. }| match tally {
                Some(count) => Some(Sentence {
                    also: Some(case[1]),
                    ..Sentence::new(ONE_OF + count as u8 - 1, case[0].0, case[2].0)
                }),
                None => premise(case.to_vec(), level, rng),
            };
            clues.into_iter().map(sentence).collect::<Option<_>>()?
        };
        rng.shuffle(&mut premises);
        premises.insert(0, Sentence::new(if chain[0].1 { ALL } else { NO }, THIEF, chain[0].0));
        let mut questions: Vec<_> = facts[1..].iter().map(|fact| (THIEF, fact.0)).collect();
        questions.sort_unstable();
        Some(Syllogism {
            cast: Cast::Story(rng.below(LOOT.len() * CULPRITS.len()) as u8),
            premises,
            questions: questions.into_iter().collect(),
        })
    }
}

/// Cases that nobody is in, each with the fact that it leads to last.
fn links(chain: &[Fact], open: &[Fact], level: i32, rng: &mut Rng) -> Option<Vec<Vec<Fact>>> {
    let mut cases = Vec::new();
    for at in 1..chain.len() {
        let is_long = level >= TWO_CONDITIONS && at > 1 && rng.chance(45);
        let earlier = is_long.then(|| chain[rng.below(at - 1)]);
        cases.push(earlier.into_iter().chain([chain[at - 1], not(chain[at])]).collect());
    }
    // These seem to say something, to anyone who reads a premise in both directions.
    cases.extend(open.iter().map(|&fact| vec![fact, not(chain[rng.below(chain.len())])]));
    // This one is about people who are unlike the thief.
    if open.is_empty() || rng.chance(40) {
        cases.push(vec![not(chain[0]), (rng.pick(&chain[1..])?.0, rng.chance(50))]);
    }
    Some(cases)
}

/// Says that nobody is in a case, with as few negatives as it can.
fn premise(mut case: Vec<Fact>, level: i32, rng: &mut Rng) -> Option<Sentence> {
    if level >= BACKWARD {
        rng.shuffle(&mut case);
        case.sort_by_key(|fact| !fact.1);
    }
    let ((predicate, is_ruled_out), (subject, has_it)) = (case.pop()?, *case.first()?);
    let plain = Sentence::new(if is_ruled_out { NO } else { ALL }, subject, predicate);
    // "Nobody with no hat has horns" is too much for a first lesson.
    (has_it || !is_ruled_out).then_some(Sentence {
        is_without: !has_it,
        also: case.get(1).copied(),
        ..plain
    })
}
