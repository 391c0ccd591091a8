//! Version 0: the JSON that games wrote before there was an envelope.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use super::Save;
use crate::{Error, Opened};

const PRESET: &str = "survival_difficulty";
const OLD_BEST: &str = "best_survival_s";
const BESTS: &str = "best_survival_by_mode";
const GOLD: &str = "banked_gold";
const KEYS: [&str; 4] = [PRESET, OLD_BEST, BESTS, GOLD];

/// Raw values keep what is not ours exactly as it was written.
type Fields = BTreeMap<String, Box<RawValue>>;

/// Whether `bytes` are JSON with one of our keys, however broken.
pub fn resembles(bytes: &[u8]) -> bool {
    let text = object_text(bytes).unwrap_or_default();
    KEYS.iter().any(|key| text.contains(&format!("\"{key}\"")))
}

pub fn read(bytes: &[u8]) -> Result<Opened<Save>, Error> {
    let text = object_text(bytes);
    let text = text.ok_or_else(|| Error::damaged("it is neither a save nor legacy JSON"))?;
    let mut fields: Fields = serde_json::from_str(&text)
        .map_err(|cause| Error::damaged(format!("its JSON is broken: {cause}")))?;
    if !KEYS.iter().any(|key| fields.contains_key(*key)) {
        return Err(Error::damaged(format!(
            "it is JSON with none of {PRESET}, {OLD_BEST}, {BESTS} and {GOLD}"
        )));
    }

    let (mut save, mut changes) = (Save::default(), Vec::new());
    // Any other value, even of another type, means the default.
    let preset = take::<String>(&mut fields, PRESET, "text").ok().flatten();
    if preset.is_some_and(|it| it.trim().eq_ignore_ascii_case("hard")) {
        save.preset = "hard".into();
    }
    changes.push(format!("difficulty becomes {}", save.preset));

    let bests: BTreeMap<String, Option<f64>> =
        take(&mut fields, BESTS, "a table of seconds")?.unwrap_or_default();
    // The old game was today's Hard.
    let old_best = ("hard".into(), take(&mut fields, OLD_BEST, "a number of seconds")?);
    for (preset, seconds) in bests.into_iter().chain([old_best]) {
        let Some(seconds) = seconds else { continue };
        if seconds < 0.0 {
            return Err(Error::damaged(format!("the best time for {preset:?} is below zero")));
        }
        let best = save.best_seconds.entry(preset.to_lowercase()).or_default();
        *best = best.max(seconds);
    }
    changes.extend(
        save.best_seconds
            .iter()
            .map(|(preset, best)| format!("the {preset} best becomes {best} s")),
    );

    if let Some(gold) = take::<serde_json::Number>(&mut fields, GOLD, "a number")? {
        let as_float =
            gold.as_f64().filter(|gold| gold.fract() == 0.0 && (0.0..1e19).contains(gold));
        let whole = gold.as_u64().or(as_float.map(|gold| gold as u64));
        save.gold = whole.ok_or_else(|| {
            Error::damaged(format!("{GOLD} must be a whole number from 0, not {gold}"))
        })?;
        changes.push(format!("gold becomes {}", save.gold));
    }

    changes.extend(fields.keys().map(|key| format!("{key:?} is kept in extra")));
    save.extra = serde_json::to_string(&fields).map_err(Error::damaged)?;
    Ok(Opened { value: save, version: 0, changes })
}

/// The text of `bytes`, if it opens as a JSON object does.
fn object_text(bytes: &[u8]) -> Option<Cow<'_, str>> {
    decoded(bytes).filter(|text| text.trim_start().starts_with('{'))
}

#[cfg(not(target_family = "wasm"))]
fn decoded(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    (!is_malformed).then_some(text)
}

/// A page decodes its own files, and the decoder's tables would be a fifth of its download.
#[cfg(target_family = "wasm")]
fn decoded(bytes: &[u8]) -> Option<Cow<'_, str>> {
    Some(str::from_utf8(bytes).ok()?.trim_start_matches('\u{feff}').into())
}

/// Removes a field. `null` counts as missing.
fn take<T: DeserializeOwned>(
    fields: &mut Fields,
    key: &str,
    expected: &str,
) -> Result<Option<T>, Error> {
    let parsed = fields.remove(key).map_or(Ok(None), |raw| serde_json::from_str(raw.get()));
    parsed.map_err(|_| Error::damaged(format!("{key} must be {expected}")))
}
