//! Additive pattern databases for the 4×4 board, built on first use.
//!
//! The tiles fall into groups of six, six and three. A group's table holds the fewest moves of its
//! own tiles that bring them home, so the three add up to a lower bound. The board mirrored in its
//! diagonal gives a second bound from the same tables.

use std::ops::Range;
use std::sync::LazyLock;

use super::{GAP, Move};
use crate::search::{self, Plans, Problem};
use crate::{Fuel, Verdict, ones};

/// Tiles in the order in which their cells are packed, four bits each.
const TILES: [u8; 15] = [1, 5, 6, 9, 10, 13, 7, 8, 11, 12, 14, 15, 2, 3, 4];
const GROUPS: [Range<usize>; 3] = [0..6, 6..12, 12..15];
const GAP_HOME: usize = 15;
const UNKNOWN: u8 = u8::MAX;

/// By tile: where its cell is packed.
const SHIFTS: [u8; 16] = {
    let (mut shifts, mut slot) = ([0; 16], 0);
    while slot < TILES.len() {
        shifts[TILES[slot] as usize] = 4 * slot as u8;
        slot += 1;
    }
    shifts
};

static TABLES: LazyLock<[Vec<u8>; 3]> = LazyLock::new(|| GROUPS.map(|group| table(&TILES[group])));

/// Proves the shortest plans for sixteen cells that can be solved.
pub(super) fn solve(cells: &[u8], plans: Plans, fuel: &mut Fuel) -> Verdict<Vec<Move>> {
    let mut start = Packed::default();
    for (cell, &tile) in cells.iter().enumerate() {
        match tile {
            GAP => start.gap = cell,
            _ => start.toggle(tile, cell),
        }
    }
    search::deepening(&Fifteen(&TABLES), &start, plans, fuel)
}

/// The cells that share a side with any of `cells`.
const fn beside(cells: u16) -> u16 {
    cells << 4 | cells >> 4 | (cells & 0x7777) << 1 | (cells & 0xEEEE) >> 1
}

const fn mirrored(cell: usize) -> usize {
    cell % 4 * 4 + cell / 4
}

/// Searches breadth first from home. The gap roams free of charge among the other tiles.
fn table(tiles: &[u8]) -> Vec<u8> {
    let shifts = (0..tiles.len()).map(|slot| 4 * slot);
    let home = tiles.iter().rev().fold(0, |packed, &tile| packed << 4 | (usize::from(tile) - 1));
    let mut moves = vec![UNKNOWN; 1 << (4 * tiles.len())];
    // By placement: the cells that the gap has reached, and those that it enters in the next layer.
    let mut gaps = vec![[0_u16; 2]; moves.len()];
    let mut layer = vec![(home as u32, 1_u16 << GAP_HOME)];
    for depth in 0..UNKNOWN {
        let mut touched = Vec::new();
        for (placement, mut region) in layer.drain(..).map(|(at, gap)| (at as usize, gap)) {
            let free =
                shifts.clone().fold(u16::MAX, |free, at| free & !(1 << (placement >> at & 15)));
            while beside(region) & free & !region != 0 {
                region |= beside(region) & free;
            }
            gaps[placement][0] |= region;
            moves[placement] = moves[placement].min(depth);
            for shift in shifts.clone() {
                let from = placement >> shift & 15;
                for to in ones(beside(1 << from) & region) {
                    let next = placement ^ (from ^ to) << shift;
                    let [reached, entering] = &mut gaps[next];
                    if *reached & 1 << from == 0 {
                        touched.extend((*entering == 0).then_some(next as u32));
                        *entering |= 1 << from;
                    }
                }
            }
        }
        // In order, neighbouring placements share cache lines.
        touched.sort_unstable();
        layer.extend(touched.iter().map(|&at| (at, std::mem::take(&mut gaps[at as usize][1]))));
    }
    moves
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Packed {
    /// The tile in each cell.
    tiles: u64,
    /// The cell of each tile, on the board and in its mirror image.
    cells: [u64; 2],
    gap: usize,
}

impl Packed {
    /// Puts a tile on a cell, or lifts it off.
    #[inline]
    fn toggle(&mut self, tile: u8, cell: usize) {
        let twin = mirrored(usize::from(tile) - 1) + 1;
        self.tiles ^= u64::from(tile) << (4 * cell);
        self.cells[0] ^= (cell as u64) << SHIFTS[usize::from(tile) % 16];
        self.cells[1] ^= (mirrored(cell) as u64) << SHIFTS[twin % 16];
    }
}

struct Fifteen<'a>(&'a [Vec<u8>; 3]);

impl Problem for Fifteen<'_> {
    type State = Packed;
    type Move = Move;

    #[inline]
    fn is_goal(&self, board: &Packed) -> bool {
        board.tiles == 0x0FED_CBA9_8765_4321
    }

    #[inline]
    fn expand(&self, board: &Packed, mut visit: impl FnMut(Move, Packed)) {
        for from in ones(beside(1 << board.gap)) {
            let tile = (board.tiles >> (4 * from) & 15) as u8;
            let mut next = Packed { gap: from, ..*board };
            next.toggle(tile, from);
            next.toggle(tile, board.gap);
            visit(Move::Slide(tile), next);
        }
    }

    #[inline]
    fn estimate(&self, board: &Packed) -> Option<u32> {
        let bound = |cells: u64| {
            let parts = self.0.iter().zip(GROUPS);
            parts
                .map(|(table, group)| {
                    table[(cells >> (4 * group.start)) as usize & (table.len() - 1)]
                })
                .sum::<u8>()
        };
        Some(bound(board.cells[0]).max(bound(board.cells[1])).into())
    }

    #[inline]
    fn reverses(&self, last: Move, next: Move) -> bool {
        last == next
    }
}
