//! The tuned 9×9 counter. It is written once over portable vectors, and the best instruction set
//! is chosen at run time; every choice visits the same states in the same order.

mod board;

use std::ops::ControlFlow;

use arrayvec::ArrayVec;
use board::{Bands, Blocks, Board, CELLS, home, rows};
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, mask8x64, mask32x16, u8x64, u32x4, u32x16};

use super::{Cells, Grid};
use crate::{Fuel, OutOfFuel, Verdict, Witnesses, ones};

const FUEL_PER_NODE: u64 = 4;

/// A cell as its band and its bit in that band's lane.
#[derive(Clone, Copy)]
struct Place {
    band: usize,
    bit: u32,
}

impl Place {
    const fn of(cell: usize) -> Self {
        Self { band: cell / 27, bit: 1 << (cell % 27 / 9 * 10 + cell % 9) }
    }
}

pub fn solve(grid: &Grid, fuel: &mut Fuel) -> Verdict<Grid> {
    solve_at(Level::new(), grid, fuel)
}

fn solve_at(level: Level, grid: &Grid, fuel: &mut Fuel) -> Verdict<Grid> {
    let mut witnesses = Witnesses::default();
    let outcome = dispatch!(level, simd => {
        let start = candidates(simd, grid);
        search(simd, &start, fuel, #[inline(always)] |solution| witnesses.add(to_grid(simd, solution)))
    });
    witnesses.verdict(outcome)
}

/// Whether `grid` has a solution without `digit` in `cell`.
pub fn allows_other(
    grid: &Grid,
    cell: usize,
    digit: u8,
    fuel: &mut Fuel,
) -> Result<bool, OutOfFuel> {
    let (Place { band, bit }, (vector, block)) = (Place::of(cell), home(usize::from(digit) - 1));
    let mut is_found = false;
    dispatch!(Level::new(), simd => {
        let mut start = candidates(simd, grid);
        start[vector][block][band] &= !bit;
        search(simd, &start, fuel, |_| {
            is_found = true;
            ControlFlow::Break(())
        })
    })?;
    Ok(is_found)
}

/// Narrows each digit's places as singles and locked candidates would. If that breaks the grid, it
/// changes nothing and returns false.
pub fn narrow(places: &mut [Cells]) -> bool {
    let mut blocks = Blocks::default();
    for (digit, &cells) in places.iter().enumerate() {
        let (vector, block) = home(digit);
        for (band, lane) in blocks[vector][block][..3].iter_mut().enumerate() {
            let rows = (cells >> (27 * band)) as u32;
            *lane = rows & 0o777 | (rows & 0o777 << 9) << 1 | (rows & 0o777 << 18) << 2;
        }
    }
    let settled = dispatch!(Level::new(), simd => {
        let mut board = Board::load(simd, &blocks);
        if board.settle() { Some(board.store()) } else { None }
    });
    let Some(settled) = settled else { return false };
    for (digit, cells) in places.iter_mut().enumerate() {
        let (vector, block) = home(digit);
        *cells = settled[vector][block][..3].iter().rev().fold(0, |cells, lane| {
            cells << 27
                | Cells::from(lane & 0o777 | lane >> 1 & 0o777 << 9 | lane >> 2 & 0o777 << 18)
        });
    }
    true
}

/// Each digit may stand where it is given, or in any cell that has no given.
#[inline(always)]
fn candidates<S: Simd>(simd: S, grid: &Grid) -> Blocks {
    // Spread the cells out as the lanes have them, so that one comparison makes two lanes.
    let mut spread = [0; 128];
    for (row, digits) in grid.digits().chunks_exact(9).enumerate() {
        spread[row_start(row)..][..9].copy_from_slice(digits);
    }
    let upper = u8x64::from_slice(simd, &spread[..64]);
    let lower = u8x64::from_slice(simd, &spread[64..]);
    let mut givens: [Bands; 9] = [[0; 4]; 9];
    for (digit, bands) in (1..).zip(&mut givens) {
        let (upper, lower) = (upper.simd_eq(digit).to_bitmask(), lower.simd_eq(digit).to_bitmask());
        *bands = [upper as u32, (upper >> 32) as u32, lower as u32, 0];
    }
    let mut blanks = [CELLS, CELLS, CELLS, 0];
    for given in &givens {
        blanks = std::array::from_fn(|band| blanks[band] & !given[band]);
    }
    let mut blocks = Blocks::default();
    for (digit, given) in givens.iter().enumerate() {
        let (vector, block) = home(digit);
        blocks[vector][block] = std::array::from_fn(|band| blanks[band] | given[band]);
    }
    blocks
}

/// Calls `found` with each solution until it breaks.
#[inline(always)]
fn search<S: Simd>(
    simd: S,
    start: &Blocks,
    fuel: &mut Fuel,
    mut found: impl FnMut(&Blocks) -> ControlFlow<()>,
) -> Result<(), OutOfFuel> {
    let mut board = Board::load(simd, start);
    // Each guess decides a cell, so they never nest deeper than this.
    let mut untried = ArrayVec::<_, 81>::new();
    loop {
        fuel.burn(FUEL_PER_NODE)?;
        if board.settle() {
            if let Some([guess, otherwise]) = split(board) {
                untried.push(otherwise);
                board = guess;
                continue;
            }
            if found(&board.store()).is_break() {
                return Ok(());
            }
        }
        let Some(next) = untried.pop() else { return Ok(()) };
        board = next;
    }
}

/// The board with one candidate placed and with it removed; nothing if every cell is decided.
#[inline(always)]
fn split<S: Simd>(board: Board<S>) -> Option<[Board<S>; 2]> {
    let census = board.census();
    let as_set = |lanes: [u32; 16]| {
        u128::from(lanes[0]) | u128::from(lanes[1]) << 32 | u128::from(lanes[2]) << 64
    };
    let open = as_set(census.two.to_array());
    let pairs = open & !as_set(census.three.to_array());
    // A guess among many open cells has the most consequences, whichever way it goes.
    let choices = ones(if pairs == 0 { open } else { pairs });
    let best =
        choices.map(|cell| (PEERS[cell] & open).count_ones() << 8 | cell as u32).max()? & 0xFF;

    let simd = census.two.simd;
    let mut lanes = [0; 4];
    lanes[best as usize / 32 % 4] = 1 << (best % 32);
    let cell = u32x16::block_splat(u32x4::from_slice(simd, &lanes));
    let mut holders = 0;
    for (index, places) in board.0.iter().enumerate() {
        holders |= (*places & cell).simd_ne(0).to_bitmask() << (16 * index);
    }
    let chosen = holders & holders.wrapping_neg();
    let (mut guess, mut otherwise) = (board, board);
    for (index, places) in board.0.into_iter().enumerate() {
        let is_chosen = mask32x16::from_bitmask(simd, chosen >> (16 * index));
        guess.0[index] = is_chosen.select(places, places & !cell);
        otherwise.0[index] = is_chosen.select(places & !cell, places);
    }
    Some([guess, otherwise])
}

/// The cells that share a house with each cell, with the three bands' lanes side by side.
static PEERS: [u128; 96] = {
    let (mut peers, mut index) = ([0; 96], 0);
    while index < 96 {
        let (band, row, column) = (index / 32, index % 32 / 10, index % 32 % 10);
        if row < 3 && column < 9 {
            let near = 0o777 << (10 * row) | rows(0o7 << (column / 3 * 3));
            let in_column = rows(1 << column) as u128;
            peers[index] =
                (near as u128) << (32 * band) | in_column | in_column << 32 | in_column << 64;
        }
        index += 1;
    }
    peers
};

#[inline(always)]
fn to_grid<S: Simd>(simd: S, solution: &Blocks) -> Grid {
    let [mut upper, mut lower] = [u8x64::splat(simd, 0); 2];
    for digit in 0..9 {
        let (vector, block) = home(digit);
        let [top, middle, bottom, _] = solution[vector][block].map(u64::from);
        let digit = u8x64::splat(simd, digit as u8 + 1);
        upper = mask8x64::from_bitmask(simd, top | middle << 32).select(digit, upper);
        lower = mask8x64::from_bitmask(simd, bottom).select(digit, lower);
    }
    let spread = [upper.to_array(), lower.to_array()];
    Grid::of_nine(std::array::from_fn(|row| {
        std::array::from_fn(|column| spread.as_flattened()[row_start(row) + column])
    }))
}

/// Where a row begins when the bands' lanes lie side by side.
const fn row_start(row: usize) -> usize {
    row / 3 * 32 + row % 3 * 10
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_baseline_instructions_give_the_same_witnesses_for_the_same_fuel() {
        let mut grid: Grid =
            ".3...4.9.9.8.....54...2.3..285..9.6...6........4.1..8.5.38.........362..8........"
                .parse()
                .unwrap();
        for cell in ones(grid.filled()) {
            let (mut best, mut baseline) = (Fuel::new(100_000), Fuel::new(100_000));
            assert_eq!(solve(&grid, &mut best), solve_at(Level::baseline(), &grid, &mut baseline));
            assert_eq!(best, baseline);
            grid.set(cell, 0);
        }
    }
}
