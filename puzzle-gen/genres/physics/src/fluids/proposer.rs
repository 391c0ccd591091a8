//! Plumbs a row of tanks, opens valves at random, and marks where the water ends.

use puzzlewright_kit::Rng;
use puzzlewright_kit::frames::shortest_plan::Moves;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_solver::Fuel;
use tinyvec::ArrayVec;

use super::flow::SIXTHS;
use super::{
    Action, Fitting, Fluids, Litres, MAX_PIPES, MAX_TANKS, ONE_WAY, OPENINGS, OVERFLOWS, Pipe, RIM,
    TANKS, Tank,
};

/// The two pipes across a gap are at least this far apart, so that they act differently.
const PIPE_SPACING: i32 = 4;
/// Tanks are one or two wide: wider ones make the sums harder, and the puzzle no deeper.
const WIDE_PERCENT: i32 = 72;
const PLUMBINGS: usize = 10;
/// The openings that may be tried on one plumbing.
const TRIES: usize = 90;
const OPENINGS_PER_SETBACK: usize = 2;
/// A puzzle of up to this many openings shows no valve held back by an odd litre.
const LESSON_OPENINGS: usize = 3;
/// From this many, no end tank can be finished at once. Up to it, every mark is on a line.
const HARD_OPENINGS: usize = 5;

impl Proposer for Fluids {
    fn propose(params: &Params, rng: &mut Rng, _: &mut Fuel) -> Option<Self> {
        (0..PLUMBINGS).find_map(|_| Self::draft(params, rng))
    }
}

impl Fluids {
    fn draft(params: &Params, rng: &mut Rng) -> Option<Self> {
        let tanks: ArrayVec<[Tank; MAX_TANKS]> = (0..params.count(&TANKS))
            .map(|_| Tank {
                floor: rng.range(0..=2) as u8,
                width: 1 + u8::from(rng.chance(WIDE_PERCENT)),
            })
            .collect();
        let (mut filled, mut is_full) = (Litres::default(), rng.chance(50));
        for (litres, tank) in filled.iter_mut().zip(tanks) {
            let level = if is_full { rng.range(9..=RIM.into()) } else { rng.range(0..=3) } as u8;
            *litres = level.saturating_sub(tank.floor) * tank.width;
            is_full ^= rng.chance(70);
        }
        let mut fluids = Self { pipes: plumb(&tanks, params, rng), tanks, filled, marks: filled };
        fluids.filled = fluids.settle(filled, &fluids.overflows(), None);
        let (mut walk, mut tries) = (Vec::new(), TRIES);
        let openings = params.count(&OPENINGS);
        let firsts = fluids.options(&fluids.filled).filter(|_| openings >= HARD_OPENINGS);
        let givens = Vec::from_iter(firsts.map(|it| it.1).chain([fluids.filled]));
        fluids.wander(&mut walk, openings, &givens, &mut tries, rng).then_some(())?;
        fluids.fit_one_ways(&walk, params.count(&ONE_WAY), rng).then_some(fluids)
    }

    /// Makes some pipes one-way, each in a direction that `walk` keeps to. The first must bar a flow
    /// on the way, and those that point against the water that has to cross are preferred.
    fn fit_one_ways(&mut self, walk: &[(Action, Litres)], count: usize, rng: &mut Rng) -> bool {
        let befores = Vec::from_iter([self.filled].into_iter().chain(walk.iter().map(|it| it.1)));
        let mut fits = Vec::new();
        for (opening, pipe) in rng.shuffled(self.valves()) {
            let left = pipe.from.min(pipe.to);
            let flow = |before: &Litres, after: &Litres| {
                Self::crossing(left.into(), before, after).signum()
            };
            let used = walk.iter().zip(&befores).filter(|it| it.0.0 == opening);
            let used = Vec::from_iter(used.map(|(it, before)| flow(before, &it.1)));
            let due = flow(&self.filled, &self.marks);
            let way = used.first().copied().unwrap_or(if due > 0 { -1 } else { 1 });
            let is_barred =
                |at: &Litres| self.after(at, opening).is_some_and(|it| flow(at, &it) != way);
            if used.iter().all(|&it| it == way) {
                let (from, to) = if way > 0 { (left, left + 1) } else { (left + 1, left) };
                let bars = befores[..walk.len()].iter().any(is_barred);
                fits.push((
                    !bars,
                    way != -due,
                    pipe,
                    Pipe { from, to, fitting: Fitting::OneWay, ..pipe },
                ));
            }
        }
        fits.sort_by_key(|it| (it.0, it.1));
        for &(.., old, new) in fits.iter().take(count) {
            self.pipes.iter_mut().filter(|it| **it == old).for_each(|it| *it = new);
        }
        count == 0 || fits.len() >= count && !fits[0].0
    }

    /// Where the water stands once the first `count` openings of `walk` are made.
    fn litres_after(&self, walk: &[(Action, Litres)], count: usize) -> Litres {
        count.checked_sub(1).map_or(self.filled, |last| walk[last].1)
    }

    /// The openings of `walk` at which the valve that looks best is not the one to open.
    fn setbacks(&self, walk: &[(Action, Litres)]) -> usize {
        let is_setback = |&at: &usize| {
            let before = self.litres_after(walk, at);
            let best = self.options(&before).min_by_key(|(_, after)| self.litres_astray(after));
            best.is_some_and(|(best, _)| best != walk[at].0)
        };
        (0..walk.len()).filter(is_setback).count()
    }

