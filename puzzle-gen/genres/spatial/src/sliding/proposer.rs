//! Walks the gap out from a finished board, twists a few tiles on the way, and walks it back. That
//! leaves nearly all the tiles at home, and the rest can be mended only by the same trick.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_solver::sliding::{self, Board};
use puzzlewright_solver::{Fuel, Square};
use tinyvec::ArrayVec;

use super::{ASTRAY, BLOCKED, DEPTH, SIZE, Sliding, TURNTABLE, TWISTS};

const TRIES: usize = 120;

impl Proposer for Sliding {
    const CUSTOM_JOB_FUEL: u64 = 18_000_000;

    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let board = (0..20).find_map(|_| finished_board(params, rng))?;
        let is_wanted = |cells: &Vec<u8>| {
            let astray = cells.iter().zip(board.cells()).filter(|(now, home)| now != home).count();
            params.count(&TWISTS) == 0 || (1..=params.count(&ASTRAY)).contains(&astray)
        };
        let tries = (0..TRIES).take_while(|_| fuel.burn(10).is_ok());
        let cells = tries.filter_map(|_| scramble(&board, params, rng)).find(is_wanted)?;
        let turntable = board.turntable().map(|[corner, ..]| Square::at(corner, board.width()));
        Board::new(board.width(), &cells, turntable).ok().map(Self)
    }
}

fn scramble(board: &Board, params: &Params, rng: &mut Rng) -> Option<Vec<u8>> {
    let (depth, twists) = (params.count(&DEPTH), params.count(&TWISTS));
    let turns = usize::from(board.turntable().is_some());
    let rounds = twists.saturating_sub(turns);
    let length = if twists == 0 { depth } else { depth.saturating_sub(4 * rounds + turns) / 2 };
    let mut path = vec![board.start().gap()];
    for _ in 0..length {
        let behind = path.iter().nth_back(1);
        let onward = board.neighbours(*path.last()?).filter(|cell| Some(cell) != behind);
        path.push(rng.pick(onward.collect::<ArrayVec<[usize; 4]>>().as_slice()).copied()?);
    }

    let turn_at = path.iter().rposition(|&cell| Some(cell) == board.crank());
    let mut rounds_at: Vec<usize> = (0..rounds).map(|_| rng.below(path.len())).collect();
    // A walk that went on past its last twist would only be undone.
    if twists > 0 && turn_at != Some(length) {
        *rounds_at.first_mut()? = length;
    }
    let mut cells = board.cells().to_vec();
    for (step, &gap) in path.iter().enumerate() {
        cells.swap(gap, path[step.saturating_sub(1)]);
        if let Some([a, b, c, d]) = board.turntable().filter(|_| turn_at == Some(step)) {
            [(a, b), (b, c), (c, d)].into_iter().for_each(|(one, other)| cells.swap(one, other));
        }
        for _ in rounds_at.iter().filter(|&&at| at == step) {
            let [a, b, c] = round_from(board, gap, rng)?;
            [(a, b), (b, c)].into_iter().for_each(|(one, other)| cells.swap(one, other));
        }
    }
    if twists > 0 {
        path.windows(2).rev().for_each(|pair| cells.swap(pair[0], pair[1]));
    }
    (turns == 0 || turn_at.is_some()).then_some(cells)
}

/// The other cells of an open 2×2 block that holds the gap, in order round it.
fn round_from(board: &Board, gap: usize, rng: &mut Rng) -> Option<[usize; 3]> {
    let around = rng.shuffled(board.neighbours(gap));
    let mut pairs = around.iter().flat_map(|&one| around.iter().map(move |&other| (one, other)));
    pairs.find_map(|(one, other)| {
        let is_corner = |&cell: &usize| one != other && cell != gap && cell + gap == one + other;
        Some([one, board.neighbours(one).find(is_corner)?, other])
    })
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
