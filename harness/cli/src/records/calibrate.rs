//! `calibrate`: fits solving times to bots or to real events, and writes a config.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use puzzlewright_engine::bots::simulate_over;
use puzzlewright_engine::difficulty::pressure::Basis;
use puzzlewright_engine::difficulty::{CalibratedLevel, Config, Tier};
use puzzlewright_engine::puzzles::catalogue::{Catalogue, Entry};
use puzzlewright_engine::telemetry::{Calibration, Finding, Fit, LevelFinding};
use serde::Serialize;
use serde_json::json;

use super::events::Sources;
use crate::config;
use crate::exit::Exit;
use crate::output::{Output, Progress, inert};
use crate::writing;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    events: Sources,
    /// Sessions for the bots to play
    #[arg(long, default_value_t = 1_000, value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    sessions: u64,
    /// The bots' seed
    #[arg(long, default_value = "0", allow_negative_numbers = true)]
    seed: String,
    /// Where to write the config; a file that is there is kept as FILE.bak
    #[arg(long, value_name = "FILE", default_value = "calibrated.toml")]
    out: PathBuf,
    #[command(flatten)]
    config: config::Args,
}

#[derive(Serialize)]
struct Moved {
    #[serde(flatten)]
    finding: Finding,
    plays_as: Tier,
}

fn verdict(tier: Tier, plays_as: Tier) -> String {
    if tier == plays_as { String::new() } else { format!(", so it is dealt as tier {plays_as}") }
}

pub fn run(args: &Args, catalogue: &Catalogue, out: &mut Output) -> Result<Exit> {
    let (base, is_json) = (args.config.load()?, out.wants_json()?);
    writing::check([&args.out], args.events.paths().chain(args.config.path()))?;
    let summary = args.events.summarise()?;
    ensure!(args.events.is_empty() || summary.report().events > 0, "there are no events to fit");
    let mut calibration = Calibration::from(summary);
    catalogue
        .all()
        .iter()
        .map(Entry::facts)
        .for_each(|it| calibration.expect(it.id, it.ladder.seconds));
    let basis = if args.events.is_empty() { Basis::Simulation } else { Basis::Players };
    if args.events.is_empty() {
        let progress = Progress::new(2 * args.sessions * u64::from(base.pacing.session_puzzles));
        let watch = |record: &_| {
            calibration.add(record);
            progress.advance(1);
        };
        simulate_over(catalogue, &base, args.sessions, args.seed.as_str().into(), watch)
            .map_err(|cause| anyhow!(cause))?;
    }

    let config = calibration.applied_to(Config::clone(&base), basis);
    let text = config.to_toml()?;
    Config::from_toml(&text).context("the calibrated config would not load")?;
    writing::replace(&args.out, text.as_bytes())?;

    let time = |fit: &Fit| {
        let [low, high] = fit.median_interval;
        format!(
            "median {:.0} s ({low:.0}–{high:.0}), σ {:.2}, from {}",
            fit.median_seconds, fit.sigma, fit.samples
        )
    };
    for finding in calibration.findings() {
        let plays_as = config.plays_as(&finding.template, finding.tier);
        let verdict = verdict(finding.tier, plays_as);
        match finding.time {
            _ if is_json => out.json(&Moved { finding, plays_as })?,
            None if verdict.is_empty() => {}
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
    for finding in calibration.level_findings(&base) {
        let LevelFinding { level: CalibratedLevel { skill, level, tier, plays_as }, results, wins } =
            &finding;
        let (name, verdict) =
            (level.as_deref().unwrap_or("every level"), verdict(*tier, *plays_as));
        match is_json {
            true => out.json(&finding)?,
            false => writeln!(
                out,
                "{:<15}{tier:>3}  {}: {wins} of {results} won{verdict}",
                inert(skill),
                inert(name)
            )?,
        }
    }
    for (tier, fit) in calibration.rooms() {
        match is_json {
            true => out.json(&json!({ "pressure_tier": tier, "time": fit, "basis": basis }))?,
            false => writeln!(out, "pressure tier  {tier:>3}  {}", time(&fit))?,
        }
    }
    if !is_json {
        if config == *base {
            writeln!(
                out,
                "Nothing changes: the results are too few, or the config already fits them."
            )?;
        }
        let source = if basis == Basis::Players {
            "real events".into()
        } else {
            format!("{} simulated sessions", args.sessions)
        };
        writeln!(out, "\nWrote {} from {source}.", inert(args.out.display()))?;
    }
    Ok(Exit::Done)
}
