//! Places and directions on a grid.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A place on a grid, counted from 0 and written from 1, as `r2c5`.
///
/// ```
/// use puzzlewright_solver::{Direction, Square};
///
/// let square: Square = "r2c5".parse().unwrap();
/// assert_eq!(square.index(9), 13);
/// assert_eq!(square.step(Direction::Up, 9, 9).unwrap().to_string(), "r1c5");
/// assert_eq!(square.neighbours(5, 2).map(|next| next.steps_to(square)).sum::<u16>(), 2);
/// ```
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Square {
    /// The row, from the top.
    pub row: u8,
    /// The column, from the left.
    pub column: u8,
}

/// One of the four ways to a neighbouring square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Direction {
    /// Towards the top.
    #[default]
    Up,
    /// Towards the right.
    Right,
    /// Towards the bottom.
    Down,
    /// Towards the left.
    Left,
}

impl Square {
    /// The square at `index` in reading order, on a grid `width` wide.
    #[inline]
    pub const fn at(index: usize, width: u8) -> Self {
        let width = if width == 0 { 1 } else { width as usize };
        Self { row: (index / width) as u8, column: (index % width) as u8 }
    }

    /// Every square of a grid, in reading order.
    pub fn all(width: u8, height: u8) -> impl Iterator<Item = Self> + Clone {
        (0..height).flat_map(move |row| (0..width).map(move |column| Self { row, column }))
    }

    /// The position in reading order, on a grid `width` wide.
    #[inline]
    pub const fn index(self, width: u8) -> usize {
        self.row as usize * width as usize + self.column as usize
    }

    /// Whether the square is on a grid of this size.
    #[inline]
    pub const fn is_within(self, width: u8, height: u8) -> bool {
        self.column < width && self.row < height
    }

    /// The neighbour in `direction`, if it is on the grid.
    #[inline]
    pub fn step(self, direction: Direction, width: u8, height: u8) -> Option<Self> {
        let (across, down) = direction.offset();
        let row = self.row.checked_add_signed(down)?;
        let next = Self { row, column: self.column.checked_add_signed(across)? };
        next.is_within(width, height).then_some(next)
    }

    /// The neighbours that are on the grid, clockwise from the top.
    #[inline]
    pub fn neighbours(self, width: u8, height: u8) -> impl Iterator<Item = Self> + Clone {
        Direction::ALL.into_iter().filter_map(move |way| self.step(way, width, height))
    }

    /// The fewest steps to `other` along rows and columns: the Manhattan distance.
    #[inline]
    pub const fn steps_to(self, other: Self) -> u16 {
        self.row.abs_diff(other.row) as u16 + self.column.abs_diff(other.column) as u16
    }
}

impl Direction {
    /// The four directions, clockwise from the top.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The change in column and in row.
    #[inline]
    pub const fn offset(self) -> (i8, i8) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }

    /// The way back.
    #[inline]
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", u16::from(self.row) + 1, u16::from(self.column) + 1)
    }
}

impl FromStr for Square {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let from_one = |number: &str| number.parse::<u8>().ok()?.checked_sub(1);
        text.strip_prefix('r')
            .and_then(|rest| rest.split_once('c'))
            .and_then(|(row, column)| Some(Self { row: from_one(row)?, column: from_one(column)? }))
            .ok_or("a square is written like r2c5")
    }
}
