//! Counts shortest plans breadth first, with moves of its own.

use puzzlewright_kit::conformance::{CrossCheck, brute_force, least_image};
use puzzlewright_solver::sliding::{BLOCKED, Board, GAP};

use super::Sliding;

impl CrossCheck for Sliding {
    fn recount(&self) -> Option<u8> {
        let goal = self.0.solved();
        let moves = |cells: &Vec<u8>| (0_u8..).zip(self.successors(cells)).collect();
        brute_force::shortest_plans(
            self.0.cells().to_vec(),
            false,
            |cells| cells == goal.cells(),
            moves,
        )
    }

    /// Half-way round a 2×2 loop, either direction is as short.
    fn loosened(&self) -> Vec<Self> {
        let mut cells = self.0.solved().cells().to_vec();
        let (last, width) = (cells.len() - 1, usize::from(self.0.width()));
        cells.swap(last, last - width - 1);
        cells.swap(last - 1, last - width);
        Board::new(self.0.width(), &cells, None).into_iter().map(Self).collect()
    }

    /// Where each cell's tile belongs, as a distance, which turning the board leaves alone.
    fn essence(&self) -> String {
        let (solved, width) = (self.0.solved(), usize::from(self.0.width()));
        let astray = self.0.cells().iter().enumerate().map(|(cell, tile)| {
            let home = solved
                .cells()
                .iter()
                .position(|other| other == tile)
                .filter(|_| *tile != BLOCKED)?;
            Some((
                (home / width).abs_diff(cell / width).pow(2)
                    + (home % width).abs_diff(cell % width).pow(2),
                *tile == GAP,
            ))
        });
        least_image(&astray.collect::<Vec<_>>(), width, |cells| format!("{cells:?}"))
    }
}

impl Sliding {
    fn successors(&self, cells: &[u8]) -> Vec<Vec<u8>> {
        let (width, gap) =
            (usize::from(self.0.width()), cells.iter().position(|&it| it == GAP).unwrap());
        let touches = |cell: usize| {
            (cell / width).abs_diff(gap / width) + (cell % width).abs_diff(gap % width) == 1
        };
        let swapped = |pairs: &[(usize, usize)]| {
            let mut after = cells.to_vec();
            pairs.iter().for_each(|&(one, other)| after.swap(one, other));
            after
        };
        let slides = (0..cells.len()).filter(|&cell| touches(cell) && cells[cell] != BLOCKED);
        let turn = self.0.turntable().filter(|_| self.0.crank() == Some(gap));
        let turn = turn.map(|[a, b, c, d]| swapped(&[(a, b), (a, c), (a, d)]));
        slides.map(|cell| swapped(&[(cell, gap)])).chain(turn).collect()
    }
}
