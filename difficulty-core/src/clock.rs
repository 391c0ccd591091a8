//! One puzzle's clock.

use alloc::format;
use alloc::string::String;

use crate::Assists;

/// A time as a clock shows it, without any fraction of a second.
///
/// ```
/// assert_eq!(puzzlewright_difficulty::clock_face(125.9), "2:05");
/// ```
pub fn clock_face(seconds: f64) -> String {
    format!("{}:{:02}", seconds as u64 / 60, seconds as u64 % 60)
}

/// The time spent on one puzzle, against its limit. Time is an input: nothing here reads a real
/// clock.
///
/// ```
/// use puzzlewright_difficulty::{Assists, PuzzleClock};
///
/// let (mut clock, assists) = (PuzzleClock::new(Some(60.0)), Assists::default());
/// clock.advance(75.0);
/// assert!(clock.has_run_out(&assists));
///
/// clock.restart();
/// assert_eq!((clock.elapsed_seconds, clock.seconds_left(&assists)), (75.0, Some(60.0)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PuzzleClock {
    /// The time allowed for one try, before any assist.
    pub limit_seconds: Option<f64>,
    /// The time spent in all, costs included.
    pub elapsed_seconds: f64,
    /// How much of that was before the last restart.
    pub restarted_at_seconds: f64,
}

impl PuzzleClock {
    /// A clock at zero.
    pub fn new(limit_seconds: Option<f64>) -> Self {
        Self { limit_seconds, ..Self::default() }
    }

    /// Adds time that has passed, or a cost.
    pub fn advance(&mut self, seconds: f64) {
        self.elapsed_seconds += seconds.max(0.0);
    }

    /// Gives the whole limit again. The time spent so far still counts toward the result.
    pub const fn restart(&mut self) {
        self.restarted_at_seconds = self.elapsed_seconds;
    }

    /// The time left, if there is a limit for a player with these assists.
    pub fn seconds_left(&self, assists: &Assists) -> Option<f64> {
        let limit = assists.time_limit(self.limit_seconds?)?;
        Some((limit - (self.elapsed_seconds - self.restarted_at_seconds)).max(0.0))
    }

    /// Whether the puzzle has failed for want of time.
    pub fn has_run_out(&self, assists: &Assists) -> bool {
        self.seconds_left(assists) == Some(0.0)
    }
}
