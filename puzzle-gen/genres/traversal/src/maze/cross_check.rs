//! Walks breadth first, over squares that are numbered in reading order.

use puzzlewright_kit::TypedGame;
use puzzlewright_kit::conformance::brute_force::{self, SamePlan};
use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Recount, least_image};
use puzzlewright_kit::frames::shortest_plan::play_greedily;
use puzzlewright_solver::Square;

use super::Maze;

impl CrossCheck for Maze {
    fn recount(&self) -> Recount {
        let side = i32::from(self.side);
        let number = |at: Square| i32::from(at.row) * side + i32::from(at.column);
        let start = (number(self.entrance), vec![false; self.locks.len()]);
        let is_out = |(at, _): &(i32, Vec<bool>)| *at == number(self.exit);
        brute_force::shortest_plans(start, SamePlan::InOrder, is_out, |(from, keys)| {
            let (row, column) = (from / side, from % side);
            let around =
                [(row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1)];
            let step = |(way, (row, column)): (usize, (i32, i32))| {
                let (to, locks) = (row * side + column, self.locks.iter().zip(keys));
                let is_open = self.ways_out[*from as usize] & 1 << way != 0
                    && row.min(column) >= 0
                    && row.max(column) < side
                    && locks.clone().all(|(lock, &has_key)| has_key || number(lock.door) != to);
                let keys = locks.map(|(lock, &has_key)| has_key || number(lock.key) == to);
                is_open.then(|| (way, (to, keys.collect())))
            };
            around.into_iter().enumerate().filter_map(step).collect()
        })
    }

    fn loosened(&self) -> Vec<Self> {
        vec![Self { ways_out: vec![0b1111; self.ways_out.len()], ..self.clone() }]
    }

    fn essence(&self) -> String {
        least_image(&self.ways_out, self.side.into(), |squares| {
            squares.iter().map(|ways| ways.count_ones().to_string()).collect()
        })
    }
}

impl DepthCheck for Maze {
    const LAZY_WAY: &str = "always step toward the flag";

    fn play_lazily(game: &mut TypedGame<Self>) {
        play_greedily(game);
    }
}
