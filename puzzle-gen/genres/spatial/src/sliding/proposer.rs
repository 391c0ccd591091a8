//! Scrambles a finished board by legal moves, so that it can always be solved.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_solver::search::Problem;
use puzzlewright_solver::sliding::{self, Board, Move, Position};
use puzzlewright_solver::{Fuel, Square};

use super::{BLOCKED, DEPTH, SIZE, Sliding, TURNTABLE};

impl Proposer for Sliding {
    const CUSTOM_JOB_FUEL: u64 = 18_000_000;

    fn propose(params: &Params, rng: &mut Rng, _: &mut Fuel) -> Option<Self> {
        let board = (0..20).find_map(|_| finished_board(params, rng))?;
        let rules = board.rules();
        // Three turns forward are one turn back.
        let before_turn = |at: Position| (0..3).try_fold(at, |at, _| rules.after(&at, Move::Turn));

        let mut trail = vec![board.start()];
        let depth = params.get(&DEPTH);
        for _ in 0..rng.range((depth - 2).max(1)..=depth) {
            let (position, mut options) = (*trail.last()?, Vec::new());
            rules.expand(&position, |step, next| {
                options.extend(if step == Move::Turn { before_turn(position) } else { Some(next) });
            });
            trail.push(rng.pick(options.into_iter().filter(|next| !trail.contains(next)))?);
        }
        board.with(trail.last()?).map(Self)
    }
}

fn finished_board(params: &Params, rng: &mut Rng) -> Option<Board> {
    let side = params.get(&SIZE) as u8;
    let mut blocked = rng.shuffled(0..side * side);
    blocked.truncate(params.count(&BLOCKED));
    let mut tiles = 0..;
    let cells: Vec<u8> = (0..side * side)
        .filter_map(
            |cell| if blocked.contains(&cell) { Some(sliding::BLOCKED) } else { tiles.next() },
        )
        .collect();
    let turntable = rng.pick(Square::all(side - 1, side - 1)).filter(|_| params.is_on(&TURNTABLE));
    let board = Board::new(side, &cells, turntable).ok()?.solved();

    // A tile in a blind alley could never take part.
    let is_roomy = |cell| cells[cell] == sliding::BLOCKED || board.neighbours(cell).count() > 1;
    (0..cells.len()).all(is_roomy).then_some(board)
}
