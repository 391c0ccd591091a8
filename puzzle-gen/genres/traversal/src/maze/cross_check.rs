//! Walks breadth first, over squares that are numbered in reading order.

use puzzlewright_kit::TypedGame;
use puzzlewright_kit::conformance::brute_force::{self, SamePlan};
use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Recount, least_image};
use puzzlewright_kit::frames::shortest_plan::Moves;
use puzzlewright_solver::Square;

use super::Maze;

impl CrossCheck for Maze {
    fn recount(&self) -> Recount {
        let side = i32::from(self.side);
        let number = |at: Square| i32::from(at.row) * side + i32::from(at.column);
        let start = (number(self.entrance), vec![false; self.openers.len()]);
        let is_out = |(at, _): &(i32, Vec<bool>)| *at == number(self.exit);
        brute_force::shortest_plans(start, SamePlan::InOrder, is_out, |(from, flips)| {
            let (row, column) = (from / side, from % side);
            let around =
                [(row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1)];
            let step = |(way, (row, column)): (usize, (i32, i32))| {
                let to = row * side + column;
                let mut gates = self.gates.iter().filter(|gate| number(gate.at) == to);
                let is_open = self.ways_out[*from as usize] & 1 << way != 0
                    && row.min(column) >= 0
                    && row.max(column) < side
                    && gates.all(|gate| gate.starts_open ^ flips[usize::from(gate.opener)]);
                let flips = self.openers.iter().zip(flips).map(|(opener, &was)| {
                    if number(opener.at) == to { opener.is_key || !was } else { was }
                });
                is_open.then(|| (way, (to, flips.collect())))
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
    const LAZY_WAY: &str =
        "walk to the flag if the way is open, or else to the nearest other switch";

    fn play_lazily(game: &mut TypedGame<Self>) {
        for _ in 0..20 {
            let (maze, from) = (Self::clone(game.puzzle()), *game.state());
            let (mut walks, mut next) = (vec![(from, Vec::new())], 0);
            while let Some((walker, steps)) = walks.get(next).cloned() {
                for (step, to) in maze.options(&walker).filter(|_| walker.flipped == from.flipped) {
                    if walks.iter().all(|(seen, _)| seen.at != to.at) {
                        walks.push((to, [&steps[..], &[step]].concat()));
                    }
                }
                next += 1;
            }
            let out = walks.iter().find(|(to, _)| to.at == maze.exit);
            let walk = out.or(walks.iter().find(|(to, _)| to.flipped != from.flipped));
            walk.into_iter().flat_map(|it| &it.1).for_each(|&step| drop(game.act(step)));
        }
    }
}
