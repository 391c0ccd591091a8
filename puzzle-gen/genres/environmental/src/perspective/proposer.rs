//! Grows lopsided solids, and adds up as the sign a shadow of each that only one pose casts.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_solver::Fuel;
use tinyvec::ArrayVec;

use super::solid::{Cube, Lamp, Solid};
use super::{
    CUBES, DARK, FRAGMENTS, Fragment, MOVING_LAMP, OVERHEAD, OVERLAP, Perspective, TUMBLE,
};

const TRIES_PER_FRAGMENT: usize = 30;
const DOUBTFUL_START_PERCENT: i32 = 35;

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
        let mut shadows = Vec::new();
        for _ in 0..params.count(&FRAGMENTS) {
            let (fragment, shadow) = (0..TRIES_PER_FRAGMENT).find_map(|_| {
                let solid = grow(params.count(&CUBES), rng)?;
                let poses = solid.poses(puzzle.twists());
                let fragment = |pose: Solid| Fragment {
                    solid,
                    on_floor: params.is_on(&OVERHEAD).then(|| pose.on_floor()),
                };
                let casts: Vec<_> =
                    poses.iter().map(|(pose, _)| (fragment(*pose), pose.on_wall(lamp))).collect();
                rng.pick(
                    casts[1..]
                        .iter()
                        .filter(|&cast| casts.iter().filter(|&it| it == cast).count() == 1),
                )
                .copied()
            })?;
            puzzle.fragments.push(fragment);
            shadows.push(shadow);
        }
        // The way in is at an edge, so neither may be bare.
        let sign = puzzle.wall(shadows.into_iter());
        let has_edges = [sign.first()?, sign.last()?].iter().all(|it| it.iter().any(|&it| it > 0));
        let puzzle = Self { sign, ..puzzle };
        // Left to chance, the first block would nearly always be plain.
        let wants_doubt = puzzle.fragments.len() > 3 && rng.chance(DOUBTFUL_START_PERCENT);
        let is_doubtful = || {
            let ways = puzzle.ways_on(&[puzzle.poses(0)], &[lamp as u8]);
            ways.is_some_and(|it| it.len() > 1)
        };
        (has_edges && (!wants_doubt || is_doubtful())).then_some(puzzle)
    }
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
