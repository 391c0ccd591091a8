//! How the clock presses: paces, zones, costs, barks, intrusions and percentiles.

mod bark;
mod clock;
mod percentile;
mod room;

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

pub use bark::Bark;
pub use clock::{Cost, RoomClock, RoomRecord, Spent};
pub use percentile::{Basis, LogNormal, Percentiles, Standing};
pub use room::{Room, Thresholds, Zone};
use serde::{Deserialize, Serialize};

use crate::error::{Error, Named, distinct, position, within};

/// The tables behind every room.
///
/// ```
/// use puzzlewright_difficulty::Assists;
/// use puzzlewright_difficulty::pressure::{Pressure, Zone};
///
/// let mut room = Pressure::default().room(7, "progression", "dark")?;
/// room.advance(65.0)?;
/// assert_eq!(room.zone(&Assists::default()), Zone::Amber);
/// # Ok::<(), puzzlewright_difficulty::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Pressure {
    /// How many rooms share a pressure tier.
    pub rooms_per_tier: u32,
    /// The highest pressure tier.
    pub top_tier: u8,
    /// How often a bark repeats in the critical zone.
    pub bark_repeat_seconds: f64,
    /// What a wrong answer costs.
    pub wrong_guess: Price,
    /// What a hint or a drawn card costs.
    pub hint: Price,
    /// The chance of an intrusion.
    pub intrusion: Intrusion,
    /// How long players take over a room.
    pub percentiles: Percentiles,
    /// The paces. The first applies until a game names one.
    pub paces: Vec<Pace>,
    /// The room modifiers. The first applies until a game names one.
    pub modifiers: Vec<Modifier>,
    /// The lines that go with the zones. Of those that fit, the last is said.
    pub barks: Vec<Bark>,
}

/// How hard the clock presses, by pressure tier.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Pace {
    /// Its name.
    pub name: String,
    /// When amber, red and critical begin, at each pressure tier. The last row serves for all
    /// higher tiers, and with no rows the clock stays green.
    pub thresholds: Vec<[f64; 3]>,
}

/// A kind of room, which gives more time for being harder.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Modifier {
    /// Its name.
    pub name: String,
    /// What it multiplies the thresholds by.
    pub factor: f64,
}

/// A cost in time.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Price {
    /// The base.
    pub seconds: f64,
    /// What it is multiplied by in green, amber, red and critical.
    pub by_zone: [f64; 4],
}

/// A logistic curve over room numbers. A ceiling of 0 is never; a ceiling of 1 with a midpoint far
/// below the first room is always.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Intrusion {
    /// The chance that it tends to.
    pub ceiling: f64,
    /// How quickly it rises, per room.
    pub steepness: f64,
    /// The room at which it is half way there.
    pub midpoint: f64,
    /// The chance is 0 before this room.
    pub first_room: u32,
}

impl Named for Pace {
    const KIND: &'static str = "pace";

    fn name(&self) -> &str {
        &self.name
    }
}

impl Named for Modifier {
    const KIND: &'static str = "modifier";

    fn name(&self) -> &str {
        &self.name
    }
}

impl Price {
    /// The seconds that it costs in `zone`.
    pub const fn at(&self, zone: Zone) -> f64 {
        self.seconds * self.by_zone[zone as usize]
    }
}

impl Intrusion {
    /// The chance of an intrusion in a room.
    pub fn chance(&self, room: u32) -> f64 {
        let ceiling = if room < self.first_room { 0.0 } else { self.ceiling };
        ceiling / (1.0 + libm::exp(-self.steepness * (f64::from(room) - self.midpoint)))
    }
}

