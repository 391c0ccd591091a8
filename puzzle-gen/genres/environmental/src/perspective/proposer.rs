//! Grows lopsided solids, and tries their shadows together until the sign can be reasoned out.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_solver::Fuel;
use tinyvec::ArrayVec;

use super::solid::{Cube, Lamp, Shadow, Solid, Twist};
use super::{
    CROWDED, CUBES, DARK, FRAGMENTS, Fragment, MOVING_LAMP, OVERHEAD, OVERLAP, Perspective, TUMBLE,
};

const TRIES_PER_FRAGMENT: usize = 30;
const CHANGES: usize = 80;

impl Proposer for Perspective {
    fn propose(params: &Params, rng: &mut Rng, _: &mut Fuel) -> Option<Self> {
        let mut puzzle = Self {
            fragments: ArrayVec::new(),
            stride: 3 - params.get(&OVERLAP) as u8,
            sign: Vec::new(),
            can_tumble: params.is_on(&TUMBLE),
            can_move_lamp: params.is_on(&MOVING_LAMP),
            is_always_lit: !params.is_on(&DARK),
        };
        let lamp =
            if puzzle.can_move_lamp { rng.pick([Lamp::High, Lamp::Low])? } else { Lamp::Level };
        let (mut poses, mut options) = (Vec::new(), Vec::new());
        for _ in 0..params.count(&FRAGMENTS) {
            let (all, telling) = (0..TRIES_PER_FRAGMENT).find_map(|_| {
                let all = grow(params.count(&CUBES), rng)?.poses(puzzle.twists());
                let all = Vec::from_iter(all.into_iter().map(|it| it.0));
                let telling = telling_casts(&all, lamp, params.is_on(&OVERHEAD));
                (!telling.is_empty()).then_some((all, telling))
            })?;
            poses.push(all);
            options.push(telling);
        }
        let can_crowd = poses.len() > 2 && puzzle.stride == 1 && puzzle.can_tumble;
        let crowded = if can_crowd { params.count(&CROWDED) } else { 0 };

        let mut best: Vec<_> =
            options.iter().map(|it| rng.pick(it).copied()).collect::<Option<_>>()?;
        let mut least = usize::MAX;
        for _ in 0..CHANGES {
            let (mut casts, changed) = (best.clone(), rng.below(best.len()));
            casts[changed] = *rng.pick(&options[changed])?;
            puzzle.fragments = casts.iter().map(|it| it.0).collect();
            puzzle.sign = puzzle.wall(casts.iter().map(|it| it.1));
            match puzzle.shortfall(&poses, lamp, crowded).unwrap_or(usize::MAX) {
                0 => return Some(puzzle),
                shortfall if shortfall <= least => (best, least) = (casts, shortfall),
                _ => {}
            }
        }
        None
    }
}

impl Perspective {
    /// How far the sign is from asking for `crowded` squares, if it can be reasoned out at all.
    fn shortfall(&self, poses: &[Vec<Solid>], lamp: Lamp, crowded: usize) -> Option<usize> {
        // The way in is at an edge, so neither may be bare.
        let edges = [self.sign.first()?, self.sign.last()?];
        edges.iter().all(|it| it.iter().any(|&rings| rings > 0)).then_some(())?;
        let is_shared = self.sign.iter().flatten().any(|&rings| rings > 1);
        (is_shared || self.stride > 1 || poses.len() == 1).then_some(())?;
        let found: usize = self.deductions(poses, lamp)?.iter().map(|it| it.2.crowded.len()).sum();
        // Such squares teach nothing if the first shadow that fits is always right.
        let mut hasty = vec![lamp as u8];
        while let Some(pose) = self.ways_on(poses, &hasty).and_then(|it| it.first().copied()) {
            hasty.push(pose);
        }
        Some(crowded.saturating_sub(found) + usize::from(crowded > 0 && hasty.len() > poses.len()))
    }
}

/// What a solid casts in its further `poses`, where no other pose casts the same.
fn telling_casts(poses: &[Solid], lamp: Lamp, has_floor: bool) -> Vec<(Fragment, Shadow)> {
    let cast = |pose: &Solid| {
        let on_floor = has_floor.then(|| pose.on_floor());
        (Fragment { solid: poses[0], on_floor }, pose.on_wall(lamp))
    };
    let casts = Vec::from_iter(poses.iter().map(cast));
    let is_alone = |cast: &&(Fragment, Shadow)| casts.iter().filter(|it| it == cast).count() == 1;
    // The buttons show the nearest poses, which would leave nothing to picture.
    let is_shown = |pose: Solid| {
        poses.len() > 4 && Twist::PAIRED.iter().any(|&it| poses[0].twisted(it) == pose)
    };
    let further = poses.iter().zip(&casts).skip(1).filter(|it| !is_shown(*it.0));
    further.map(|it| it.1).filter(is_alone).copied().collect()
}

/// Joins cubes face to face from the middle of the box. A flat solid is no use.
fn grow(count: usize, rng: &mut Rng) -> Option<Solid> {
    let mut cubes: Vec<Cube> = vec![[1; 3]];
    while cubes.len() < count {
        let (mut cube, axis) = (*rng.pick(&cubes)?, rng.below(3));
        cube[axis] = if cube[axis] == 1 { 2 * rng.below(2) as u8 } else { 1 };
        cubes.extend(Some(cube).filter(|cube| !cubes.contains(cube)));
    }
    let is_deep = |axis: usize| cubes.iter().any(|cube| cube[axis] != 1);
    (0..3).all(is_deep).then(|| cubes.into_iter().collect())
}
