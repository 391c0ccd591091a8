//! Every value, in one place.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::error::{distinct, within};
use crate::presets::PresetSet;
use crate::pressure::Pressure;
use crate::skill::{Pacing, SkillModel};
use crate::{Calibrated, CalibratedLevel, Error, Level, Setting, Tunables};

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
    /// What calibration has measured of a game's own levels.
    pub calibrated_levels: Vec<CalibratedLevel>,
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
            calibrated_levels: Vec::new(),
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