impl Default for Pressure {
    fn default() -> Self {
        let progression = [
            [90, 150, 240],
            [75, 120, 180],
            [60, 100, 150],
            [50, 85, 130],
            [45, 75, 115],
            [40, 65, 100],
        ];
        let pace = |name: &str, rows: &[[u8; 3]]| Pace {
            name: name.into(),
            thresholds: rows.iter().map(|row| row.map(f64::from)).collect(),
        };
        let modifiers =
            [("clean", 1.0), ("sparse", 1.1), ("locked", 1.1), ("noisy", 1.2), ("dark", 1.3)];
        Self {
            rooms_per_tier: 2,
            top_tier: 5,
            bark_repeat_seconds: 15.0,
            wrong_guess: Price { seconds: 10.0, by_zone: [1.0, 1.5, 2.0, 3.0] },
            hint: Price { seconds: 5.0, by_zone: [1.0, 1.0, 1.5, 2.0] },
            intrusion: Intrusion { ceiling: 0.35, steepness: 0.08, midpoint: 40.0, first_room: 10 },
            percentiles: Percentiles::default(),
            paces: vec![
                pace("progression", &progression),
                pace("zen", &[]),
                pace("frantic", &[[30, 50, 80]]),
            ],
            modifiers: modifiers
                .map(|(name, factor)| Modifier { name: name.into(), factor })
                .into(),
            barks: Bark::defaults(),
        }
    }
}

impl Pressure {
    /// The pressure tier of a room, counted from 1.
    pub fn tier(&self, room: u32) -> u8 {
        (room.saturating_sub(1) / self.rooms_per_tier.max(1)).min(self.top_tier.into()) as u8
    }

    /// A room whose clock has just started.
    pub fn room(&self, number: u32, pace: &str, modifier: &str) -> Result<Room, Error> {
        within("number", number.into(), 1.0..)?;
        let rows = &self.paces[position(&self.paces, pace)?].thresholds;
        let factor = self.modifiers[position(&self.modifiers, modifier)?].factor;
        let row = rows.get(usize::from(self.tier(number))).or(rows.last());
        // To the millionth, so that 90 × 1.1 begins at 99 exactly.
        let scaled = row.map(|row| row.map(|seconds| libm::round(seconds * factor * 1e6) / 1e6));
        Ok(Room::new(scaled.map(|[amber, red, critical]| Thresholds { amber, red, critical })))
    }

    /// The line for a zone, given the player's run of wins and the room's modifier.
    pub fn bark(&self, zone: Zone, streak: u32, modifier: &str) -> Option<&Bark> {
        self.barks.iter().rfind(|bark| bark.fits(zone, streak, modifier))
    }

    pub(crate) fn validate(&self) -> Result<(), Error> {
        within("pressure.rooms_per_tier", self.rooms_per_tier.into(), 1.0..)?;
        within("pressure.bark_repeat_seconds", self.bark_repeat_seconds, 1.0..)?;
        for (name, price) in [("wrong_guess", self.wrong_guess), ("hint", self.hint)] {
            within(&format!("pressure.{name}.seconds"), price.seconds, 0.0..=3_600.0)?;
            for factor in price.by_zone {
                within(&format!("pressure.{name}.by_zone"), factor, 0.0..=100.0)?;
            }
        }
        within("pressure.intrusion.ceiling", self.intrusion.ceiling, 0.0..=1.0)?;
        within("pressure.intrusion.steepness", self.intrusion.steepness, 0.0..=100.0)?;
        within("pressure.intrusion.midpoint", self.intrusion.midpoint, -1e6..=1e6)?;

        distinct(&self.paces).and(distinct(&self.modifiers)).and(distinct(&self.barks))?;
        within(
            "the number of paces and of modifiers",
            self.paces.len().min(self.modifiers.len()) as f64,
            1.0..,
        )?;
        for Pace { name, thresholds } in &self.paces {
            let key = format!("pressure.paces.{name}.thresholds");
            for row in thresholds {
                row.iter()
                    .try_fold(0.0, |earlier, &seconds| within(&key, seconds, earlier..=1e6))?;
            }
        }
        for Modifier { name, factor } in &self.modifiers {
            within(&format!("pressure.modifiers.{name}.factor"), *factor, 0.1..=10.0)?;
        }
        for modifier in self.barks.iter().filter_map(|bark| bark.modifier.as_ref()) {
            position(&self.modifiers, modifier)?;
        }
        self.percentiles.validate(self.top_tier)
    }
}
