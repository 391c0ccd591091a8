//! How the clock presses: zones, and what a slip or a hint costs in each.

use serde::{Deserialize, Serialize};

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
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Thresholds {
    /// When amber begins.
    pub amber: f64,
    /// When red begins.
    pub red: f64,
    /// When critical begins.
    pub critical: f64,
}

impl Default for Thresholds {
    fn default() -> Self {
        Self { amber: 90.0, red: 150.0, critical: 240.0 }
    }
}

/// Something that costs the player time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    /// A wrong answer.
    WrongGuess,
    /// A hint, or a card drawn.
    Hint,
}

impl Cost {
    /// The price in `zone`.
    ///
    /// ```
    /// use puzzlewright_difficulty::{Cost, Zone};
    ///
    /// assert_eq!(Cost::WrongGuess.seconds(Zone::Amber), 15.0);
    /// ```
    pub const fn seconds(self, zone: Zone) -> f64 {
        let (base, by_zone) = match self {
            Self::WrongGuess => (10.0, [1.0, 1.5, 2.0, 3.0]),
            Self::Hint => (5.0, [1.0, 1.0, 1.5, 2.0]),
        };
        base * by_zone[zone as usize]
    }
}

/// The time spent in one room. Time is an input: nothing here reads a real clock.
///
/// ```
/// use puzzlewright_difficulty::{Assists, RoomClock, Zone};
///
/// let mut clock = RoomClock::default();
/// clock.advance(90.0)?;
/// assert_eq!(clock.zone(&Assists::default()), Zone::Amber);
/// # Ok::<(), puzzlewright_difficulty::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct RoomClock {
    thresholds: Thresholds,
    elapsed_seconds: f64,
}

impl RoomClock {
    /// Lets up to a year pass.
    pub fn advance(&mut self, seconds: f64) -> Result<(), Error> {
        self.elapsed_seconds += within("seconds", seconds, 0.0..=31_536_000.0)?;
        Ok(())
    }

    /// Adds the price of `cost` in the current zone, and returns it.
    pub fn charge(&mut self, cost: Cost, assists: &Assists) -> f64 {
        let seconds = cost.seconds(self.zone(assists));
        self.elapsed_seconds += seconds;
        seconds
    }

    /// The seconds since the room began, costs included.
    pub const fn elapsed_seconds(&self) -> f64 {
        self.elapsed_seconds
    }

    /// The zone that a player with these assists is in. A zone begins at its threshold.
    pub fn zone(&self, assists: &Assists) -> Zone {
        let Thresholds { amber, red, critical } = self.thresholds;
        let reached = |at| assists.time_limit(at).is_some_and(|at| self.elapsed_seconds >= at);
        [(critical, Zone::Critical), (red, Zone::Red), (amber, Zone::Amber)]
            .into_iter()
            .find_map(|(at, zone)| reached(at).then_some(zone))
            .unwrap_or(Zone::Green)
    }
}
