//! The arithmetic of damage, health and loot.

use serde::{Deserialize, Serialize};

use crate::error::{Error, within};

/// A hit as the game's rules deal it, before the setting has scaled it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RawDamage(pub u32);

/// A scaled hit. Only the setting makes one, and nothing takes one, so no hit is scaled twice.
///
/// ```compile_fail
/// use puzzlewright_difficulty::{RawDamage, Setting};
///
/// let setting = Setting::default();
/// setting.hit(setting.hit(RawDamage(10)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Damage(u32);

impl Damage {
    /// The health to take away.
    pub const fn points(self) -> u32 {
        self.0
    }
}

/// How far one step of the setting moves each quantity.
///
/// ```
/// use puzzlewright_difficulty::Tunables;
///
/// let mut tunables = Tunables::default();
/// assert_eq!(tunables.set("loot_step", 0.5), Ok(0.5));
/// assert!(tunables.set("loot_step", 1.0).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Tunables {
    damage_step: f64,
    health_step: f64,
    loot_step: f64,
    min_damage: f64,
}

impl Default for Tunables {
    fn default() -> Self {
        Self { damage_step: 0.5, health_step: 0.25, loot_step: 0.25, min_damage: 1.0 }
    }
}

impl Tunables {
    /// Each key with its value.
    pub fn values(&self) -> [(&'static str, f64); 4] {
        [
            ("damage_step", self.damage_step),
            ("health_step", self.health_step),
            ("loot_step", self.loot_step),
            ("min_damage", self.min_damage),
        ]
    }

    /// Changes one value, and returns it as it is now in force.
    pub fn set(&mut self, key: &str, value: f64) -> Result<f64, Error> {
        let step = within(key, value, 0.0..=0.9);
        let (slot, value) = match key.to_ascii_lowercase().as_str() {
            "damage_step" => (&mut self.damage_step, step?),
            "health_step" => (&mut self.health_step, step?),
            "loot_step" => (&mut self.loot_step, step?),
            "min_damage" => (&mut self.min_damage, within(key, value, 1.0..)?),
            _ => return Err(Error::unknown("tunable", key, self.values().map(|(key, _)| key))),
        };
        *slot = value;
        Ok(value)
    }

    /// What damage taken, enemies' health and loot are multiplied by, at a level of `steps`.
    pub fn factors(&self, steps: f64) -> [(&'static str, f64); 3] {
        let changes =
            [("damage", self.damage_step), ("health", self.health_step), ("loot", -self.loot_step)];
        changes.map(|(quantity, step)| (quantity, scale(1, steps * step)))
    }

    pub(crate) fn hit(&self, steps: f64, RawDamage(points): RawDamage) -> Damage {
        if points == 0 {
            return Damage(0);
        }
        Damage(
            libm::round(scale(points, steps * self.damage_step)).max(libm::ceil(self.min_damage))
                as u32,
        )
    }

    pub(crate) fn spawn(&self, steps: f64, health: u32) -> u32 {
        libm::round(scale(health, steps * self.health_step)).max(1.0) as u32
    }

    pub(crate) fn loot(&self, steps: f64, amount: u32, roll: f64) -> Result<u32, Error> {
        let roll = within("roll", roll, 0.0..1.0)?;
        let exact = scale(amount, -steps * self.loot_step);
        let whole = libm::floor(exact);
        Ok((whole as u32).saturating_add(u32::from(roll < exact - whole)))
    }
}

/// `amount × (1 + change)` to the nearest millionth, so that 15 × (1 − 0.9) is the 1.5 that a
/// designer means and not the 1.4999… that binary fractions give.
fn scale(amount: u32, change: f64) -> f64 {
    libm::round(f64::from(amount) * (1.0 + change).max(0.0) * 1e6) / 1e6
}

/// An enemy's health after its maximum changes: it keeps its share, the living stay alive and the
/// dead stay dead.
///
/// ```
/// use puzzlewright_difficulty::rescale_health;
///
/// assert_eq!(rescale_health(30, 60, 90), Ok(45));
/// assert_eq!(rescale_health(1, 100, 10), Ok(1));
/// ```
pub fn rescale_health(health: u32, max: u32, new_max: u32) -> Result<u32, Error> {
    let max = within("max", max.into(), 1.0..)?;
    let new_max = within("new_max", new_max.into(), 1.0..)?;
    let share = within("health", health.into(), 0.0..=max)? * new_max / max;
    Ok((libm::round(share) as u32).max(u32::from(health > 0)))
}
