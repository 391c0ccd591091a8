//! `config`, and the `--config` flag.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use puzzlewright_engine::difficulty::{Config, ValidConfig};

use crate::exit::Exit;
use crate::input;
use crate::output::Output;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// A difficulty config in TOML, laid over the defaults
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
}

impl Args {
    pub const fn path(&self) -> Option<&PathBuf> {
        self.config.as_ref()
    }

    pub fn load(&self) -> Result<ValidConfig> {
        self.config.as_deref().map_or_else(|| Ok(ValidConfig::default()), load)
    }
}

pub fn load(path: &Path) -> Result<ValidConfig> {
    Config::from_toml(&input::read_text(path)?)
        .and_then(ValidConfig::try_from)
        .with_context(|| path.display().to_string())
}

pub fn run(args: &Args, out: &mut Output) -> Result<Exit> {
    let config = args.load()?;
    match out.wants_json()? {
        true => out.json(&*config)?,
        false => out.write_all(config.to_toml()?.as_bytes())?,
    }
    Ok(Exit::Done)
}
