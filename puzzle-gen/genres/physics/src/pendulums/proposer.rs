//! Adds bobs and their bells one at a time, and rehangs them until the reasoning is as hard as asked.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_solver::Fuel;

use super::belfry::{Belfry, MAX_WIDTH, Swing};
use super::{LOOKAHEAD, PENDULUMS, Pendulums, SAMPLE, THOUGHT};
use crate::cover::{MAX_OPTIONS, Set, members, shortfall};

const CHANGES: usize = 700;
/// How often a slightly worse change is kept, to get out of a rut.
const SLIP_PERCENT: i32 = 15;
const MOST_PARTS: usize = 3;
const TRIES_PER_BOB: usize = 40;
/// A missing bob counts as this much missing thought.
const BOB_SHORTFALL: usize = 6;
/// A puzzle that needs looking ahead has this many wide swings, and bobs that reach past another.
/// Each is worth this much thought.
const WIDE_SWINGS: usize = 2;
const SURPRISES: usize = 2;
const DULL_SHORTFALL: usize = 2;

/// A bob as it hangs in the answer.
#[derive(Clone, Copy)]
struct Bob {
    pin: u8,
    entry: u8,
    room: Set,
    path: Set,
    bells: Set,
}

impl Bob {
    /// Whether it drops a long way, to a bell that hangs nearer under another bob.
    fn reaches_past(&self, bobs: &[Self], belfry: &Belfry) -> bool {
        let is_nearer_another = |bell: usize| {
            let bell = belfry.square(bell as u8);
            let distance = |bob: &Self| {
                let pin = belfry.square(bob.pin);
                (pin.row < bell.row).then(|| bell.row - pin.row + bell.column.abs_diff(pin.column))
            };
            bobs.iter().filter_map(distance).min() < distance(self)
        };
        Swing::of(0, self.entry).drop > 1 && members(self.bells).any(is_nearer_another)
    }
}

impl Proposer for Pendulums {
    fn propose(params: &Params, rng: &mut Rng, _: &mut Fuel) -> Option<Self> {
        let [count, level, thought] = [PENDULUMS, LOOKAHEAD, THOUGHT].map(|it| params.count(&it));
        let width = (count as u8 + 2).clamp(6, MAX_WIDTH);
        let (mut bobs, mut least) = (Vec::new(), usize::MAX);
        for _ in 0..CHANGES {
            let Some(next) = changed(&bobs, count, width, rng) else { continue };
            let belfry = Belfry::of(&next, width, params.is_on(&SAMPLE));
            let Some(flaws) = belfry.flaws(level, thought) else { continue };
            let wide = next.iter().filter(|it| Swing::of(0, it.entry).reach > 1).count();
            let surprises = next.iter().filter(|it| it.reaches_past(&next, &belfry)).count();
            let dull = WIDE_SWINGS.saturating_sub(wide) + SURPRISES.saturating_sub(surprises);
            let dull = if level > 1 { dull } else { 0 };
            let missing = BOB_SHORTFALL * (count - next.len()) + DULL_SHORTFALL * dull + flaws;
            if missing <= least || missing == least + 1 && rng.chance(SLIP_PERCENT) {
                (bobs, least) = (next, missing);
            }
            if least == 0 {
                break;
            }
        }
        (least == 0).then(|| Self::Belfry(Belfry::of(&bobs, width, params.is_on(&SAMPLE))))
    }
}

/// The same with a bob added or moved, or with other bells for one of them.
fn changed(bobs: &[Bob], count: usize, width: u8, rng: &mut Rng) -> Option<Vec<Bob>> {
    let mut bobs = bobs.to_vec();
    let is_change = bobs.len() == count || !bobs.is_empty() && rng.chance(40);
    let kept = is_change.then(|| bobs.remove(rng.below(bobs.len()))).filter(|_| rng.chance(30));
    let taken = bobs.iter().fold(0, |all, it| all | it.room);
    let mut bob = kept.or_else(|| place(width, taken, rng))?;
    // Without a bell at one end, a narrower swing would do as well.
    let ends = [members(bob.path).next()?, members(bob.path).last()?];
    bob.bells = 1 << rng.pick(ends)? | 1 << rng.pick(members(bob.path))?;
    bobs.push(bob);
    bobs.sort_by_key(|it| it.pin);
    Some(bobs)
}

/// A bob that keeps off the `taken` squares.
fn place(width: u8, taken: Set, rng: &mut Rng) -> Option<Bob> {
    let mut alone = Belfry { width, pins: vec![0], bells: Vec::new(), sample: None };
    (0..TRIES_PER_BOB).find_map(|_| {
        alone.pins[0] = rng.below(usize::from(width * width)) as u8;
        let swing = Swing { bob: 0, drop: rng.range(1..=4) as u8, reach: rng.range(1..=3) as u8 };
        let room = alone.holds(swing).then(|| alone.room(swing)).filter(|it| it & taken == 0)?;
        Some(Bob {
            pin: alone.pins[0],
            entry: swing.entry(),
            room,
            path: alone.path(swing),
            bells: 0,
        })
    })
}

impl Belfry {
    /// How far it is from being as hard as asked, if reasoning solves it.
    fn flaws(&self, level: usize, thought: usize) -> Option<usize> {
        let swings = Some(self.swings()).filter(|it| it.len() <= MAX_OPTIONS)?;
        let cover = self.cover(&swings);
        let steps = cover.deductions(level)?;
        // A player who always grabs the most bells should come unstuck.
        let bells = &cover.needs[..self.bells.len()];
        let mut open = Set::MAX;
        let is_greedy = level > 1
            && cover.needs[bells.len()..].iter().all(|own| {
                let best = members(own & open)
                    .min_by_key(|it| bells.iter().filter(|&bell| bell >> it & 1 == 0).count());
                open &= !best.map_or(0, |it| cover.clashes[it]);
                steps.iter().any(|it| Some(it.option) == best)
            });
        let loose = cover.parts(&steps).saturating_sub(MOST_PARTS);
        Some(shortfall(&steps, level, thought) + loose + usize::from(is_greedy))
    }

    fn of(bobs: &[Bob], width: u8, has_sample: bool) -> Self {
        let bells = members(bobs.iter().fold(0, |all, it| all | it.bells)).map(|at| at as u8);
        let sample = bobs.first().filter(|_| has_sample).map(|it| it.entry);
        Self { width, pins: bobs.iter().map(|it| it.pin).collect(), bells: bells.collect(), sample }
    }
}
