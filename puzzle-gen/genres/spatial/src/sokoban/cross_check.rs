//! Tries every push after every walk, with no estimate and no pruning.

use puzzlewright_kit::TypedGame;
use puzzlewright_kit::conformance::brute_force::{self, SamePlan};
use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Recount, least_image};
use puzzlewright_kit::frames::shortest_plan::play_greedily;
use puzzlewright_solver::Square;
use puzzlewright_solver::sokoban::{Level, Position, Tile};

use super::Sokoban;

impl CrossCheck for Sokoban {
    fn recount(&self) -> Recount {
        let (level, width) = (&self.0, i32::from(self.0.width()));
        let cells_of = |tile| -> u128 {
            level.cells().filter(|&cell| level.tile(cell) == tile).map(|cell| 1 << cell).sum()
        };
        let (walls, goals) = (cells_of(Tile::Wall), cells_of(Tile::Goal));
        let Position { keeper, boxes } = level.start();
        let start = (i32::from(*keeper), boxes.iter().map(|cell| 1 << cell).sum());
        let is_won = |&(_, boxes): &(i32, u128)| boxes == goals;
        brute_force::shortest_plans(start, SamePlan::InAnyOrder, is_won, |&(keeper, boxes)| {
            let is_free = |cell: i32| (walls | boxes) & 1 << cell == 0;
            let (mut reached, mut pending, mut pushes) = (1_u128 << keeper, vec![keeper], vec![]);
            while let Some(cell) = pending.pop() {
                for (next, beyond) in [1, -1, width, -width].map(|by| (cell + by, cell + 2 * by)) {
                    if is_free(next) && reached & 1 << next == 0 {
                        reached |= 1 << next;
                        pending.push(next);
                    } else if boxes & 1 << next != 0 && is_free(beyond) {
                        pushes.push(((next, beyond), (next, boxes ^ 1 << next ^ 1 << beyond)));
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

impl DepthCheck for Sokoban {
    const LAZY_WAY: &str = "make the push that brings the boxes nearest to the goals";

    fn play_lazily(game: &mut TypedGame<Self>) {
        play_greedily(game);
    }
}

#[test]
fn a_hint_knows_that_a_box_is_on_a_goal() {
    use puzzlewright_kit::catalogue::Entry;

    let text = "########\n#  *  ##\n# # ..##\n# @$ $ #\n####   #\n#### # #\n####* ##\n########";
    let advice = Entry::of::<Sokoban>().import(text).unwrap().play().advise().unwrap();
    assert_eq!(advice.reason.guidance.key(), "sokoban.leave");
}
