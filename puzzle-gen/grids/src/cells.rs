//! Cells by their numbers in reading order, and sets of them.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use crate::definition::Values;

pub type Cell = u8;
/// Rows down and columns across.
pub type Offset = (i8, i8);

pub const SIDES: [Offset; 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
pub const AROUND: [Offset; 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

pub fn all(size: u8) -> impl Iterator<Item = Cell> + Clone {
    (0..u16::from(size).pow(2)).map(|cell| cell as Cell)
}

pub fn shifted(cell: Cell, (down, across): Offset, size: u8) -> Option<Cell> {
    let row = (cell / size).checked_add_signed(down).filter(|&row| row < size)?;
    let column = (cell % size).checked_add_signed(across).filter(|&column| column < size)?;
    Some(row * size + column)
}

pub fn beside(cell: Cell, size: u8) -> impl Iterator<Item = Cell> + Clone {
    SIDES.into_iter().filter_map(move |offset| shifted(cell, offset, size))
}

/// The values in a set, from the lowest.
pub fn each_value(mut values: Values) -> impl Iterator<Item = u8> + Clone {
    std::iter::from_fn(move || {
        let lowest = (values != 0).then(|| values.trailing_zeros() as u8)?;
        values &= values - 1;
        Some(lowest)
    })
}

/// Any numbers below 256.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells([u64; 4]);

impl Cells {
    pub const NONE: Self = Self([0; 4]);
    pub const EVERY: Self = Self([u64::MAX; 4]);

    pub fn only(cell: Cell) -> Self {
        Self::from_iter([cell])
    }

    /// The cells that are in any of these sets.
    pub fn union(sets: impl IntoIterator<Item = Self>) -> Self {
        sets.into_iter().fold(Self::NONE, BitOr::bitor)
    }

    pub const fn has(&self, cell: Cell) -> bool {
        self.0[cell as usize / 64] >> (cell % 64) & 1 == 1
    }

    pub const fn insert(&mut self, cell: Cell) {
        self.0[cell as usize / 64] |= 1 << (cell % 64);
    }

    pub const fn remove(&mut self, cell: Cell) {
        self.0[cell as usize / 64] &= !(1 << (cell % 64));
    }

    pub const fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    pub fn len(self) -> usize {
        self.0.iter().filter(|&&word| word != 0).map(|word| word.count_ones() as usize).sum()
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn first(self) -> Option<Cell> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some((64 * word as u32 + self.0[word].trailing_zeros()) as Cell)
    }

    pub fn iter(self) -> impl Iterator<Item = Cell> + Clone {
        let (mut word, mut rest) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while rest == 0 {
                word += 1;
                rest = *self.0.get(word)?;
            }
            let cell = 64 * word as u32 + rest.trailing_zeros();
            rest &= rest - 1;
            Some(cell as Cell)
        })
    }

    /// Whether one can walk from any of these cells to any other, in a grid of this size.
    pub fn is_connected(self, size: u8) -> bool {
        let mut reached = Self::from_iter(self.first());
        let mut unreached = self - reached;
        while let Some(cell) = reached.first() {
            reached.remove(cell);
            let next = Self::from_iter(beside(cell, size)) & unreached;
            (reached, unreached) = (reached | next, unreached - next);
        }
        unreached.is_empty()
    }

    fn combined(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
        Self([combine(a, e), combine(b, f), combine(c, g), combine(d, h)])
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::NONE;
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combined(other, |mine, theirs| mine & theirs)
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combined(other, |mine, theirs| mine | theirs)
    }
}

impl BitOrAssign for Cells {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl Sub for Cells {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combined(other, |mine, theirs| mine & !theirs)
    }
}

/// The sets of cells that share a number, by that number.
pub fn parts(number_of_cell: &[u8]) -> Vec<Cells> {
    let count = number_of_cell.iter().max().map_or(0, |&highest| usize::from(highest) + 1);
    let mut parts = vec![Cells::NONE; count];
    for (cell, &number) in number_of_cell.iter().enumerate() {
        parts[usize::from(number)].insert(cell as Cell);
    }
    parts
}

/// By cell, the number of its part. Parts are numbered in the order of their first cells.
pub fn numbered(parts: &mut [Cells]) -> Vec<u8> {
    parts.sort_by_key(|part| part.first());
    let mut number_of_cell = vec![0; parts.iter().map(|part| part.len()).sum()];
    for (number, part) in parts.iter().enumerate() {
        part.iter().for_each(|cell| number_of_cell[usize::from(cell)] = number as u8);
    }
    number_of_cell
}
