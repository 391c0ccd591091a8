//! One room's clock.

use serde::{Deserialize, Serialize};

use super::Price;
use crate::Assists;
use crate::error::{Error, within};

/// How hard the clock is pressing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Zone {
    /// No hurry.
    Green,
    /// Time is passing.
    Amber,
    /// Time is short.
    Red,
    /// Time is all but gone.
    Critical,
}

/// The second at which each zone after green begins.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Thresholds {
    /// When amber begins.
    pub amber: f64,
    /// When red begins.
    pub red: f64,
    /// When critical begins.
    pub critical: f64,
}

/// The time spent in one room. Time is an input: nothing here reads a real clock.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Room {
    thresholds: Option<Thresholds>,
    elapsed_seconds: f64,
}

impl Room {
    pub(super) const fn new(thresholds: Option<Thresholds>) -> Self {
        Self { thresholds, elapsed_seconds: 0.0 }
    }

    pub(super) fn at(self, elapsed_seconds: f64) -> Result<Self, Error> {
        Ok(Self { elapsed_seconds: within("seconds", elapsed_seconds, 0.0..)?, ..self })
    }

    /// Lets up to a year pass.
    pub fn advance(&mut self, seconds: f64) -> Result<(), Error> {
        self.elapsed_seconds += within("seconds", seconds, 0.0..=31_536_000.0)?;
        Ok(())
    }

    /// Adds a price at the current zone's rate, and returns it.
    pub fn charge(&mut self, price: &Price, assists: &Assists) -> f64 {
        let seconds = price.at(self.zone(assists));
        self.elapsed_seconds += seconds;
        seconds
    }

    /// The seconds since the room began, costs included.
    pub const fn elapsed_seconds(&self) -> f64 {
        self.elapsed_seconds
    }

    /// The same clock under another room's thresholds, as after a live patch.
    pub const fn retimed(self, other: Self) -> Self {
        Self { thresholds: other.thresholds, ..self }
    }

    /// The thresholds for a player with these assists, if the clock presses at all.
    #[inline]
    pub fn thresholds(&self, assists: &Assists) -> Option<Thresholds> {
        let (base, scale) = (self.thresholds?, assists.time_limit(1.0)?);
        Some(Thresholds {
            amber: base.amber * scale,
            red: base.red * scale,
            critical: base.critical * scale,
        })
    }

    /// The zone now. A zone begins at its threshold.
    #[inline]
    pub fn zone(&self, assists: &Assists) -> Zone {
        match self.thresholds(assists) {
            Some(at) if self.elapsed_seconds >= at.critical => Zone::Critical,
            Some(at) if self.elapsed_seconds >= at.red => Zone::Red,
            Some(at) if self.elapsed_seconds >= at.amber => Zone::Amber,
            _ => Zone::Green,
        }
    }

    /// Whether a bark has come due since the clock stood at `earlier`: on entering a zone, and
    /// again every `repeat_seconds` in the critical one.
    pub fn is_bark_due(&self, earlier: &Self, repeat_seconds: f64, assists: &Assists) -> bool {
        let repeats = |room: &Self| {
            let overdue = room.elapsed_seconds - room.thresholds(assists)?.critical;
            (overdue >= 0.0).then(|| libm::floor(overdue / repeat_seconds))
        };
        self.zone(assists) > earlier.zone(assists) || repeats(self) > repeats(earlier)
    }
}
