//! The commands that make and read records of play: transcripts, replays, saves and events.

mod calibrate;
mod events;
mod replay;
mod report;
mod run;
mod save;
use puzzlewright_engine::puzzles::catalogue::Catalogue;

use crate::exit::Exit;
use crate::output::Output;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Play scripted sessions
    Run(run::Args),
    /// Play a recorded session again, and find where it first differs
    Replay(replay::Args),
    /// Check, show and migrate saves
    #[command(subcommand)]
    Save(save::Command),
    /// Show how each template plays at each tier, from events
    Report(report::Args),
    /// Fit solving times to bots or to real events, and write a config
    Calibrate(calibrate::Args),
}

pub fn run(command: &Command, catalogue: &Catalogue, out: &mut Output) -> anyhow::Result<Exit> {
    match command {
        Command::Run(args) => run::run(args, catalogue, out),
        Command::Replay(args) => replay::run(args, catalogue, out),
        Command::Save(command) => save::run(command, catalogue, out),
        Command::Report(args) => report::run(args, out),
        Command::Calibrate(args) => calibrate::run(args, catalogue, out),
    }
}
