//! Walking, working switches and keys, and passing gates.

use puzzlewright_kit::frames::shortest_plan::{Go, Moves};
use puzzlewright_kit::template::{Outcome, require};
use puzzlewright_kit::{HeapSize, Phrase};
use puzzlewright_solver::{Direction, Square};
use serde::{Deserialize, Serialize};

use super::view::GRID;
use super::{Gate, MAX_SIDE, Maze};

/// Where the player is, and what they have changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, HeapSize, Serialize, Deserialize)]
pub struct Walker {
    /// The player's square.
    pub at: Square,
    /// A bit for each opener whose gates are not as they started.
    pub(super) flipped: u8,
}

impl Walker {
    /// Whether an opener, counted from 0, is a key in hand or a switch that is flipped.
    pub const fn has_flipped(self, opener: u8) -> bool {
        opener < 8 && self.flipped >> opener & 1 == 1
    }

    /// Whether a gate is open now.
    pub const fn can_pass(self, gate: Gate) -> bool {
        gate.starts_open != self.has_flipped(gate.opener)
    }
}

impl Maze {
    /// The square through the opening in `way`, whatever gates there are.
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

    pub(super) fn gate_at(&self, place: Square) -> Option<Gate> {
        self.gates.iter().copied().find(|gate| gate.at == place)
    }

    pub(super) fn has_drops(&self) -> bool {
        Square::all(self.side, self.side).any(|at| self.openings(at).any(|it| self.is_drop(at, it)))
    }
}

impl Moves for Maze {
    type Position = Walker;
    type Move = Go;

    fn check(&self) -> Result<(), &'static str> {
        let places = self.openers.iter().map(|it| it.at).chain(self.gates.iter().map(|it| it.at));
        let mut places = places.chain([self.entrance, self.exit]);
        let fits = self.side <= MAX_SIDE
            && self.ways_out.len() == usize::from(self.side).pow(2)
            && self.gates.iter().all(|gate| usize::from(gate.opener) < self.openers.len())
            && places.all(|at| at.is_within(self.side, self.side));
        require(fits, "its walls, switches and gates do not fit its grid")
    }

    fn admits(&self, walker: &Walker) -> bool {
        walker.at.is_within(self.side, self.side) && walker.flipped >> self.openers.len() == 0
    }

    fn start(&self) -> Walker {
        Walker { at: self.entrance, flipped: 0 }
    }

    fn moves(&self) -> impl Iterator<Item = Go> {
        Direction::ALL.into_iter().map(Go)
    }

    fn after(&self, walker: &Walker, Go(way): Go) -> Option<Walker> {
        let at = self.through(walker.at, way)?;
        if self.gate_at(at).is_some_and(|gate| !walker.can_pass(gate)) {
            return None;
        }
        let worked = (0..).zip(self.openers).find(|&(index, opener)| {
            opener.at == at && !(opener.is_key && walker.has_flipped(index))
        });
        Some(Walker { at, flipped: walker.flipped ^ worked.map_or(0, |(index, _)| 1 << index) })
    }

    fn is_goal(&self, walker: &Walker) -> bool {
        walker.at == self.exit
    }

    fn play(&self, walker: &mut Walker, go @ Go(way): Go) -> Result<Outcome, Phrase> {
        let before = *walker;
        *walker = self.after(&before, go).ok_or(match self.through(before.at, way) {
            Some(_) => Phrase::new("maze.locked", "That way is shut. Look for its letter."),
            None => Phrase::new("maze.blocked", "There is no way through there."),
        })?;
        let path = [before.at, walker.at].map(|at| GRID.area(at));
        let moved = Outcome::motions([("walker", path)]);
        let is_at_switch = self.openers.iter().any(|it| it.at == walker.at && !it.is_key);
        Ok(if self.is_goal(walker) {
            moved.sound("unlock", Phrase::new("maze.sound.exit", "You step outside."))
        } else if is_at_switch {
            moved.sound("click", Phrase::new("maze.sound.switch", "Gates rise and fall."))
        } else if walker.flipped != before.flipped {
            moved.sound("key", Phrase::new("maze.sound.key", "A key jingles."))
        } else if self.is_drop(before.at, way) {
            moved.sound("thud", Phrase::new("maze.sound.drop", "You land with a thud."))
        } else {
            moved.sound("step", Phrase::new("maze.sound.step", "A footstep."))
        })
    }
}
