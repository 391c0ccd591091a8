//! Solids made of cubes, their rotations, and their shadows in parallel light.

use puzzlewright_kit::notation::Notation;
use puzzlewright_kit::{HeapSize, Phrase};
use puzzlewright_solver::ones;
use puzzlewright_solver::search::flood;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A cube's place in a 3×3×3 box: to the right, up, and toward the viewer.
pub type Cube = [u8; 3];

/// The rows of wall that a shadow can reach.
pub const WALL_ROWS: u8 = 9;

/// The squares of one column of the sign: the wall from the bottom, and then the floor from the back.
pub const COLUMN: usize = WALL_ROWS as usize + 3;

/// A bit for each square of three columns of the sign.
pub type Cast = u64;

/// A bit for each cube of the box.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, HeapSize, Serialize, Deserialize,
)]
pub struct Solid(u32);

/// A bit for each dark square, three to a row. Rows run up a wall, and forward along a floor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, HeapSize, Serialize, Deserialize)]
pub struct Shadow(u32);

/// A quarter turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Notation)]
pub enum Twist {
    /// The front goes to the right.
    Turn,
    /// The top comes to the front.
    Tip,
    /// The top goes to the right.
    Roll,
    /// The front goes to the left.
    Unturn,
    /// The front goes to the top.
    Untip,
    /// The top goes to the left.
    Unroll,
}

/// The hook that the lamp hangs on. From the high or the low one, light slants at 45°.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Notation, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each is named for what it is")]
pub enum Lamp {
    High,
    Level,
    Low,
}

impl Twist {
    /// One about each axis, which is enough to reach every pose.
    pub(super) const FORWARD: [Self; 3] = [Self::Turn, Self::Tip, Self::Roll];
    /// Each with its opposite before it.
    pub(super) const PAIRED: [Self; 6] =
        [Self::Unturn, Self::Turn, Self::Untip, Self::Tip, Self::Unroll, Self::Roll];

    pub(super) const fn word(self) -> &'static str {
        ["turn", "tip", "roll"][self as usize % 3]
    }

    /// The sign on its handle.
    pub(super) const fn arrow(self) -> char {
        ['→', '↓', '↻', '←', '↑', '↺'][self as usize]
    }

    pub(super) const fn name(self) -> Phrase {
        match self {
            Self::Turn => Phrase::new("perspective.twist.turn", "turn"),
            Self::Tip => Phrase::new("perspective.twist.tip", "tip"),
            Self::Roll => Phrase::new("perspective.twist.roll", "roll"),
            Self::Unturn => Phrase::new("perspective.twist.unturn", "turn back"),
            Self::Untip => Phrase::new("perspective.twist.untip", "tip back"),
            Self::Unroll => Phrase::new("perspective.twist.unroll", "roll back"),
        }
    }
}

impl Lamp {
    pub(super) const ALL: [Self; 3] = [Self::High, Self::Level, Self::Low];

    pub(super) const fn name(self) -> Phrase {
        match self {
            Self::High => Phrase::new("perspective.hook.high", "high"),
            Self::Level => Phrase::new("perspective.hook.level", "level"),
            Self::Low => Phrase::new("perspective.hook.low", "low"),
        }
    }
}

impl FromIterator<Cube> for Solid {
    fn from_iter<I: IntoIterator<Item = Cube>>(cubes: I) -> Self {
        Self(cubes.into_iter().fold(0, |bits, [x, y, z]| bits | 1 << (x + 3 * y + 9 * z)))
    }
}

impl Solid {
    pub const fn fits_its_box(self) -> bool {
        self.0 != 0 && self.0 >> 27 == 0
    }

    /// Its cubes, from the back to the front.
    pub fn cubes(self) -> impl Iterator<Item = Cube> + Clone {
        ones(self.0).map(|bit| [bit % 3, bit / 3 % 3, bit / 9].map(|along| along as u8))
    }

    pub fn twisted(self, twist: Twist) -> Self {
        let moved = |[x, y, z]: Cube| match twist {
            Twist::Turn => [z, y, 2 - x],
            Twist::Tip => [x, 2 - z, y],
            Twist::Roll => [y, 2 - x, z],
            Twist::Unturn => [2 - z, y, x],
            Twist::Untip => [x, z, 2 - y],
            Twist::Unroll => [2 - y, x, z],
        };
        self.cubes().map(moved).collect()
    }

    /// Every way that `twists` can leave it, nearest first, each with the fewest that get there.
    pub fn poses(self, twists: &[Twist]) -> Vec<(Self, Vec<Twist>)> {
        flood([(self, Vec::new())], |(solid, way), poses| {
            for (twist, next) in twists.iter().map(|&twist| (twist, solid.twisted(twist))) {
                if poses.iter().all(|(known, _)| *known != next) {
                    poses.push((next, [&way[..], &[twist]].concat()));
                }
            }
        })
    }

    /// Its shadow on the wall that the box stands against. Slanting light carries a cube's near
    /// face one row further than its far face.
    pub fn on_wall(self, lamp: Lamp) -> Shadow {
        let rows = |y, z| match lamp {
            Lamp::High => [y + 3 - z, y + 2 - z],
            Lamp::Level => [y + 3; 2],
            Lamp::Low => [y + 3 + z, y + 4 + z],
        };
        Shadow::of(self.cubes().flat_map(|[x, y, z]| rows(y, z).map(|row| [x, row])))
    }

    pub fn on_floor(self) -> Shadow {
        Shadow::of(self.cubes().map(|[x, _, z]| [x, z]))
    }
}

impl Shadow {
    fn of(squares: impl Iterator<Item = [u8; 2]>) -> Self {
        Self(squares.fold(0, |bits, [column, row]| bits | 1 << (column + 3 * row)))
    }

    /// The column and row of each dark square.
    pub fn squares(self) -> impl Iterator<Item = [u8; 2]> + Clone {
        ones(self.0).map(|bit| [bit as u8 % 3, bit as u8 / 3])
    }

    /// The same squares of the sign, counting rows from the `first`.
    pub fn placed(self, first: u8) -> Cast {
        self.squares().map(|[x, y]| 1 << (COLUMN * usize::from(x) + usize::from(first + y))).sum()
    }

    /// Whether it keeps to this many rows.
    pub const fn is_within(self, rows: u8) -> bool {
        self.0 >> (3 * rows) == 0
    }
}
