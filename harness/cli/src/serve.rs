//! `serve`: the protocol as JSON lines.

use std::io::{self, BufRead, BufReader, Read, Write};

use anyhow::Result;
use puzzlewright_engine::bots::Host;
use puzzlewright_engine::protocol::MAX_LOAD_MESSAGE_BYTES;
use puzzlewright_engine::puzzles::catalogue::Catalogue;

use crate::engines::SessionArgs;
use crate::exit::Exit;
use crate::input;
use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    /// The seed for puzzles that are started without one [default: a fresh one, which `profile` reports]
    #[arg(long, allow_negative_numbers = true)]
    seed: Option<String>,
    #[command(flatten)]
    sessions: SessionArgs,
}

pub fn run(
    Args { seed, sessions }: &Args,
    catalogue: &Catalogue,
    out: &mut Output,
) -> Result<Exit> {
    let replay = sessions.prepare(&["-".into()])?;
    let seed = input::seed(seed.as_deref());
    sessions.host(catalogue, seed, replay.as_ref(), |host| answer_each_line(host, out))?;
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
