//! `completions`: tab completion for a shell, from the command line's own definition.

use std::io::Write;

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

use crate::output::Output;
use crate::{Cli, Exit};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_enum, ignore_case = true)]
    shell: Shell,
}

pub fn run(args: &Args, out: &mut Output) -> Result<Exit> {
    // `generate` panics if a write fails, so it never sees the pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), env!("CARGO_BIN_NAME"), &mut script);
    out.write_all(&script)?;
    Ok(Exit::Done)
}
