//! `replay`: plays a recorded session again, and finds where it first goes differently.

use std::io::{BufReader, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use puzzlewright_engine::Executor;
use puzzlewright_engine::puzzles::catalogue::Catalogue;
use puzzlewright_engine::script::Turn;
use puzzlewright_engine::script::replay::{Header, Playback, Seen, Step};

use crate::exit::Exit;
use crate::input;
use crate::output::{Output, complain, inert, warn};
use crate::transcript::Transcript;

#[derive(clap::Args)]
pub struct Args {
    /// What `run --record` or `serve --record` wrote; - is standard input
    file: PathBuf,
    /// Play to the end, even after a step has differed
    #[arg(long)]
    keep_going: bool,
}

pub fn run(args: &Args, catalogue: &Catalogue, out: &mut Output) -> Result<Exit> {
    let (is_json, name) = (out.wants_json()?, args.file.display());
    let file = input::open(&args.file)?;
    let (mut transcript, mut exit) = (None::<Transcript>, Exit::Done);
    for seen in Playback::over(catalogue, BufReader::new(file), Executor::Inline) {
        let seen = seen.with_context(|| name.to_string())?;
        if matches!(&seen, Seen::Header(header) if !header.can_be_checked()) {
            warn(format_args!("{name}: a replay in format 1 is played, but cannot be checked"));
        }
        match seen {
            Seen::Header(header) if is_json => out.json(&header)?,
            Seen::Header(header) => {
                let last = transcript.replace(Transcript::new(header.can_be_checked()));
                last.iter()
                    .try_for_each(|last| last.summarise(out).and_then(|()| writeln!(out)))?;
                writeln!(out, "{}", inert(introduction(&header)))?;
            }
            Seen::Step(step) => {
                let turn = turn(&step);
                match &mut transcript {
                    Some(transcript) => transcript.write(&turn, out)?,
                    None => out.json(&step.reply)?,
                }
                if let (Some(fault), Exit::Done) = (turn.fault, exit) {
                    out.flush()?;
                    complain(format_args!("{name}: line {}: {fault}", step.line));
                    exit = Exit::CheckFailed;
                }
            }
        }
        if exit != Exit::Done && !args.keep_going {
            break;
        }
    }
    transcript.iter().try_for_each(|transcript| transcript.summarise(out))?;
    Ok(exit)
}

fn introduction(Header { replay, release, seed, level, preset, config }: &Header) -> String {
    let whose = if *config == Default::default() { "the default" } else { "its own" };
    format!(
        "A replay in format {replay}, from release {release}.\n\
         Level {level}, preset {preset}, seed {seed}, and {whose} config."
    )
}

fn turn(Step { number, line, at, request, reply, is_faithful }: &Step) -> Turn<'_> {
    let fault = || {
        format!("step {number}, at {at:.0} s, differs from the recording: its checksum is another")
    };
    Turn {
        line: *line,
        say: None,
        request: Some(request),
        reply,
        is_partial: false,
        fault: (!is_faithful).then(fault),
    }
}
