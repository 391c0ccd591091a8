//! Which cells share a row, column or box.

use serde::{Deserialize, Serialize};

use crate::Square;

/// A set of cells: bit `n` is the cell at `n` in reading order.
pub type Cells = u128;

/// The size of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Size {
    /// 4×4, with 2×2 boxes.
    Four,
    /// 6×6, with boxes two rows high.
    Six,
    /// 9×9, with 3×3 boxes.
    Nine,
}

/// A group of cells that holds each digit once, counted from 0 in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum House {
    /// A box.
    Box(u8),
    /// A row.
    Row(u8),
    /// A column.
    Column(u8),
}

impl Size {
    /// Every size, smallest first.
    pub const ALL: [Self; 3] = [Self::Four, Self::Six, Self::Nine];

    /// The size with this many cells along a side.
    pub fn with_side(side: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|size| usize::from(size.side()) == side)
    }

    /// The size with this many cells in all.
    pub fn with_cells(cells: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.cells() == cells)
    }

    /// The cells along a side, which is also the highest digit.
    pub const fn side(self) -> u8 {
        self.box_width() * self.box_height()
    }

    /// The cells in all.
    pub const fn cells(self) -> usize {
        self.side() as usize * self.side() as usize
    }

    /// The columns in a box.
    pub const fn box_width(self) -> u8 {
        [2, 3, 3][self as usize]
    }

    /// The rows in a box.
    pub const fn box_height(self) -> u8 {
        [2, 2, 3][self as usize]
    }

    /// Every cell.
    pub const fn all(self) -> Cells {
        (1 << self.cells()) - 1
    }

    /// The other cells that share a house with `cell`.
    #[inline]
    pub fn peers(self, cell: usize) -> Cells {
        LAYOUTS[self as usize].peers.get(cell).copied().unwrap_or(0)
    }

    /// The cells of a house.
    #[inline]
    pub fn cells_of(self, house: House) -> Cells {
        let (House::Box(index) | House::Row(index) | House::Column(index)) = house;
        self.of_kind(house).get(usize::from(index)).copied().unwrap_or(0)
    }

    /// The cells of each house that is of the same kind as this one.
    #[inline]
    pub(super) fn of_kind(self, house: House) -> &'static [Cells; 9] {
        let layout = &LAYOUTS[self as usize];
        match house {
            House::Box(_) => &layout.boxes,
            House::Row(_) => &layout.rows,
            House::Column(_) => &layout.columns,
        }
    }

    /// The box, row and column of `cell`.
    #[inline]
    pub fn houses_of(self, cell: usize) -> [House; 3] {
        let [block, row, column] = LAYOUTS[self as usize].houses[cell.min(80)];
        [House::Box(block), House::Row(row), House::Column(column)]
    }

    /// The row and column of `cell`, with no division.
    #[inline]
    pub(super) fn square(self, cell: usize) -> Square {
        let [_, row, column] = LAYOUTS[self as usize].houses[cell.min(80)];
        Square { row, column }
    }

    /// Every house of one kind, such as `House::Row`, with its cells.
    #[inline]
    pub fn each(self, kind: fn(u8) -> House) -> impl Iterator<Item = (House, Cells)> + Clone {
        (0..self.side()).map(kind).map(move |house| (house, self.cells_of(house)))
    }

    /// Every box, then every line.
    #[inline]
    pub fn houses(self) -> impl Iterator<Item = (House, Cells)> + Clone {
        LAYOUTS[self as usize].in_order[..3 * usize::from(self.side())].iter().copied()
    }
}

static LAYOUTS: [Layout; 3] =
    [Layout::of(Size::Four), Layout::of(Size::Six), Layout::of(Size::Nine)];

struct Layout {
    boxes: [Cells; 9],
    rows: [Cells; 9],
    columns: [Cells; 9],
    in_order: [(House, Cells); 27],
    houses: [[u8; 3]; 81],
    peers: [Cells; 81],
}

impl Layout {
    const fn of(size: Size) -> Self {
        let (mut boxes, mut rows, mut columns) = ([0; 9], [0; 9], [0; 9]);
        let (mut houses, mut peers) = ([[0; 3]; 81], [0; 81]);
        let mut cell = 0;
        while cell < size.cells() {
            let (row, column) = (cell as u8 / size.side(), cell as u8 % size.side());
            let block = row - row % size.box_height() + column / size.box_width();
            houses[cell] = [block, row, column];
            boxes[block as usize] |= 1 << cell;
            rows[row as usize] |= 1 << cell;
            columns[column as usize] |= 1 << cell;
            cell += 1;
        }
        while cell > 0 {
            cell -= 1;
            let [block, row, column] = houses[cell];
            let shared = boxes[block as usize] | rows[row as usize] | columns[column as usize];
            peers[cell] = shared & !(1 << cell);
        }
        let (mut in_order, side, mut at) = ([(House::Box(0), 0); 27], size.side() as usize, 0);
        while at < side {
            in_order[at] = (House::Box(at as u8), boxes[at]);
            in_order[side + at] = (House::Row(at as u8), rows[at]);
            in_order[2 * side + at] = (House::Column(at as u8), columns[at]);
            at += 1;
        }
        Self { boxes, rows, columns, in_order, houses, peers }
    }
}
