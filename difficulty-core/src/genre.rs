//! The kinds of thinking that puzzles ask for.

use core::fmt;
use core::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::Error;

/// A family of puzzles that draw on the same skill.
///
/// ```
/// use puzzlewright_difficulty::Genre;
///
/// assert_eq!("Spatial".parse(), Ok(Genre::Spatial));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Genre {
    /// Deduction from stated rules.
    Logic,
    /// Moving and turning things in space.
    Spatial,
    /// Finding the rule behind examples.
    Pattern,
    /// Making a machine work.
    Mechanical,
    /// Codes and unknown scripts.
    Cryptographic,
    /// Reading a room.
    Environmental,
    /// Working out a lock's code.
    Combination,
    /// Getting from here to there.
    Traversal,
    /// Letters and meanings.
    Word,
    /// Predicting how things move and bear load.
    Physics,
}

impl Genre {
    /// Every genre, in the order of [`Genre::index`].
    pub const ALL: [Self; 10] = [
        Self::Logic,
        Self::Spatial,
        Self::Pattern,
        Self::Mechanical,
        Self::Cryptographic,
        Self::Environmental,
        Self::Combination,
        Self::Traversal,
        Self::Word,
        Self::Physics,
    ];

    /// The position in a table of genres.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The name used in messages and files.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Logic => "logic",
            Self::Spatial => "spatial",
            Self::Pattern => "pattern",
            Self::Mechanical => "mechanical",
            Self::Cryptographic => "cryptographic",
            Self::Environmental => "environmental",
            Self::Combination => "combination",
            Self::Traversal => "traversal",
            Self::Word => "word",
            Self::Physics => "physics",
        }
    }
}

impl FromStr for Genre {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let found = Self::ALL.into_iter().find(|genre| genre.key().eq_ignore_ascii_case(name));
        found.ok_or_else(|| Error::unknown("genre", name, Self::ALL.map(Self::key)))
    }
}

impl fmt::Display for Genre {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.key())
    }
}
