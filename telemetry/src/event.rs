//! What can be recorded. These types are a stored format: a field may be added, but never renamed.

use puzzlewright_difficulty::skill::{Forecast, LevelResult};
use puzzlewright_difficulty::{Genre, Tier};
use serde::{Deserialize, Serialize};

/// One line of a log.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "crate::line::Line")]
pub struct Record {
    /// The version of the format.
    pub v: u32,
    /// The seconds of play since the session began.
    pub at: f64,
    /// What happened.
    #[serde(flatten)]
    pub event: Event,
    /// With a first ending: what was expected of the player beforehand, for calibration.
    #[serde(flatten)]
    pub forecast: Option<Forecast>,
}

impl Record {
    /// The version that is written.
    pub const VERSION: u32 = 1;

    /// A record of the current version.
    pub const fn new(at: f64, event: Event) -> Self {
        Self { v: Self::VERSION, at, event, forecast: None }
    }
}

/// Something that happened in play.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub enum Event {
    /// A run began.
    RunStart {
        /// The setting's level.
        level: String,
        /// The run's preset.
        preset: String,
    },
    /// A run ended.
    RunEnd {
        /// The setting's level.
        level: String,
        /// The run's preset.
        preset: String,
        /// How long it lasted.
        seconds: f64,
    },
    /// The player rated a puzzle.
    Rating {
        /// The puzzle.
        #[serde(flatten)]
        subject: Subject,
        /// From 1 to 5.
        stars: u8,
    },
    /// A puzzle was opened.
    PuzzleStart(Subject),
    /// An answer was judged.
    Attempt {
        /// The puzzle.
        #[serde(flatten)]
        subject: Subject,
        /// Whether it was right.
        correct: bool,
    },
    /// A hint was given.
    Hint {
        /// The puzzle.
        #[serde(flatten)]
        subject: Subject,
        /// From 1 to 4.
        rung: u8,
    },
    /// A puzzle was solved.
    Solve(Tally),
    /// A puzzle was lost.
    Fail(Tally),
    /// A puzzle was left.
    Skip(Tally),
    /// One of the game's own levels ended.
    LevelResult(LevelResult),
    /// The level or its lock changed.
    SettingChange {
        /// The level now.
        level: String,
        /// Whether it is locked.
        locked: bool,
    },
    /// Some events were lost because the sink could not keep up.
    Dropped {
        /// How many.
        count: u64,
    },
}

impl Event {
    /// The puzzle that it is about, if any.
    pub const fn subject(&self) -> Option<&Subject> {
        match self {
            Self::PuzzleStart(subject)
            | Self::Attempt { subject, .. }
            | Self::Hint { subject, .. }
            | Self::Rating { subject, .. } => Some(subject),
            Self::Solve(tally) | Self::Fail(tally) | Self::Skip(tally) => Some(&tally.subject),
            Self::RunStart { .. }
            | Self::RunEnd { .. }
            | Self::LevelResult(_)
            | Self::SettingChange { .. }
            | Self::Dropped { .. } => None,
        }
    }
}

/// The puzzle that an event is about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Subject {
    /// Its number within the session.
    pub puzzle: u64,
    /// Its template's id.
    pub template: String,
    /// Its genre.
    pub genre: Genre,
    /// Its tier, unless it is an import that could not be graded.
    pub tier: Option<Tier>,
}

/// How a puzzle went.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Tally {
    /// The puzzle.
    #[serde(flatten)]
    pub subject: Subject,
    /// The time spent on it, costs included.
    pub seconds: f64,
    /// Moves made.
    pub moves: u32,
    /// Wrong answers.
    pub wrong: u32,
    /// Hints taken.
    pub hints: u32,
    /// The room's pressure tier, if the game has rooms.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pressure_tier: Option<u8>,
}
