//! The flags that set up an engine, and record its sessions.

use std::fs::File;
use std::io;
use std::path::PathBuf;

use anyhow::{Context, Result};
use puzzlewright_engine::bots::Host;
use puzzlewright_engine::puzzles::catalogue::Catalogue;
use puzzlewright_engine::script::replay::Recorder;
use puzzlewright_engine::telemetry::{JsonLines, Sink};
use puzzlewright_engine::{Engine, Executor, Options, Seed};

use crate::{config, writing};

#[derive(clap::Args)]
pub struct EngineArgs {
    /// Run the actors on one thread
    #[arg(long)]
    inline: bool,
    /// Add telemetry events to this file
    #[arg(long, value_name = "FILE")]
    events: Option<PathBuf>,
    #[command(flatten)]
    pub config: config::Args,
}

impl EngineArgs {
    pub fn start(&self, catalogue: &Catalogue, seed: Seed) -> Result<Engine> {
        self.options(catalogue, seed).map(Engine::new)
    }

    /// Refuses a log or `replay` that would harm one of the `inputs`, a save, or the other.
    pub fn check_outputs(&self, replay: Option<&PathBuf>, inputs: &[PathBuf]) -> Result<()> {
        writing::check(self.events.iter().chain(replay), inputs.iter().chain(self.config.path()))?;
        self.events.as_deref().map_or(Ok(()), writing::check_log)
    }

    pub fn options(&self, catalogue: &Catalogue, seed: Seed) -> Result<Options> {
        let open = |path: &PathBuf| -> Result<Box<dyn Sink + Send>> {
            let log = JsonLines::append(path);
            Ok(Box::new(log.with_context(|| format!("cannot write {}", path.display()))?))
        };
        Ok(Options {
            catalogue: catalogue.clone(),
            seed,
            executor: if self.inline { Executor::Inline } else { Executor::Threaded },
            config: self.config.load()?,
            storage: Box::new(writing::GuardedStorage(self.events.iter().cloned().collect())),
            sink: self.events.as_ref().map(open).transpose()?,
        })
    }
}

/// An engine whose sessions can be recorded.
#[derive(clap::Args)]
pub struct SessionArgs {
    #[command(flatten)]
    engine: EngineArgs,
    /// Write a replay; a file that is there is kept as FILE.bak
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

impl SessionArgs {
    /// The replay's file, if one is asked for. No output may be one of the `inputs`.
    pub fn prepare(&self, inputs: &[PathBuf]) -> Result<Option<File>> {
        self.engine.config.load()?;
        self.engine.check_outputs(self.record.as_ref(), inputs)?;
        self.record.as_deref().map(writing::create).transpose()
    }

    /// Gives `play` a session, which is added to `replay`.
    pub fn host(
        &self,
        catalogue: &Catalogue,
        seed: Seed,
        replay: Option<&File>,
        play: impl FnOnce(&mut dyn Host) -> io::Result<()>,
    ) -> Result<()> {
        let Some(replay) = replay else {
            return Ok(play(&mut self.engine.start(catalogue, seed)?)?);
        };
        let in_use = self.engine.events.iter().chain(&self.record).cloned().collect();
        let options = Options {
            storage: Box::new(writing::GuardedStorage(in_use)),
            ..self.engine.options(catalogue, seed)?
        };
        let mut recorder = Recorder::new(options, replay);
        play(&mut recorder)?;
        recorder.finish().context("the replay is not whole")
    }
}
