//! What a game says as the clock runs.

use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::Zone;
use crate::error::Named;

/// A line, and when it fits.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Bark {
    /// The key for a translation or a recording.
    pub name: String,
    /// The zone that it belongs to.
    pub zone: Zone,
    /// The wins in a row that it needs.
    #[serde(default)]
    pub streak: u32,
    /// The room modifier that it needs, if any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub modifier: Option<String>,
    /// The line in English.
    pub text: String,
}

impl Named for Bark {
    const KIND: &'static str = "bark";

    fn name(&self) -> &str {
        &self.name
    }
}

impl Bark {
    pub(super) fn fits(&self, zone: Zone, streak: u32, modifier: &str) -> bool {
        let suits_room =
            self.modifier.as_ref().is_none_or(|needed| needed.eq_ignore_ascii_case(modifier));
        self.zone == zone && streak >= self.streak && suits_room
    }

    pub(super) fn defaults() -> Vec<Self> {
        [
            ("amber", Zone::Amber, 0, None, "The clock has noticed you."),
            ("amber-streak", Zone::Amber, 3, None, "Slower than your last few. Steady."),
            ("amber-dark", Zone::Amber, 0, Some("dark"), "The dark is costing you time."),
            ("red", Zone::Red, 0, None, "Time is short. Mistakes cost more now."),
            ("red-streak", Zone::Red, 3, None, "Your streak is on the line."),
            ("red-noisy", Zone::Red, 0, Some("noisy"), "One of these is lying, and time is short."),
            ("critical", Zone::Critical, 0, None, "Now or never!"),
            ("critical-streak", Zone::Critical, 3, None, "Don't let it end here!"),
        ]
        .map(|(name, zone, streak, modifier, text): (&str, _, _, Option<&str>, &str)| Self {
            name: name.into(),
            zone,
            streak,
            modifier: modifier.map(String::from),
            text: text.into(),
        })
        .into()
    }
}
