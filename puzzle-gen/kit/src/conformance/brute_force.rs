//! Counts answers and shortest plans by trying them all, sharing nothing with the kernels.

use std::collections::{BTreeMap, BTreeSet};

use crate::template::Rules;

const MAX_ANSWERS: usize = 50_000;
const MAX_STATES: usize = 30_000;

/// How many ways to take one of each of the `choices` win, up to two, if there are few enough.
pub fn answers(choices: &[Vec<u8>], wins: impl Fn(&[u8]) -> bool) -> Option<u8> {
    let ways = choices.iter().map(Vec::len).fold(1, usize::saturating_mul);
    let is_winner = |&(mut way): &usize| {
        let take = |choices: &Vec<u8>| {
            let taken = choices[way % choices.len()];
            way /= choices.len();
            taken
        };
        wins(&choices.iter().map(take).collect::<Vec<_>>())
    };
    (ways <= MAX_ANSWERS).then(|| (0..ways).filter(is_winner).take(2).count() as u8)
}

/// 0, 1, or 2 for "several". With `any_order`, the same moves in another order are one plan.
pub fn shortest_plans<State: Ord + Clone, Move: Ord + Clone>(
    start: State,
    any_order: bool,
    is_won: impl Fn(&State) -> bool,
    successors: impl Fn(&State) -> Vec<(Move, State)>,
) -> Option<u8> {
    let mut seen = BTreeSet::new();
    let mut layer = BTreeMap::from([(start, BTreeSet::from([Vec::new()]))]);
    while !layer.is_empty() && !layer.keys().any(&is_won) {
        seen.extend(layer.keys().cloned());
        let mut next = BTreeMap::<State, BTreeSet<Vec<Move>>>::new();
        for (state, plans) in &layer {
            for (step, after) in successors(state).into_iter().filter(|it| !seen.contains(&it.1)) {
                next.entry(after).or_default().extend(plans.iter().take(2).map(|plan| {
                    let mut longer = [plan.clone(), vec![step.clone()]].concat();
                    if any_order {
                        longer.sort();
                    }
                    longer
                }));
            }
        }
        layer = Some(next).filter(|_| seen.len() < MAX_STATES)?;
    }
    let winners = layer.iter().filter(|(state, _)| is_won(state)).flat_map(|(_, plans)| plans);
    Some(winners.collect::<BTreeSet<_>>().len().min(2) as u8)
}

/// The state after typing `actions`, if each is allowed and none is wrong.
fn played<T: Rules>(puzzle: &T, state: &T::State, actions: &[String]) -> Option<T::State> {
    let mut state = state.clone();
    for action in actions {
        let action = puzzle.parse(&action.split(' ').collect::<Vec<_>>())?;
        puzzle.apply(&mut state, action).ok().filter(|outcome| !outcome.wrong)?;
    }
    Some(state)
}

/// [`shortest_plans`] over the rules of play, with each of `actions` tried in every state.
pub fn shortest_plays<T: Rules<State: Ord>>(
    puzzle: &T,
    any_order: bool,
    actions: &[Vec<String>],
) -> Option<u8> {
    shortest_plans(
        puzzle.start(),
        any_order,
        |state| puzzle.is_solved(state),
        |state| {
            let outcomes = actions.iter().map(|actions| played(puzzle, state, actions));
            outcomes.enumerate().filter_map(|(index, after)| Some((index, after?))).collect()
        },
    )
}
