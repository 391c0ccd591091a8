#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

#[cfg(feature = "arena")]
pub mod arena;
pub mod career;
pub mod presets;
pub mod pressure;
pub mod skill;

mod assists;
mod calibrated;
mod clock;
mod config;
mod error;
mod factors;
mod genre;
mod level;
#[cfg(feature = "toml")]
mod patch;
mod scaling;
mod setting;
mod tier;

pub use assists::{AssistChange, Assists};
pub use calibrated::{Calibrated, CalibratedLevel};
pub use clock::{PuzzleClock, clock_face};
pub use config::{Config, ValidConfig};
pub use error::Error;
pub use factors::{Factor, Source};
pub use genre::Genre;
pub use level::Level;
pub use scaling::{Damage, RawDamage, Tunables, rescale_health};
pub use setting::{Setting, SettingRecord};
pub use tier::{Tier, TierBand};
