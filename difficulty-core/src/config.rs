//! Every value, in one place.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::error::{distinct, within};
use crate::presets::PresetSet;
use crate::pressure::{LogNormal, Pressure};
use crate::skill::{Pacing, SkillModel};
use crate::{Error, Level, Setting, Tier, Tunables};

/// All of difficulty, as data. Check a changed one with [`validate`](Self::validate).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    /// The level that a new player begins at.
    pub start_level: String,
    /// The size of each level's steps.
    pub setting: Tunables,
    /// The levels.
    pub levels: Vec<Level>,
    /// The presets and their knobs.
    pub presets: PresetSet,
    /// How the clock presses.
    pub pressure: Pressure,
    /// How results are read.
    pub skill: SkillModel,
    /// How the next puzzle is chosen.
    pub pacing: Pacing,
    /// What calibration has measured.
    pub calibrated: Vec<Calibrated>,
}

/// How players really fare with one template at one tier.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Calibrated {
    /// The template's id.
    pub template: String,
    /// The tier that its grader gives.
    pub tier: Tier,
    /// The tier that it is dealt as. It is higher when too many players fail or abandon it.
    pub plays_as: Tier,
    /// The solving time, if enough players solved it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub time: Option<LogNormal>,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            start_level: "normal".into(),
            setting: Tunables::default(),
            levels: Level::defaults(),
            presets: PresetSet::survival(),
            pressure: Pressure::default(),
            skill: SkillModel::default(),
            pacing: Pacing::default(),
            calibrated: Vec::new(),
        }
    }
}

impl Config {
    /// Refuses the first value that is out of range, by its key.
    pub fn validate(&self) -> Result<(), Error> {
        for (key, value) in self.setting.values() {
            Tunables::default().set(key, value)?;
        }
        distinct(&self.levels)?;
        for level in &self.levels {
            within(&format!("levels.{}.steps", level.name), level.steps, -10.0..=10.0)?;
        }
        for Calibrated { template, tier, time, .. } in &self.calibrated {
            time.iter().try_for_each(|time| {
                time.validate(&format!("calibrated.{template}.{tier}.time"))
            })?;
        }
        self.new_setting()?;
        self.presets.validate()?;
        self.pressure.validate()?;
        self.skill.validate()?;
        self.pacing.validate()
    }

    /// The setting of a new player.
    pub fn new_setting(&self) -> Result<Setting, Error> {
        let mut setting = Setting::new(self.levels.clone(), &self.start_level)?;
        setting.reconfigure(self.levels.clone(), self.setting)?;
        Ok(setting)
    }

    /// What has been measured about a template at a tier.
    pub fn measured(&self, template: &str, tier: Tier) -> Option<&Calibrated> {
        self.calibrated.iter().find(|it| it.tier == tier && it.template == template)
    }

    /// The tier that a template's `tier` really plays as.
    pub fn plays_as(&self, template: &str, tier: Tier) -> Tier {
        self.measured(template, tier).map_or(tier, |it| it.plays_as)
    }

    /// The hardest tier of a template that plays no harder than `wanted`.
    pub fn tier_to_deal(&self, template: &str, wanted: Tier) -> Tier {
        Tier::all().rfind(|&tier| self.plays_as(template, tier) <= wanted).unwrap_or(Tier::MIN)
    }
}

/// A [`Config`] that has passed [`validate`](Config::validate).
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ValidConfig(Config);

impl TryFrom<Config> for ValidConfig {
    type Error = Error;

    fn try_from(config: Config) -> Result<Self, Error> {
        config.validate().map(|()| Self(config))
    }
}

impl core::ops::Deref for ValidConfig {
    type Target = Config;

    fn deref(&self) -> &Config {
        &self.0
    }
}
