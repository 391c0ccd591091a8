//! Help that combines with any level.

use serde::{Deserialize, Serialize};

use crate::error::{Error, within};

/// Options that are independent of the setting and of each other.
///
/// ```
/// use puzzlewright_difficulty::{AssistChange, Assists};
///
/// let slower = AssistChange { time_scale: Some(2.0), ..AssistChange::default() };
/// let assists = Assists::default().changed(slower)?;
/// assert_eq!(assists.time_limit(60.0), Some(120.0));
/// # Ok::<(), puzzlewright_difficulty::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Assists {
    /// Hints have no price and no budget.
    pub free_hints: bool,
    /// Nothing has a time limit, and the clock never presses.
    pub no_timer: bool,
    /// Multiplies every time limit and threshold.
    pub time_scale: f64,
    /// Asks views for colour-blind variants.
    pub colorblind: bool,
    /// Asks views for audio cues.
    pub audio_cues: bool,
}

/// Some new values for [`Assists`]; those left out stay as they are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct AssistChange {
    /// Lifts the price and budget of hints.
    pub free_hints: Option<bool>,
    /// Lifts time limits.
    pub no_timer: Option<bool>,
    /// Multiplies time limits, by 0.1 to 100.
    pub time_scale: Option<f64>,
    /// Asks for colour-blind variants.
    pub colorblind: Option<bool>,
    /// Asks for audio cues.
    pub audio_cues: Option<bool>,
}

impl Default for Assists {
    fn default() -> Self {
        Self {
            free_hints: false,
            no_timer: false,
            time_scale: 1.0,
            colorblind: false,
            audio_cues: false,
        }
    }
}

impl Assists {
    /// These assists with `change` applied.
    pub fn changed(self, change: AssistChange) -> Result<Self, Error> {
        let time_scale = change.time_scale.unwrap_or(self.time_scale);
        Ok(Self {
            free_hints: change.free_hints.unwrap_or(self.free_hints),
            no_timer: change.no_timer.unwrap_or(self.no_timer),
            time_scale: within("time_scale", time_scale, 0.1..=100.0)?,
            colorblind: change.colorblind.unwrap_or(self.colorblind),
            audio_cues: change.audio_cues.unwrap_or(self.audio_cues),
        })
    }

    /// What a limit of `seconds` becomes for this player, if it applies at all.
    pub fn time_limit(&self, seconds: f64) -> Option<f64> {
        (!self.no_timer).then_some(seconds * self.time_scale)
    }
}
