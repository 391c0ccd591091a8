//! One row of the table that the setting chooses from.

use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::error::Named;
use crate::{Tier, TierBand};

/// A level that players can choose. No code looks at its name, so a game can list its own.
///
/// ```
/// use puzzlewright_difficulty::{Level, RawDamage, Setting};
///
/// let mut levels = Level::defaults();
/// levels.push(Level { name: "nightmare".into(), steps: 2.0, ..levels[2].clone() });
/// let setting = Setting::new(levels, "nightmare")?;
/// assert_eq!(setting.hit(RawDamage(10)).points(), 20);
/// # Ok::<(), puzzlewright_difficulty::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Level {
    /// The key that players and saves know it by.
    pub name: String,
    /// How many of each [`Tunables`](crate::Tunables) step it takes; below zero is gentler.
    pub steps: f64,
    /// The puzzle tiers that suit it.
    pub band: TierBand,
    /// Whether puzzles follow the player's skill, unless the player says otherwise.
    pub adapts: bool,
}

impl Named for Level {
    const KIND: &'static str = "level";

    fn name(&self) -> &str {
        &self.name
    }
}

impl Level {
    /// `relaxed`, `normal` and `hard`.
    pub fn defaults() -> Vec<Self> {
        [("relaxed", -1.0, 1, 6), ("normal", 0.0, 2, 9), ("hard", 1.0, 5, 10)]
            .into_iter()
            .map(|(name, steps, lowest, highest)| Self {
                name: name.into(),
                steps,
                adapts: steps < 1.0,
                band: TierBand::between(Tier::nearest(lowest), Tier::nearest(highest)),
            })
            .collect()
    }
}
