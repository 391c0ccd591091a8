//! Presets: tables of multipliers that are fixed for a run.
//!
//! ```
//! use puzzlewright_difficulty::presets::{Moment, PresetSet, Profile, RunKind};
//!
//! let set = PresetSet::survival();
//! let health = set.knob("enemy_health")?;
//! let run = Profile::new(&set).start(&set, "survival", RunKind::Solo)?;
//!
//! let opening = Moment { seconds: 0.0, player_level: 1 };
//! assert!(14.4 * set.factor(&run, health, opening) < 5.2);
//! # Ok::<(), puzzlewright_difficulty::Error>(())
//! ```

mod knob;
mod picker;
mod profile;
mod survival;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

pub use knob::{Curve, Knob, KnobId, Moment};
pub use picker::{Picked, Tap};
pub use profile::{Profile, Run, RunKind, RunRecord};
use serde::{Deserialize, Serialize};

use crate::error::{Error, Named, distinct, position, within};

/// Some presets, and the registry of knobs that they set.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct PresetSet {
    /// The game modes that it applies in. Everywhere else the identity does.
    pub scope: Vec<String>,
    /// The preset of a new player, and of attract mode.
    pub default: String,
    /// The preset whose every knob is exactly 1.
    pub identity: String,
    /// The choice that lies between the default and the identity.
    pub adaptive: Adaptive,
    /// What the picker offers, in order.
    pub choices: Vec<Choice>,
    /// The registry.
    pub knobs: Vec<Knob>,
}

/// One thing that the picker offers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Choice {
    /// The key that saves, events and knobs know it by.
    pub name: String,
    /// What the chip says.
    pub title: String,
    /// The line beneath it.
    pub subtitle: String,
    /// What shows beside the time, when paused and on results.
    pub tag: String,
}

/// How the adaptive choice moves between runs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Adaptive {
    /// Which of the choices it is. If none has this name, there is no adaptive choice.
    pub choice: String,
    /// The survival time that it steers toward.
    pub target_seconds: f64,
    /// How many of the last runs it looks at.
    pub runs: u8,
    /// The most that one run moves it, where 1 is the whole way.
    pub max_step: f64,
}

impl Named for Choice {
    const KIND: &'static str = "preset";

    fn name(&self) -> &str {
        &self.name
    }
}

impl Default for PresetSet {
    fn default() -> Self {
        Self::survival()
    }
}

impl PresetSet {
    /// A handle for asking about a knob every frame. It lasts through patches to the values.
    pub fn knob(&self, key: &str) -> Result<KnobId, Error> {
        position(&self.knobs, key).map(KnobId)
    }

    /// The choice with this name.
    pub fn choice(&self, name: &str) -> Result<&Choice, Error> {
        position(&self.choices, name).map(|at| &self.choices[at])
    }

    /// What to multiply the knob's live base value by.
    #[inline]
    pub fn factor(&self, run: &Run, KnobId(knob): KnobId, moment: Moment) -> f64 {
        let curve = self.knobs.get(knob).and_then(|knob| knob.values.get(&run.table));
        // Written so that a run wholly at the identity gets exactly 1.
        curve.map_or(1.0, |curve| {
            curve.at(moment) * (1.0 - run.toward_identity) + run.toward_identity
        })
    }

    /// Each knob's key and factor, for a console or a read-out.
    pub fn factors(&self, run: &Run, moment: Moment) -> impl Iterator<Item = (&str, f64)> {
        self.knobs
            .iter()
            .enumerate()
            .map(move |(at, knob)| (&*knob.name, self.factor(run, KnobId(at), moment)))
    }

    pub(crate) fn validate(&self) -> Result<(), Error> {
        distinct(&self.choices).and(distinct(&self.knobs))?;
        self.choice(&self.default).and(self.choice(&self.identity))?;
        within("presets.adaptive.target_seconds", self.adaptive.target_seconds, 1.0..=1e6)?;
        within("presets.adaptive.runs", self.adaptive.runs.into(), 1.0..=20.0)?;
        within("presets.adaptive.max_step", self.adaptive.max_step, 0.0..=1.0)?;
        for (knob, (preset, curve)) in
            self.knobs.iter().flat_map(|knob| knob.values.iter().map(move |it| (knob, it)))
        {
            self.choice(preset)?;
            let [least, most] =
                if preset.eq_ignore_ascii_case(&self.identity) { [1.0; 2] } else { knob.range };
            curve
                .validate(&format!("presets.knobs.{}.values.{preset}", knob.name), least..=most)?;
        }
        Ok(())
    }
}
