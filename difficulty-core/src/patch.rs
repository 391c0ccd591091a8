//! Loads a config from TOML, and patches one while a game runs.
//!
//! Both lay some values over a whole config. A table over a list reaches its items by name, so
//! `[pressure.modifiers.dark]` changes one modifier, and `[[pressure.modifiers]]` replaces them all.

use alloc::format;
use alloc::string::{String, ToString};

use toml::{Table, Value};

use crate::{Config, Error};

const MAX_CONFIG_BYTES: usize = 1 << 20;
const MAX_KEY_PARTS: usize = 16;

impl Config {
    /// The defaults, with whatever `text` changes.
    ///
    /// ```
    /// use puzzlewright_difficulty::Config;
    ///
    /// let config = Config::from_toml("[pressure.modifiers.Dark]\nfactor = 1.5")?;
    /// assert_eq!(config.pressure.modifiers[4].factor, 1.5);
    ///
    /// let error = Config::from_toml("[skill]\nlaps = 0.1").unwrap_err();
    /// assert_eq!(error.to_string(), "there is no key `skill.laps`; did you mean `lapse`?");
    /// # Ok::<(), puzzlewright_difficulty::Error>(())
    /// ```
    pub fn from_toml(text: &str) -> Result<Self, Error> {
        if text.len() > MAX_CONFIG_BYTES {
            return Err(invalid("a config may be at most 1 MiB"));
        }
        Self::default().overlaid(text.parse::<Table>().map_err(invalid)?.into())
    }

    /// Every value, as [`from_toml`](Self::from_toml) reads them.
    pub fn to_toml(&self) -> Result<String, Error> {
        toml::to_string(self).map_err(invalid)
    }

    /// This config with one value changed. `key` is dotted; the setting's own need no prefix.
    ///
    /// ```
    /// use puzzlewright_difficulty::Config;
    ///
    /// let config = Config::default().patched("presets.knobs.boss_health.values.normal", 0.5)?;
    /// assert!(config.patched("presets.knobs.boss_health.values.hard", 0.5).is_err());
    /// # Ok::<(), puzzlewright_difficulty::Error>(())
    /// ```
    pub fn patched(&self, key: &str, value: impl serde::Serialize) -> Result<Self, Error> {
        if key.split('.').count() > MAX_KEY_PARTS {
            return Err(invalid("a key has at most 16 parts"));
        }
        let is_bare = !key.contains('.') && !key.eq_ignore_ascii_case("start_level");
        let parts = key.trim().rsplit('.').chain(is_bare.then_some("setting"));
        let value = Value::try_from(value).map_err(|cause| invalid(format!("`{key}`: {cause}")))?;
        self.overlaid(
            parts.fold(value, |inner, part| Table::from_iter([(part.into(), inner)]).into()),
        )
    }

    fn overlaid(&self, changes: Value) -> Result<Self, Error> {
        let mut all = Value::try_from(self).map_err(invalid)?;
        overlay(&mut all, changes, "")?;
        let config: Self = all.try_into().map_err(invalid)?;
        config.validate().map(|()| config)
    }
}

fn invalid(cause: impl ToString) -> Error {
    Error::Invalid(cause.to_string().trim_end().replace("\nin `", ", in `"))
}

fn overlay(base: &mut Value, changes: Value, path: &str) -> Result<(), Error> {
    // A knob's value may change its kind, from a ramp to a step.
    let is_new_kind = |changes: &Table| path.contains(".values.") && changes.len() > 1;
    let changes = match changes {
        Value::Table(changes) if (base.is_table() || base.is_array()) && !is_new_kind(&changes) => {
            changes
        }
        Value::String(name) if path.ends_with(".basis") => {
            *base = name.to_lowercase().into();
            return Ok(());
        }
        whole => {
            *base = tidied(whole);
            return Ok(());
        }
    };
    for (key, change) in changes {
        let inner_path = format!("{path}{}{key}", if path.is_empty() { "" } else { "." });
        let mut children: alloc::vec::Vec<(String, &mut Value)> = match base {
            Value::Table(table) => {
                table.iter_mut().map(|(name, child)| (name.clone(), child)).collect()
            }
            Value::Array(items) => {
                items.iter_mut().enumerate().map(|(at, item)| (name_of(at, item), item)).collect()
            }
            _ => alloc::vec::Vec::new(),
        };
        if let Some((_, child)) =
            children.iter_mut().find(|(name, _)| name.eq_ignore_ascii_case(&key))
        {
            overlay(child, change, &inner_path)?;
            continue;
        }
        let typed: String = key.to_lowercase().chars().take(64).collect();
        let closest = children
            .iter()
            .map(|(name, _)| name)
            .min_by_key(|name| strsim::damerau_levenshtein(name, &typed));
        let suggestion = closest.map_or(String::new(), |name| format!("; did you mean `{name}`?"));
        return Err(invalid(format!("there is no key `{inner_path:.200}`{suggestion}")));
    }
    Ok(())
}

/// An item's name, or else its position from 0.
fn name_of(position: usize, item: &Value) -> String {
    item.get("name").and_then(Value::as_str).map_or_else(|| position.to_string(), String::from)
}

/// With keys in lower case, and `4.0` as `4`, which suits a whole number and a fraction alike.
fn tidied(value: Value) -> Value {
    match value {
        Value::Float(number) if number % 1.0 == 0.0 && number.abs() < 9e15 => {
            Value::Integer(number as i64)
        }
        Value::Array(items) => Value::Array(items.into_iter().map(tidied).collect()),
        Value::Table(table) => Value::Table(
            table.into_iter().map(|(key, it)| (key.to_lowercase(), tidied(it))).collect(),
        ),
        other => other,
    }
}
