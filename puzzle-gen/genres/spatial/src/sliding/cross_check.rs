//! Counts walks from the start and from the goal until they meet, with moves of its own.

use std::collections::BTreeMap;

use puzzlewright_kit::TypedGame;
use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Recount, least_image};
use puzzlewright_kit::frames::shortest_plan::play_greedily;
use puzzlewright_solver::sliding::{BLOCKED, Board, GAP, Move};

use super::Sliding;

/// More than the par of any tier.
const MOST_MOVES: u32 = 24;

/// By the cells that they end on: how many walks there are of some one length.
type Walks = BTreeMap<Vec<u8>, usize>;

impl CrossCheck for Sliding {
    fn recount(&self) -> Recount {
        let (start, mut goal) = (self.0.cells().to_vec(), self.0.cells().to_vec());
        let open = goal.iter_mut().filter(|cell| **cell != BLOCKED);
        let tiles = start.iter().filter(|&&cell| cell != BLOCKED).count() as u8 - 1;
        open.zip((1..=tiles).chain([GAP])).for_each(|(cell, tile)| *cell = tile);
        let (mut forward, mut backward) = (Walks::from([(start, 1)]), Walks::from([(goal, 1)]));
        for par in 0..=MOST_MOVES {
            let meeting = |(cells, walks)| Some(backward.get(cells)? * walks);
            match forward.iter().filter_map(meeting).sum() {
                0 if par % 2 == 0 => forward = self.lengthen(&forward, false),
                0 => backward = self.lengthen(&backward, true),
                plans => return Recount::of(plans).with_par(par),
            }
        }
        panic!("{self:?} has no plan of {MOST_MOVES} moves")
    }

    /// Half-way round a 2×2 loop, either direction is as short.
    fn loosened(&self) -> Vec<Self> {
        let mut cells = self.0.solved().cells().to_vec();
        let (last, width) = (cells.len() - 1, usize::from(self.0.width()));
        if [0, 1, width, width + 1].iter().any(|back| cells[last - back] == BLOCKED) {
            return Vec::new();
        }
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
    fn lengthen(&self, walks: &Walks, is_backward: bool) -> Walks {
        let mut longer = Walks::new();
        for (cells, count) in walks {
            for after in self.successors(cells, is_backward) {
                *longer.entry(after).or_default() += count;
            }
        }
        longer
    }

    fn successors(&self, cells: &[u8], is_backward: bool) -> Vec<Vec<u8>> {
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
        let turn = turn.map(|[a, b, c, d]| if is_backward { [d, c, b, a] } else { [a, b, c, d] });
        let turn = turn.map(|[a, b, c, d]| swapped(&[(a, b), (a, c), (a, d)]));
        slides.map(|cell| swapped(&[(cell, gap)])).chain(turn).collect()
    }
}

impl DepthCheck for Sliding {
    const LAZY_WAY: &str = "slide whichever tile brings the tiles nearest to home";

    fn play_lazily(game: &mut TypedGame<Self>) {
        play_greedily(game);
    }

    /// The way that the gap goes.
    fn shape(&self, actions: &[String]) -> Option<String> {
        let mut position = self.0.start();
        let stride = |action: &String| {
            let tile = action.strip_prefix("slide ").and_then(|tile| tile.parse().ok());
            let from = position.gap();
            position = self.0.after(&position, tile.map_or(Move::Turn, Move::Slide))?;
            Some(format!("{:+}", position.gap() as i32 - from as i32))
        };
        actions.iter().map(stride).collect()
    }
}
