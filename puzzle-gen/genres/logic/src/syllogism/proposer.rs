//! Draws a thief, and writes premises so that each of its features follows from the one before.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_solver::Fuel;

use super::logic::{ALL, NO, Premises, Sentence};
use super::wording::LOOT;
use super::{Cast, MAX_KINDS, OPEN, QUESTIONS, REASONING, Syllogism, THIEF};

/// The settings of the `reasoning` knob.
const BACKWARD: i32 = 1;
const TWO_CONDITIONS: i32 = 2;
const TWO_PREMISES: i32 = 3;
/// How often in a hundred a long chain leaves no feature open. A short one always leaves one.
const CLOSED_PERCENT: i32 = 20;
/// How often in a hundred a link, other than the hardest, takes two premises.
const TANGLE_PERCENT: i32 = 30;
/// As many as a phone shows at once.
const MOST_PREMISES: usize = 9;

/// A kind, and whether the thief is of it.
type Fact = (u8, bool);

const fn not((kind, has_it): Fact) -> Fact {
    (kind, !has_it)
}

impl Proposer for Syllogism {
    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let (asked, level) = (params.count(&QUESTIONS), params.get(&REASONING));
        let kinds = rng.shuffled(1..MAX_KINDS as u8).into_iter().take(asked + 1);
        let facts: Vec<Fact> = kinds.map(|kind| (kind, rng.chance(60))).collect();
        let most_open = params.count(&OPEN).min(asked - 1);
        let is_closed = most_open == 0 || level >= TWO_PREMISES && rng.chance(CLOSED_PERCENT);
        let open = if is_closed { 0 } else { 1 + rng.below(most_open) };
        let (chain, open) = facts.split_at(facts.len() - open);
        // A thief with hardly a feature makes a dull portrait.
        (chain.iter().filter(|fact| fact.1).count() >= chain.len() / 2).then_some(())?;

        // The hardest link passes through so many later features, and takes a premise more for each.
        let detours = (level - TWO_CONDITIONS).max(0) as usize;
        let hardest = 1 + rng.below(chain.len().checked_sub(detours + 1).filter(|&it| it > 0)?);
        let mut room = MOST_PREMISES.saturating_sub(asked + detours);
        // Each is a case that nobody is in, with the fact that it leads to last.
        let mut cases: Vec<Vec<Fact>> = Vec::new();
        for at in 1..chain.len() {
            let mut case = vec![chain[at - 1], not(chain[at])];
            let is_tangled = at != hardest && room > 0 && detours > 0 && rng.chance(TANGLE_PERCENT);
            room -= usize::from(is_tangled);
            let count = if at == hardest { detours } else { is_tangled.into() };
            let later = rng.shuffled(chain[at + 1..].iter().copied());
            for &fact in later.iter().take(count) {
                case.push(fact);
                cases.push(std::mem::replace(&mut case, vec![not(fact)]));
            }
            if case.len() == 1 {
                case.push(not(chain[at]));
            } else if level >= TWO_CONDITIONS && at > 1 && rng.chance(45) {
                case.insert(0, chain[rng.below(at - 1)]);
            }
            cases.push(case);
        }
        // These seem to say something, to anyone who reads a premise in both directions.
        cases.extend(open.iter().map(|&fact| vec![fact, not(chain[rng.below(chain.len())])]));
        // This one is about people who are unlike the thief.
        if level < TWO_PREMISES && (open.is_empty() || rng.chance(40)) {
            cases.push(vec![not(chain[0]), (rng.pick(&chain[1..])?.0, rng.chance(50))]);
        }

        let mut premises: Premises =
            cases.into_iter().map(|case| premise(case, level, rng)).collect::<Option<_>>()?;
        rng.shuffle(&mut premises);
        premises.insert(0, Sentence::new(if chain[0].1 { ALL } else { NO }, THIEF, chain[0].0));
        let mut questions: Vec<_> = facts[1..].iter().map(|fact| (THIEF, fact.0)).collect();
        questions.sort_unstable();
        let story = Syllogism {
            cast: Cast::Story(rng.below(LOOT.len()) as u8),
            premises,
            questions: questions.into_iter().collect(),
        };
        // Other premises may have made a short cut.
        let links = story.argue(fuel).ok()?.inferences;
        links.iter().any(|it| it.clues().count() > detours).then_some(story)
    }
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
