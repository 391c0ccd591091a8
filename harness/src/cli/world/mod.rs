//! The commands that set up a game's world, and play in it.

mod dungeon;
mod pack;
mod play;

use crate::Exit;
use crate::output::Output;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Play a puzzle or a dungeon in the terminal
    Play(play::Args),
    /// Plan a dungeon
    Dungeon(dungeon::Args),
}

pub fn run(command: &Command, out: &mut Output) -> anyhow::Result<Exit> {
    match command {
        Command::Play(args) => play::run(args),
        Command::Dungeon(args) => dungeon::run(args, out),
    }
}
