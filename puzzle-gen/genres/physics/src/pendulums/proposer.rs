//! Adds bobs and their bells one at a time, and rehangs them until the reasoning is as hard as asked.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_solver::Fuel;
use tinyvec::ArrayVec;

use super::belfry::{Belfry, MAX_BOBS, MAX_SPARE, MAX_WIDTH, Squares, Swing};
use super::cover::{MAX_OPTIONS, set_of, shortfall};
use super::{LOOKAHEAD, PENDULUMS, Pendulums, SAMPLE, SPARE, THOUGHT};

const CHANGES: usize = 5_000;
/// How often a change may be one worse, and then one worse again, to get out of a rut.
const SLIP_PERCENT: i32 = 25;
const MOST_PARTS: usize = 3;
const TRIES_PER_BOB: usize = 30;
/// A missing bob counts as this much missing thought.
const BOB_SHORTFALL: usize = 8;

/// A bob as it hangs in the answer.
#[derive(Clone, Copy, Default)]
struct Bob {
    pin: u8,
    /// The ends of its path. Its bell is at the first.
    ends: [u8; 2],
    room: Squares,
}

/// An answer, with the bells that it leaves silent.
#[derive(Clone, Copy, Default)]
struct Draft {
    width: u8,
    bobs: ArrayVec<[Bob; MAX_BOBS]>,
    spare: ArrayVec<[u8; MAX_SPARE]>,
}

impl Proposer for Pendulums {
    fn propose(params: &Params, rng: &mut Rng, _: &mut Fuel) -> Option<Self> {
        let [count, level, thought] = [PENDULUMS, LOOKAHEAD, THOUGHT].map(|it| params.count(&it));
        let mut draft = Draft { width: (count as u8 + 2).clamp(6, MAX_WIDTH), ..Draft::default() };
        for _ in 0..params.count(&SPARE) {
            draft.spare.push(draft.free_square(rng)?);
        }
        let (mut belfry, mut swings) = (Belfry::empty(draft.width), Vec::new());
        let (mut plainness, mut least) =
            (BOB_SHORTFALL * count, 2 * BOB_SHORTFALL * count + thought);
        for _ in 0..CHANGES {
            let Some(next) = draft.changed(count, rng) else { continue };
            next.lay_out(&mut belfry, params.is_on(&SAMPLE));
            belfry.list_swings(&mut swings);
            let plain = BOB_SHORTFALL * (count - next.bobs.len()) + next.plainness(&swings, level);
            let slip = (0..).take_while(|_| rng.chance(SLIP_PERCENT)).count();
            // Reasoning a board through is the slow part, so only promising ones get that far.
            if plain > (plainness + 1).min(least) + slip
                || swings.len() > MAX_OPTIONS
                || next.is_loose(&swings)
            {
                continue;
            }
            let cover = belfry.cover(&swings);
            let answer = set_of(&swings, |it| next.has(it));
            let Some(steps) = cover.deductions(answer, level) else { continue };
            let gifts = steps.iter().take_while(|it| it.level() == 0).count();
            let gifts = if level > 1 { gifts.saturating_sub(1) } else { 0 };
            let islands =
                cover.parts(&steps).saturating_sub(if level > 2 { 1 } else { MOST_PARTS });
            let missing = plain + gifts + islands + shortfall(&steps, level, thought);
            if missing == 0 {
                return Some(Self::Belfry(belfry));
            } else if missing <= least + slip {
                (draft, plainness, least) = (next, plain, missing);
            }
        }
        None
    }
}

impl Draft {
    fn has(&self, swing: &Swing) -> bool {
        swing.bell == self.bobs[swing.bob].ends[0]
    }

    /// Whether one bob could change its bell, alone or with one other giving way.
    fn is_loose(&self, swings: &[Swing]) -> bool {
        let all = self.bobs.iter().fold(0, |all, it| all | it.room);
        swings.iter().filter(|it| !self.has(it)).any(|swing| {
            let others = all ^ self.bobs[swing.bob].room;
            let crossed = swing.room & others;
            let Some(moved) = self.bobs.iter().position(|it| it.room & crossed != 0) else {
                return true;
            };
            let rest = others ^ self.bobs[moved].room;
            let gives_way = |it: &Swing| it.bob == moved && it.room & (rest | swing.room) == 0;
            crossed & rest == 0 && swings.iter().any(gives_way)
        })
    }

