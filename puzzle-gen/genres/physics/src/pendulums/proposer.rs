//! Adds bobs and their bells one at a time, and rehangs them until the reasoning is as hard as asked.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_solver::Fuel;
use tinyvec::ArrayVec;

use super::belfry::{Belfry, MAX_BOBS, MAX_SPARE, MAX_WIDTH, Squares, Swing, path};
use super::cover::{MAX_OPTIONS, set_of, shortfall};
use super::{CHOICE, LOOKAHEAD, PENDULUMS, Pendulums, SAMPLE, SPARE, THOUGHT, WIDE};

const CHANGES: usize = 10_000;
/// How often a change may be one worse, and then one worse again, to get out of a rut.
const SLIP_PERCENT: i32 = 25;
const REMEMBERED: usize = 1_024;
/// The flaws of a board whose answer cannot be proved.
const HOPELESS: usize = 10_000;
const MOST_PARTS: usize = 3;
/// The fewest bobs in one web, where chains are asked for.
const LEAST_WEB: usize = 7;
/// A bob hangs at the best of this many places.
const PLACES: usize = 3;
/// A missing bob counts as this much missing thought.
const BOB_SHORTFALL: usize = 8;

/// What the knobs ask of a board.
struct Aim {
    count: usize,
    level: usize,
    thought: usize,
    wide: usize,
    choice: usize,
}

/// How far a draft is from its aim: at a glance, and when reasoned through.
#[derive(Clone, Copy, Default)]
struct Flaws {
    key: u64,
    plain: usize,
    deep: Option<usize>,
}

/// A bob as it hangs in the answer.
#[derive(Clone, Copy, Default)]
struct Bob {
    pin: u8,
    /// The ends of its path. Its bell is at the first.
    ends: [u8; 2],
    room: Squares,
    /// The squares on which a bell would tempt it.
    sight: Squares,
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
        let [count, level, thought, wide, choice] =
            [PENDULUMS, LOOKAHEAD, THOUGHT, WIDE, CHOICE].map(|it| params.count(&it));
        let aim = Aim { count, level, thought, wide: wide.min(count), choice: choice.min(count) };
        let width = ((count + 2 + wide) as u8).clamp(6, MAX_WIDTH);
        let mut draft = Draft { width, ..Draft::default() };
        for _ in 0..params.count(&SPARE) {
            draft.spare.push(pick(draft.free() >> width << width, rng)?);
        }
        let (mut belfry, mut swings) = (Belfry::empty(width), Vec::new());
        let (mut plainness, mut least) = (HOPELESS / 2, HOPELESS / 2);
        // A crowded board has few changes, so the same ones come up again and again.
        let mut seen = vec![Flaws::default(); REMEMBERED];
        for _ in 0..CHANGES {
            let Some(next) = draft.changed(&aim, rng) else { continue };
            let slip = (0..).take_while(|_| rng.chance(SLIP_PERCENT)).count();
            let (most, key) = (plainness + slip, next.key());
            let flaws = &mut seen[(key >> 32) as usize % REMEMBERED];
            if flaws.key != key || flaws.plain <= most && flaws.deep.is_none() {
                next.lay_out(&mut belfry, params.is_on(&SAMPLE));
                belfry.list_swings(&mut swings);
                *flaws = Flaws { key, plain: next.plainness(&swings, &aim), deep: None };
            }
            // Reasoning a board through is the slow part, so only promising ones get that far.
            if flaws.plain > most {
                continue;
            }
            let deep = || next.shallowness(&belfry, &swings, &aim).unwrap_or(HOPELESS);
            let missing = flaws.plain + *flaws.deep.get_or_insert_with(deep);
            if missing <= least + slip {
                (draft, plainness, least) = (next, flaws.plain, missing);
                draft.lay_out(&mut belfry, params.is_on(&SAMPLE));
                if least == 0 {
                    belfry.bells.sort_unstable();
                    return Some(Self::Belfry(belfry));
                }
                draft.bobs.iter_mut().zip(belfry.sights()).for_each(|(bob, it)| bob.sight = it);
            }
        }
        None
    }
}

