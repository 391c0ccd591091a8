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

/// Down, up, right and left, in cells.
const STEPS: [isize; 4] = [4, -4, 1, -1];

/// Where each of the [`STEPS`] leads from `cells`.
const fn stepped(cells: u16) -> [u16; 4] {
    [cells << 4, cells >> 4, (cells & 0x7777) << 1, (cells & 0xEEEE) >> 1]
}

/// The cells that share a side with any of `cells`.
const fn beside(cells: u16) -> u16 {
    let [down, up, right, left] = stepped(cells);
    down | up | right | left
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
    // The next layer, as a set. It is read in order, so neighbouring placements share cache lines.
    let mut touched = vec![0_u64; moves.len() / 64];
    for depth in 0..UNKNOWN {
        if layer.is_empty() {
            break;
        }
        for (placement, mut region) in layer.drain(..).map(|(at, gap)| (at as usize, gap)) {
            let (mut taken, mut shift_of) = (0_u16, [0; 16]);
            for shift in shifts.clone() {
                taken |= 1 << (placement >> shift & 15);
                shift_of[placement >> shift & 15] = shift;
            }
            while beside(region) & !taken & !region != 0 {
                region |= beside(region) & !taken;
            }
            gaps[placement][0] |= region;
            moves[placement] = moves[placement].min(depth);
            // No branch waits on the tables, so their cache misses overlap.
            let slides = stepped(region)
                .iter()
                .rev()
                .fold(0, |all, cells| all << 16 | u64::from(cells & taken));
            for (way, from) in ones(slides).map(|slide| (slide / 16, slide % 16)) {
                let next =
                    placement ^ (from ^ from.wrapping_add_signed(-STEPS[way])) << shift_of[from];
                let [reached, entering] = &mut gaps[next];
                let unseen = 1 << from & !*reached;
                *entering |= unseen;
                touched[next / 64] |= u64::from(unseen != 0) << (next % 64);
            }
        }
        for (word, set) in touched.iter_mut().enumerate() {
            let placements = ones(std::mem::take(set)).map(|bit| 64 * word + bit);
            layer.extend(placements.map(|at| (at as u32, std::mem::take(&mut gaps[at][1]))));
        }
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
