//! `serve`: the protocol as JSON lines.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use puzzlewright::protocol::MAX_MESSAGE_BYTES;
use puzzlewright::telemetry::{JsonLines, Sink};
use puzzlewright::{Engine, Executor, Options, Seed};

use crate::output::Output;
use crate::{Exit, config, input};

#[derive(clap::Args)]
pub struct Args {
    /// The seed for puzzles that are started without one
    #[arg(long, default_value = "0", allow_negative_numbers = true)]
    seed: String,
    #[command(flatten)]
    engine: EngineArgs,
}

#[derive(clap::Args)]
pub struct EngineArgs {
    /// Run the actors without threads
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
        let open = |path: &PathBuf| -> Result<Box<dyn Sink + Send>> {
            Ok(Box::new(
                JsonLines::append(path)
                    .with_context(|| format!("cannot write {}", path.display()))?,
            ))
        };
        let executor = if self.inline { Executor::Inline } else { Executor::Threaded };
        Ok(Engine::new(Options {
            seed,
            executor,
            config: self.config.load()?,
            sink: self.events.as_ref().map(open).transpose()?,
            ..Options::default()
        }))
    }
}

pub fn run(args: &Args, out: &mut Output) -> Result<Exit> {
    let mut engine = args.engine.start(args.seed.as_str().into())?;
    let (mut input, mut line) = (BufReader::new(input::decoded(io::stdin().lock())), Vec::new());
    loop {
        // Replies are held back only while another whole request is already here.
        if !input.buffer().contains(&b'\n') {
            out.flush()?;
        }
        line.clear();
        if input.by_ref().take(MAX_MESSAGE_BYTES as u64 + 1).read_until(b'\n', &mut line)? == 0 {
            return Ok(Exit::Done);
        }
        if line.len() > MAX_MESSAGE_BYTES && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        if !line.trim_ascii().is_empty() {
            out.json(&engine.ask_json(&String::from_utf8_lossy(&line)))?;
        }
    }
}
