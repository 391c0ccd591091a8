//! One player's choice, bests and runs.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use super::PresetSet;
use crate::Error;
use crate::error::within;

/// What lasts between runs. Save it whenever it changes.
#[derive(Clone, Debug, PartialEq)]
pub struct Profile {
    /// The name of the player's choice.
    pub choice: String,
    /// The longest survival under each choice.
    pub best_seconds: BTreeMap<String, f64>,
    /// Where the adaptive choice stands, from 0 at the default preset to 1 at the identity.
    pub position: f64,
    /// The last few survival times under the adaptive choice.
    pub recent_seconds: Vec<f64>,
}

/// Whose choice a run follows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RunKind<'a> {
    /// The player's own.
    Solo,
    /// The host's, in co-op.
    Guest(&'a Run),
    /// Nobody's: attract mode plays the default.
    Attract,
}

/// A run's preset, which is fixed when it starts.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    preset: String,
    /// The preset whose values are read.
    pub(super) table: String,
    pub(super) toward_identity: f64,
    /// Whether it can set a best.
    counts: bool,
}

/// What a save keeps of a [`Run`].
#[derive(Clone, Debug, PartialEq)]
pub struct RunRecord {
    /// The choice that it is played under.
    pub preset: String,
    /// The preset whose values are read.
    pub table: String,
    /// How far those are blended toward the identity, from 0 to 1.
    pub toward_identity: f64,
    /// Whether it can set a best.
    pub counts: bool,
}

impl Run {
    /// The choice that it is played under, for events, replays and results.
    pub fn preset(&self) -> &str {
        &self.preset
    }

    /// The part that belongs in a save.
    pub fn record(&self) -> RunRecord {
        let Self { preset, table, toward_identity, counts } = self.clone();
        RunRecord { preset, table, toward_identity, counts }
    }

    /// The run that a record describes.
    pub fn restored(record: RunRecord) -> Result<Self, Error> {
        let RunRecord { preset, table, toward_identity, counts } = record;
        let toward_identity = within("position", toward_identity, 0.0..=1.0)?;
        Ok(Self { preset, table, toward_identity, counts })
    }
}

impl Profile {
    /// A new player.
    pub fn new(set: &PresetSet) -> Self {
        Self {
            choice: set.default.clone(),
            best_seconds: BTreeMap::new(),
            position: 0.0,
            recent_seconds: Vec::new(),
        }
    }

    /// Changes the choice for later runs, and says whether that was a change.
    pub fn choose(&mut self, set: &PresetSet, name: &str) -> Result<bool, Error> {
        let name = &set.choice(name)?.name;
        Ok(core::mem::replace(&mut self.choice, name.clone()) != *name)
    }

    /// Begins a run in a game mode.
    pub fn start(&self, set: &PresetSet, mode: &str, kind: RunKind) -> Result<Run, Error> {
        let is_in_scope = set.scope.iter().any(|known| known.eq_ignore_ascii_case(mode));
        let name = match kind {
            _ if !is_in_scope => &set.identity,
            RunKind::Guest(host) => return Ok(host.clone()),
            RunKind::Attract => &set.default,
            RunKind::Solo => &self.choice,
        };
        let preset = set.choice(name)?.name.clone();
        let is_adaptive = preset == set.adaptive.choice;
        Ok(Run {
            table: if is_adaptive { &set.default } else { &preset }.to_lowercase(),
            toward_identity: if is_adaptive {
                within("position", self.position, 0.0..=1.0)?
            } else {
                0.0
            },
            counts: is_in_scope && kind != RunKind::Attract,
            preset,
        })
    }

    /// Ends a run, and says whether it is a new best within its preset: also the cue to ask for a
    /// rating. Only here does the adaptive choice move.
    pub fn finish(&mut self, set: &PresetSet, run: Run, seconds: f64) -> Result<bool, Error> {
        within("seconds", seconds, 0.0..)?;
        if run.counts && run.preset == set.adaptive.choice {
            self.recent_seconds.push(seconds);
            self.recent_seconds
                .drain(..self.recent_seconds.len().saturating_sub(set.adaptive.runs.into()));
            let mean =
                self.recent_seconds.iter().sum::<f64>() / self.recent_seconds.len().max(1) as f64;
            let lead = (2.0 * (mean / set.adaptive.target_seconds - 1.0)).clamp(-1.0, 1.0);
            self.position = (self.position + set.adaptive.max_step * lead).clamp(0.0, 1.0);
        }
        let is_best =
            run.counts && seconds > self.best_seconds.get(&run.preset).copied().unwrap_or(0.0);
        if is_best {
            self.best_seconds.insert(run.preset, seconds);
        }
        Ok(is_best)
    }
}
