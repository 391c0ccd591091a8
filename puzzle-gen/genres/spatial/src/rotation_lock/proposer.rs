//! Links the rings in a hidden order, and turns an open lock backward.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_solver::Fuel;

use super::{LINKS, LOOPS, Link, Marks, NOTCHES, RATIO, RINGS, RotationLock, TURNS};

impl Proposer for RotationLock {
    fn propose(params: &Params, rng: &mut Rng, _: &mut Fuel) -> Option<Self> {
        let order = rng.shuffled(0..params.get(&RINGS) as u8);
        // Links that run down the order can be solved a ring at a time; one that runs back cannot.
        let downward = (1..order.len()).flat_map(|late| (0..late).map(move |early| (early, late)));
        let loops = params.count(&LOOPS).min(params.count(&LINKS) / 2);
        let mut pairs = rng.shuffled(downward);
        pairs.truncate(params.count(&LINKS) - loops);
        let upward: Vec<_> = pairs.iter().take(loops).map(|&(early, late)| (late, early)).collect();

        let links = pairs.into_iter().chain(upward).map(|(driver, follower)| {
            let ratio = if rng.chance(70) { 1 } else { rng.range(1..=params.get(&RATIO)) };
            Link {
                driver: order[driver],
                follower: order[follower],
                notches: (ratio * rng.sign()) as i8,
            }
        });
        let mut marks: Marks = order.iter().map(|_| 0).collect();
        let mut lock = Self { notches: params.get(&NOTCHES) as u8, marks, links: links.collect() };
        // The hidden order must not show in the list.
        lock.links.sort_by_key(|link| (link.driver, link.follower));

        let ways: Vec<i32> = order.iter().map(|_| rng.sign()).collect();
        for _ in 0..params.get(&TURNS) {
            let ring = rng.below(order.len());
            lock.turn(&mut marks, ring as u8, ways[ring]);
        }
        Some(Self { marks, ..lock })
    }
}
