//! Deeper, not longer: steps that build on each other, no lazy way through, varied solutions, and
//! words that teach.

mod parts;
mod rates;
mod walk;
mod wording;

use std::fmt;

use walk::Walk;

use super::seeds;
use crate::catalogue::Entry;
use crate::template::Template;
use crate::{Tier, TypedGame, TypedPuzzle};

/// The puzzles of each tier whose every hint is read.
const READ_PER_TIER: usize = 4;

/// What the suite cannot find out about a template's depth by playing it.
pub trait DepthCheck: Template {
    /// The obvious strategy that needs no insight, such as "take the first safe jump".
    const LAZY_WAY: &str;

    /// Plays [that strategy](Self::LAZY_WAY) until it wins or has nothing left to try. It has
    /// succeeded if it wins with no wrong answer, and within par if there is one.
    fn play_lazily(game: &mut TypedGame<Self>);

    /// What is left of a solution without its names and numbers, given the actions that make it. By
    /// default it is what each hint says and does, less its values.
    fn shape(&self, _actions: &[String]) -> Option<String> {
        None
    }

    /// The words that the player must find, given the actions that solve the puzzle. By default
    /// they are those that are typed with `answer`.
    fn answer_words(&self, actions: &[String]) -> Vec<String> {
        let typed = actions.iter().filter_map(|action| action.strip_prefix("answer "));
        typed.flat_map(str::split_whitespace).map(String::from).collect()
    }
}

/// One of the rules of depth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DepthRule {
    /// A puzzle has at most three parts that can each be settled without the others.
    FewParts,
    /// From tier 5, the lazy way succeeds in under a fifth of puzzles.
    LazyWayFails,
    /// From tier 5, no shape of solution is more than a fifth of a tier.
    ShapesVary,
    /// From tier 5, no answer word is in more than 8% of a tier.
    WordsVary,
    /// The goal and the notes have at most 60 words together.
    ShortRules,
    /// Tiers 1 and 2 have a note whose key ends in `.example`, or an element of the role `example`.
    WorkedExample,
    /// Each rung of a hint has at most 60 words.
    ShortHints,
    /// Each rung highlights something, and every element that it names.
    HintsShowWhatTheyName,
    /// Rungs 1 and 2 neither highlight just the thing to press, nor say an answer word.
    EarlyRungsKeepTheAnswer,
    /// Perfect play ends with as many moves as par.
    MovesEqualPar,
}

/// A rule of depth that a template breaks.
#[derive(Clone, Debug)]
pub struct DepthFault {
    /// The rule.
    pub rule: DepthRule,
    /// The lowest tier that breaks it.
    pub tier: Tier,
    /// What shows it.
    pub evidence: String,
}

impl fmt::Display for DepthFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}, tier {}: {}", self.rule, self.tier, self.evidence)
    }
}

/// Each rule of depth that a template breaks, with its first example.
///
/// # Panics
///
/// If a puzzle cannot be made, or its hints do not finish it.
pub fn depth_faults<T: DepthCheck>() -> Vec<DepthFault> {
    let entry = &Entry::of::<T>();
    faults_among::<T>(entry, |tier| (0..seeds()).map(|seed| generate(entry, tier, seed)).collect())
}

pub(super) fn faults_among<T: DepthCheck>(
    entry: &Entry,
    puzzles_of: impl Fn(Tier) -> Vec<TypedPuzzle<T>>,
) -> Vec<DepthFault> {
    let mut faults: Vec<DepthFault> = Vec::new();
    for tier in Tier::all() {
        let puzzles = puzzles_of(tier);
        let mut found: Vec<_> = puzzles.iter().take(READ_PER_TIER).flat_map(faults_in).collect();
        if tier >= Tier::MIDDLE {
            found.extend(rates::faults(entry, tier, &puzzles));
        }
        for (rule, evidence) in found {
            if faults.iter().all(|fault| fault.rule != rule) {
                faults.push(DepthFault { rule, tier, evidence });
            }
        }
    }
    faults
}

fn generate<T: Template>(entry: &Entry, tier: Tier, seed: u64) -> TypedPuzzle<T> {
    let made = entry.generate(tier, seed.into()).and_then(TypedPuzzle::try_from);
    made.unwrap_or_else(|error| panic!("{} tier {tier} seed {seed}: {error}", entry.facts().id))
}

fn faults_in<T: DepthCheck>(puzzle: &TypedPuzzle<T>) -> Vec<(DepthRule, String)> {
    let walk = Walk::through(puzzle.erased());
    let answers = puzzle.answer_words(&walk.actions());
    let is_tutorial = puzzle.erased().tier().is_some_and(Tier::is_tutorial);
    let off_par = puzzle.erased().par().filter(|&par| par != walk.moves);
    let findings = [
        (DepthRule::FewParts, parts::too_many(&walk)),
        (DepthRule::ShortRules, wording::long_rules(&walk)),
        (DepthRule::WorkedExample, wording::missing_example(&walk).filter(|_| is_tutorial)),
        (DepthRule::ShortHints, wording::long_hint(&walk)),
        (DepthRule::HintsShowWhatTheyName, wording::named_but_not_shown(&walk)),
        (DepthRule::EarlyRungsKeepTheAnswer, wording::given_away(&walk, &answers)),
        (DepthRule::MovesEqualPar, off_par.map(|par| format!("{} moves, par {par}", walk.moves))),
    ];
    let with_puzzle = |(rule, what): (DepthRule, Option<String>)| {
        Some((rule, format!("{}, in {puzzle:?}", what?)))
    };
    findings.into_iter().filter_map(with_puzzle).collect()
}
