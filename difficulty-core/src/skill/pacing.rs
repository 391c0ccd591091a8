//! The shape of a session.

use serde::{Deserialize, Serialize};

use crate::error::{Error, within};

/// How often a player should win, and how a session rises and falls around that.
///
/// ```
/// let pacing = puzzlewright_difficulty::skill::Pacing::default();
/// assert_eq!(pacing.peak(20), 14);
/// assert!(pacing.offset(0, 20) < pacing.offset(14, 20));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Pacing {
    /// The share of puzzles that adaptation steers toward winning.
    pub success_rate: f64,
    /// The puzzles in a session; then the curve begins again.
    pub session_puzzles: u32,
    /// How far through the session the peak comes.
    pub peak_at: f64,
    /// The tiers that the first puzzle is above the player's own.
    pub start_offset: f64,
    /// The tiers that the peak is above the player's own.
    pub peak_offset: f64,
    /// The tiers that the last puzzle is above the player's own.
    pub end_offset: f64,
}

impl Default for Pacing {
    fn default() -> Self {
        Self {
            success_rate: 0.75,
            session_puzzles: 12,
            peak_at: 0.75,
            start_offset: -1.5,
            peak_offset: 1.0,
            end_offset: -0.5,
        }
    }
}

impl Pacing {
    /// Which of `length` puzzles is the peak, counted from 0.
    pub fn peak(&self, length: u32) -> u32 {
        (libm::round(self.peak_at * f64::from(length)) as u32)
            .min(length.saturating_sub(1))
            .saturating_sub(1)
    }

    /// The tiers that the puzzle at `index` is above the player's own.
    pub fn offset(&self, index: u32, length: u32) -> f64 {
        let peak = self.peak(length);
        let (edge, span) = if index < peak {
            (self.start_offset, peak)
        } else {
            (self.end_offset, length.saturating_sub(peak + 1))
        };
        let toward_edge = (f64::from(index.abs_diff(peak)) / f64::from(span.max(1))).min(1.0);
        self.peak_offset + (edge - self.peak_offset) * toward_edge
    }

    pub(crate) fn validate(&self) -> Result<(), Error> {
        within("pacing.success_rate", self.success_rate, 0.05..=0.98)?;
        within("pacing.session_puzzles", self.session_puzzles.into(), 1.0..=1_000.0)?;
        within("pacing.peak_at", self.peak_at, 0.0..=1.0)?;
        within("pacing.start_offset", self.start_offset, -9.0..=9.0)?;
        within("pacing.peak_offset", self.peak_offset, -9.0..=9.0)?;
        within("pacing.end_offset", self.end_offset, -9.0..=9.0).map(drop)
    }
}
