//! The state machine that holds the chosen level and its lock.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::error::position;
use crate::{Damage, Error, Level, RawDamage, Tunables};

/// The player's choice of level. Any level leads to any other, or to *locked*, which is final.
///
/// ```
/// use puzzlewright_difficulty::Setting;
///
/// let mut setting = Setting::default();
/// assert_eq!(setting.choose("normal"), Ok(false));
/// assert_eq!(setting.choose("relaxed"), Ok(true));
/// assert_eq!((setting.changes(), setting.spawn(80)), (1, 60));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Setting {
    levels: Vec<Level>,
    current: usize,
    locked: bool,
    changes: u32,
    tunables: Tunables,
}

/// What a save keeps of a [`Setting`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SettingRecord {
    /// The level's name.
    pub level: String,
    /// Whether the level is locked.
    pub locked: bool,
    /// How often the level has really changed.
    pub changes: u32,
}

impl Default for Setting {
    fn default() -> Self {
        Self::starting_at(Level::defaults(), 1)
    }
}

impl Setting {
    /// A setting over a game's own levels, which begins at the one named `start`.
    pub fn new(levels: Vec<Level>, start: &str) -> Result<Self, Error> {
        let start = position(&levels, start)?;
        Ok(Self::starting_at(levels, start))
    }

    fn starting_at(levels: Vec<Level>, current: usize) -> Self {
        Self { levels, current, locked: false, changes: 0, tunables: Tunables::default() }
    }

    /// The levels on offer.
    pub fn levels(&self) -> &[Level] {
        &self.levels
    }

    /// The level in force.
    pub fn level(&self) -> &Level {
        &self.levels[self.current]
    }

    /// Whether the level can no longer change.
    pub const fn is_locked(&self) -> bool {
        self.locked
    }

    /// How often the level has really changed.
    pub const fn changes(&self) -> u32 {
        self.changes
    }

    /// Moves to the named level unless locked, and says whether that changed anything.
    pub fn choose(&mut self, name: &str) -> Result<bool, Error> {
        let chosen = position(&self.levels, name)?;
        let changed = !self.locked && chosen != self.current;
        if changed {
            self.current = chosen;
            self.changes = self.changes.saturating_add(1);
        }
        Ok(changed)
    }

    /// Keeps the current level for good.
    pub const fn lock(&mut self) {
        self.locked = true;
    }

    /// The part of the setting that belongs in a save.
    pub fn record(&self) -> SettingRecord {
        let level = self.level().name.clone();
        SettingRecord { level, locked: self.locked, changes: self.changes }
    }

    /// Takes up a saved setting. A locked setting stays as it is, so that loading an earlier save
    /// is no way round the lock.
    pub fn restore(&mut self, record: &SettingRecord) -> Result<(), Error> {
        let saved = position(&self.levels, &record.level)?;
        if !self.locked {
            (self.current, self.locked, self.changes) = (saved, record.locked, record.changes);
        }
        Ok(())
    }

    /// The size of each step.
    pub const fn tunables(&self) -> &Tunables {
        &self.tunables
    }

    /// Changes one of the [`Tunables`], and returns the value now in force.
    pub fn tune(&mut self, key: &str, value: f64) -> Result<f64, Error> {
        self.tunables.set(key, value)
    }

    /// Scales a hit on the player: rounded, then raised to the minimum. A hit of 0 stays 0.
    pub fn hit(&self, damage: RawDamage) -> Damage {
        self.tunables.hit(self.level().steps, damage)
    }

    /// The health that an enemy starts with, which is at least 1.
    pub fn spawn(&self, health: u32) -> u32 {
        self.tunables.spawn(self.level().steps, health)
    }

    /// Scales a drop. It rounds up when `roll`, in `[0, 1)`, is below the fraction, so the mean
    /// is exact.
    pub fn loot(&self, amount: u32, roll: f64) -> Result<u32, Error> {
        self.tunables.loot(self.level().steps, amount, roll)
    }

    /// Takes up new levels and tunables. The chosen level must still be among them.
    pub fn reconfigure(&mut self, levels: Vec<Level>, tunables: Tunables) -> Result<(), Error> {
        self.current = position(&levels, &self.level().name)?;
        (self.levels, self.tunables) = (levels, tunables);
        Ok(())
    }

    /// The machine as a Mermaid state diagram, found by trying every input in every state.
    pub fn diagram(&self) -> String {
        let state =
            |it: &Self| format!("{}{}", it.level().name, if it.locked { "_locked" } else { "" });
        let mut lines = format!("stateDiagram-v2\n  [*] --> {}\n", state(self));
        for (current, locked) in
            (0..self.levels.len()).flat_map(|level| [(level, false), (level, true)])
        {
            let from = Self { current, locked, ..self.clone() };
            for input in self.levels.iter().map(Some).chain([None]) {
                let mut to = from.clone();
                match input {
                    Some(level) => drop(to.choose(&level.name)),
                    None => to.lock(),
                }
                if state(&to) != state(&from) {
                    let verb = if input.is_some() { "choose" } else { "lock" };
                    lines += &format!("  {} --> {}: {verb}\n", state(&from), state(&to));
                }
            }
        }
        lines
    }
}
