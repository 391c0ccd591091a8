//! One read-out of everything that is scaling the game.

use alloc::string::String;
use alloc::vec::Vec;

use serde::Serialize;

use crate::{Assists, Setting};

/// Where a [`Factor`] comes from. The sources multiply together and know nothing of each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Source {
    /// The chosen level.
    Level,
    /// The run's preset.
    Preset,
    /// An assist.
    Assist,
    /// Something that the player has earned.
    Upgrade,
}

/// One multiplier that is in force.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Factor {
    /// Where it comes from.
    pub source: Source,
    /// What it multiplies.
    pub quantity: String,
    /// By how much.
    pub value: f64,
}

impl Factor {
    /// Every factor that is not 1, given a run's knobs and the game's own upgrades.
    ///
    /// ```
    /// use puzzlewright_difficulty::{Assists, Factor, Setting, Source};
    ///
    /// let mut setting = Setting::default();
    /// setting.choose("hard")?;
    /// let factors = Factor::in_force(&setting, &Assists::default(), [], [("damage", 0.8)]);
    /// let on_damage = factors.iter().filter(|it| it.quantity == "damage").map(|it| (it.source, it.value));
    /// assert!(on_damage.eq([(Source::Level, 1.5), (Source::Upgrade, 0.8)]));
    /// # Ok::<(), puzzlewright_difficulty::Error>(())
    /// ```
    pub fn in_force<'a>(
        setting: &Setting,
        assists: &Assists,
        knobs: impl IntoIterator<Item = (&'a str, f64)>,
        upgrades: impl IntoIterator<Item = (&'a str, f64)>,
    ) -> Vec<Self> {
        let from = |source| {
            move |(quantity, value): (&str, f64)| Self { source, quantity: quantity.into(), value }
        };
        (setting.tunables().factors(setting.level().steps).into_iter().map(from(Source::Level)))
            .chain(knobs.into_iter().map(from(Source::Preset)))
            .chain([("time", assists.time_scale)].map(from(Source::Assist)))
            .chain(upgrades.into_iter().map(from(Source::Upgrade)))
            .filter(|factor| factor.value != 1.0)
            .collect()
    }
}
