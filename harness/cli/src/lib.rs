//! The command line and the terminal game, over any catalogue. This is a whole command, studio
//! included, for a game's own templates:
//!
//! ```no_run
//! use puzzlewright_engine::puzzles::catalogue;
//!
//! fn main() -> std::process::ExitCode {
//!     // A game would add its own, with `Catalogue::with`.
//!     puzzlewright_cli::run(catalogue::built_in())
//! }
//! ```

mod audit;
mod book;
mod completions;
mod config;
mod define;
mod draw;
mod engines;
mod exit;
mod generate;
mod input;
mod look;
mod output;
mod pictures;
mod png_grid;
mod print;
mod probe;
mod records;
mod schema;
mod serve;
mod solve;
mod studio;
mod templates;
mod transcript;
mod wording;
mod workers;
mod world;
mod writing;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use exit::Exit;
use output::{Format, Output};
use puzzlewright_engine::puzzles::catalogue::Catalogue;

/// Endless puzzles, each proven to have one solution and graded for people.
#[derive(Parser)]
#[command(name = "puzzlewright", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// How to print results
    #[arg(long, global = true, value_enum, ignore_case = true, default_value_t)]
    format: Format,
    /// Add a grid puzzle of your own, from its TOML
    #[arg(long, global = true, value_name = "FILE")]
    define: Vec<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// Play, tune and read reports in a browser
    Studio(studio::Args),
    /// List the templates
    Templates(templates::Args),
    /// Make puzzles
    Gen(generate::Args),
    /// Count, solve and grade the puzzles in files
    Solve(solve::Args),
    /// Draw share codes or the puzzles in files, solved or unsolved
    Draw(draw::Args),
    /// Write a book of puzzles to print, as HTML
    Book(book::Args),
    /// Check a grid puzzle's definition, and print the ladder that it measures
    Define(define::Args),
    /// Time the generators, and check what they make
    Audit(audit::Args),
    #[command(flatten)]
    World(world::Command),
    #[command(flatten)]
    Records(records::Command),
    /// Answer messages, as JSON lines on standard input and output
    Serve(serve::Args),
    /// Check a difficulty config, and print it with every default
    Config(config::Args),
    /// Compare two presets or two configs, with bots
    Probe(probe::Args),
    /// Print a JSON Schema
    Schema(schema::Args),
    /// Print a shell's tab completions
    Completions(completions::Args),
}

/// Does what the process's arguments ask, with these templates.
pub fn run(catalogue: &Catalogue) -> ExitCode {
    let Cli { command, format, define } = Cli::parse();
    let level = std::env::var("PUZZLEWRIGHT_LOG").ok().and_then(|level| level.parse().ok());
    // A game that has a subscriber of its own keeps it.
    let _ = tracing_subscriber::fmt()
        .with_writer(io::stderr)
        .without_time()
        .with_max_level(level.unwrap_or(tracing::Level::WARN))
        .try_init();

    let out = &mut Output::new(format);
    let catalogue =
        define.iter().try_fold(catalogue.clone(), |so_far, path| define::add(so_far, path));
    let result = catalogue.and_then(|catalogue| dispatch(command, &catalogue, out));
    let flushed = out.flush();
    let exit = result.and_then(|exit| Ok(flushed.map(|()| exit)?)).unwrap_or_else(|error| {
        if error
            .downcast_ref()
            .is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe)
        {
            return Exit::Done;
        }
        output::complain(format_args!("{error:#}"));
        Exit::BadInput
    });
    ExitCode::from(exit as u8)
}

fn dispatch(command: Command, catalogue: &Catalogue, out: &mut Output) -> anyhow::Result<Exit> {
    match command {
        Command::Studio(args) => studio::run(&args, catalogue, out),
        Command::Templates(args) => templates::run(&args, catalogue, out),
        Command::Gen(args) => generate::run(&args, catalogue, out),
        Command::Solve(args) => solve::run(&args, catalogue, out),
        Command::Draw(args) => draw::run(&args, catalogue, out),
        Command::Book(args) => book::run(&args, catalogue, out),
        Command::Define(args) => define::run(&args, out),
        Command::Audit(args) => audit::run(&args, catalogue, out),
        Command::World(command) => world::run(&command, catalogue, out),
        Command::Records(command) => records::run(&command, catalogue, out),
        Command::Serve(args) => serve::run(&args, catalogue, out),
        Command::Config(args) => config::run(&args, out),
        Command::Probe(args) => probe::run(&args, catalogue, out),
        Command::Schema(args) => schema::run(&args, catalogue, out),
        Command::Completions(args) => completions::run(&args, Cli::command(), out),
    }
}
