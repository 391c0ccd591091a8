//! `report`: how each template plays at each tier, from events.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use puzzlewright_engine::telemetry::Report;

use super::events::Sources;
use crate::exit::Exit;
use crate::output::Output;
use crate::writing;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    sources: Sources,
    /// Write the rows as CSV; - is standard output
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Write one page with charts; - is standard output
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Write the sums, to --merge elsewhere; - is standard output
    #[arg(long, value_name = "FILE")]
    summary: Option<PathBuf>,
    /// Print the same report as a query for DuckDB
    #[arg(long, exclusive = true)]
    sql: bool,
}

pub fn run(args: &Args, out: &mut Output) -> Result<Exit> {
    if args.sql {
        out.write_all(Report::SQL.as_bytes())?;
        return Ok(Exit::Done);
    }
    let is_json = out.wants_json()?;
    ensure!(!args.sources.is_empty(), "name a file of events; `run --events FILE` writes one");
    let targets = || [&args.csv, &args.html, &args.summary].into_iter().flatten();
    writing::check(targets(), args.sources.paths())?;

    let summary = args.sources.summarise()?;
    let report = summary.report();
    let mut write = |path: &PathBuf, bytes: &[u8]| match path == "-" {
        true => Ok(out.write_all(bytes)?),
        false => writing::replace(path, bytes),
    };
    if let Some(path) = &args.csv {
        let mut csv = Vec::new();
        report.write_csv(&mut csv)?;
        write(path, &csv)?;
    }
    if let Some(path) = &args.html {
        write(path, report.to_html().as_bytes())?;
    }
    if let Some(path) = &args.summary {
        write(path, &serde_json::to_vec(&summary)?)?;
    }
    if targets().all(|path| path != "-") {
        match is_json {
            true => report.rows.iter().try_for_each(|row| out.json(row))?,
            false => write!(out, "{report}")?,
        }
    }
    Ok(Exit::Done)
}
