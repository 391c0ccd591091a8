//! Picks the guilty traits, and redresses the figures until just the wanted reasoning finds them.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer, carve};
use puzzlewright_solver::Fuel;

use super::reasoning::{Inquiry, Reason};
use super::traits::{Trait, Traits, figure_with, union};
use super::{DECOYS, FEATURES, GROUPS, OddOneOut, RULES, SNAGS};
use crate::figures::Feature;

const GROUP_SIZE: usize = 3;
const CHANGES: usize = 500;
/// A figure whose shape is crossed out is drawn round.
const CIRCLE: Trait = Trait::new(Feature::Shape, 5);

impl Proposer for OddOneOut {
    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        // By feature: its guilty trait, and then its decoys.
        let wardrobe: Vec<Vec<Trait>> = (Feature::ALL.into_iter())
            .take(params.count(&FEATURES).min(params.count(&GROUPS)))
            .map(|feature| {
                let traits = feature.distinct_values().map(|value| Trait::new(feature, value));
                rng.sample(traits.filter(|&it| it != CIRCLE), 1 + params.count(&DECOYS))
            })
            .collect();
        let guilty = union(wardrobe.iter().map(|traits| traits[0].bit()));
        let all = union(wardrobe.iter().flatten().map(|it| it.bit()));
        let dress = |figure: Traits, worn: Trait| figure & !worn.rivals() | worn.bit();

        let mut groups = vec![vec![0; GROUP_SIZE]; params.count(&GROUPS)];
        for (group, culprits) in groups.iter_mut().zip(wardrobe.iter().cycle()) {
            for figure in group.iter_mut() {
                *figure = union(wardrobe.iter().map(|it| it[1 + rng.below(it.len() - 1)].bit()));
            }
            let odd = rng.below(GROUP_SIZE);
            group[odd] = dress(group[odd], culprits[0]);
        }

        let at_first = shortfall(&groups, all, params);
        let (mut groups, _) = carve::improve(groups, at_first, CHANGES, |groups, _| {
            let (group, place) = (rng.below(groups.len()), rng.below(GROUP_SIZE));
            let before = groups[group][place];
            groups[group][place] = dress(before, rng.pick(Trait::each(all & !before))?);
            let is_as_odd = (before & guilty == 0) == (groups[group][place] & guilty == 0);
            fuel.burn(groups.len() as u64).ok()?;
            Some(if is_as_odd { shortfall(groups, all, params) } else { usize::MAX })
        })?;
        // The guilty tend to be rare, and counting must not do in place of reasoning.
        let wearers =
            |it: &Trait| groups.iter().flatten().filter(|&has| has & it.bit() != 0).count();
        let is_rarest =
            |traits: &Vec<Trait>| traits.iter().all(|it| wearers(it) >= wearers(&traits[0]));
        if params.count(&RULES) > 0 && wardrobe.iter().all(is_rarest) {
            return None;
        }
        rng.shuffle(&mut groups);
        let groups =
            groups.iter().map(|it| it.iter().copied().map(figure_with).collect()).collect();
        Some(Self { groups, is_counted: false })
    }
}

/// How far the groups are from using `all` the traits, and from needing just the wanted reasoning.
fn shortfall(groups: &[Vec<Traits>], all: Traits, params: &Params) -> usize {
    let (mut inquiry, hardest) = (Inquiry::new(groups), params.count(&RULES));
    let unused = (all & !inquiry.suspects).count_ones();
    let (mut by_level, mut shared) = ([0_u32; 3], 0_u32);
    for finding in inquiry.by_ref() {
        by_level[finding.reason.level()] += 1;
        shared += u32::from(finding.reason == Reason::Shared) * finding.traits.count_ones();
    }
    let total = 2 * (unused + (inquiry.suspects & !inquiry.guilty).count_ones())
        + 2 * by_level[hardest + 1..].iter().sum::<u32>()
        + if hardest > 0 { 2 * by_level[hardest].abs_diff(params.get(&SNAGS) as u32) } else { 0 }
        // Spotting what is shared is only the way in.
        + shared.saturating_sub(all.count_ones().div_ceil(3));
    total as usize
}
