//! Loads a config from TOML, and patches one while a game runs.
//!
//! Both lay some values over a whole config. A table over a list reaches its items by name, so
//! `[pressure.modifiers.dark]` changes one modifier, and `[[pressure.modifiers]]` replaces them all.

use alloc::collections::BTreeSet;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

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
        Self::default().changed(text)
    }

    /// This config, with whatever the TOML in `text` changes.
    pub fn changed(&self, text: &str) -> Result<Self, Error> {
        if text.len() > MAX_CONFIG_BYTES {
            return Err(invalid("a config may be at most 1 MiB"));
        }
        self.overlaid(text.parse::<Table>().map_err(invalid)?.into())
    }

    /// The TOML that [`changed`](Self::changed) needs to make this config from `base`. It names
    /// only what differs, so it can be laid over a later release's config too.
    ///
    /// ```
    /// use puzzlewright_difficulty::Config;
    ///
    /// let tuned = Config::default().patched("pressure.modifiers.dark.factor", 1.5)?;
    /// assert_eq!(tuned.changes_from(&Config::default())?, "[pressure.modifiers.dark]\nfactor = 1.5\n");
    /// # Ok::<(), puzzlewright_difficulty::Error>(())
    /// ```
    pub fn changes_from(&self, base: &Self) -> Result<String, Error> {
        if self == base {
            return Ok(String::new());
        }
        let [base, own] = [base, self].map(|config| Value::try_from(config).map_err(invalid));
        let (base, own) = (base?, own?);
        toml::to_string(&difference(&base, &own, "").unwrap_or(own)).map_err(invalid)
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
    let is_new_kind = |changes: &Table| is_knob_value(path) && changes.len() > 1;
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
        let mut children: Vec<(String, &mut Value)> = match base {
            Value::Table(table) => {
                table.iter_mut().map(|(name, child)| (name.clone(), child)).collect()
            }
            Value::Array(items) => {
                items.iter_mut().enumerate().map(|(at, item)| (name_of(at, item), item)).collect()
            }
            _ => Vec::new(),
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

/// A knob's value may change its kind, from a ramp to a step, so it is laid on whole.
fn is_knob_value(path: &str) -> bool {
    path.contains(".values.")
}

/// What [`overlay`] needs to turn `base` into `own`. Nothing, if a table has gained or lost a key:
/// only replacing the list around it can do that.
fn difference(base: &Value, own: &Value, path: &str) -> Option<Value> {
    let by_name = || {
        let (before, after) = (children(base), children(own));
        let names =
            [&before, &after].map(|all| all.iter().map(|(name, _)| name).collect::<BTreeSet<_>>());
        let is_same_shape = names[0] == names[1] && names[0].len() == after.len();
        let changed = before.iter().zip(&after).filter(|(before, after)| before != after);
        let change = |((was, before), (name, after)): (&(String, &Value), &(String, &Value))| {
            let inner = difference(before, after, &format!("{path}.{name}"))?;
            (was == name).then(|| (name.clone(), inner))
        };
        is_same_shape.then(|| changed.map(change).collect::<Option<Table>>())?.map(Value::Table)
    };
    match own {
        Value::Table(_) if !is_knob_value(path) => by_name(),
        Value::Array(items) if items.iter().all(|item| item.get("name").is_some()) => {
            by_name().or_else(|| Some(own.clone()))
        }
        _ => Some(own.clone()),
    }
}

fn children(value: &Value) -> Vec<(String, &Value)> {
    match value {
        Value::Table(table) => table.iter().map(|(name, child)| (name.clone(), child)).collect(),
        Value::Array(items) => {
            items.iter().enumerate().map(|(at, item)| (name_of(at, item), item)).collect()
        }
        _ => Vec::new(),
    }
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
