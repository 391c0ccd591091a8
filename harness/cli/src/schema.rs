//! `schema`: JSON Schemas, produced from the types themselves.

use std::io::Write;

use anyhow::Result;
use puzzlewright_engine::protocol::{Call, Reply};
use puzzlewright_engine::puzzles::catalogue::Catalogue;
use puzzlewright_engine::puzzles::scene::Scene;
use schemars::generate::SchemaSettings;

use crate::exit::Exit;
use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_enum, ignore_case = true)]
    of: SchemaOf,
    /// The template whose board it is
    #[arg(required_if_eq("of", "board"))]
    template: Option<String>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum SchemaOf {
    Request,
    Reply,
    Scene,
    Config,
    Board,
}

pub fn run(args: &Args, catalogue: &Catalogue, out: &mut Output) -> Result<Exit> {
    let written = || SchemaSettings::default().for_serialize().into_generator();
    let schema = match args.of {
        SchemaOf::Request => schemars::schema_for!(Call),
        SchemaOf::Config => schemars::schema_for!(puzzlewright_engine::difficulty::Config),
        SchemaOf::Board => {
            catalogue.find(args.template.as_deref().unwrap_or_default())?.board_schema()
        }
        SchemaOf::Reply => written().into_root_schema_for::<Reply>(),
        SchemaOf::Scene => written().into_root_schema_for::<Scene>(),
    };
    match out.wants_json()? {
        true => out.json(&schema)?,
        false => writeln!(out, "{:#}", schema.as_value())?,
    }
    Ok(Exit::Done)
}
