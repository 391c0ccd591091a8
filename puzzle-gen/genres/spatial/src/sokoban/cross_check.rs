//! Tries every push after every walk, with no estimate and no pruning.

use std::collections::BTreeSet;

use puzzlewright_kit::conformance::{CrossCheck, brute_force, least_image};
use puzzlewright_solver::Square;
use puzzlewright_solver::sokoban::{Level, Position, Tile};

use super::Sokoban;

impl CrossCheck for Sokoban {
    fn recount(&self) -> Option<u8> {
        let (level, width) = (&self.0, i32::from(self.0.width()));
        let tile = |cell: i32| level.tile(cell as u16);
        let boxes: BTreeSet<i32> = level.start().boxes.iter().map(|&cell| cell.into()).collect();
        let is_won =
            |(_, boxes): &(i32, BTreeSet<i32>)| boxes.iter().all(|&cell| tile(cell) == Tile::Goal);
        let start = (boxes.len() < 4).then_some((level.start().keeper.into(), boxes))?;
        brute_force::shortest_plans(start, true, is_won, |(keeper, boxes)| {
            let is_free = |cell| tile(cell) != Tile::Wall && !boxes.contains(&cell);
            let (mut reached, mut pending, mut pushes) =
                (BTreeSet::from([*keeper]), vec![*keeper], Vec::new());
            while let Some(cell) = pending.pop() {
                for (next, beyond) in [1, -1, width, -width].map(|by| (cell + by, cell + 2 * by)) {
                    if is_free(next) && reached.insert(next) {
                        pending.push(next);
                    } else if boxes.contains(&next) && is_free(beyond) {
                        pushes.push((
                            (next, beyond),
                            (next, boxes ^ &BTreeSet::from([next, beyond])),
                        ));
                    }
                }
            }
            pushes
        })
    }

    /// Without its inner walls, a box can round a corner either way.
    fn loosened(&self) -> Vec<Self> {
        let (level, last) = (&self.0, self.0.width() - 1);
        let opened = level.cells().map(|cell| {
            let Square { row, column } = level.square(cell);
            let is_inner = row % last != 0 && column % last != 0;
            if is_inner && level.tile(cell) == Tile::Wall { Tile::Floor } else { level.tile(cell) }
        });
        let open = Level::new(level.width(), opened.collect(), level.start().clone());
        open.into_iter().filter(|_| level.width() < 8).map(Self).collect()
    }

    fn essence(&self) -> String {
        let Position { boxes, .. } = self.0.start();
        let cells: Vec<_> =
            self.0.cells().map(|cell| (self.0.tile(cell) as u8, boxes.contains(&cell))).collect();
        least_image(&cells, self.0.width().into(), |cells| format!("{cells:?}"))
    }
}
