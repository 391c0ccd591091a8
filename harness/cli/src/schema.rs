//! `schema`: JSON Schemas, produced from the types themselves.

use std::io::Write;

use anyhow::Result;
use puzzlewright::protocol::{Call, Reply};
use puzzlewright::puzzles::scene::Scene;
use schemars::generate::SchemaSettings;

use crate::Exit;
use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_enum, ignore_case = true)]
    of: Subject,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Subject {
    Request,
    Reply,
    Scene,
    Config,
}

pub fn run(args: &Args, out: &mut Output) -> Result<Exit> {
    let written = || SchemaSettings::default().for_serialize().into_generator();
    let schema = match args.of {
        Subject::Request => schemars::schema_for!(Call),
        Subject::Config => schemars::schema_for!(puzzlewright::difficulty::Config),
        Subject::Reply => written().into_root_schema_for::<Reply>(),
        Subject::Scene => written().into_root_schema_for::<Scene>(),
    };
    match out.wants_json()? {
        true => out.json(&schema)?,
        false => writeln!(out, "{:#}", schema.as_value())?,
    }
    Ok(Exit::Done)
}
