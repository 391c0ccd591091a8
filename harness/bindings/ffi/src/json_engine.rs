//! An engine that is set up, asked and answered in JSON text.

use std::collections::VecDeque;

use puzzlewright::difficulty::{Config, ValidConfig};
use puzzlewright::presentation::Illustrated;
use puzzlewright::protocol::{BadRequest, Call, Reply};
use puzzlewright::telemetry::JsonLines;
use puzzlewright::{Engine, Executor, Options, Seed, fresh_seed};
use serde::Deserialize;

/// The engine's own limit, which refused messages count toward too.
const MAX_OWED: usize = 256;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Setup {
    seed: Option<Seed>,
    inline: bool,
    pictures: bool,
    config: Option<String>,
    events: Option<String>,
}

pub struct JsonEngine {
    engine: Engine,
    has_pictures: bool,
    /// An entry for each message sent. One that was no request has its refusal here, to keep its turn.
    owed: VecDeque<Option<BadRequest>>,
}

impl JsonEngine {
    pub fn new(setup: &[u8]) -> Result<Self, String> {
        let setup: Setup =
            serde_json::from_slice(setup).map_err(|cause| format!("the options: {cause}"))?;
        let mut options =
            Options { seed: setup.seed.unwrap_or_else(fresh_seed), ..Options::default() };
        if setup.inline {
            options.executor = Executor::Inline;
        }
        if let Some(toml) = setup.config {
            options.config = Config::from_toml(&toml)
                .and_then(ValidConfig::try_from)
                .map_err(|cause| format!("the config: {cause}"))?;
        }
        if let Some(path) = setup.events {
            if cfg!(target_family = "wasm") {
                return Err("`events` names a file, and WebAssembly has none".into());
            }
            let log = JsonLines::append(&path);
            options.sink =
                Some(Box::new(log.map_err(|cause| format!("cannot write {path}: {cause}"))?));
        }
        #[cfg(target_family = "wasm")]
        let options = Options { storage: Box::new(crate::wasm::HostStorage), ..options };
        Ok(Self { engine: Engine::new(options), has_pictures: setup.pictures, owed: [].into() })
    }

    pub fn ask(&mut self, message: &[u8]) -> Result<String, String> {
        let reply = read(message).map_or_else(Reply::from, |call| self.engine.ask(call));
        self.write(&reply)
    }

    pub fn send(&mut self, message: &[u8]) -> Result<(), String> {
        if self.owed.len() >= MAX_OWED {
            return Err(format!("{MAX_OWED} requests already await their replies"));
        }
        let refusal = match read(message) {
            Ok(call) => self.engine.send(call).map(|()| None).map_err(|busy| busy.to_string())?,
            Err(refusal) => Some(refusal),
        };
        self.owed.push_back(refusal);
        Ok(())
    }

    pub fn poll(&mut self) -> Result<Option<String>, String> {
        // With nothing owed, an inline engine still uses the poll to fill its pools.
        let refusal = self.owed.front_mut().and_then(Option::take);
        let Some(reply) = refusal.map(Reply::from).or_else(|| self.engine.poll()) else {
            return Ok(None);
        };
        self.owed.pop_front();
        self.write(&reply).map(Some)
    }

    pub fn cancel(&mut self) {
        self.engine.cancel();
    }

    fn write(&self, reply: &Reply) -> Result<String, String> {
        let text = match self.has_pictures {
            true => serde_json::to_string(&Illustrated::new(reply)),
            false => serde_json::to_string(reply),
        };
        text.map_err(|cause| cause.to_string())
    }
}

fn read(message: &[u8]) -> Result<Call, BadRequest> {
    let not_text = |cause| BadRequest { id: None, cause: format!("this is not UTF-8: {cause}") };
    Call::from_json(str::from_utf8(message).map_err(not_text)?)
}
