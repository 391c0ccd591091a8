//! The rules that limit a share of a tier's puzzles.

use std::collections::{BTreeMap, BTreeSet};

use super::{DepthCheck, DepthRule, generate};
use crate::catalogue::Entry;
use crate::{Argument, Phrase, Status, Tier, TypedGame, TypedPuzzle};

/// A share that looks too high is judged again on each of these many puzzles. Among hundreds of
/// words, chance alone puts a few over the limit in the first.
const LARGER_SAMPLES: [usize; 2] = [200, 800];
/// Chance alone puts something in three puzzles of a small sample.
const COINCIDENCE: usize = 3;

/// What one puzzle has of whatever a rule counts.
type Traits = Vec<(DepthRule, String)>;

pub fn faults<T: DepthCheck>(
    entry: &Entry,
    tier: Tier,
    puzzles: &[TypedPuzzle<T>],
) -> Vec<(DepthRule, String)> {
    let mut traits: Vec<Traits> = puzzles.iter().map(traits_of).collect();
    for size in LARGER_SAMPLES {
        if !too_common(&traits).is_empty() {
            let more = (traits.len()..size).map(|seed| generate::<T>(entry, tier, seed as u64));
            traits.extend(more.map(|puzzle| traits_of(&puzzle)));
        }
    }
    let mut faults = too_common(&traits);
    // A strategy that is never played cannot win, and would prove nothing.
    if puzzles.iter().all(|puzzle| lazy_game(puzzle).progress() == puzzle.play().progress()) {
        faults.push((DepthRule::LazyWayFails, format!("\"{}\" never makes a move", T::LAZY_WAY)));
    }
    faults
}

fn too_common(traits: &[Traits]) -> Vec<(DepthRule, String)> {
    let mut counts = BTreeMap::<_, usize>::new();
    traits.iter().flatten().for_each(|it| *counts.entry(it).or_default() += 1);
    let all = traits.len();
    let is_too_many = |rule: DepthRule, count: usize| match rule {
        DepthRule::LazyWayFails => count * 5 >= all,
        DepthRule::WordsVary => count * 100 > all * 8,
        _ => count * 5 > all,
    };
    let common =
        counts.into_iter().filter(|&(it, count)| count > COINCIDENCE && is_too_many(it.0, count));
    common.map(|((rule, what), count)| (*rule, format!("{count} of {all} have {what}"))).collect()
}

fn lazy_game<T: DepthCheck>(puzzle: &TypedPuzzle<T>) -> TypedGame<T> {
    let mut game = puzzle.play();
    T::play_lazily(&mut game);
    game
}

fn traits_of<T: DepthCheck>(puzzle: &TypedPuzzle<T>) -> Traits {
    let (mut game, mut actions, mut outline) = (puzzle.erased().play(), Vec::new(), String::new());
    while let Some(advice) = game.advise() {
        for action in &advice.step {
            game.act(action).unwrap_or_else(|error| panic!("{puzzle:?}: {action}: {error}"));
            outline.extend(action.chars().filter(|it| !it.is_ascii_digit()));
        }
        add_keys(&advice.reason.step, &mut outline);
        actions.extend(advice.step);
    }
    let shape = puzzle.shape(&actions).unwrap_or(outline);
    let words: BTreeSet<String> = puzzle.answer_words(&actions).into_iter().collect();

    let lazy = lazy_game(puzzle);
    let is_lazy_win = lazy.status() == Status::Solved
        && lazy.counters().wrong == 0
        && puzzle.erased().par().is_none_or(|par| lazy.counters().moves <= par);

    let mut traits = vec![
        (DepthRule::ShapesVary, format!("the shape {shape}")),
        // Whatever the template calls a shape, the very same actions are one.
        (DepthRule::ShapesVary, format!("the solution {actions:?}")),
    ];
    traits.extend(words.iter().map(|word| (DepthRule::WordsVary, format!("the word {word}"))));
    traits.extend(
        is_lazy_win.then(|| (DepthRule::LazyWayFails, format!("a win by \"{}\"", T::LAZY_WAY))),
    );
    traits
}

/// Adds the key of a phrase, and of each inside it: what it says, without its values.
fn add_keys(phrase: &Phrase, outline: &mut String) {
    outline.extend([" ", phrase.key(), " "]);
    for (_, argument) in phrase.arguments() {
        match argument {
            Argument::Phrase(inner) if !inner.arguments().is_empty() => add_keys(inner, outline),
            Argument::Sentences(parts) => parts.iter().for_each(|part| add_keys(part, outline)),
            _ => {}
        }
    }
}
