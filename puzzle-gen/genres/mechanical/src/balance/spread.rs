//! How far each arm is stretched, so that those below it clear each other.

use super::{Arm, Hanger};

pub const WEIGHT_RADIUS: i32 = 20;
const LEAST_MARK: i32 = 30;
/// The most room that a mobile may take, to have all its arms at one scale.
const EVEN_WIDTH: i32 = 720;

/// The distance between an arm's marks, and how far it and all below it reach to each side.
#[derive(Clone, Copy)]
pub struct Spread {
    pub mark: i32,
    pub left: i32,
    right: i32,
    /// How many arms deep it is.
    pub levels: i32,
}

impl Spread {
    /// The spread of `arm`, given those of the `earlier` arms of a mobile with this many `hooks`.
    pub(super) fn of(arm: &Arm, hooks: usize, earlier: &[Self]) -> Self {
        Self::at_least(LEAST_MARK, arm, hooks, earlier)
    }

    /// The spread of every arm: at one scale if they then clear each other, and else each at its own.
    pub(super) fn of_all(arms: &[Arm], hooks: usize) -> Vec<Self> {
        let at_least = |mark| {
            arms.iter().fold(Vec::new(), |mut spreads, arm| {
                spreads.push(Self::at_least(mark, arm, hooks, &spreads));
                spreads
            })
        };
        let fits = |all: &Vec<Self>| all.iter().all(|it| it.width() <= EVEN_WIDTH);
        let mut tries = (LEAST_MARK..EVEN_WIDTH).map(at_least).take_while(fits);
        tries.find(|it| Self::are_even(it)).unwrap_or_else(|| at_least(LEAST_MARK))
    }

    pub fn are_even(spreads: &[Self]) -> bool {
        spreads.windows(2).all(|pair| pair[0].mark == pair[1].mark)
    }

    fn at_least(least: i32, arm: &Arm, hooks: usize, earlier: &[Self]) -> Self {
        let below = |it: &Hanger| usize::from(it.item).checked_sub(hooks).map(|arm| earlier[arm]);
        let inner: Vec<_> =
            arm.iter().filter_map(|it| Some((i32::from(it.offset), below(it)?))).collect();
        let clearances = inner
            .windows(2)
            .map(|pair| (pair[0].1.right - pair[1].1.left) / (pair[1].0 - pair[0].0) + 1);
        let is_crowded = arm.windows(2).any(|pair| pair[1].offset - pair[0].offset == 1);
        let mark = clearances
            .fold(least.max(if is_crowded { 2 * WEIGHT_RADIUS + 4 } else { 0 }), i32::max);
        let hook = Self { mark, left: -WEIGHT_RADIUS - 6, right: WEIGHT_RADIUS + 6, levels: 0 };
        let reaches = arm.iter().map(|it| (i32::from(it.offset) * mark, below(it).unwrap_or(hook)));
        reaches.fold(hook, |all, (x, it)| Self {
            mark,
            left: all.left.min(x + it.left),
            right: all.right.max(x + it.right),
            levels: all.levels.max(it.levels + 1),
        })
    }

    pub const fn width(self) -> i32 {
        self.right - self.left
    }
}

#[test]
fn a_crowded_arm_widens_the_others_to_its_scale() {
    let arm = |hangers: &[(i8, u8)]| {
        Arm::from_iter(hangers.iter().map(|&(offset, item)| Hanger { offset, item }))
    };
    let spreads = Spread::of_all(&[arm(&[(-2, 0), (-1, 1), (2, 2)]), arm(&[(-1, 4), (3, 3)])], 4);
    assert!(Spread::are_even(&spreads) && spreads[1].mark > LEAST_MARK);
}
