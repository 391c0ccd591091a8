//! Reads a map or a profile.

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use puzzlewright_engine::protocol::GameProfile;
use puzzlewright_engine::puzzles::did_you_mean;
use puzzlewright_engine::puzzles::dungeon::Map;
use puzzlewright_engine::puzzles::kit::naming::with_lower_keys;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::input;

/// A map of the most rooms is a tenth of this.
const MAX_BYTES: usize = 2 << 20;

pub fn read_map(path: &Path) -> Result<Map> {
    read(path, str::to_string)
}

/// A profile holds only names, so all of it may be in any letter case.
pub fn read_profile(path: &Path) -> Result<GameProfile> {
    read(path, str::to_lowercase)
}

/// TOML or JSON, with keys in any letter case.
fn read<T: DeserializeOwned>(path: &Path, tidy: fn(&str) -> String) -> Result<T> {
    let text = input::read_text(path)?;
    let parse = || {
        ensure!(text.len() <= MAX_BYTES, "it is over the limit of 2 MiB");
        let text = tidy(&text);
        let is_json = text.trim_start().starts_with('{');
        let table = if is_json { serde_json::from_str(&text)? } else { toml::from_str(&text)? };
        typed(with_lower_keys(table).into())
    };
    parse().with_context(|| path.display().to_string())
}

/// A value as its type, or the place of the fault and the nearest name that would do.
pub fn typed<T: DeserializeOwned>(value: Value) -> Result<T> {
    serde_path_to_error::deserialize(value).map_err(|error| {
        let message = error.to_string();
        let Some((fault, expected)) =
            message.split_once(", expected ").filter(|it| it.1.contains('`'))
        else {
            return anyhow!(message);
        };
        let (wrong, known) =
            (fault.split('`').nth(1).unwrap_or(""), expected.split('`').skip(1).step_by(2));
        anyhow!("{fault}; {}", did_you_mean(wrong, known))
    })
}
