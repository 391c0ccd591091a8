//! The commands that set up a game's world, and play in it.

mod dungeon;
mod game_files;
mod init;
mod pack;
mod phrases;
mod play;
use puzzlewright_engine::puzzles::catalogue::Catalogue;

use crate::exit::Exit;
use crate::output::Output;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Play a puzzle or a dungeon in the terminal
    Play(play::Args),
    /// Answer six questions about a game, and write its profile
    Init(init::Args),
    /// Plan a dungeon
    Dungeon(dungeon::Args),
    /// List every phrase, as Fluent to translate
    Phrases(phrases::Args),
}

pub fn run(command: &Command, catalogue: &Catalogue, out: &mut Output) -> anyhow::Result<Exit> {
    match command {
        Command::Play(args) => play::run(args, catalogue),
        Command::Init(args) => init::run(args, out),
        Command::Dungeon(args) => dungeon::run(args, catalogue, out),
        Command::Phrases(args) => phrases::run(args, catalogue, out),
    }
}
