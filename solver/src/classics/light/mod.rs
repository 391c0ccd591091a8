//! Light Up: lamps light every open square, none shines on another, and a numbered wall touches
//! that many.
//!
//! ```
//! use puzzlewright_solver::{Fuel, Verdict, light};
//!
//! let room = light::read("2x2:2c").remove(0)?;
//! let (web, fuel) = (room.web(), &mut Fuel::new(1_000));
//! assert_eq!(web.verdict(&web.argue(0, fuel), fuel), Verdict::Unique(vec![0, 1, 1, 0]));
//! # Ok::<(), puzzlewright_solver::ReadError>(())
//! ```

mod format;
mod rule;

pub use format::read;
pub use rule::Demand;
use serde::{Deserialize, Serialize};

use crate::classics::game_id;
use crate::deduce::Web;
use crate::{Direction, Square};

/// The most squares along a side.
pub const MAX_SIDE: u8 = 64;
/// The value of a square that holds no lamp.
pub const NO_LAMP: u8 = 0;
/// The value of a square that holds a lamp.
pub const LAMP: u8 = 1;

/// One square of a [`Room`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cell {
    /// Floor, where a lamp may stand.
    Open,
    /// A wall that says nothing.
    Wall,
    /// A wall that touches this many lamps.
    Numbered(u8),
}

/// The walls and their numbers. It prints as a Light Up game ID.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    /// The number of columns.
    pub width: u8,
    /// The number of rows.
    pub height: u8,
    /// The squares, in reading order.
    pub cells: Vec<Cell>,
}

impl Room {
    /// Refuses a room that is not well formed. The other methods rely on it.
    pub fn check(&self) -> Result<(), String> {
        game_id::check_size(self.width, self.height, MAX_SIDE, self.cells.len())?;
        let is_possible = !self.cells.iter().any(|cell| matches!(cell, Cell::Numbered(5..)));
        is_possible.then_some(()).ok_or_else(|| "a wall cannot touch more than 4 lamps".into())
    }

    /// The open squares in a straight line from `cell`, up to the first wall.
    #[inline]
    fn ray(&self, cell: usize, direction: Direction) -> impl Iterator<Item = usize> {
        let (Square { row, column }, (across, down)) =
            (Square::at(cell, self.width), direction.offset());
        let room =
            [row, self.width - 1 - column, self.height - 1 - row, column][direction as usize];
        let stride = isize::from(across) + isize::from(down) * isize::from(self.width);
        let squares =
            (1..isize::from(room) + 1).map(move |far| cell.wrapping_add_signed(far * stride));
        squares.take_while(|&cell| self.cells[cell] == Cell::Open)
    }

    /// The other squares that a lamp on `cell` would light.
    pub fn seen_from(&self, cell: usize) -> impl Iterator<Item = usize> {
        Direction::ALL.into_iter().flat_map(move |direction| self.ray(cell, direction))
    }

    /// The open squares that touch `cell`.
    pub fn beside(&self, cell: usize) -> impl Iterator<Item = usize> {
        Direction::ALL.into_iter().filter_map(move |direction| self.ray(cell, direction).next())
    }

    /// A variable for each square, and a clue for each corridor, number and open square.
    pub fn web(&self) -> Web<Demand> {
        let domain = |cell: &Cell| 1 << NO_LAMP | u32::from(*cell == Cell::Open) << LAMP;
        let mut web = Web::new(self.cells.iter().map(domain).collect());
        for (cell, &kind) in self.cells.iter().enumerate() {
            match kind {
                Cell::Wall => {}
                Cell::Numbered(lamps) => {
                    web.add(Demand::Touches { wall: cell, lamps: Some(lamps) }, self.beside(cell))
                }
                Cell::Open => {
                    web.add(Demand::Lit(cell), self.seen_from(cell).chain([cell]));
                    for way in [Direction::Right, Direction::Down] {
                        if self.ray(cell, way.opposite()).next().is_none()
                            && self.ray(cell, way).next().is_some()
                        {
                            web.add(Demand::NoGlare, [cell].into_iter().chain(self.ray(cell, way)));
                        }
                    }
                }
            }
        }
        web
    }
}
