//! Plumbs a row of tanks, opens valves at random, and marks where the water ends.

use puzzlewright_kit::Rng;
use puzzlewright_kit::frames::shortest_plan::Moves;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_solver::Fuel;
use tinyvec::ArrayVec;

use super::{
    Action, Fitting, Fluids, Litres, MAX_PIPES, MAX_TANKS, MAX_WIDTH, ONE_WAY, OPENINGS, OVERFLOWS,
    Pipe, RIM, TANKS, Tank,
};

/// The two pipes across a gap are at least this far apart, so that they act differently.
const PIPE_SPACING: i32 = 4;
const TRIES: usize = 3;
const OPENINGS_PER_SETBACK: usize = 2;

impl Proposer for Fluids {
    fn propose(params: &Params, rng: &mut Rng, _: &mut Fuel) -> Option<Self> {
        let tanks: ArrayVec<[Tank; MAX_TANKS]> = (0..params.count(&TANKS))
            .map(|_| Tank {
                floor: rng.range(0..=2) as u8,
                width: rng.range(1..=MAX_WIDTH.into()) as u8,
            })
            .collect();
        let (mut filled, mut is_full) = (Litres::default(), rng.chance(50));
        for (litres, tank) in filled.iter_mut().zip(tanks) {
            let level = if is_full { rng.range(9..=RIM.into()) } else { rng.range(0..=4) } as u8;
            *litres = level.saturating_sub(tank.floor) * tank.width;
            is_full ^= rng.chance(70);
        }
        let mut fluids = Self { pipes: plumb(&tanks, params, rng), tanks, filled, marks: filled };
        fluids.filled = fluids.settle(filled, &fluids.overflows(), None);
        let walk = (0..TRIES).find_map(|_| fluids.wander(params.count(&OPENINGS), rng))?;
        fluids.marks = walk.last()?.1;
        (fluids.setbacks(&walk) >= walk.len().saturating_sub(2).div_ceil(OPENINGS_PER_SETBACK)
            && !fluids.can_vary(&walk))
        .then_some(fluids)
    }
}

impl Fluids {
    /// The openings of `walk` at which the valve that looks best is not the one to open.
    fn setbacks(&self, walk: &[(Action, Litres)]) -> usize {
        let is_setback = |&at: &usize| {
            let before = at.checked_sub(1).map_or(self.filled, |last| walk[last].1);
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
            let before = at.checked_sub(1).map_or(self.filled, |last| walk[last].1);
            let others = self.options(&before).map(|(_, after)| after);
            let mut instead = others.filter(|&after| after != walk[at].1).chain([before]);
            instead.any(|litres| walk[at + 1..].iter().fold(litres, open) == self.marks)
        })
    }

    /// Random openings, each of which does what no other would, with where it leaves the water.
    fn wander(&self, openings: usize, rng: &mut Rng) -> Option<Vec<(Action, Litres)>> {
        let (mut litres, mut last_gap, mut walk) = (self.filled, None, Vec::new());
        for _ in 0..openings {
            // Two valves in a row across one gap do no more than the lower alone.
            let gap = |after: &Litres| (0..MAX_TANKS).find(|&tank| after[tank] != litres[tank]);
            let options: Vec<_> = self.options(&litres).collect();
            let is_telling =
                |after: &Litres| options.iter().filter(|(_, other)| other == after).count() == 1;
            let fresh =
                options.iter().filter(|(_, after)| gap(after) != last_gap && is_telling(after));
            let &(opening, after) = rng.pick(fresh)?;
            (last_gap, litres) = (gap(&after), after);
            walk.push((opening, after));
        }
        Some(walk)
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
    for (first, count, fitting) in [
        (0, params.count(&OVERFLOWS), Fitting::Overflow),
        (1, params.count(&ONE_WAY), Fitting::OneWay),
    ] {
        let chosen = rng.shuffled((first..pipes.len()).step_by(2));
        chosen.into_iter().take(count).for_each(|pipe| pipes[pipe].fitting = fitting);
    }
    pipes
}
