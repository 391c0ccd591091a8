//! `calibrate`: fits solving times to bots or to real events, and writes a config.

use std::fs::File;
use std::io::{BufReader, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use puzzlewright::bots::simulate;
use puzzlewright::difficulty::Config;
use puzzlewright::difficulty::pressure::Basis;
use puzzlewright::persistence::{FileStorage, Storage};
use puzzlewright::telemetry::{self, Calibration, Fit};
use serde_json::json;

use crate::output::{Output, Progress, inert};
use crate::{Exit, config, input};

#[derive(clap::Args)]
pub struct Args {
    /// Files of real events to fit, in place of bots
    events: Vec<PathBuf>,
    /// Sessions for the bots to play
    #[arg(long, default_value_t = 1_000, value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    sessions: u64,
    /// The bots' seed
    #[arg(long, default_value = "0")]
    seed: String,
    /// Where to write the config; a file that is there is kept as FILE.bak
    #[arg(long, value_name = "FILE", default_value = "calibrated.toml")]
    out: String,
    #[command(flatten)]
    config: config::Args,
}

pub fn run(args: &Args, out: &mut Output) -> Result<Exit> {
    let (base, is_json, mut calibration) =
        (args.config.load()?, out.wants_json()?, Calibration::default());
    let basis = if args.events.is_empty() { Basis::Simulation } else { Basis::Players };
    if args.events.is_empty() {
        let progress = Progress::new(2 * args.sessions * u64::from(base.pacing.session_puzzles));
        let watch = |record: &_| {
            calibration.add(record);
            progress.advance(1);
        };
        simulate(&base, args.sessions, args.seed.as_str().into(), watch)
            .map_err(|cause| anyhow!(cause))?;
    }
    args.events.iter().try_for_each(|path| read_events(path, &mut calibration))?;

    let text = calibration.applied_to(Config::clone(&base), basis).to_toml()?;
    Config::from_toml(&text).context("the calibrated config would not load")?;
    write(&args.out, &text).with_context(|| format!("cannot write {}", args.out))?;

    let time = |fit: &Fit| {
        let [low, high] = fit.median_interval;
        format!(
            "median {:.0} s ({low:.0}–{high:.0}), σ {:.2}, from {}",
            fit.median_seconds, fit.sigma, fit.samples
        )
    };
    for finding in calibration.findings() {
        let verdict = if finding.too_hard { ", so it is dealt a tier higher" } else { "" };
        match finding.time {
            _ if is_json => out.json(&finding)?,
            None if !finding.too_hard => {}
            fit => {
                let (fit, unsolved) =
                    (fit.as_ref().map_or("too few times".into(), time), 100.0 * finding.unsolved);
                writeln!(
                    out,
                    "{:<15}{:>3}  {fit}; {unsolved:.0}% unsolved{verdict}",
                    inert(&finding.template),
                    finding.tier
                )?;
            }
        }
    }
    for (tier, fit) in calibration.rooms() {
        match is_json {
            true => out.json(&json!({ "pressure_tier": tier, "time": fit, "basis": basis }))?,
            false => writeln!(out, "pressure tier  {tier:>3}  {}", time(&fit))?,
        }
    }
    if !is_json {
        let source = if basis == Basis::Players {
            "real events".into()
        } else {
            format!("{} simulated sessions", args.sessions)
        };
        writeln!(out, "\nWrote {} from {source}.", inert(&args.out))?;
    }
    Ok(Exit::Done)
}

/// A torn line costs only itself, but a file with nothing else is a mistake.
fn read_events(path: &Path, calibration: &mut Calibration) -> Result<()> {
    let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
    let (mut good, mut bad, mut first_fault) = (0_u64, 0_u64, None);
    for record in telemetry::read(BufReader::new(input::decoded(file))) {
        match record {
            Ok(record) => {
                calibration.add(&record);
                good += 1;
            }
            Err(fault) => {
                first_fault.get_or_insert(fault);
                bad += 1;
            }
        }
    }
    let fault = first_fault.map_or(String::new(), |fault| format!("; {}", inert(fault)));
    ensure!(good > 0, "{} holds no events{fault}", path.display());
    if bad > 0 {
        writeln!(std::io::stderr(), "warning: {}: passed over {bad} lines{fault}", path.display())?;
    }
    Ok(())
}

fn write(path: &str, text: &str) -> std::io::Result<()> {
    let (storage, scratch) = (&mut FileStorage, format!("{path}.tmp"));
    if let Some(old) = storage.read(path)?.filter(|old| !old.is_empty()) {
        storage.write(&format!("{path}.bak"), &old)?;
    }
    storage.write(&scratch, text.as_bytes())?;
    storage.rename(&scratch, path)
}
