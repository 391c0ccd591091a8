//! Lists rotations as signed permutations, and finds shadows by marching along rays.

use std::collections::BTreeSet;

use puzzlewright_kit::conformance::{CrossCheck, Recount};

use super::solid::{Cube, Lamp, Solid, Twist, WALL_ROWS};
use super::{Fragment, Perspective};

/// The 24 rotations of a solid, or with `upright` the four about its vertical axis.
fn rotations(solid: Solid, upright: bool) -> BTreeSet<Solid> {
    let orders = [[0, 1, 2], [1, 2, 0], [2, 0, 1], [0, 2, 1], [2, 1, 0], [1, 0, 2]];
    let all = (0..6).flat_map(|order| (0..8_u8).map(move |flips| (order, flips)));
    all.filter(|&(order, flips)| {
        (flips.count_ones() % 2 == 1) == (order > 2)
            && (!upright || (orders[order][1] == 1 && flips & 2 == 0))
    })
    .map(|(order, flips)| {
        let moved = |cube: Cube| {
            [0, 1, 2].map(|axis| cube[orders[order][axis]].abs_diff(2 * (flips >> axis & 1)))
        };
        solid.cubes().map(moved).collect()
    })
    .collect()
}

/// The wall's squares from whose middle a ray toward the lamp meets a cube.
fn shaded(solid: Solid, lamp: Lamp) -> Vec<[u8; 2]> {
    let slope = 1.0 - f64::from(lamp as u8);
    let is_shaded = |&[column, row]: &[u8; 2]| {
        let ray = (0..6)
            .map(|step| 0.25 + 0.5 * f64::from(step))
            .map(|z| [column.into(), f64::from(row) - 2.5 + slope * z, z].map(libm::floor));
        ray.into_iter().any(|point| solid.cubes().any(|cube| cube.map(f64::from) == point))
    };
    (0..3 * WALL_ROWS).map(|square| [square % 3, square / 3]).filter(is_shaded).collect()
}

impl CrossCheck for Perspective {
    fn recount(&self) -> Recount {
        let poses = |fragment: &Fragment, lamp| {
            let casts = |&solid: &Solid| {
                let beneath: BTreeSet<_> = solid.cubes().map(|[x, _, z]| [x, z]).collect();
                fragment.on_wall.squares().eq(shaded(solid, lamp))
                    && fragment.on_floor.is_none_or(|shadow| beneath == shadow.squares().collect())
            };
            rotations(fragment.solid, !self.can_tumble).into_iter().filter(casts).count()
        };
        let hooks = Lamp::ALL.into_iter().filter(|&lamp| self.can_move_lamp || lamp == Lamp::Level);
        let stagings =
            hooks.map(|lamp| self.fragments.iter().map(|it| poses(it, lamp)).product::<usize>());
        Recount::of(stagings.sum())
    }

    fn loosened(&self) -> Vec<Self> {
        let fragments = self
            .fragments
            .iter()
            .map(|&fragment| Fragment { on_floor: None, ..fragment })
            .collect();
        vec![Self { fragments, can_tumble: true, ..self.clone() }]
    }

    fn essence(&self) -> String {
        let describe = |it: &Fragment| {
            format!("{:?}", (rotations(it.solid, false).first(), it.on_wall.squares().count()))
        };
        format!("{:?}", self.fragments.iter().map(describe).collect::<BTreeSet<_>>())
    }
}

#[test]
fn a_rod_seen_end_on_casts_one_square_and_a_long_shadow_in_slanting_light() {
    let rod: Solid = (0..3).map(|z| [1, 1, z]).collect();
    assert_eq!(rod.on_wall(Lamp::Level).heights(), [0, 1, 0]);
    assert_eq!(rod.on_wall(Lamp::High).heights(), [0, 4, 0]);
    assert_eq!(rod.twisted(Twist::Turn).on_wall(Lamp::Level).heights(), [1, 1, 1]);
    assert_eq!(rod.poses(&Twist::ALL).len(), 3);
}
