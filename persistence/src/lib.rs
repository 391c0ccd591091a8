#![doc = include_str!("../README.md")]

pub mod codec;

mod envelope;
mod error;
mod format;
mod save;
mod storage;
mod store;

pub use envelope::MAX_FILE_BYTES;
pub use error::Error;
pub use format::{Format, Opened};
pub use save::{Save, SavedPuzzle, Section};
pub use storage::{FileStorage, Lock, MemoryStorage, Storage};
pub use store::{Loaded, Store};