impl Draft {
    fn has(&self, swing: &Swing) -> bool {
        swing.bell == self.bobs[swing.bob].ends[0]
    }

    fn key(&self) -> u64 {
        let mix = |key: u64, it: u32| {
            (key ^ key >> 29 ^ u64::from(it)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        let key = self.spare.iter().fold(1, |key, &at| mix(key, at.into()));
        self.bobs
            .iter()
            .fold(key, |key, it| mix(key, u32::from_le_bytes([it.pin, it.ends[0], 0, 0])))
    }

    /// How much the reasoning lacks, if it proves the answer: it is too short, starts with gifts, or
    /// falls into parts.
    fn shallowness(&self, belfry: &Belfry, swings: &[Swing], aim: &Aim) -> Option<usize> {
        if swings.len() > MAX_OPTIONS || self.is_loose(swings) {
            return None;
        }
        let cover = belfry.cover(swings);
        let steps = cover.deductions(set_of(swings, |it| self.has(it)), aim.level)?;
        let (parts, short) = (cover.parts(&steps), shortfall(&steps, aim.level, aim.thought));
        if aim.level < 2 {
            return Some(short + parts.saturating_sub(MOST_PARTS));
        }
        let (most_gifts, most_outsiders) = if aim.level > 2 {
            (0, aim.count.saturating_sub(LEAST_WEB))
        } else {
            (1, aim.count / 3)
        };
        let gifts =
            steps.iter().take_while(|it| it.level() == 0).count().saturating_sub(most_gifts);
        let outsiders = self.outsiders(swings).saturating_sub(most_outsiders);
        Some(short + gifts + outsiders + parts.saturating_sub(1))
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
        // Bells that must ring are reasoned about in order.
        if self.spare.is_empty() {
            belfry.bells.sort_unstable();
        }
    }

    /// How much a glance gives away: bobs with no choice, spare bells that tempt fewer than two, and too
    /// few bobs who have three bells, or whose nearest bell is the wrong one.
    fn plainness(&self, swings: &[Swing], aim: &Aim) -> usize {
        let (mut lone, mut rich, mut tempted, mut above) = (0_usize, 0, 0, 0);
        let mut is_greedy = aim.count > 3;
        for (bob, own) in self.bobs.iter().zip(swings.chunk_by(|one, other| one.bob == other.bob)) {
            let right = own.iter().find(|it| self.has(it)).map_or(0, |it| it.distance());
            let mut nearer = own.iter().filter(|it| it.distance() < right);
            tempted += usize::from(nearer.clone().next().is_some());
            is_greedy = is_greedy && nearer.all(|it| it.room & above != 0);
            lone += usize::from(own.len() == 1);
            rich += usize::from(own.len() > 2);
            above |= bob.room;
        }
        let suitors = |&at: &u8| swings.iter().filter(|it| it.bell == at).take(2).count();
        let idle: usize = self.spare.iter().map(|at| 2 - suitors(at)).sum();
        let count = self.bobs.len();
        let [most_lone, traps] = match aim.level {
            0 | 1 => [2, count / 4],
            2 => [1, count / 2],
            _ => [0, 3],
        };
        BOB_SHORTFALL * (aim.count - count)
            + aim.choice.saturating_sub(rich)
            + lone.saturating_sub(most_lone)
            + traps.saturating_sub(tempted)
            + usize::from(is_greedy)
            + idle
    }

    /// How many bobs are outside the largest web, in which each one's wrong swings get in the way of
    /// every other, at some remove. No part of such a web can be settled alone.
    fn outsiders(&self, swings: &[Swing]) -> usize {
        let (count, mut upsets) = (self.bobs.len(), [0; MAX_BOBS]);
        for swing in swings {
            upsets[swing.bob] |= set_of(&self.bobs, |it| it.room & swing.room != 0);
        }
        let upsets = &mut upsets[..count];
        for via in 0..count {
            let onward = upsets[via];
            upsets.iter_mut().filter(|it| **it >> via & 1 == 1).for_each(|it| *it |= onward);
        }
        let webs = upsets.iter().map(|one| upsets.iter().filter(|&other| one == other).count());
        count - webs.max().unwrap_or(0)
    }

    fn free(&self) -> Squares {
        let spare = self.spare.iter().fold(0, |all, at| all | 1 << at);
        let taken = self.bobs.iter().fold(spare, |all, it| all | it.room);
        !taken & ((1 << (self.width * (self.width + 2))) - 1)
    }

    /// The squares on which a bell would tempt at least one bob, and at least two.
    fn lures(&self) -> [Squares; 2] {
        self.bobs.iter().fold([0; 2], |[one, two], it| [one | it.sight, two | one & it.sight])
    }

    /// The same with a spare bell moved, a bob added or moved, or a bob's bell at its other end.
    fn changed(mut self, aim: &Aim, rng: &mut Rng) -> Option<Self> {
        if !self.spare.is_empty() && rng.chance(15) {
            let moved = rng.below(self.spare.len());
            self.spare[moved] = pick(self.free() & self.lures()[1], rng)?;
            return Some(self);
        }
        let is_change = self.bobs.len() == aim.count || !self.bobs.is_empty() && rng.chance(50);
        let old = is_change.then(|| self.bobs.remove(rng.below(self.bobs.len())));
        let bob = match old.filter(|_| rng.chance(8)) {
            Some(it) => Bob { ends: [it.ends[1], it.ends[0]], ..it },
            None => self.place(aim, rng)?,
        };
        self.bobs.insert(self.bobs.partition_point(|it| it.pin < bob.pin), bob);
        old.is_none_or(|it| (it.pin, it.ends) != (bob.pin, bob.ends)).then_some(self)
    }

    /// A bob on free squares: a wide one while those are too few, and if it can with a bell that tempts
    /// others. A long cord passes more bells and ties more bobs together, so most go up while they can.
    fn place(&self, aim: &Aim, rng: &mut Rng) -> Option<Bob> {
        let (width, free) = (self.width, self.free());
        let wide = self.bobs.iter().filter(|it| it.ends[0].abs_diff(it.ends[1]) > 2).count();
        let reaches: &[u8] = if wide < aim.wide { &[2, 2, 2, 3] } else { &[1, 1, 1, 1, 2, 2, 3] };
        let reach = reaches[rng.below(reaches.len())].min((width - 1) / 2);
        let inner: Squares = ((1 << (width - 2 * reach)) - 1) << reach;
        let inner = (0..=width).fold(0, |rows, _| (rows | inner) << width);
        let mut middles =
            (1..=reach).fold(inner & free & free << width, |all, it| all & free << it & free >> it);
        let is_left = rng.chance(50);
        let lures = self.lures()[usize::from(rng.chance(20))];
        let tempting = if is_left { lures << reach } else { lures >> reach };
        if middles & tempting != 0 {
            middles &= tempting;
        }
        let headroom =
            |&at: &u8| (1..=at / width).take_while(|up| free >> (at - up * width) & 1 == 1).count();
        let middle = (0..PLACES).filter_map(|_| pick(middles, rng)).max_by_key(headroom)?;
        let mut pin = middle - width;
        let mut room = path(middle, reach) | 1 << pin;
        while pin >= width && free >> (pin - width) & 1 == 1 && rng.chance(97) {
            pin -= width;
            room |= 1 << pin;
        }
        let [left, right] = [middle - reach, middle + reach];
        Some(Bob { pin, ends: if is_left { [left, right] } else { [right, left] }, room, sight: 0 })
    }
}

fn pick(squares: Squares, rng: &mut Rng) -> Option<u8> {
    let skipped = (squares != 0).then(|| rng.below(squares.count_ones() as usize))?;
    Some((0..skipped).fold(squares, |left, _| left & (left - 1)).trailing_zeros() as u8)
}
