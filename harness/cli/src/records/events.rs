//! The logs and stored summaries that `report` and `calibrate` read.

use std::io::BufReader;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use puzzlewright_engine::telemetry::{self, Summary};

use crate::input;
use crate::output::warn;

#[derive(clap::Args)]
pub struct Sources {
    /// Files of events; - is standard input
    #[arg(value_name = "EVENTS")]
    logs: Vec<PathBuf>,
    /// Also take in a summary that `report --summary` wrote
    #[arg(long, value_name = "FILE", num_args = 1..)]
    merge: Vec<PathBuf>,
}

impl Sources {
    pub fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        self.logs.iter().chain(&self.merge)
    }

    pub fn is_empty(&self) -> bool {
        self.paths().next().is_none()
    }

    pub fn summarise(&self) -> Result<Summary> {
        let mut summary = Summary::default();
        self.logs.iter().try_for_each(|path| add_log(path, &mut summary))?;
        for path in &self.merge {
            let stored = serde_json::from_slice(&input::read_whole(path)?);
            summary.merge(&stored.with_context(|| format!("{} is no summary", path.display()))?);
        }
        Ok(summary)
    }
}

/// A torn line costs only itself, but a file with nothing else is a mistake.
fn add_log(path: &Path, summary: &mut Summary) -> Result<()> {
    let (mut good, mut bad, mut first_fault) = (0_u64, 0_u64, None);
    for record in telemetry::read(BufReader::with_capacity(1 << 16, input::open(path)?)) {
        match record {
            Ok(record) => {
                summary.add(&record);
                good += 1;
            }
            Err(fault) if fault.is_final => bail!("cannot read {}: {fault}", path.display()),
            Err(fault) => {
                first_fault.get_or_insert(fault);
                bad += 1;
            }
        }
    }
    let Some(fault) = first_fault else { return Ok(()) };
    ensure!(good > 0, "{} holds no events; {fault}", path.display());
    let lines = if bad == 1 { "line" } else { "lines" };
    warn(format_args!("{}: passed over {bad} {lines}; {fault}", path.display()));
    Ok(())
}
