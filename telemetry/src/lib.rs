#![doc = include_str!("../README.md")]

mod calibration;
mod event;
mod reader;
mod sink;

pub use calibration::{Calibration, Finding, Fit};
pub use event::{Event, Record, Subject, Tally};
pub use reader::{ReadError, read};
pub use sink::{JsonLines, Sink};
