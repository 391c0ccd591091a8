//! Moves pins about until the arms can be set by the wanted clues, and turns an open lock backward.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer, carve};
use puzzlewright_solver::Fuel;

use super::clues::Clue;
use super::{LINKS, LOOPS, Link, MIRRORED, NOTCHES, RATIO, RINGS, RotationLock, TURNS};

const CHANGES: usize = 200;

impl Proposer for RotationLock {
    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let (rings, notches) = (params.get(&RINGS) as u8, params.get(&NOTCHES) as u8);
        let ends = (0..rings).flat_map(|driver| (0..rings).map(move |follower| (driver, follower)));
        let ends: Vec<_> = rng.shuffled(ends.filter(|(one, other)| one != other));
        let against_percent = if params.count(&MIRRORED) > 0 { 30 } else { 0 };
        let pin = |(driver, follower), rng: &mut Rng| {
            let ratio = if rng.chance(70) { 1 } else { rng.range(1..=params.get(&RATIO)) as i8 };
            Link {
                driver,
                follower,
                notches: if rng.chance(against_percent) { -ratio } else { ratio },
            }
        };
        let links = ends.iter().take(params.count(&LINKS)).map(|&it| pin(it, rng)).collect();
        let marks = (0..rings).map(|_| 0).collect();
        let lock = Self { notches, marks, links, needs_submit: false };

        let move_pin = |lock: &mut Self, _| {
            fuel.burn(rings.into()).ok()?;
            let place = *rng.pick(&ends)?;
            let there = lock.links.iter().position(|link| (link.driver, link.follower) == place);
            let link = pin(place, rng);
            let at = there.unwrap_or_else(|| rng.below(lock.links.len()));
            lock.links[at] = link;
            Some(lock.shortfall(params))
        };
        let shortfall = lock.shortfall(params);
        let tries = if lock.links.is_empty() { 0 } else { CHANGES };
        let (mut lock, _) = carve::improve(lock, shortfall, tries, move_pin)?;
        lock.links.sort_by_key(|link| (link.driver, link.follower));

        let (arms, mut marks) = (rng.shuffled(lock.rings()), lock.marks);
        let ways: Vec<i32> = arms.iter().map(|_| rng.sign()).collect();
        let turns = params.count(&TURNS);
        for turn in 0..turns - rng.below(turns.div_ceil(3)) {
            let nth = if turn < arms.len() { turn } else { rng.below(arms.len()) };
            lock.turn(&mut marks, arms[nth], ways[nth]);
        }
        (lock.clues().len() == arms.len()).then_some(Self { marks, ..lock })
    }
}

impl RotationLock {
    /// How far its clues are from those that are wanted.
    fn shortfall(&self, params: &Params) -> usize {
        let clues = self.clues();
        let paired = clues.iter().filter(|(_, clue)| !matches!(clue, Clue::Alone(_))).count();
        let mirrored = clues.iter().filter(|(_, clue)| matches!(clue, Clue::Opposite(..))).count();
        // An arm with one pin would put its ring right for nothing.
        let is_lone = |&arm: &u8| params.count(&LOOPS) > 1 && self.moved_by(arm).count() == 1;
        2 * (self.marks.len() - clues.len())
            + self.rings().filter(is_lone).count()
            + paired.abs_diff(params.count(&LOOPS))
            + mirrored.abs_diff(params.count(&MIRRORED))
    }
}
