//! The four heights of help.

use serde::{Deserialize, Serialize};

/// How much a hint gives away. It is written as its number, from 1 to 4.
///
/// ```
/// use puzzlewright_hints::Rung;
///
/// assert_eq!(Rung::try_from(3), Ok(Rung::Step));
/// assert_eq!(Rung::Solution.next(), Rung::Solution);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(try_from = "u8", into = "u8")]
pub enum Rung {
    /// Where to look, with neither technique nor value.
    Nudge = 1,
    /// What kind of reasoning applies and what to find, without the value.
    Guidance,
    /// One step, with its reason.
    Step,
    /// The whole answer from here.
    Solution,
}

impl Rung {
    /// Every rung, lowest first.
    pub const ALL: [Self; 4] = [Self::Nudge, Self::Guidance, Self::Step, Self::Solution];

    /// The rung above, or the top one again.
    pub fn next(self) -> Self {
        Self::try_from(self as u8 + 1).unwrap_or(self)
    }
}

impl TryFrom<u8> for Rung {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::ALL.into_iter().find(|&rung| rung as u8 == number).ok_or("a rung is from 1 to 4")
    }
}

impl From<Rung> for u8 {
    fn from(rung: Rung) -> Self {
        rung as Self
    }
}
