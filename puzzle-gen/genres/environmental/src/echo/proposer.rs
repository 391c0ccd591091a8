//! Drops rocks that bend the ripple, and adds posts until no other rocks would do.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_solver::{Fuel, Square, Verdict, ones};
use tinyvec::ArrayVec;

use super::ripple::{Cave, Cells};
use super::{Echo, MAX_DELAY, MAX_POSTS, ROCKS, Reading, Readings, Rockfall, SIZE, WALLS};

impl Proposer for Echo {
    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let side = params.get(&SIZE) as u8;
        let is_inland =
            |at: &Square| [at.row, at.column].iter().all(|it| (1..side - 1).contains(it));
        let bell = rng.pick(Square::all(side, side).filter(is_inland))?;
        let rockfall = Rockfall { bell, rocks: params.get(&ROCKS) as u8 };
        let mut echo = Self {
            side,
            walls: Default::default(),
            posts: ArrayVec::new(),
            heard: [Readings::new()].into_iter().collect(),
            rockfall: Some(rockfall),
        };
        let far = echo.hideouts().filter(|at| at.steps_to(bell) > 1);
        for at in rng.sample(far, params.count(&WALLS)) {
            echo.walls[usize::from(at.row)] |= 1 << at.column;
        }
        let mut cave = echo.cave(rockfall);
        fuel.burn(u64::from(side.pow(2)) * 4).ok()?;
        let rocks = drop_rocks(&cave, rng)?;
        let times = cave.times(rocks);

        // Each rock needs a post that would hear the bell sooner without it.
        let mut unproven = Vec::from_iter(ones(rocks).map(|rock| rocks & !(1 << rock)));
        loop {
            let Some(rival) = unproven.pop().or_else(|| rival(&cave, rocks, fuel)) else {
                return Some(echo);
            };
            let theirs = cave.times(rival);
            let differing = ones(cave.floor & !rocks).filter(|&it| theirs[it] != times[it]);
            let differing = Vec::from_iter(differing);
            if differing.iter().any(|&it| cave.spare() >> it & 1 == 0) {
                continue;
            }
            // A post on a rival's rock says too plainly that there is none.
            let subtle = Vec::from_iter(differing.iter().filter(|&&it| theirs[it].is_some()));
            let cell = **rng.pick(&subtle).or(differing.first().as_ref())?;
            (echo.posts.len() < MAX_POSTS.min(ones(rocks).count() + 5)).then_some(())?;
            let delay = times[cell].filter(|&it| it <= MAX_DELAY)?;
            cave.add_post(cell, delay);
            echo.posts.push(echo.square(cell as u8));
            echo.heard[0].push(Reading { delay, loudness: 0 });
        }
    }
}

/// Rocks of which each delays the ripple somewhere, and that shut no square off.
fn drop_rocks(cave: &Cave, rng: &mut Rng) -> Option<Cells> {
    let mut rocks: Cells = 0;
    for _ in 0..cave.rocks {
        let before = cave.times(rocks);
        let bends = |&cell: &usize| {
            let (after, left) = (cave.times(rocks | 1 << cell), cave.floor & !rocks & !(1 << cell));
            ones(left).all(|it| after[it].is_some()) && ones(left).any(|it| after[it] != before[it])
        };
        // A bell that is boxed in leaves little to think about.
        let by_bell = cave.spread(cave.bell);
        let spare = cave.spare() & !rocks & if rocks & by_bell == 0 { !0 } else { !by_bell };
        rocks |= 1 << rng.shuffled(ones(spare)).into_iter().find(bends)?;
    }
    Some(rocks)
}

/// Other rocks that suit every post.
fn rival(cave: &Cave, rocks: Cells, fuel: &mut Fuel) -> Option<Cells> {
    match cave.verdict(fuel) {
        Verdict::Several(one, other) => Some(if one == rocks { other } else { one }),
        _ => None,
    }
}
