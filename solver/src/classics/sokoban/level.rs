//! A warehouse, and how its keeper walks in it.

use serde::{Deserialize, Serialize};
use tinyvec::TinyVec;

use super::Pushes;
use crate::search::{self, Plans};
use crate::{Direction, Fuel, Square, Verdict};

/// The most squares along a side.
pub const MAX_SIDE: u8 = 64;
/// The most boxes in a level.
pub const MAX_BOXES: usize = 63;

/// A square's position in reading order.
pub type Cell = u16;

/// What a square is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tile {
    /// Nothing can enter it.
    Wall,
    /// Plain ground, inside the walls or out.
    Floor,
    /// A box belongs here.
    Goal,
}

/// Where the keeper and the boxes stand.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Position {
    /// The keeper's cell.
    pub keeper: Cell,
    /// The boxes' cells, in order.
    pub boxes: TinyVec<[Cell; 12]>,
}

impl Position {
    /// The position with the box on `from` moved to `to`, and the keeper on `keeper`.
    pub fn shifted(&self, from: Cell, to: Cell, keeper: Cell) -> Self {
        let mut boxes = self.boxes.clone();
        boxes.iter_mut().filter(|cell| **cell == from).for_each(|cell| *cell = to);
        boxes.sort_unstable();
        Self { keeper, boxes }
    }
}

/// One box moved one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Push {
    /// Where the box stood.
    pub from: Cell,
    /// Which way it goes.
    pub direction: Direction,
}

/// A walled warehouse with a goal for every box.
///
/// ```
/// use puzzlewright_solver::{Fuel, search::Plans, sokoban::Level};
///
/// let level: Level = "6#|#@$-.#|6#".parse()?;
/// let plan = level.solve(Plans::Count, &mut Fuel::new(1_000)).unique().unwrap();
/// assert_eq!(level.lurd(&plan).unwrap(), "RR");
/// # Ok::<(), puzzlewright_solver::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "(u8, Vec<Tile>, Position)", into = "(u8, Vec<Tile>, Position)")]
pub struct Level {
    width: u8,
    tiles: Vec<Tile>,
    start: Position,
}

impl TryFrom<(u8, Vec<Tile>, Position)> for Level {
    type Error = String;

    fn try_from((width, tiles, start): (u8, Vec<Tile>, Position)) -> Result<Self, String> {
        Self::new(width, tiles, start)
    }
}

impl From<Level> for (u8, Vec<Tile>, Position) {
    fn from(level: Level) -> Self {
        (level.width, level.tiles, level.start)
    }
}

impl Level {
    /// A level from its tiles in reading order.
    pub fn new(width: u8, tiles: Vec<Tile>, start: Position) -> Result<Self, String> {
        let (columns, sides) = (usize::from(width), 3..=usize::from(MAX_SIDE));
        if !sides.contains(&columns)
            || !sides.contains(&(tiles.len() / columns))
            || !tiles.len().is_multiple_of(columns)
        {
            return Err(format!("each side must be from 3 to {MAX_SIDE} squares"));
        }
        let (boxes, goals) =
            (start.boxes.len(), tiles.iter().filter(|&&it| it == Tile::Goal).count());
        if boxes != goals {
            return Err(format!(
                "each box needs one goal, but boxes number {boxes} and goals {goals}"
            ));
        }
        if !(1..=MAX_BOXES).contains(&boxes) {
            return Err(format!("a level has from 1 to {MAX_BOXES} boxes, not {boxes}"));
        }
        let level = Self { width, tiles, start };
        if !level.is_sound(&level.start) {
            return Err("the keeper and each box need a floor square of their own".into());
        }
        let is_rim = |cell| level.square(cell).neighbours(width, level.height()).count() < 4;
        if level.interior().into_iter().any(is_rim) {
            return Err("the walls have a gap that the keeper could leave by".into());
        }
        Ok(level)
    }

    /// The squares along a row.
    pub const fn width(&self) -> u8 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> u8 {
        (self.tiles.len() / usize::from(self.width)) as u8
    }

    /// Every cell, in order.
    pub fn cells(&self) -> std::ops::Range<Cell> {
        0..self.tiles.len() as Cell
    }

    /// What `cell` is made of. All beyond the level is wall.
    pub fn tile(&self, cell: Cell) -> Tile {
        self.tiles.get(usize::from(cell)).copied().unwrap_or(Tile::Wall)
    }

