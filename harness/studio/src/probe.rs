//! Bots play the config as it was and as it is tuned, on the same seeds.

use anyhow::{Result, anyhow};
use puzzlewright_engine::bots::simulate_over;
use puzzlewright_engine::difficulty::presets::{Profile, RunKind};
use puzzlewright_engine::difficulty::{ValidConfig, arena};
use puzzlewright_engine::puzzles::catalogue::Catalogue;
use puzzlewright_engine::telemetry::Event;

use super::charts::{Chart, Series};

const PUZZLES_AN_ARM: u32 = 2_400;
const SURVIVAL_RUNS: u64 = 40;

/// Totals over every session, for one place in the session.
#[derive(Clone, Copy, Default)]
struct Totals {
    played: f64,
    won: f64,
    tiers: f64,
    seconds: f64,
}

pub fn compare(
    catalogue: &Catalogue,
    before: &ValidConfig,
    tuned: &ValidConfig,
) -> Result<Vec<Chart>> {
    let (earlier, later) =
        rayon::join(|| sessions(catalogue, before), || sessions(catalogue, tuned));
    let arms = [("before", earlier?), ("tuned", later?)];
    let by_puzzle = |title, unit, total: fn(Totals) -> f64| {
        let series = arms.iter().map(|(arm, places)| {
            Series::new(arm, 1..=places.len() as u32, |puzzle| {
                let totals = places[puzzle as usize - 1];
                total(totals) / totals.played
            })
        });
        Chart::lines(title, (unit, "puzzle"), series)
    };
    let survival = [("before", survival_seconds(before)?), ("tuned", survival_seconds(tuned)?)];
    Ok(vec![
        by_puzzle("Puzzles won", "%", |it| 100.0 * it.won),
        by_puzzle("The mean tier dealt", "tier", |it| it.tiers),
        by_puzzle("The mean time", "seconds", |it| it.seconds),
        Chart::bars("Median survival, on the default preset", "seconds", survival),
    ])
}

fn sessions(catalogue: &Catalogue, config: &ValidConfig) -> Result<Vec<Totals>> {
    let length = config.pacing.session_puzzles;
    let (mut places, mut ended) = (vec![Totals::default(); length as usize], 0);
    simulate_over(catalogue, config, PUZZLES_AN_ARM.div_ceil(length).into(), 0.into(), |record| {
        if let Event::Solve(tally) | Event::Fail(tally) = &record.event {
            let totals = &mut places[ended % length as usize];
            totals.played += 1.0;
            totals.won += f64::from(matches!(record.event, Event::Solve(_)));
            totals.tiers += tally.subject.tier.map_or(0.0, |tier| tier.get().into());
            totals.seconds += tally.seconds;
            ended += 1;
        }
    })
    .map_err(|cause| anyhow!(cause))?;
    Ok(places)
}

fn survival_seconds(config: &ValidConfig) -> Result<f64> {
    let set = &config.presets;
    let mode = set.scope.first().map_or("", String::as_str);
    let run = Profile::new(set).start(set, mode, RunKind::Solo)?;
    Ok(arena::probe(set, &run, SURVIVAL_RUNS).median_seconds)
}
