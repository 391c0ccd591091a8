//! One multiplier, and how it changes through a run.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use core::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::error::{Error, Named, within};

/// An entry of the registry. It multiplies whatever base value is live, so a patch to the base
/// reaches every preset.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Knob {
    /// Its key.
    pub name: String,
    /// What a console calls it.
    pub label: String,
    /// The heading that a console lists it under.
    pub group: String,
    /// The least and the most that it may be.
    pub range: [f64; 2],
    /// Its value under each preset, by lower-case name; 1 under any that is left out.
    pub values: BTreeMap<String, Curve>,
}

impl Named for Knob {
    const KIND: &'static str = "knob";

    fn name(&self) -> &str {
        &self.name
    }
}

/// A knob's place in its registry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KnobId(pub(super) usize);

/// How far a run has got.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Moment {
    /// The time since it began.
    pub seconds: f64,
    /// The player's experience level.
    pub player_level: u32,
}

/// A knob's value.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged, deny_unknown_fields)]
#[serde(expecting = "a number, { from, to, seconds } or { value, below_level }")]
#[allow(missing_docs, reason = "each variant's line covers its fields")]
pub enum Curve {
    /// One value for the whole run.
    Constant(f64),
    /// A straight line over the first `seconds`, and then level.
    Ramp { from: f64, to: f64, seconds: f64 },
    /// `value` below a player level, and then 1.
    Step { value: f64, below_level: u32 },
}

impl Curve {
    /// The value at a moment.
    #[inline]
    pub fn at(&self, moment: Moment) -> f64 {
        match *self {
            Self::Constant(value) => value,
            Self::Ramp { to, seconds, .. } if moment.seconds >= seconds => to,
            Self::Ramp { from, to, seconds } => {
                from + (to - from) * moment.seconds.max(0.0) / seconds
            }
            Self::Step { value, below_level } if moment.player_level < below_level => value,
            Self::Step { .. } => 1.0,
        }
    }

    pub(super) fn validate(&self, key: &str, range: RangeInclusive<f64>) -> Result<(), Error> {
        match *self {
            Self::Constant(value) | Self::Step { value, .. } => within(key, value, range),
            Self::Ramp { from, to, seconds } => within(&format!("{key}.from"), from, range.clone())
                .and(within(&format!("{key}.to"), to, range))
                .and(within(&format!("{key}.seconds"), seconds, 0.001..)),
        }
        .map(drop)
    }
}
