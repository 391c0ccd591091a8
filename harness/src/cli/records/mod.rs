//! The commands that make and read records of play: transcripts, saves and events.

mod calibrate;
mod run;
mod save;

use crate::Exit;
use crate::output::Output;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Play scripted sessions
    Run(run::Args),
    /// Check, show and migrate saves
    #[command(subcommand)]
    Save(save::Command),
    /// Fit solving times to bots or to real events, and write a config
    Calibrate(calibrate::Args),
}

pub fn run(command: &Command, out: &mut Output) -> anyhow::Result<Exit> {
    match command {
        Command::Run(args) => run::run(args, out),
        Command::Save(command) => save::run(command, out),
        Command::Calibrate(args) => calibrate::run(args, out),
    }
}
