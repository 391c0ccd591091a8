//! Walking, picking up keys, and passing doors.

use puzzlewright_kit::frames::moves::{self, Go};
use puzzlewright_kit::scene::Lattice;
use puzzlewright_kit::template::{Outcome, Rules, reads_back, require};
use puzzlewright_kit::{HeapSize, Phrase};
use puzzlewright_solver::search::Problem;
use puzzlewright_solver::{Direction, Square};
use serde::{Deserialize, Serialize};

use super::{MAX_SIDE, Maze};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, HeapSize, Serialize, Deserialize,
)]
pub struct Walker {
    pub at: Square,
    /// A bit for each key in hand.
    pub keys: u8,
}

impl Walker {
    pub const fn holds(self, key: usize) -> bool {
        self.keys >> key & 1 == 1
    }
}

impl Maze {
    /// The square through the opening in `way`, whatever doors there are.
    pub(super) fn through(&self, from: Square, way: Direction) -> Option<Square> {
        let is_open = self.ways_out[from.index(self.side)] >> way as u8 & 1 == 1;
        from.step(way, self.side, self.side).filter(|_| is_open)
    }

    pub(super) fn is_drop(&self, from: Square, way: Direction) -> bool {
        self.through(from, way).is_some_and(|to| self.through(to, way.opposite()).is_none())
    }

    fn walk(&self, walker: Walker, way: Direction) -> Option<Walker> {
        let (at, mut keys) = (self.through(walker.at, way)?, walker.keys);
        for (index, lock) in self.locks.iter().enumerate() {
            if lock.door == at && !walker.holds(index) {
                return None;
            }
            keys |= u8::from(lock.key == at) << index;
        }
        Some(Walker { at, keys })
    }
}

impl Problem for Maze {
    type State = Walker;
    type Move = Go;

    fn is_goal(&self, walker: &Walker) -> bool {
        walker.at == self.exit
    }

    fn expand(&self, walker: &Walker, mut visit: impl FnMut(Go, Walker)) {
        for way in Direction::ALL {
            if let Some(next) = self.walk(*walker, way) {
                visit(Go(way), next);
            }
        }
    }
}

impl Rules for Maze {
    type State = Walker;
    type Action = Go;

    fn check(&self) -> Result<(), &'static str> {
        let places = self.locks.iter().flat_map(|lock| [lock.door, lock.key]);
        let fits = self.side <= MAX_SIDE
            && self.ways_out.len() == usize::from(self.side).pow(2)
            && places
                .chain([self.entrance, self.exit])
                .all(|at| at.is_within(self.side, self.side));
        require(fits, "its walls, keys and doors do not fit its grid")
    }

    fn admits(&self, walker: &Walker) -> bool {
        walker.at.is_within(self.side, self.side) && walker.keys >> self.locks.len() == 0
    }

    fn start(&self) -> Walker {
        Walker { at: self.entrance, keys: 0 }
    }

    fn parse(&self, words: &[&str]) -> Option<Go> {
        Go::parse(words)
    }

    fn recognises(&self, action: &Self::Action) -> bool {
        reads_back(self, action)
    }

    fn apply(&self, walker: &mut Walker, Go(way): Go) -> Result<Outcome, Phrase> {
        let before = *walker;
        self.through(before.at, way)
            .ok_or(Phrase::new("maze.blocked", "There is no way through there."))?;
        *walker =
            self.walk(before, way).ok_or(Phrase::new("maze.locked", "That door needs its key."))?;
        let path = [before.at, walker.at].map(|at| Lattice::RULED.area(at).centre());
        let moved = Outcome::default().with(moves::motion("walker", path));
        Ok(if walker.keys != before.keys {
            moved.sound("key", Phrase::new("maze.sound.key", "A key jingles."))
        } else if self.is_drop(before.at, way) {
            moved.sound("thud", Phrase::new("maze.sound.drop", "You land with a thud."))
        } else {
            moved.sound("step", Phrase::new("maze.sound.step", "A footstep."))
        })
    }

    fn is_solved(&self, walker: &Walker) -> bool {
        self.is_goal(walker)
    }
}
