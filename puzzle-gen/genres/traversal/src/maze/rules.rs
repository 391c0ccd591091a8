//! Walking, picking up keys, and passing doors.

use puzzlewright_kit::frames::shortest_plan::{Go, Moves};
use puzzlewright_kit::scene::Lattice;
use puzzlewright_kit::template::{Outcome, require};
use puzzlewright_kit::{HeapSize, Phrase};
use puzzlewright_solver::{Direction, Square};
use serde::{Deserialize, Serialize};

use super::{MAX_SIDE, Maze};

/// Where the player is, and what they carry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, HeapSize, Serialize, Deserialize)]
pub struct Walker {
    /// The player's square.
    pub at: Square,
    /// A bit for each key in hand.
    pub(super) keys: u8,
}

impl Walker {
    /// Whether the player has the key to a lock, counted from 0.
    pub fn holds(self, lock: usize) -> bool {
        lock < 8 && self.keys >> lock & 1 == 1
    }
}

impl Maze {
    /// The square through the opening in `way`, whatever doors there are.
    pub fn through(&self, from: Square, way: Direction) -> Option<Square> {
        let is_open = self.ways_out.get(from.index(self.side))? >> way as u8 & 1 == 1;
        from.step(way, self.side, self.side).filter(|_| is_open)
    }

    pub(super) fn openings(&self, from: Square) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |&way| self.through(from, way).is_some())
    }

    pub(super) fn is_drop(&self, from: Square, way: Direction) -> bool {
        self.through(from, way).is_some_and(|to| self.through(to, way.opposite()).is_none())
    }

    pub(super) fn has_drops(&self) -> bool {
        Square::all(self.side, self.side).any(|at| self.openings(at).any(|it| self.is_drop(at, it)))
    }
}

impl Moves for Maze {
    type Position = Walker;
    type Move = Go;

    fn check(&self) -> Result<(), &'static str> {
        let places = self.locks.iter().flat_map(|lock| [lock.door, lock.key]);
        let mut places = places.chain([self.entrance, self.exit]);
        let fits = self.side <= MAX_SIDE
            && self.ways_out.len() == usize::from(self.side).pow(2)
            && places.all(|at| at.is_within(self.side, self.side));
        require(fits, "its walls, keys and doors do not fit its grid")
    }

    fn admits(&self, walker: &Walker) -> bool {
        walker.at.is_within(self.side, self.side) && walker.keys >> self.locks.len() == 0
    }

    fn start(&self) -> Walker {
        Walker { at: self.entrance, keys: 0 }
    }

    fn moves(&self) -> impl Iterator<Item = Go> {
        Direction::ALL.into_iter().map(Go)
    }

    fn after(&self, walker: &Walker, Go(way): Go) -> Option<Walker> {
        let (at, mut keys) = (self.through(walker.at, way)?, walker.keys);
        for (index, lock) in self.locks.iter().enumerate() {
            if lock.door == at && !walker.holds(index) {
                return None;
            }
            keys |= u8::from(lock.key == at) << index;
        }
        Some(Walker { at, keys })
    }

    fn is_goal(&self, walker: &Walker) -> bool {
        walker.at == self.exit
    }

    fn play(&self, walker: &mut Walker, go @ Go(way): Go) -> Result<Outcome, Phrase> {
        let before = *walker;
        *walker = self.after(&before, go).ok_or(match self.through(before.at, way) {
            Some(_) => Phrase::new("maze.locked", "That door needs its key."),
            None => Phrase::new("maze.blocked", "There is no way through there."),
        })?;
        let path = [before.at, walker.at].map(|at| Lattice::RULED.area(at));
        let moved = Outcome::motions([("walker", path)]);
        Ok(if walker.keys != before.keys {
            moved.sound("key", Phrase::new("maze.sound.key", "A key jingles."))
        } else if self.is_drop(before.at, way) {
            moved.sound("thud", Phrase::new("maze.sound.drop", "You land with a thud."))
        } else {
            moved.sound("step", Phrase::new("maze.sound.step", "A footstep."))
        })
    }
}
