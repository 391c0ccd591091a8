//! The steps that people use, by level.

use tinyvec::ArrayVec;

use super::chain::Chain;
use super::network::Id;
use crate::cells::{Cell, Cells};
use crate::definition::Values;

/// A family of techniques, from the easiest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Singles,
    Combinations,
    Confinement,
    Subsets,
    Supposing,
    Chains,
}

impl Level {
    pub const ALL: [Self; 6] = [
        Self::Singles,
        Self::Combinations,
        Self::Confinement,
        Self::Subsets,
        Self::Supposing,
        Self::Chains,
    ];
    pub const NAMES: [&str; 6] =
        ["singles", "combinations", "confinement", "subsets", "supposing", "chains"];

    pub const fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

pub type Ids = ArrayVec<[Id; 3]>;

/// Why some values can be ruled out.
#[derive(Clone, Debug)]
pub enum Reason {
    /// A cell has one value left.
    OnlyValue(Cell),
    /// A quota has all that it may of a value.
    Full(Id, u8),
    /// A quota needs a value in every place that is left for it.
    OnlyPlaces(Id, u8),
    /// Only some values fit a mark, or a cage with one cell open.
    Fit(Id),
    /// Each of some cells is less than the next.
    Rising(Chain),
    /// Only some combinations fit a cage.
    Combinations(Id),
    /// Two cells that are marked the same cannot both have a value in a group with room for one.
    Twins { mark: Id, group: Id, value: u8 },
    /// Wherever a group's last of a value goes, it rules the value out of some other cells.
    Confined(Id, u8),
    /// A cage's digits are known, and so are in no other cell of a group that it lies within.
    UsedUp { cage: Id, values: Values },
    /// One group must put so many of a value in another that the other has no room for more.
    Overlap { inner: Id, outer: Id, value: u8 },
    /// One group can put so few of a value in another that it needs all its other places.
    Spill { inner: Id, outer: Id, value: u8 },
    /// A group's total is known, and so is that of its cages; these cells make up the difference.
    Leftover { group: Id, cells: Cells, total: u32, is_outside: bool },
    /// So many cells of a group have only so many values among them.
    NakedSet { group: Id, cells: Cells, values: Values },
    /// So many values of a group have only so many places.
    HiddenSet { group: Id, cells: Cells, values: Values },
    /// Some groups need all that the groups which cover their places can hold of a value.
    Cover { bases: Ids, covers: Ids, value: u8 },
    /// A value would break a rule within a few steps.
    Suppose { cell: Cell, value: u8, level: Level },
    /// Nothing but a search shows it.
    Trial,
}

impl Reason {
    pub const fn level(&self) -> Level {
        match self {
            Self::OnlyValue(_)
            | Self::Full(..)
            | Self::OnlyPlaces(..)
            | Self::Fit(_)
            | Self::Rising(_) => Level::Singles,
            Self::Combinations(_) | Self::Twins { .. } => Level::Combinations,
            Self::Confined(..)
            | Self::UsedUp { .. }
            | Self::Overlap { .. }
            | Self::Spill { .. } => Level::Confinement,
            Self::Leftover { .. }
            | Self::NakedSet { .. }
            | Self::HiddenSet { .. }
            | Self::Cover { .. } => Level::Subsets,
            Self::Suppose { level, .. } => *level,
            Self::Trial => Level::Chains,
        }
    }

    /// About the seconds that it takes a person to see in a 6×6 grid. These are priors.
    pub const fn effort(&self) -> f64 {
        match self {
            Self::Full(..) | Self::OnlyValue(_) | Self::OnlyPlaces(..) | Self::Fit(_) => 3.0,
            Self::Combinations(_) | Self::Twins { .. } | Self::Rising(_) => 4.0,
            Self::Confined(..)
            | Self::UsedUp { .. }
            | Self::Overlap { .. }
            | Self::Spill { .. } => 6.0,
            Self::Leftover { .. } | Self::NakedSet { .. } | Self::HiddenSet { .. } => 10.0,
            Self::Cover { .. } | Self::Suppose { level: Level::Supposing, .. } => 15.0,
            Self::Suppose { .. } => 25.0,
            Self::Trial => 200.0,
        }
    }
}

/// Values that can be ruled out of some cells.
pub struct Deduction {
    pub reason: Reason,
    pub cells: Cells,
    pub values: Values,
}

/// A rule that cannot be kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breach {
    /// A cell has no value left.
    Cell(Cell),
    TooMany(Id, u8),
    TooFew(Id, u8),
    /// Nothing fits a cage or a mark.
    Unfit(Id),
}
