//! What puzzles share in which the player walks about.

use std::fmt;

use puzzlewright_solver::Direction;

use crate::notation::{Line, Notation, Words};
use crate::scene::Icon;

/// The player's figure.
pub const WALKER: Icon = Icon {
    name: "you",
    path: "M12 2.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 1 0 0-5M12 8v7M6.5 12.5L12 9.5l5.5 3M8 21.5l4-6.5l4 6.5",
};

/// One step across a grid. It is typed as `go up`, or just `up`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Go(pub Direction);

impl Notation for Go {
    fn read(words: &mut Words<'_>) -> Option<Self> {
        words.attempt(|words| words.keyword("go"));
        Direction::read(words).map(Self)
    }

    fn write(&self, line: &mut Line<'_, '_>) -> fmt::Result {
        line.word("go")?;
        self.0.write(line)
    }
}

impl fmt::Display for Go {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(&mut Line::new(formatter))
    }
}
