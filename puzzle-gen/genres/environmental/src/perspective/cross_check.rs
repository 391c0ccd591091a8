//! Lists rotations as signed permutations, and finds shadows by marching along rays.

use std::collections::BTreeSet;

use puzzlewright_kit::TypedGame;
use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Recount, brute_force};

use super::solid::{Cube, Lamp, Solid, Twist, WALL_ROWS};
use super::{Action, Perspective};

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
        let stagings = |lamp| {
            let shadows = |(index, &fragment): (usize, &Solid)| {
                let squares = |solid: Solid| {
                    let beneath = solid
                        .cubes()
                        .filter(|_| self.has_floor)
                        .map(|[x, _, z]| [x, WALL_ROWS + z]);
                    let placed = |[column, row]: [u8; 2]| {
                        (index * usize::from(self.stride) + usize::from(column), row)
                    };
                    shaded(solid, lamp).into_iter().chain(beneath).map(placed).collect()
                };
                rotations(fragment, !self.can_tumble).into_iter().map(squares).collect()
            };
            let choices: Vec<Vec<BTreeSet<(usize, u8)>>> =
                self.fragments.iter().enumerate().map(shadows).collect();
            brute_force::answers(&choices, |cast| {
                let done = if cast.len() == choices.len() {
                    self.sign.len()
                } else {
                    cast.len() * usize::from(self.stride)
                };
                (0..done).flat_map(|x| (0..WALL_ROWS + 3).map(move |y| (x, y))).all(|(x, y)| {
                    let count = cast.iter().filter(|it| it.contains(&(x, y))).count();
                    (self.sign[x] >> y & 1 == 1)
                        == if self.cancels { count % 2 == 1 } else { count > 0 }
                })
            })
        };
        let hooks = Lamp::ALL.into_iter().filter(|&lamp| self.can_move_lamp || lamp == Lamp::Level);
        Recount::of(hooks.flat_map(stagings).count())
    }

    /// A solid that may tumble has more ways to cast one shadow.
    fn loosened(&self) -> Vec<Self> {
        Vec::from_iter((!self.can_tumble).then(|| Self { can_tumble: true, ..self.clone() }))
    }

    fn essence(&self) -> String {
        format!(
            "{:?}",
            Vec::from_iter(self.fragments.iter().map(|&it| rotations(it, false).pop_first()))
        ) + &format!("{:?}", self.sign)
    }
}

impl DepthCheck for Perspective {
    const LAZY_WAY: &str =
        "turn each block in order until its own column is right and nothing spills";

    fn play_lazily(game: &mut TypedGame<Self>) {
        let (stage, mut chosen) = (Self::clone(game.puzzle()), Vec::new());
        let poses: Vec<_> = (0..stage.fragments.len()).map(|it| stage.poses(it)).collect();
        let casts = stage.casts(&poses, Lamp::Level);
        while let Some(&pose) = stage.ways_on(&casts, &chosen).unwrap_or_default().first() {
            let block = chosen.len();
            stage
                .stages(block, None, pose)
                .concat()
                .into_iter()
                .for_each(|it| drop(game.act(Action::Twist(it, block.into()))));
            chosen.push(pose);
        }
    }
}

#[test]
fn a_rod_seen_end_on_casts_one_square_and_a_long_shadow_in_slanting_light() {
    let rod: Solid = (0..3).map(|z| [1, 1, z]).collect();
    let squares = |solid: Solid, lamp| solid.on_wall(lamp).squares().count();
    assert_eq!([squares(rod, Lamp::Level), squares(rod, Lamp::High)], [1, 4]);
    assert_eq!(squares(rod.twisted(Twist::Turn), Lamp::Level), 3);
    assert_eq!(rod.poses(&Twist::FORWARD).len(), 3);
}
