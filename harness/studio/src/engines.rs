//! An engine for each page that is open.

use std::collections::VecDeque;

use puzzlewright_engine::difficulty::ValidConfig;
use puzzlewright_engine::persistence::MemoryStorage;
use puzzlewright_engine::puzzles::catalogue::Catalogue;
use puzzlewright_engine::{Engine, Executor, Options};

const MAX_ENGINES: usize = 32;

/// By name, from the least recently used.
#[derive(Default)]
pub struct Engines(VecDeque<(String, Engine)>);

impl Engines {
    pub fn has(&self, name: &str) -> bool {
        self.0.iter().any(|(known, _)| known == name)
    }

    /// The engine with this name, which is also its seed. It starts when first asked for.
    pub fn named(
        &mut self,
        name: &str,
        catalogue: &Catalogue,
        config: &ValidConfig,
    ) -> &mut Engine {
        let known = self.0.iter().position(|(known, _)| known == name);
        let entry = known.and_then(|at| self.0.remove(at)).unwrap_or_else(|| {
            let options = Options {
                seed: name.into(),
                catalogue: catalogue.clone(),
                executor: Executor::Inline,
                config: config.clone(),
                // A request names where a save goes, so that must never be a file.
                storage: Box::new(MemoryStorage::default()),
                ..Options::default()
            };
            (name.into(), Engine::new(options))
        });
        if self.0.len() == MAX_ENGINES {
            self.0.pop_front();
        }
        self.0.push_back(entry);
        let latest = self.0.len() - 1;
        &mut self.0[latest].1
    }
}