    /// Whether one opening of `walk` could be left out, or another made in its place. Most walks
    /// that are no unique shortest plan show it so, for far less than a proof.
    fn can_vary(&self, walk: &[(Action, Litres)]) -> bool {
        let overflows = self.overflows();
        let open =
            |litres, &(opening, _): &(_, _)| self.settle(litres, &overflows, self.valve(opening));
        (0..walk.len()).any(|at| {
            let before = self.litres_after(walk, at);
            let others = self.options(&before).map(|(_, after)| after);
            let mut instead = others.filter(|&after| after != walk[at].1).chain([before]);
            instead.any(|litres| walk[at + 1..].iter().fold(litres, open) == self.marks)
        })
    }

    /// Takes `walk` on by random openings until it makes a puzzle, and sets the marks where it ends.
    /// Each does what no other would, and leaves no odd litre to round.
    fn wander(
        &mut self,
        walk: &mut Vec<(Action, Litres)>,
        openings: usize,
        givens: &[Litres],
        tries: &mut usize,
        rng: &mut Rng,
    ) -> bool {
        let [litres, before] =
            [0, 1].map(|back| self.litres_after(walk, walk.len().saturating_sub(back)));
        if self.gaps_to_work(walk, givens) > openings.max(self.tanks.len() - 1) - walk.len()
            || openings <= LESSON_OPENINGS && self.has_stand_off(&litres)
        {
            return false;
        } else if walk.len() == openings {
            self.marks = litres;
            let is_on_lines = self.tanks.iter().zip(litres).all(|(tank, it)| it % tank.width == 0);
            return (is_on_lines || openings > HARD_OPENINGS)
                && self.setbacks(walk)
                    >= openings.saturating_sub(2).div_ceil(OPENINGS_PER_SETBACK)
                && !self.can_vary(walk);
        }
        // Two valves in a row across one gap do no more than the lower alone.
        let gap = |other: &Litres| (0..MAX_TANKS).find(|&tank| other[tank] != litres[tank]);
        let options = rng.shuffled(self.options(&litres));
        for &(opening, after) in &options {
            let is_telling = options.iter().filter(|(_, other)| *other == after).count() == 1;
            let is_level = self.valve(opening).is_some_and(|it| self.is_spent(it, &litres, &after));
            if *tries > 0 && is_telling && is_level && gap(&after) != gap(&before) {
                *tries -= 1;
                walk.push((opening, after));
                if self.wander(walk, openings, givens, tries, rng) {
                    return true;
                }
                walk.pop();
            }
        }
        false
    }

    /// The gaps that still need an opening: those that `walk` has not used, and those beside an end
    /// tank that holds what it does in one of the `givens`.
    fn gaps_to_work(&self, walk: &[(Action, Litres)], givens: &[Litres]) -> usize {
        let (last, now) = (self.tanks.len() - 1, self.litres_after(walk, walk.len()));
        let is_given = |tank: usize| givens.iter().any(|it| it[tank] == now[tank]);
        let needs_work = |&gap: &usize| match gap {
            0 => is_given(0),
            _ if gap + 1 == last => is_given(last),
            _ => walk.iter().all(|it| Self::crossing(gap, &self.filled, &it.1) == 0),
        };
        (0..last).filter(needs_work).count()
    }

    /// Whether some water stands above a pipe and its neighbour, by too little for a litre to flow.
    fn has_stand_off(&self, litres: &Litres) -> bool {
        self.valves().any(|(opening, pipe)| {
            let [one, other] =
                [pipe.from, pipe.to].map(usize::from).map(|it| self.tanks[it].level(litres[it]));
            one.max(other) > one.min(other).max(SIXTHS * u16::from(pipe.height))
                && self.after(litres, opening).is_none()
        })
    }

    /// Whether a flow has ended with its source level with the pipe or the other tank.
    fn is_spent(&self, pipe: Pipe, before: &Litres, after: &Litres) -> bool {
        let mut ends = [pipe.from, pipe.to].map(usize::from);
        ends.sort_by_key(|&tank| after[tank] > before[tank]);
        let [source, sink] = ends.map(|tank| self.tanks[tank].level(after[tank]));
        source == sink.max(SIXTHS * u16::from(pipe.height))
    }
}

/// A low pipe and a high one between each pair of neighbours.
fn plumb(tanks: &[Tank], params: &Params, rng: &mut Rng) -> ArrayVec<[Pipe; MAX_PIPES]> {
    let mut pipes = ArrayVec::<[Pipe; MAX_PIPES]>::new();
    for (left, pair) in (0..).zip(tanks.windows(2)) {
        let low = i32::from(pair[0].floor.max(pair[1].floor)) + rng.range(0..=1);
        for height in [rng.range(low + PIPE_SPACING..=9), low] {
            let (from, to) = if rng.chance(50) { (left, left + 1) } else { (left + 1, left) };
            pipes.push(Pipe { from, to, height: height as u8, fitting: Fitting::Valve });
        }
    }
    let high = rng.sample((0..pipes.len()).step_by(2), params.count(&OVERFLOWS));
    high.into_iter().for_each(|pipe| pipes[pipe].fitting = Fitting::Overflow);
    pipes
}
