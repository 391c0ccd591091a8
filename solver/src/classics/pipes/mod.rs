//! Networks of pipes: turn each tile so that all join into one, with no leak and no loop.
//!
//! ```
//! use puzzlewright_solver::{Fuel, Verdict, pipes};
//!
//! let network = pipes::read("3x1:2a8").remove(0)?;
//! let (web, fuel) = (network.web(), &mut Fuel::new(1_000));
//! assert_eq!(web.verdict(&web.argue(0, fuel), fuel), Verdict::Unique(vec![1, 5, 4]));
//! # Ok::<(), puzzlewright_solver::ReadError>(())
//! ```

mod format;
mod groups;
mod rule;

pub use format::read;
pub use groups::Groups;
pub use rule::Fit;
use serde::{Deserialize, Serialize};

use crate::classics::game_id;
use crate::deduce::{Domain, Web};
use crate::{Direction, Square, ones};

/// The most tiles along a side.
pub const MAX_SIDE: u8 = 64;
/// Each joint is met once by looking these ways from every tile.
pub const FORWARD: [Direction; 2] = [Direction::Right, Direction::Down];

/// A tile's openings, as the sum of their [`opening`]s.
pub type Shape = u8;

/// The tiles as they lie at first. It prints as a Net game ID.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Network {
    /// The number of columns.
    pub width: u8,
    /// The number of rows.
    pub height: u8,
    /// Whether each edge of the grid meets the opposite one.
    pub wraps: bool,
    /// The tiles, in reading order.
    pub tiles: Vec<Tile>,
}

/// One square of a [`Network`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tile {
    /// Its openings.
    pub shape: Shape,
    /// Which of its [`FORWARD`] sides have a barrier, as the sum of their [`opening`]s.
    pub barriers: u8,
}

/// The bit of a [`Shape`] that stands for one side: right 1, up 2, left 4, down 8.
pub const fn opening(direction: Direction) -> Shape {
    [2, 1, 8, 4][direction as usize]
}

/// A shape after each of four quarter turns, starting with none.
///
/// ```
/// assert_eq!(puzzlewright_solver::pipes::turns(3), [3, 6, 12, 9]);
/// ```
pub fn turns(shape: Shape) -> [Shape; 4] {
    [0, 1, 2, 3].map(|turns| ((shape & 15) * 17).rotate_left(turns) & 15)
}

/// A shape's four [`turns`], as a set.
pub fn orientations(shape: Shape) -> Domain {
    turns(shape).iter().fold(0, |set, shape| set | 1 << shape)
}

impl Network {
    /// Refuses a network that is not well formed. The other methods rely on it.
    pub fn check(&self) -> Result<(), String> {
        game_id::check_size(self.width, self.height, MAX_SIDE, self.tiles.len())?;
        if self.wraps && self.width.min(self.height) < 3 {
            return Err("a grid that wraps must be at least 3 on each side".into());
        }
        let forward = opening(FORWARD[0]) | opening(FORWARD[1]);
        let are_sound =
            self.tiles.iter().all(|tile| tile.shape < 16 && tile.barriers & !forward == 0);
        are_sound.then_some(()).ok_or_else(|| "a tile is out of range".into())
    }

    /// The tile that a pipe leaving `tile` would meet, unless an edge or a barrier is in the way.
    #[inline]
    pub fn neighbour(&self, tile: usize, direction: Direction) -> Option<usize> {
        self.across(Square::at(tile, self.width), direction)
    }

    #[inline(always)]
    fn across(&self, square: Square, direction: Direction) -> Option<usize> {
        let (across, down) = direction.offset();
        let step = |at: u8, by: i8, side: u8| match at.wrapping_add_signed(by) {
            next if next < side => Some(next),
            _ => self.wraps.then(|| side - 1 - at),
        };
        let (row, column) =
            (step(square.row, down, self.height)?, step(square.column, across, self.width)?);
        let [tile, next] = [square, Square { row, column }].map(|it| it.index(self.width));
        let barriers = self.tiles[tile].barriers & opening(direction)
            | self.tiles[next].barriers & opening(direction.opposite());
        (barriers == 0).then_some(next)
    }

    /// Each pair of tiles that could join, with the way from the first to the second.
    pub fn joints(&self) -> Vec<(usize, Direction, usize)> {
        let mut joints = Vec::with_capacity(2 * self.tiles.len());
        Square::all(self.width, self.height).for_each(|square| {
            for way in FORWARD {
                joints.extend(
                    self.across(square, way).map(|next| (square.index(self.width), way, next)),
                );
            }
        });
        joints
    }

    /// A variable for each tile, whose value is its [`Shape`], and a clue for each [`Fit`].
    pub fn web(&self) -> Web<Fit> {
        let mut web = Web::new(self.tiles.iter().map(|tile| orientations(tile.shape)).collect());
        let (joints, mut blocked) = (self.joints(), vec![0b1111_u8; self.tiles.len()]);
        for &(one, way, other) in &joints {
            blocked[one] &= !(1 << way as u8);
            blocked[other] &= !(1 << way.opposite() as u8);
        }
        for (tile, ways) in blocked.into_iter().enumerate() {
            ones(ways).for_each(|way| web.add(Fit::Blocked(Direction::ALL[way]), [tile]));
        }
        for &(one, way, other) in &joints {
            let are_ends = self.tiles.len() > 2
                && [one, other].iter().all(|&tile| self.tiles[tile].shape.is_power_of_two());
            web.add(if are_ends { Fit::Ends(way) } else { Fit::Joint(way) }, [one, other]);
        }
        web.add(Fit::Whole(joints), 0..self.tiles.len());
        web
    }
}
