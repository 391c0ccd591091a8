//! `studio`: serves the page until it is stopped.

use std::io::Write;

use anyhow::{Context, Result};
use puzzlewright_engine::puzzles::catalogue::Catalogue;
use puzzlewright_studio::Studio;
use serde_json::json;

use crate::config;
use crate::exit::Exit;
use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    /// The port on 127.0.0.1 to listen on; 0 takes any that is free
    #[arg(long, default_value_t = 7878)]
    port: u16,
    #[command(flatten)]
    config: config::Args,
}

pub fn run(args: &Args, catalogue: &Catalogue, out: &mut Output) -> Result<Exit> {
    let studio =
        Studio::listen(catalogue.clone(), args.config.load()?, args.port).with_context(|| {
            format!("cannot listen on port {}; choose another with `--port`", args.port)
        })?;
    match out.wants_json()? {
        true => out.json(&json!({ "url": studio.url() }))?,
        false => writeln!(out, "The studio is at {} until you press Ctrl-C.", studio.url())?,
    }
    out.flush()?;
    studio.serve();
    Ok(Exit::Done)
}
