//! A level as a search over pushes, in which walking is free.

use tinyvec::TinyVec;

use super::{Cell, Level, Position, Push, Tile, assignment};
use crate::Direction;
use crate::search::{self, Problem};

/// More pushes than any box can need.
const NEVER: u16 = u16::MAX;

/// One level's pushes and distances, as a search [`Problem`] over [`settled`](Self::settled)
/// positions.
///
/// ```
/// use puzzlewright_solver::sokoban::{Level, Pushes};
///
/// let level: Level = "5#|#$@.#|5#".parse()?;
/// assert_eq!(Pushes::of(&level).stuck_box(level.start()), Some(6));
/// # Ok::<(), puzzlewright_solver::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Pushes {
    level: Level,
    ground: Vec<Ground>,
    /// By cell and then goal: the pushes that a lone box needs.
    distances: Vec<u16>,
    /// By cell: a box there can reach no goal.
    is_dead: Vec<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Ground {
    Free,
    Reached,
    Box,
    Wall,
}

impl Pushes {
    /// Measures `level`.
    pub fn of(level: &Level) -> Self {
        let mut ground = vec![Ground::Wall; level.cells().len()];
        level.interior().into_iter().for_each(|cell| ground[usize::from(cell)] = Ground::Free);
        let is_free = |cell: Cell| ground.get(usize::from(cell)) == Some(&Ground::Free);

        let goals = level.start().boxes.len();
        let mut distances = vec![NEVER; ground.len() * goals];
        for (goal, home) in level.cells().filter(|&it| level.tile(it) == Tile::Goal).enumerate() {
            let slot = |cell: Cell| usize::from(cell) * goals + goal;
            distances[slot(home)] = 0;
            search::flood([home], |cell, reached| {
                for way in Direction::ALL {
                    let from = level.beside(cell, way);
                    if is_free(from)
                        && is_free(level.beside(from, way))
                        && distances[slot(from)] == NEVER
                    {
                        distances[slot(from)] = distances[slot(cell)] + 1;
                        reached.push(from);
                    }
                }
            });
        }
        let is_dead =
            distances.chunks(goals).map(|row| row.iter().all(|&it| it == NEVER)).collect();
        Self { level: level.clone(), ground, distances, is_dead }
    }

    /// The one position that stands for all that the keeper can walk to from this one.
    pub fn settled(&self, position: &Position) -> Position {
        let keeper = self.roam(&mut self.ground_under(position), position.keeper);
        Position { keeper, boxes: position.boxes.clone() }
    }

    /// A box that is off its goal and can plainly never reach one.
    pub fn stuck_box(&self, position: &Position) -> Option<Cell> {
        let mut ground = self.ground_under(position);
        position.boxes.iter().copied().find(|&cell| self.is_stuck(&mut ground, cell))
    }

    fn distances_from(&self, cell: Cell) -> &[u16] {
        let goals = self.level.start().boxes.len();
        &self.distances[usize::from(cell) * goals..][..goals]
    }

    fn ground_under(&self, position: &Position) -> Vec<Ground> {
        let mut ground = self.ground.clone();
        for cell in position.boxes.iter().map(|&cell| usize::from(cell)) {
            // A box that is walled off for show stays a wall.
            if ground[cell] == Ground::Free {
                ground[cell] = Ground::Box;
            }
        }
        ground
    }

    /// Marks all that the keeper can walk to, and returns the first such cell. It runs for every
    /// push, so unlike [`search::flood`] it keeps off the heap.
    fn roam(&self, ground: &mut [Ground], keeper: Cell) -> Cell {
        let (mut pending, mut first) = (TinyVec::<[Cell; 32]>::new(), keeper);
        pending.push(keeper);
        ground[usize::from(keeper)] = Ground::Reached;
        while let Some(cell) = pending.pop() {
            first = first.min(cell);
            for next in Direction::ALL.map(|way| self.level.beside(cell, way)) {
                if ground[usize::from(next)] == Ground::Free {
                    ground[usize::from(next)] = Ground::Reached;
                    pending.push(next);
                }
            }
        }
        first
    }

    fn is_stuck(&self, ground: &mut [Ground], cell: Cell) -> bool {
        let is_walled_off = ground[usize::from(cell)] == Ground::Wall;
        self.level.tile(cell) != Tile::Goal
            && (is_walled_off || self.is_dead[usize::from(cell)] || self.is_frozen(ground, cell, 6))
    }

    /// Whether a box is held along both axes, by walls or by boxes that are frozen in turn. It
    /// looks only `depth` boxes away, since a dense block would take exponential time.
    fn is_frozen(&self, ground: &mut [Ground], cell: Cell, depth: u8) -> bool {
        ground[usize::from(cell)] = Ground::Wall;
        let is_frozen = [Direction::Up, Direction::Left].into_iter().all(|way| {
            let sides = [way, way.opposite()].map(|way| self.level.beside(cell, way));
            sides.iter().all(|&side| self.is_dead[usize::from(side)])
                || sides.iter().any(|&side| match ground[usize::from(side)] {
                    Ground::Wall => true,
                    Ground::Box => depth > 0 && self.is_frozen(ground, side, depth - 1),
                    Ground::Free | Ground::Reached => false,
                })
        });
        ground[usize::from(cell)] = Ground::Box;
        is_frozen
    }
}

impl Problem for Pushes {
    type State = Position;
    type Move = Push;

    fn is_goal(&self, position: &Position) -> bool {
        self.level.is_solved(position)
    }

    fn expand(&self, position: &Position, mut visit: impl FnMut(Push, Position)) {
        let before = self.ground_under(position);
        let (mut reach, mut after) = (before.clone(), before.clone());
        self.roam(&mut reach, position.keeper);
        for &from in position.boxes.iter().filter(|&&it| before[usize::from(it)] == Ground::Box) {
            for direction in Direction::ALL {
                let [behind, to] =
                    [direction.opposite(), direction].map(|way| self.level.beside(from, way));
                if reach[usize::from(behind)] != Ground::Reached
                    || before[usize::from(to)] != Ground::Free
                {
                    continue;
                }
                after.copy_from_slice(&before);
                after.swap(from.into(), to.into());
                if !self.is_stuck(&mut after, to) {
                    visit(
                        Push { from, direction },
                        position.shifted(from, to, self.roam(&mut after, from)),
                    );
                }
            }
        }
    }

    /// The least total over all ways of giving each box a goal of its own.
    fn estimate(&self, position: &Position) -> Option<u32> {
        let pushes =
            |item: usize, goal: usize| match self.distances_from(position.boxes[item])[goal] {
                NEVER => None,
                pushes => Some(pushes),
            };
        assignment::cheapest(position.boxes.len(), pushes)
    }

    fn is_same_plan(&self, one: &[Push], other: &[Push]) -> bool {
        search::is_reordering(one, other)
    }

    fn heap_bytes(&self) -> usize {
        let boxes = &self.level.start().boxes;
        if boxes.is_heap() { size_of_val(&boxes[..]) } else { 0 }
    }
}