    fn lay_out(&self, belfry: &mut Belfry, has_sample: bool) {
        belfry.pins.clear();
        belfry.pins.extend(self.bobs.iter().map(|it| it.pin));
        belfry.bells.clear();
        belfry.bells.extend(self.bobs.iter().map(|it| it.ends[0]).chain(self.spare));
        belfry.sample = belfry.bells.first().copied().filter(|_| has_sample);
        belfry.bells.sort_unstable();
    }

    /// How much a glance gives away: bobs with no choice, spare bells that tempt none, and too few bobs
    /// whose nearest free bell is the wrong one or, where chains are asked for, who have three bells.
    fn plainness(&self, swings: &[Swing], level: usize) -> usize {
        let (mut lone, mut tempted, mut above) = (0_usize, 0, 0);
        for (bob, own) in self.bobs.iter().zip(swings.chunk_by(|one, other| one.bob == other.bob)) {
            let nearest =
                own.iter().filter(|it| it.room & above == 0).min_by_key(|it| it.distance());
            tempted += usize::from(nearest.is_some_and(|it| !self.has(it)));
            lone += usize::from(own.len() == 1);
            above |= bob.room;
        }
        let idle = self.spare.iter().filter(|&&at| swings.iter().all(|it| it.bell != at)).count();
        let count = self.bobs.len();
        let [most_lone, traps] = if level > 1 { [1, (count + 1) / 3] } else { [2, count / 4] };
        let rich = swings.chunk_by(|one, other| one.bob == other.bob).filter(|it| it.len() > 2);
        let poverty = if level > 2 { (count / 3).saturating_sub(rich.count()) } else { 0 };
        poverty + lone.saturating_sub(most_lone) + 2 * traps.saturating_sub(tempted) + idle
    }

    fn taken(&self) -> Squares {
        let spare = self.spare.iter().fold(0, |all, at| all | 1 << at);
        self.bobs.iter().fold(spare, |all, it| all | it.room)
    }

    fn free_square(&self, rng: &mut Rng) -> Option<u8> {
        let (width, taken) = (i32::from(self.width), self.taken());
        let mut tries =
            (0..TRIES_PER_BOB).map(|_| rng.range(width..=width * (width + 2) - 1) as u8);
        tries.find(|at| taken >> at & 1 == 0)
    }

    /// The same with a spare bell moved, a bob added or moved, or a bob's bell at its other end.
    fn changed(mut self, count: usize, rng: &mut Rng) -> Option<Self> {
        if !self.spare.is_empty() && rng.chance(8) {
            let moved = rng.below(self.spare.len());
            self.spare[moved] = self.free_square(rng)?;
            return Some(self);
        }
        let is_change = self.bobs.len() == count || !self.bobs.is_empty() && rng.chance(50);
        let old = is_change.then(|| self.bobs.remove(rng.below(self.bobs.len())));
        let (kept, taken) = (old.filter(|_| rng.chance(12)), self.taken());
        let mut bob =
            kept.or_else(|| (0..TRIES_PER_BOB).find_map(|_| place(self.width, taken, rng)))?;
        if kept.is_some() || rng.chance(50) {
            bob.ends.reverse();
        }
        self.bobs.insert(self.bobs.partition_point(|it| it.pin < bob.pin), bob);
        old.is_none_or(|it| (it.pin, it.ends) != (bob.pin, bob.ends)).then_some(self)
    }
}

/// A bob that keeps off the `taken` squares. A long cord passes more bells, so most go up while they can.
fn place(width: u8, taken: Squares, rng: &mut Rng) -> Option<Bob> {
    let reach = [1, 1, 2, 2, 3][rng.below(5)].min((width - 1) / 2);
    let row = 1 + rng.below(usize::from(width) + 1) as u8;
    let middle = width * row + reach + rng.below(usize::from(width - 2 * reach)) as u8;
    let mut pin = middle - width;
    let mut room: Squares = ((1 << (2 * reach + 1)) - 1) << (middle - reach) | 1 << pin;
    if room & taken != 0 {
        return None;
    }
    while pin >= width && taken >> (pin - width) & 1 == 0 && rng.chance(88) {
        pin -= width;
        room |= 1 << pin;
    }
    Some(Bob { pin, ends: [middle - reach, middle + reach], room })
}
