//! The ten-step scale that every puzzle is graded on.

use alloc::format;
use core::fmt;

use serde::{Deserialize, Deserializer, Serialize, de};

use crate::error::{Error, within};

/// A difficulty from 1 (tutorial) to 10 (expert).
///
/// ```
/// use puzzlewright_difficulty::Tier;
///
/// assert_eq!(Tier::new(7)?.name(), "hard");
/// assert!(Tier::new(11).is_err());
/// # Ok::<(), puzzlewright_difficulty::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(into = "u8")]
pub struct Tier(u8);

impl Tier {
    /// The easiest tier.
    pub const MIN: Self = Self(1);
    /// The tier used when nobody names one.
    pub const MIDDLE: Self = Self(5);
    /// The hardest tier.
    pub const MAX: Self = Self(10);

    /// The tier with this number.
    pub fn new(number: u8) -> Result<Self, Error> {
        i64::from(number).try_into()
    }

    /// The tier closest to `number`.
    pub fn nearest(number: i32) -> Self {
        Self(number.clamp(1, 10) as u8)
    }

    /// Every tier, easiest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (1..=10).map(Self)
    }

    /// The number from 1 to 10.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// The position in a table of ten.
    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }

    /// The key of the name that each pair of tiers shares.
    pub const fn name(self) -> &'static str {
        ["tutorial", "easy", "medium", "hard", "expert"][self.index() / 2]
    }

    /// Whether the player cannot lose at this tier.
    pub const fn is_tutorial(self) -> bool {
        self.0 <= 2
    }
}

impl TryFrom<i64> for Tier {
    type Error = Error;

    fn try_from(number: i64) -> Result<Self, Error> {
        within("tier", number as f64, 1.0..=10.0).map(|number| Self(number as u8))
    }
}

/// It asks for the `u8` that was written, since a binary format cannot tell that from any other
/// number. Text may still hold any whole number, and is told the range.
impl<'de> Deserialize<'de> for Tier {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_u8(TierNumber)
    }
}

struct TierNumber;

impl de::Visitor<'_> for TierNumber {
    type Value = Tier;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a whole number from 1 to 10")
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Tier, E> {
        number.try_into().map_err(E::custom)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Tier, E> {
        self.visit_i64(number.try_into().unwrap_or(i64::MAX))
    }
}

impl From<Tier> for u8 {
    fn from(tier: Tier) -> Self {
        tier.0
    }
}

impl fmt::Display for Tier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A run of neighbouring tiers, such as those that suit one level.
///
/// ```
/// use puzzlewright_difficulty::{Tier, TierBand};
///
/// let band = TierBand::between(Tier::nearest(2), Tier::nearest(9));
/// assert_eq!(band.clamp(Tier::MAX).get(), 9);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(try_from = "[Tier; 2]", into = "[Tier; 2]")]
pub struct TierBand {
    lowest: Tier,
    highest: Tier,
}

impl TryFrom<[Tier; 2]> for TierBand {
    type Error = Error;

    fn try_from([lowest, highest]: [Tier; 2]) -> Result<Self, Error> {
        let backward = || format!("a `band` runs from low to high, not from {lowest} to {highest}");
        (lowest <= highest)
            .then_some(Self { lowest, highest })
            .ok_or_else(|| Error::Invalid(backward()))
    }
}

impl From<TierBand> for [Tier; 2] {
    fn from(band: TierBand) -> Self {
        [band.lowest, band.highest]
    }
}

impl TierBand {
    /// The band that joins two tiers, given in either order.
    pub fn between(one: Tier, other: Tier) -> Self {
        Self { lowest: one.min(other), highest: one.max(other) }
    }

    /// The easiest tier in the band.
    pub const fn lowest(self) -> Tier {
        self.lowest
    }

    /// The hardest tier in the band.
    pub const fn highest(self) -> Tier {
        self.highest
    }

    /// The tier in the band that is closest to `tier`.
    pub fn clamp(self, tier: Tier) -> Tier {
        tier.clamp(self.lowest, self.highest)
    }
}
