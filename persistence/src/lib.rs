#![doc = include_str!("../README.md")]

pub mod codec;

mod envelope;
mod error;
mod fixtures;
mod format;
mod save;
mod schema;
mod storage;
mod store;
mod version;

pub use envelope::MAX_FILE_BYTES;
pub use error::Error;
pub use fixtures::{Faults, check_folder, pin};
pub use format::{Format, Opened};
pub use save::{Save, SavedPuzzle, Section};
pub use schema::schema;
pub use storage::{FileStorage, Lock, MemoryStorage, Storage};
pub use store::{Loaded, Store};
pub use version::{First, Nothing, Version};
