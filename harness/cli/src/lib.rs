//! The `puzzlewright` command.

mod audit;
mod completions;
mod config;
mod generate;
mod input;
mod output;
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

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use output::{Format, Output};

/// Endless puzzles, each proven to have one solution and graded for people.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// How to print results
    #[arg(long, global = true, value_enum, ignore_case = true, default_value_t)]
    format: Format,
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

/// How a command ended, as its exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Exit {
    Done = 0,
    CheckFailed = 1,
    BadInput = 2,
}

fn main() -> ExitCode {
    let Cli { command, format } = Cli::parse();
    let level = std::env::var("PUZZLEWRIGHT_LOG").ok().and_then(|level| level.parse().ok());
    tracing_subscriber::fmt()
        .with_writer(io::stderr)
        .without_time()
        .with_max_level(level.unwrap_or(tracing::Level::WARN))
        .init();

    let out = &mut Output::new(format);
    let result = match command {
        Command::Studio(args) => studio::run(&args, out),
        Command::Templates(args) => templates::run(&args, out),
        Command::Gen(args) => generate::run(&args, out),
        Command::Solve(args) => solve::run(&args, out),
        Command::Audit(args) => audit::run(&args, out),
        Command::World(command) => world::run(&command, out),
        Command::Records(command) => records::run(&command, out),
        Command::Serve(args) => serve::run(&args, out),
        Command::Config(args) => config::run(&args, out),
        Command::Probe(args) => probe::run(&args, out),
        Command::Schema(args) => schema::run(&args, out),
        Command::Completions(args) => completions::run(&args, out),
    };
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
