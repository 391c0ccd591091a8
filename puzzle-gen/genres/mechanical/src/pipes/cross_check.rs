//! Has a SAT solver list every way to join the tiles with no leak, and keeps those that are trees.

use puzzlewright_kit::TypedGame;
use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Formula, Recount, least_image};

use puzzlewright_solver::pipes::{Network, opening, orientations};
use puzzlewright_solver::{Direction, Square, ones, pipes};

use super::{Action, Openings, Pipes};

impl CrossCheck for Pipes {
    fn recount(&self) -> Recount {
        let Network { tiles, wraps, width, .. } = &self.0;
        let (width, count) = (usize::from(*width), tiles.len());
        let along = |at: usize, by: usize| at - at % width + (at + by) % width;
        let mut formula = Formula::default();
        // By tile: whether it joins the tile to its right, and the tile below.
        let (right, below) = (formula.variables(count), formula.variables(count));
        for (at, tile) in tiles.iter().enumerate() {
            if tile.barriers & 1 != 0 || !wraps && at % width == width - 1 {
                formula.any([!right[at]]);
            }
            if tile.barriers & 8 != 0 || !wraps && at + width >= count {
                formula.any([!below[at]]);
            }
            let above = below[(at + count - width) % count];
            let sides = [right[at], above, right[along(at, width - 1)], below[at]];
            let is_turn = |shape: u8| {
                (0..4).any(|by| (tile.shape << by | tile.shape >> (4 - by)) & 15 == shape)
            };
            for shape in (0..16).filter(|&shape| !is_turn(shape)) {
                formula.any((0..4).map(|side| sides[side] ^ (shape >> side & 1 == 1)));
            }
        }
        let is_tree = |joints: &Vec<bool>| {
            let ends = (0..count).map(|at| (at, along(at, 1)));
            let ends = ends.chain((0..count).map(|at| (at, (at + width) % count)));
            let mut groups: Vec<usize> = (0..count).collect();
            let has_no_loop = ends.zip(joints).filter(|it| *it.1).all(|((one, other), _)| {
                let (kept, merged) = (groups[one], groups[other]);
                groups.iter_mut().filter(|it| **it == merged).for_each(|it| *it = kept);
                kept != merged
            });
            has_no_loop && groups.iter().all(|&group| group == groups[0])
        };
        let joints = [right, below].concat();
        Recount::of(formula.solutions(&joints).filter(is_tree).take(2).count())
    }

    fn loosened(&self) -> Vec<Self> {
        let mut network = self.0.clone();
        network.tiles.iter_mut().for_each(|tile| tile.barriers = 0);
        vec![Pipes(network)]
    }

    fn essence(&self) -> String {
        let kinds: Vec<_> =
            self.0.tiles.iter().map(|tile| pipes::orientations(tile.shape)).collect();
        least_image(&kinds, self.0.width.into(), |kinds| format!("{kinds:?}"))
    }
}

impl DepthCheck for Pipes {
    const LAZY_WAY: &str = "turn each tile in reading order to meet those above it and to its left";

    fn play_lazily(game: &mut TypedGame<Self>) {
        let (network, mut shapes) = (game.puzzle().0.clone(), Vec::<u8>::new());
        for (tile, it) in network.tiles.iter().enumerate() {
            let meets = |shape: &usize| {
                Direction::ALL.into_iter().all(|way| {
                    let is_open = *shape as u8 & opening(way) != 0;
                    let Some(next) = network.neighbour(tile, way) else { return !is_open };
                    shapes.get(next).is_none_or(|it| is_open == (it & opening(way.opposite()) != 0))
                })
            };
            shapes.push(ones(orientations(it.shape)).find(meets).map_or(it.shape, |it| it as u8));
            drop(game.act(Action::Turn(Square::at(tile, network.width), Openings(shapes[tile]))));
        }
    }
}
