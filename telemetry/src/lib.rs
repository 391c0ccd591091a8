#![doc = include_str!("../README.md")]

mod event;
mod reader;
mod sink;

pub use event::{Event, Record, Subject, Tally};
pub use reader::{ReadError, read};
pub use sink::{JsonLines, Sink};
