#![doc = include_str!("../README.md")]

mod calibration;
mod event;
mod levels;
mod line;
mod odds;
mod reader;
#[cfg(feature = "render")]
mod render;
mod report;
mod sink;
mod summary;
mod times;

pub use calibration::{Calibration, Finding, LevelFinding};
pub use event::{Event, Record, Subject, Tally};
pub use puzzlewright_difficulty::{Genre, Tier};
pub use reader::{ReadError, read};
pub use report::{Report, Row};
pub use sink::{Counted, JsonLines, Sink};
pub use summary::Summary;
pub use times::Fit;
