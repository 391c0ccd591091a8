//! Picks the weights, then ties them into arms from the bottom up.

use puzzlewright_kit::Rng;
use puzzlewright_kit::frames::fill_in::tray::stock_of;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_solver::Fuel;
use tinyvec::ArrayVec;

use super::spread::Spread;
use super::{
    AT_ONCE, Arm, Balance, HOOKS, HUNG, Hanger, MAX_HOOKS, MAX_LOAD, MAX_REACH, SPARES, load,
    turning,
};

/// Mobiles to build before the attempt is given up, since many cannot be closed at the top.
const TRIES: usize = 12;
/// Arms that hang close together stretch the one above them, until the mobile fits no screen.
const MAX_WIDTH: i32 = 620;
const MOST_ON_THREE_LEVELS: usize = 9;

impl Proposer for Balance {
    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let count = (params.count(&HOOKS) + params.count(&HUNG)).max(2);
        let (arms, weights) = (0..TRIES).find_map(|_| {
            let weights: Vec<u8> =
                rng.shuffled(1..=9).into_iter().chain(rng.shuffled(1..=6)).take(count).collect();
            Some((tie(&weights, rng)?, weights))
        })?;
        let mut balance = Balance { hooks: ArrayVec::new(), arms, tray: [0; 10] };
        let weights = balance.letter_from_the_left(&weights);
        let hung = rng.sample(0..count, params.count(&HUNG));
        balance.hooks =
            (0..count).map(|hook| hung.contains(&hook).then_some(weights[hook])).collect();
        let spares = rng.sample(1..=9, params.count(&SPARES));
        let loose = (0..count).filter(|hook| !hung.contains(hook)).map(|hook| weights[hook]);
        balance.tray = stock_of(loose.chain(spares));
        balance.lessons(params.get(&AT_ONCE) as u32, fuel).ok()?.map(|_| balance)
    }
}

fn tie(weights: &[u8], rng: &mut Rng) -> Option<ArrayVec<[Arm; MAX_HOOKS]>> {
    let (mut loads, mut arms, mut spreads) = (weights.to_vec(), ArrayVec::new(), Vec::new());
    let mut loose: Vec<u8> = (0..weights.len() as u8).collect();
    let most_levels = if weights.len() > MOST_ON_THREE_LEVELS { 4 } else { 3 };
    while loose.len() > 1 {
        let arm = (0..TRIES).find_map(|_| {
            rng.shuffle(&mut loose);
            let items = &loose[..if rng.chance(50) { 3 } else { 2 }.min(loose.len())];
            level(items, &loads, rng)
                .filter(|arm| arm.len() == loose.len() || load(arm, &loads) <= MAX_LOAD)
                .filter(|arm| {
                    let spread = Spread::of(arm, weights.len(), &spreads);
                    // A lower arm must leave a level for the one above it.
                    let levels = spread.levels + i32::from(arm.len() < loose.len());
                    spread.width() <= MAX_WIDTH && levels <= most_levels
                })
        })?;
        spreads.push(Spread::of(&arm, weights.len(), &spreads));
        loose.drain(..arm.len());
        loose.push(loads.len() as u8);
        loads.push(load(&arm, &loads));
        arms.push(arm);
    }
    Some(arms)
}

/// An arm that balances with these items in this order.
fn level(items: &[u8], loads: &[u8], rng: &mut Rng) -> Option<Arm> {
    let mut arms = Vec::new();
    for left in -MAX_REACH..0 {
        for right in 1..=MAX_REACH {
            let middles =
                (left + 1..right).filter(|&middle| middle != 0 && items.len() == 3).map(Some);
            for middle in middles.chain((items.len() == 2).then_some(None)) {
                let offsets = [Some(left), middle, Some(right)].into_iter().flatten();
                let arm: Arm =
                    offsets.zip(items).map(|(offset, &item)| Hanger { offset, item }).collect();
                arms.extend((turning(&arm, loads) == 0).then_some(arm));
            }
        }
    }
    rng.pick(arms)
}

impl Balance {
    /// Renumbers the hooks arm by arm, so that their letters read in order, and gives their weights.
    fn letter_from_the_left(&mut self, weights: &[u8]) -> Vec<u8> {
        let hooks =
            self.arms.iter_mut().rev().flatten().filter(|it| usize::from(it.item) < weights.len());
        (0..)
            .zip(hooks)
            .map(|(hook, it)| weights[usize::from(std::mem::replace(&mut it.item, hook))])
            .collect()
    }
}
