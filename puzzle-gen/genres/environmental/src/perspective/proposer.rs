//! Grows lopsided solids, and tries their shadows together until the sign can be reasoned out.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer, carve};
use puzzlewright_solver::Fuel;
use tinyvec::ArrayVec;

use super::deduction::Casts;
use super::solid::{Cast, Cube, Lamp, Solid, Twist, WALL_ROWS};
use super::{
    CANCEL, CUBES, DARK, FRAGMENTS, LOOKAHEAD, MOVING_LAMP, OVERHEAD, OVERLAP, Perspective, TUMBLE,
};

const TRIES_PER_FRAGMENT: usize = 30;
const CHANGES: usize = 200;

impl Proposer for Perspective {
    fn propose(params: &Params, rng: &mut Rng, _: &mut Fuel) -> Option<Self> {
        let mut puzzle = Self {
            fragments: ArrayVec::new(),
            stride: 3 - params.get(&OVERLAP) as u8,
            sign: Vec::new(),
            has_floor: params.is_on(&OVERHEAD),
            cancels: params.is_on(&CANCEL),
            can_tumble: params.is_on(&TUMBLE),
            can_move_lamp: params.is_on(&MOVING_LAMP),
            is_always_lit: !params.is_on(&DARK),
        };
        let lamp =
            if puzzle.can_move_lamp { rng.pick([Lamp::High, Lamp::Low])? } else { Lamp::Level };
        let (mut casts, mut options) = (Vec::new(), Vec::new());
        for _ in 0..params.count(&FRAGMENTS) {
            let (solid, all, telling) = (0..TRIES_PER_FRAGMENT).find_map(|_| {
                let solid = grow(params.count(&CUBES), rng)?;
                let poses = Vec::from_iter(solid.poses(puzzle.twists()).into_iter().map(|it| it.0));
                let all = Vec::from_iter(poses.iter().map(|&it| puzzle.cast(it, lamp)));
                let telling = telling_casts(&poses, &all);
                (!telling.is_empty()).then_some((solid, all, telling))
            })?;
            puzzle.fragments.push(solid);
            casts.push(all);
            options.push(telling);
        }
        let first: Vec<_> =
            options.iter().map(|it| rng.pick(it).copied()).collect::<Option<_>>()?;
        let (_, shortfall) = carve::improve(first, usize::MAX, CHANGES, |answer, _| {
            let changed = rng.below(answer.len());
            answer[changed] = *rng.pick(&options[changed])?;
            puzzle.sign = puzzle.shadows(answer.iter().copied());
            Some(puzzle.shortfall(&casts, answer, params.count(&LOOKAHEAD)).unwrap_or(usize::MAX))
        })?;
        (shortfall == 0).then_some(puzzle)
    }
}

impl Perspective {
    /// How far the sign is from being as hard as asked, if it can be reasoned out at all.
    fn shortfall(&self, casts: &Casts, answer: &[Cast], lookahead: usize) -> Option<usize> {
        // The way in is at an edge, so neither may be bare.
        (*self.sign.first()? != 0 && *self.sign.last()? != 0).then_some(())?;
        let supposed = self.deductions(casts)?.iter().filter(|it| it.2.fits > 1).count();
        if casts.len() < 3 || self.stride > 1 || !self.can_tumble {
            return Some(supposed);
        }
        // The first pose that fits must lead astray.
        let mut hasty = Vec::new();
        while let Some(pose) = self.ways_on(casts, &hasty).and_then(|it| it.first().copied()) {
            hasty.push(pose);
        }
        let is_hasty = hasty.len() == casts.len();
        Some(
            supposed.abs_diff(lookahead)
                + usize::from(is_hasty || self.has_floor && !self.needs_floor(casts, answer)),
        )
    }

    /// Whether some fragment could stand wrongly, and leave the wall right.
    fn needs_floor(&self, casts: &Casts, answer: &[Cast]) -> bool {
        let on_wall = |column: &u16| column & ((1 << WALL_ROWS) - 1);
        let is_alike = |index, cast| {
            let tried =
                answer.iter().enumerate().map(|(nth, &it)| if nth == index { cast } else { it });
            self.shadows(tried).iter().map(on_wall).eq(self.sign.iter().map(on_wall))
        };
        (0..casts.len())
            .any(|index| casts[index].iter().any(|&it| it != answer[index] && is_alike(index, it)))
    }
}

/// What is cast by just one of the `poses`. A solid that tumbles must show the lamp a new side.
fn telling_casts(poses: &[Solid], casts: &[Cast]) -> Vec<Cast> {
    let sides = [poses[0], poses[0].twisted(Twist::Turn).twisted(Twist::Turn)];
    let mut seen =
        Vec::from_iter(sides.iter().flat_map(|it| it.poses(&[Twist::Roll])).map(|it| it.0));
    seen.extend(Twist::PAIRED.map(|it| poses[0].twisted(it)));
    let further =
        poses.iter().zip(casts).skip(1).filter(|it| poses.len() <= 4 || !seen.contains(it.0));
    further
        .map(|it| *it.1)
        .filter(|cast| casts.iter().filter(|it| *it == cast).count() == 1)
        .collect()
}

/// Joins cubes face to face, anywhere in the box. A flat solid is no use, nor a stubby one.
fn grow(count: usize, rng: &mut Rng) -> Option<Solid> {
    let mut cubes: Vec<Cube> = vec![[1, 1, rng.below(2) as u8]];
    while cubes.len() < count {
        let (mut cube, axis) = (*rng.pick(&cubes)?, rng.below(3));
        cube[axis] = if cube[axis] == 1 { 2 * rng.below(2) as u8 } else { 1 };
        cubes.extend(Some(cube).filter(|cube| !cubes.contains(cube)));
    }
    let spans =
        [0, 1, 2].map(|axis| (0..3).filter(|&at| cubes.iter().any(|it| it[axis] == at)).count());
    (!spans.contains(&1) && spans.contains(&3)).then(|| cubes.into_iter().collect())
}