    /// The row and column of `cell`.
    pub const fn square(&self, cell: Cell) -> Square {
        Square::at(cell as usize, self.width)
    }

    /// The next cell in `direction` from one inside the walls.
    #[inline]
    pub const fn beside(&self, cell: Cell, direction: Direction) -> Cell {
        let (across, down) = direction.offset();
        cell.wrapping_add_signed(across as i16 + down as i16 * self.width as i16)
    }

    /// The position at the start.
    pub const fn start(&self) -> &Position {
        &self.start
    }

    /// The cells that the keeper could reach if there were no boxes.
    pub fn interior(&self) -> Vec<Cell> {
        let ways = self.ways_from(self.start.keeper, &[]);
        self.cells().filter(|&cell| ways[usize::from(cell)].is_some()).collect()
    }

    /// Whether `position` is an arrangement of this level's keeper and boxes.
    pub fn admits(&self, position: &Position) -> bool {
        self.is_sound(position) && self.interior().contains(&position.keeper)
    }

    fn is_sound(&self, Position { keeper, boxes }: &Position) -> bool {
        boxes.len() == self.start.boxes.len()
            && boxes.is_sorted_by(|one, next| one < next)
            && !boxes.contains(keeper)
            && boxes.iter().chain([keeper]).all(|&cell| self.tile(cell) != Tile::Wall)
    }

    /// Whether every box is on a goal.
    pub fn is_solved(&self, position: &Position) -> bool {
        position.boxes.iter().all(|&cell| self.tile(cell) == Tile::Goal)
    }

    /// The position after one step of the keeper, who pushes any box in the way if it can move.
    pub fn step(&self, position: &Position, direction: Direction) -> Option<Position> {
        let is_free = |cell| self.tile(cell) != Tile::Wall && !position.boxes.contains(&cell);
        let ahead = self.beside(position.keeper, direction);
        let beyond = self.beside(ahead, direction);
        let can_push = position.boxes.contains(&ahead) && is_free(beyond);
        (is_free(ahead) || can_push).then(|| position.shifted(ahead, beyond, ahead))
    }

    /// The fewest steps that take the keeper to `to` without pushing anything.
    pub fn walk(&self, position: &Position, mut to: Cell) -> Option<Vec<Direction>> {
        let (ways, mut steps) = (self.ways_from(position.keeper, &position.boxes), Vec::new());
        while to != position.keeper {
            let way = (*ways.get(usize::from(to))?)?;
            steps.push(way);
            to = self.beside(to, way.opposite());
        }
        steps.reverse();
        Some(steps)
    }

    /// By cell: the last step of a shortest walk there.
    fn ways_from(&self, from: Cell, boxes: &[Cell]) -> Vec<Option<Direction>> {
        let mut ways = vec![None; self.tiles.len()];
        ways[usize::from(from)] = Some(Direction::Up);
        search::flood([from], |cell, reached| {
            for way in Direction::ALL {
                let next = self.beside(cell, way);
                if self.tile(next) != Tile::Wall
                    && ways[usize::from(next)].is_none()
                    && !boxes.contains(&next)
                {
                    ways[usize::from(next)] = Some(way);
                    reached.push(next);
                }
            }
        });
        ways
    }

    /// The steps that bring the keeper behind a box, and then the one that pushes it.
    pub fn steps_of(&self, position: &Position, push: Push) -> Option<Vec<Direction>> {
        let mut steps = self.walk(position, self.beside(push.from, push.direction.opposite()))?;
        steps.push(push.direction);
        Some(steps)
    }

    /// A plan in LURD notation, with pushes in capitals. Nothing, if it cannot be played.
    pub fn lurd(&self, plan: &[Push]) -> Option<String> {
        let (mut position, mut text) = (self.start.clone(), String::new());
        for &push in plan {
            for step in self.steps_of(&position, push)? {
                let next = self.step(&position, step)?;
                let letters = if next.boxes == position.boxes { b"urdl" } else { b"URDL" };
                text.push(letters[step as usize].into());
                position = next;
            }
        }
        Some(text)
    }

    /// Proves the plans with the fewest pushes. The same pushes in another order are one plan.
    pub fn solve(&self, plans: Plans, fuel: &mut Fuel) -> Verdict<Vec<Push>> {
        let pushes = Pushes::of(self);
        search::shortest(&pushes, &pushes.settled(&self.start), plans, fuel)
    }
}
