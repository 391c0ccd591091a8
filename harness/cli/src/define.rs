//! `define` and `--define`: a game's own grid puzzles.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use puzzlewright_engine::puzzles::catalogue::Catalogue;
use puzzlewright_engine::puzzles::{define, grids};
use serde_json::json;

use crate::exit::Exit;
use crate::input;
use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    /// The definition, in TOML
    file: PathBuf,
}

/// A catalogue with the template that a file defines.
pub fn add(catalogue: Catalogue, path: &Path) -> Result<Catalogue> {
    let entry = define(&input::read_text(path)?, &catalogue);
    Ok(catalogue.with(entry.with_context(|| path.display().to_string())?))
}

pub fn run(Args { file }: &Args, out: &mut Output) -> Result<Exit> {
    let measures =
        grids::measure(&input::read_text(file)?).with_context(|| file.display().to_string())?;
    match out.wants_json()? {
        true => out.json(&json!({ "ladder": measures.to_string() }))?,
        false => write!(out, "{measures}")?,
    }
    Ok(Exit::Done)
}
