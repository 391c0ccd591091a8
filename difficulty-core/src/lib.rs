#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod assists;
mod error;
mod genre;
mod level;
mod pressure;
mod scaling;
mod setting;
mod tier;

pub use assists::{AssistChange, Assists};
pub use error::Error;
pub use genre::Genre;
pub use level::Level;
pub use pressure::{Cost, RoomClock, Thresholds, Zone};
pub use scaling::{Damage, RawDamage, Tunables, rescale_health};
pub use setting::{Setting, SettingRecord};
pub use tier::{Tier, TierBand};
