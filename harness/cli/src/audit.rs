//! `audit`: times the generators on one thread, and proves again what they make.

use std::collections::BTreeSet;
use std::io::Write;
use std::time::Instant;

use anyhow::Result;
use puzzlewright_engine::puzzles::catalogue::{Catalogue, Entry};
use puzzlewright_engine::puzzles::{Depth, Fuel, Puzzle};
use puzzlewright_engine::{Seed, Tier};
use serde::Serialize;

use crate::exit::Exit;
use crate::output::{Output, Progress};
use crate::templates;

const MAX_STATE_BYTES: usize = 1_024;
const P99_MS: f64 = 16.0;
const WORST_MS: f64 = 50.0;

#[derive(clap::Args)]
pub struct Args {
    /// The templates to audit [default: all]
    templates: Vec<String>,
    /// Seeds for each template and tier
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    seeds: u64,
    /// The first seed
    #[arg(long, default_value = "0")]
    first_seed: String,
}

#[derive(Serialize)]
struct Row {
    template: &'static str,
    tier: Tier,
    failed: u64,
    mean_ms: f64,
    p50_ms: f64,
    p99_ms: f64,
    max_ms: f64,
    max_state_bytes: usize,
    distinct: usize,
}

pub fn run(args: &Args, catalogue: &Catalogue, out: &mut Output) -> Result<Exit> {
    let (entries, is_json) = (templates::named(catalogue, &args.templates)?, out.wants_json()?);
    let progress = Progress::new(entries.len() as u64 * 10 * args.seeds);
    if !is_json {
        writeln!(out, "template       tier  failed  p50 ms  p99 ms  max ms  bytes  distinct")?;
    }
    let mut exit = Exit::Done;
    for (entry, tier) in
        entries.into_iter().flat_map(|entry| Tier::all().map(move |tier| (entry, tier)))
    {
        let row = audit(catalogue, entry, tier, args, &progress);
        // Times depend on the machine, so they are flagged but do not fail the audit.
        if row.failed > 0 || row.max_state_bytes > MAX_STATE_BYTES {
            exit = Exit::CheckFailed;
        }
        progress.print(out, |out| {
            let Row { template, failed, p50_ms, p99_ms, max_ms, max_state_bytes: bytes, distinct, .. } = row;
            let flag = if p99_ms > P99_MS || max_ms > WORST_MS { "  slow" } else { "" };
            Ok(match is_json {
                true => out.json(&row),
                false => writeln!(out, "{template:<15}{tier:>4}{failed:>8}{p50_ms:>8.2}{p99_ms:>8.2}{max_ms:>8.2}{bytes:>7}{distinct:>10}{flag}"),
            }?)
        })?;
    }
    Ok(exit)
}

fn audit(
    catalogue: &Catalogue,
    entry: &Entry,
    tier: Tier,
    args: &Args,
    progress: &Progress,
) -> Row {
    let first = Seed::from(args.first_seed.as_str());
    let (mut times, mut codes, mut failed, mut max_state_bytes) =
        (Vec::new(), BTreeSet::new(), 0, 0);
    for offset in 0..args.seeds {
        let started = Instant::now();
        let made = entry.generate(tier, Seed(first.0.wrapping_add(offset)));
        times.push(started.elapsed().as_secs_f64() * 1e3);
        match made.ok().filter(|puzzle| holds_up(catalogue, puzzle, tier)) {
            Some(puzzle) => {
                max_state_bytes = max_state_bytes.max(puzzle.play().state_bytes());
                codes.insert(puzzle.code());
            }
            None => failed += 1,
        }
        progress.advance(1);
    }
    times.sort_by(f64::total_cmp);
    let percentile = |share: usize| times[(times.len() * share).div_ceil(100) - 1];
    Row {
        template: entry.facts().id,
        tier,
        failed,
        mean_ms: times.iter().sum::<f64>() / times.len() as f64,
        p50_ms: percentile(50),
        p99_ms: percentile(99),
        max_ms: percentile(100),
        max_state_bytes,
        distinct: codes.len(),
    }
}

/// Whether the share code alone gives a puzzle with one solution at this tier.
fn holds_up(catalogue: &Catalogue, puzzle: &Puzzle, tier: Tier) -> bool {
    catalogue.open(&puzzle.code()).is_ok_and(|opened| {
        let findings = opened.examine(Depth::Grade, &mut Fuel::new(100_000_000));
        findings.solutions == Some(1)
            && findings.grade.is_some_and(|grade| opened.facts().ladder.tier(grade.score) == tier)
    })
}
