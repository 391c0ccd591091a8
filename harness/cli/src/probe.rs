//! `probe`: compares two configs or two presets on the same seeds.

use std::io::Write;
use std::path::Path;

use anyhow::{Result, anyhow, bail};
use puzzlewright_engine::bots::simulate_over;
use puzzlewright_engine::difficulty::presets::{Profile, RunKind};
use puzzlewright_engine::difficulty::{ValidConfig, arena};
use puzzlewright_engine::puzzles::catalogue::Catalogue;
use puzzlewright_engine::telemetry::Event;
use serde_json::{Value, json};

use crate::config;
use crate::exit::Exit;
use crate::output::{Output, inert};

#[derive(clap::Args)]
pub struct Args {
    /// Two presets, for the survival game; or two config files, of which one may be `default`
    #[arg(num_args = 2, default_values = ["normal", "hard"])]
    arms: Vec<String>,
    /// Runs or sessions for each
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u64).range(1..=100_000))]
    seeds: u64,
    #[command(flatten)]
    config: config::Args,
}

pub fn run(args: &Args, catalogue: &Catalogue, out: &mut Output) -> Result<Exit> {
    let (base, is_json) = (args.config.load()?, out.wants_json()?);
    let is_preset = |arm: &String| base.presets.choice(arm).is_ok();
    let rows = match args.arms.iter().filter(|arm| is_preset(arm)).count() {
        2 => args
            .arms
            .iter()
            .map(|arm| survival(&base, arm, args.seeds))
            .collect::<Result<Vec<_>>>()?,
        0 => {
            let load = |arm: &String| {
                if arm == "default" { Ok(base.clone()) } else { config::load(Path::new(arm)) }
            };
            args.arms
                .iter()
                .map(|arm| sessions(catalogue, &load(arm)?, args.seeds))
                .collect::<Result<_>>()?
        }
        _ => {
            let presets: Vec<&str> =
                base.presets.choices.iter().map(|choice| &*choice.name).collect();
            bail!("give two config files, or two of the presets {}", presets.join(", "));
        }
    };

    if is_json {
        for (arm, row) in args.arms.iter().zip(rows) {
            out.json(
                &json!({ "arm": arm, "seeds": args.seeds, "basis": "simulation", "figures": row }),
            )?;
        }
        return Ok(Exit::Done);
    }
    writeln!(
        out,
        "{:<22}{:>16}{:>16}",
        format!("{} seeds, simulated", args.seeds),
        inert(&args.arms[0]),
        inert(&args.arms[1])
    )?;
    for key in rows[0].as_object().into_iter().flat_map(|row| row.keys()) {
        let [one, other] = [0, 1].map(|arm| rows[arm][key].as_f64().unwrap_or(0.0));
        writeln!(out, "{:<22}{one:>16.2}{other:>16.2}", key.replace('_', " "))?;
    }
    Ok(Exit::Done)
}

fn survival(config: &ValidConfig, preset: &str, seeds: u64) -> Result<Value> {
    let (set, mut profile) = (&config.presets, Profile::new(&config.presets));
    profile.choose(set, preset)?;
    let run = profile.start(set, set.scope.first().map_or("", String::as_str), RunKind::Solo)?;
    Ok(json!(arena::probe(set, &run, seeds)))
}

fn sessions(catalogue: &Catalogue, config: &ValidConfig, seeds: u64) -> Result<Value> {
    let (mut times, mut wins, mut tiers, mut hints) = (Vec::new(), 0.0, 0.0, 0.0);
    let played = simulate_over(catalogue, config, seeds, 0.into(), |record| {
        if let Event::Solve(tally) | Event::Fail(tally) = &record.event {
            times.push(tally.seconds);
            wins += f64::from(matches!(record.event, Event::Solve(_)));
            tiers += tally.subject.tier.map_or(0.0, |tier| tier.get().into());
            hints += f64::from(tally.hints);
        }
    });
    played.map_err(|cause| anyhow!(cause))?;
    times.sort_by(f64::total_cmp);
    let puzzles = times.len() as f64;
    Ok(
        json!({ "success_rate": wins / puzzles, "mean_tier": tiers / puzzles, "median_seconds": times.get(times.len() / 2), "hints_per_puzzle": hints / puzzles }),
    )
}
