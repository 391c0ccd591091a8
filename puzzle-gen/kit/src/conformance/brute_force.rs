//! Counts answers and shortest plans by trying them all, sharing nothing with the kernels.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use super::Recount;

/// The first two ways to take one of each of the `choices` that break no rule.
///
/// `holds` is asked after each choice, about those made so far. It has accepted all but the last,
/// so it need only check the rules that the last one completes.
pub fn answers<T: Clone>(choices: &[Vec<T>], holds: impl Fn(&[T]) -> bool) -> Vec<Vec<T>> {
    let (mut found, mut taken) = (Vec::new(), Vec::new());
    let mut pending = vec![choices[0].iter()];
    while let Some(options) = pending.last_mut().filter(|_| found.len() < 2) {
        let Some(option) = options.next() else {
            pending.pop();
            continue;
        };
        taken.truncate(pending.len() - 1);
        taken.push(option.clone());
        if holds(&taken) {
            match choices.get(taken.len()) {
                Some(options) => pending.push(options.iter()),
                None => found.push(taken.clone()),
            }
        }
    }
    found
}

/// When two plans count as one.
#[derive(Clone, Copy)]
pub enum SamePlan {
    /// They make the same moves in the same order.
    InOrder,
    /// They make the same moves.
    InAnyOrder,
}

impl SamePlan {
    /// The fingerprint of a plan that is one move longer.
    fn extend(self, plan: u64, step: impl Hash) -> u64 {
        let mut hasher = DefaultHasher::new();
        step.hash(&mut hasher);
        match self {
            Self::InOrder => {
                plan.hash(&mut hasher);
                hasher.finish()
            }
            Self::InAnyOrder => plan.wrapping_add(hasher.finish()),
        }
    }
}

/// Counts the shortest plans breadth first, with no estimate and no pruning.
pub fn shortest_plans<State: Ord + Clone, Move: Hash>(
    start: State,
    same: SamePlan,
    is_won: impl Fn(&State) -> bool,
    successors: impl Fn(&State) -> Vec<(Move, State)>,
) -> Recount {
    let (mut seen, mut par) = (BTreeSet::new(), 0);
    let mut layer = BTreeMap::from([(start, BTreeSet::from([0]))]);
    while !layer.is_empty() && !layer.keys().any(&is_won) {
        seen.extend(layer.keys().cloned());
        let mut next = BTreeMap::<State, BTreeSet<u64>>::new();
        for (state, plans) in &layer {
            for (step, after) in successors(state).into_iter().filter(|it| !seen.contains(&it.1)) {
                let longer = plans.iter().take(2).map(|&plan| same.extend(plan, &step));
                next.entry(after).or_default().extend(longer);
            }
        }
        (layer, par) = (next, par + 1);
    }
    let winners = layer.iter().filter(|(state, _)| is_won(state)).flat_map(|(_, plans)| plans);
    Recount::of(winners.collect::<BTreeSet<_>>().len()).with_par(par)
}
