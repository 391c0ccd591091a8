//! What is believed about players before any of them has played.

use alloc::format;

use serde::{Deserialize, Serialize};

use crate::Tier;
use crate::error::{Error, within};

/// Skill and difficulty are in logits: a lead of 1.1 wins three times in four.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct SkillModel {
    /// The spread of the skill that all genres share.
    pub general_sd: f64,
    /// The spread of what each genre adds to it.
    pub genre_sd: f64,
    /// The spread of pace, which makes a player quick without making them right.
    pub pace_sd: f64,
    /// How far a puzzle's true difficulty strays from its tier's.
    pub label_sd: f64,
    /// How much the logarithm of the time falls for each logit of skill or pace.
    pub time_slope: f64,
    /// The noise in the logarithm of the time.
    pub time_sd: f64,
    /// The share of puzzles lost for reasons other than skill.
    pub lapse: f64,
    /// The share of the certainty that each puzzle wears off, since players change.
    pub drift: f64,
    /// How much of a win each hint leaves.
    pub hint_credit: f64,
    /// A loss in less than this share of the expected time was thrown. It eases the next puzzles,
    /// and leaves the estimate alone.
    pub thrown_below: f64,
    /// A time over this multiple of the expected one was idle, and is not counted.
    pub idle_above: f64,
    /// The logits from one tier to the next.
    pub tier_step: f64,
    /// The tier that an average player wins half the time.
    pub even_tier: f64,
}

impl Default for SkillModel {
    fn default() -> Self {
        Self {
            general_sd: 1.7,
            genre_sd: 1.0,
            pace_sd: 1.0,
            label_sd: 0.5,
            time_slope: 0.4,
            time_sd: 0.5,
            lapse: 0.01,
            drift: 0.002,
            hint_credit: 0.8,
            thrown_below: 0.1,
            idle_above: 20.0,
            tier_step: 1.0,
            even_tier: 6.0,
        }
    }
}

impl SkillModel {
    /// A tier's difficulty in logits.
    pub fn difficulty(&self, tier: Tier) -> f64 {
        (f64::from(tier.get()) - self.even_tier) * self.tier_step
    }

    pub(crate) fn validate(&self) -> Result<(), Error> {
        let ranges = [
            ("general_sd", self.general_sd, 0.01..=5.0),
            ("genre_sd", self.genre_sd, 0.01..=5.0),
            ("pace_sd", self.pace_sd, 0.01..=5.0),
            ("label_sd", self.label_sd, 0.0..=5.0),
            ("time_slope", self.time_slope, 0.0..=2.0),
            ("time_sd", self.time_sd, 0.05..=5.0),
            ("lapse", self.lapse, 0.0..=0.5),
            ("drift", self.drift, 0.0..=0.5),
            ("hint_credit", self.hint_credit, 0.0..=1.0),
            ("thrown_below", self.thrown_below, 0.0..=1.0),
            ("idle_above", self.idle_above, 1.0..=1e6),
            ("tier_step", self.tier_step, 0.1..=3.0),
            ("even_tier", self.even_tier, 1.0..=10.0),
        ];
        ranges.into_iter().try_for_each(|(key, value, range)| {
            within(&format!("skill.{key}"), value, range).map(drop)
        })
    }
}
