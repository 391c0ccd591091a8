//! `serve`: the protocol as JSON lines.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use puzzlewright::bots::Host;
use puzzlewright::protocol::MAX_LOAD_MESSAGE_BYTES;
use puzzlewright::script::replay::Recorder;
use puzzlewright::telemetry::{JsonLines, Sink};
use puzzlewright::{Engine, Executor, Options, Seed, fresh_seed};

use crate::output::Output;
use crate::records::writing;
use crate::{Exit, config, input};

#[derive(clap::Args)]
pub struct Args {
    /// The seed for puzzles that are started without one [default: a fresh one, which `profile` reports]
    #[arg(long, allow_negative_numbers = true)]
    seed: Option<String>,
    #[command(flatten)]
    sessions: SessionArgs,
}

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
    pub fn start(&self, seed: Seed) -> Result<Engine> {
        self.options(seed).map(Engine::new)
    }

    /// Refuses a log or `replay` that would harm one of the `inputs`, a save, or the other.
    pub fn check_outputs(&self, replay: Option<&PathBuf>, inputs: &[PathBuf]) -> Result<()> {
        writing::check(self.events.iter().chain(replay), inputs.iter().chain(self.config.path()))?;
        self.events.as_deref().map_or(Ok(()), writing::check_log)
    }

    pub fn options(&self, seed: Seed) -> Result<Options> {
        let open = |path: &PathBuf| -> Result<Box<dyn Sink + Send>> {
            let log = JsonLines::append(path);
            Ok(Box::new(log.with_context(|| format!("cannot write {}", path.display()))?))
        };
        Ok(Options {
            catalogue: puzzlewright::puzzles::catalogue::built_in().clone(),
            seed,
            executor: if self.inline { Executor::Inline } else { Executor::Threaded },
            config: self.config.load()?,
            storage: Box::new(writing::Sparing(self.events.iter().cloned().collect())),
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
        seed: Seed,
        replay: Option<&File>,
        play: impl FnOnce(&mut dyn Host) -> io::Result<()>,
    ) -> Result<()> {
        let Some(replay) = replay else { return Ok(play(&mut self.engine.start(seed)?)?) };
        let in_use = self.engine.events.iter().chain(&self.record).cloned().collect();
        let options =
            Options { storage: Box::new(writing::Sparing(in_use)), ..self.engine.options(seed)? };
        let mut recorder = Recorder::new(options, replay);
        play(&mut recorder)?;
        recorder.finish().context("the replay is not whole")
    }
}

pub fn run(Args { seed, sessions }: &Args, out: &mut Output) -> Result<Exit> {
    let replay = sessions.prepare(&["-".into()])?;
    let seed = seed.as_deref().map_or_else(fresh_seed, Seed::from);
    sessions.host(seed, replay.as_ref(), |host| answer_each_line(host, out))?;
    Ok(Exit::Done)
}

fn answer_each_line(host: &mut dyn Host, out: &mut Output) -> io::Result<()> {
    let (mut input, mut line) = (BufReader::new(input::decoded(io::stdin().lock())), Vec::new());
    loop {
        // Replies are held back only while another whole request is already here.
        if !input.buffer().contains(&b'\n') {
            out.flush()?;
        }
        line.clear();
        if input.by_ref().take(MAX_LOAD_MESSAGE_BYTES as u64 + 1).read_until(b'\n', &mut line)? == 0
        {
            return Ok(());
        }
        let is_too_long = line.len() > MAX_LOAD_MESSAGE_BYTES;
        if is_too_long || !line.trim_ascii().is_empty() {
            out.json(&host.ask_json(&String::from_utf8_lossy(&line)))?;
        }
        if is_too_long && !line.ends_with(b"\n") {
            out.flush()?;
            input.skip_until(b'\n')?;
        }
    }
}
