//! How tiles move, and how far they are from home.

use std::fmt;
use std::hash::{Hash, Hasher};

use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

use super::board::MAX_CELLS;
use super::{BLOCKED, Board, GAP};
use crate::search::Problem;

/// A turn moves four tiles at once, so distances are counted in quarters of a move.
const SLIDE_QUARTERS: u8 = 4;
const UNREACHABLE: u8 = 200;

/// One move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Slides this tile into the gap beside it.
    Slide(u8),
    /// Turns the turntable a quarter clockwise. The gap must be on its crank.
    Turn,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Slide(tile) => write!(f, "slide {tile}"),
            Self::Turn => f.write_str("turn"),
        }
    }
}

/// Where the tiles stand.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Position {
    cells: [u8; MAX_CELLS],
    gap: u8,
    /// The tiles' distance from home, which a search carries along in place of recounting.
    #[serde(skip)]
    quarters: Option<u16>,
}

impl Position {
    pub(super) fn new(tiles: &[u8]) -> Self {
        let mut cells = [BLOCKED; MAX_CELLS];
        cells[..tiles.len()].copy_from_slice(tiles);
        let gap = tiles.iter().position(|&tile| tile == GAP).unwrap_or(0) as u8;
        Self { cells, gap, quarters: None }
    }

    pub(super) const fn unmeasured(self) -> Self {
        Self { quarters: None, ..self }
    }

    /// What stands in each cell, in reading order. Cells past the board's last are blocked.
    pub const fn cells(&self) -> &[u8] {
        &self.cells
    }

    /// The cell of the gap.
    pub fn gap(&self) -> usize {
        usize::from(self.gap).min(MAX_CELLS - 1)
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        (self.cells, self.gap) == (other.cells, other.gap)
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write(&self.cells);
    }
}

/// One board's moves and distances, as a search [`Problem`].
#[derive(Clone, Debug)]
pub struct Rules {
    goal: Position,
    neighbours: [ArrayVec<[u8; 4]>; MAX_CELLS],
    /// Its cells, and its crank.
    turntable: Option<([usize; 4], usize)>,
    /// By tile and cell: the least that bringing it home from there could cost.
    quarters_home: [[u8; 32]; 32],
}

impl Rules {
    /// The moves alone, with every distance 0.
    pub(super) fn unmeasured(board: &Board) -> Self {
        let mut neighbours = [ArrayVec::new(); MAX_CELLS];
        for cell in board.open_cells() {
            neighbours[cell].extend(board.neighbours(cell).map(|next| next as u8));
        }
        let (goal, turntable) = (board.solved().start(), board.turntable().zip(board.crank()));
        Self { goal, neighbours, turntable, quarters_home: [[0; 32]; 32] }
    }

    pub(super) fn of(board: &Board) -> Self {
        let (rules, mut ways) = (Self::unmeasured(board), Vec::new());
        for (cell, around) in rules.neighbours.iter().enumerate() {
            ways.extend(around.iter().map(|&next| (cell, usize::from(next), SLIDE_QUARTERS)));
        }
        if let Some(ring) = board.turntable() {
            ways.extend((0..4).map(|corner| (ring[corner], ring[(corner + 1) % 4], 1)));
        }

        // By cell and then tile, so that one pass over the ways serves every tile at once.
        let mut by_cell = [[UNREACHABLE; 32]; 32];
        board.open_cells().for_each(|home| by_cell[home][usize::from(rules.goal.cells[home])] = 0);
        loop {
            let before = by_cell;
            for &(from, to, cost) in ways.iter().chain(ways.iter().rev()) {
                by_cell[from] =
                    std::array::from_fn(|tile| by_cell[from][tile].min(by_cell[to][tile] + cost));
            }
            if by_cell == before {
                break;
            }
        }
        let mut quarters_home = std::array::from_fn(|tile| by_cell.map(|cell| cell[tile]));
        quarters_home[usize::from(GAP)] = [0; 32];
        quarters_home[usize::from(BLOCKED) % 32] = [0; 32];
        Self { quarters_home, ..rules }
    }

    /// How far the tiles are from home in all, in quarters of a move.
    pub fn quarters_from_home(&self, position: &Position) -> u16 {
        position.quarters.unwrap_or_else(|| {
            position.cells.iter().enumerate().map(|(cell, &tile)| self.distance(tile, cell)).sum()
        })
    }

    pub(super) fn measure(&self, position: Position) -> Position {
        Position { quarters: Some(self.quarters_from_home(&position)), ..position }
    }

    #[inline]
    fn distance(&self, tile: u8, cell: usize) -> u16 {
        self.quarters_home[usize::from(tile) % 32][cell % 32].into()
    }
}

impl Problem for Rules {
    type State = Position;
    type Move = Move;

    #[inline]
    fn is_goal(&self, position: &Position) -> bool {
        position.quarters.is_none_or(|quarters| quarters == 0) && *position == self.goal
    }

    #[inline]
    fn expand(&self, position: &Position, mut visit: impl FnMut(Move, Position)) {
        let (gap, quarters) = (position.gap(), self.quarters_from_home(position));
        for &from in &self.neighbours[gap] {
            let tile = position.cells[usize::from(from)];
            let quarters = quarters + self.distance(tile, gap) - self.distance(tile, from.into());
            // Built whole, since copying an array just after a write to one byte of it stalls.
            let swap = |at: u8| if at == from || at == position.gap { tile ^ GAP } else { 0 };
            let cells = std::array::from_fn(|at| position.cells[at] ^ swap(at as u8));
            visit(Move::Slide(tile), Position { cells, gap: from, quarters: Some(quarters) });
        }
        if let Some((ring, _)) = self.turntable.filter(|&(_, crank)| crank == gap) {
            let (mut next, mut quarters) = (*position, quarters);
            for corner in 0..4 {
                let (from, to) = (ring[corner], ring[(corner + 1) % 4]);
                next.cells[to] = position.cells[from];
                quarters = quarters + self.distance(next.cells[to], to)
                    - self.distance(next.cells[to], from);
            }
            visit(Move::Turn, Position { quarters: Some(quarters), ..next });
        }
    }

    #[inline]
    fn estimate(&self, position: &Position) -> Option<u32> {
        Some(self.quarters_from_home(position).div_ceil(SLIDE_QUARTERS.into()).into())
    }

    #[inline]
    fn reverses(&self, last: Move, next: Move) -> bool {
        last == next && last != Move::Turn
    }
}
