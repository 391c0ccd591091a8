//! `completions`: tab completion for a shell, from the command line's own definition.

use std::io::Write;

use anyhow::Result;
use clap_complete::Shell;

use crate::exit::Exit;
use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_enum, ignore_case = true)]
    shell: Shell,
}

pub fn run(args: &Args, mut command: clap::Command, out: &mut Output) -> Result<Exit> {
    // `generate` panics if a write fails, so it never sees the pipe.
    let mut script = Vec::new();
    let name = command.get_name().to_string();
    clap_complete::generate(args.shell, &mut command, name, &mut script);
    out.write_all(&script)?;
    Ok(Exit::Done)
}
