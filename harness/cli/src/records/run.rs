//! `run`: plays scripts.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use puzzlewright_engine::puzzles::catalogue::Catalogue;
use puzzlewright_engine::script::Script;

use crate::engines::SessionArgs;
use crate::exit::Exit;
use crate::input;
use crate::output::{Output, complain};
use crate::transcript::Transcript;

#[derive(clap::Args)]
pub struct Args {
    /// Scripts in TOML, each played in a session of its own; - is standard input
    #[arg(required = true)]
    scripts: Vec<PathBuf>,
    #[command(flatten)]
    sessions: SessionArgs,
}

pub fn run(args: &Args, catalogue: &Catalogue, out: &mut Output) -> Result<Exit> {
    let is_json = out.wants_json()?;
    let read = |path: &PathBuf| {
        input::read_text(path)?.parse().with_context(|| path.display().to_string())
    };
    let scripts: Vec<Script> = args.scripts.iter().map(read).collect::<Result<_>>()?;
    let replay = args.sessions.prepare(&args.scripts)?;

    let mut exit = Exit::Done;
    for (path, script) in args.scripts.iter().zip(scripts) {
        let mut transcript = Transcript::new(true);
        args.sessions.host(catalogue, script.seed, replay.as_ref(), |host| {
            script.play(host, |turn| {
                if is_json { out.json(turn.reply) } else { transcript.write(turn, out) }?;
                if let Some(fault) = &turn.fault {
                    out.flush()?;
                    complain(format_args!("{}: line {}: {fault}", path.display(), turn.line));
                    exit = Exit::CheckFailed;
                }
                Ok(())
            })
        })?;
        if !is_json {
            transcript.summarise(out)?;
        }
    }
    Ok(exit)
}
