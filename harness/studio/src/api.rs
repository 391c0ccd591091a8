//! What the page can ask for, under `/api/`.

use std::sync::{Mutex, OnceLock, PoisonError};

use anyhow::Result;
use puzzlewright_engine::Tier;
use puzzlewright_engine::difficulty::{Config, ValidConfig};
use puzzlewright_engine::presentation::Illustrated;
use puzzlewright_engine::puzzles::catalogue::Catalogue;
use puzzlewright_engine::puzzles::grids;
use puzzlewright_engine::puzzles::theme::Theme;
use serde::Deserialize;
use serde_json::{Value, json};

use super::engines::Engines;
use super::{probe, report, sections};

/// The most that a request may carry, which only an events file comes near.
pub const MAX_BODY_BYTES: usize = 64 << 20;

pub struct Content {
    pub media_type: &'static str,
    pub text: String,
}

impl From<Value> for Content {
    fn from(value: Value) -> Self {
        Self { media_type: "application/json", text: value.to_string() }
    }
}

/// The page holds the config that is being tuned, and sends it with any one value to change.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TuneRequest {
    toml: Option<String>,
    change: Option<(String, Value)>,
}

pub struct Api {
    catalogue: Catalogue,
    config: ValidConfig,
    engines: Mutex<Engines>,
    sections: OnceLock<Value>,
}

impl Api {
    pub fn new(catalogue: Catalogue, config: ValidConfig) -> Self {
        Self { catalogue, config, engines: Mutex::default(), sections: OnceLock::new() }
    }

    pub fn get(&self, path: &str) -> Option<Result<Content>> {
        let value = match path {
            "/api/catalogue" => self.catalogue(),
            "/api/sections" => self.sections.get_or_init(|| sections::of(&self.config)).clone(),
            _ => return None,
        };
        Some(Ok(value.into()))
    }

    pub fn post(&self, path: &str, body: &[u8]) -> Option<Result<Content>> {
        let value = match path {
            "/api/tune" => self.tuned(body).and_then(|config| {
                Ok(json!({ "toml": config.to_toml()?, "charts": sections::charts(&config)? }))
            }),
            "/api/probe" => self.tuned(body).and_then(|tuned| {
                Ok(json!(probe::compare(&self.catalogue, &self.config, &tuned)?))
            }),
            "/api/report" => report::of_events(&[body]),
            "/api/reports" => report::unpacked(body).and_then(|files| report::of_events(&files)),
            "/api/report/bots" => {
                self.tuned(body).and_then(|tuned| report::of_bots(&self.catalogue, &tuned))
            }
            _ => Ok(self.ask(path.strip_prefix("/api/engine/")?, body)),
        };
        Some(value.map(Content::from))
    }

    fn catalogue(&self) -> Value {
        let templates = self.catalogue.all().iter().map(|entry| entry.facts());
        let templates = templates
            .map(|facts| json!({ "id": facts.id, "genre": facts.genre, "about": facts.about }));
        json!({
            "templates": templates.collect::<Vec<_>>(),
            "tiers": Tier::all().collect::<Vec<_>>(),
            "themes": Theme::BUILT_IN,
            "levels": self.config.levels,
            "presets": self.config.presets.choices,
            "start_preset": self.config.presets.default,
            "definitions": grids::DEFINITIONS,
            "max_upload_bytes": MAX_BODY_BYTES,
        })
    }

    /// Under `NAME/known`, an engine that is not running is not started, and the answer is null.
    fn ask(&self, path: &str, message: &[u8]) -> Value {
        let mut engines = self.engines.lock().unwrap_or_else(PoisonError::into_inner);
        let engine = match path.strip_suffix("/known") {
            Some(name) if !engines.has(name) => return Value::Null,
            name => name.unwrap_or(path),
        };
        let reply = engines
            .named(engine, &self.catalogue, &self.config)
            .ask_json(&String::from_utf8_lossy(message));
        json!(Illustrated::new(&reply))
    }

    fn tuned(&self, body: &[u8]) -> Result<ValidConfig> {
        let TuneRequest { toml, change } = serde_json::from_slice(body)?;
        let mut config =
            toml.map_or_else(|| Ok(Config::clone(&self.config)), |it| Config::from_toml(&it))?;
        if let Some((key, value)) = change {
            config = config.patched(&key, value)?;
        }
        Ok(config.try_into()?)
    }
}
