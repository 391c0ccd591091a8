//! The Report tab's page, from a file of events or from bots.

use anyhow::{Context, Result, anyhow, bail};
use puzzlewright_engine::bots::simulate_over;
use puzzlewright_engine::difficulty::ValidConfig;
use puzzlewright_engine::puzzles::catalogue::Catalogue;
use puzzlewright_engine::telemetry::{self, Summary};
use serde_json::{Value, json};

const BOT_PUZZLES: u32 = 6_000;

/// The files in a body that holds, for each, its length on a line and then its bytes.
pub fn unpacked(mut body: &[u8]) -> Result<Vec<&[u8]>> {
    let mut files = Vec::new();
    while let Some(end) = body.iter().position(|&byte| byte == b'\n') {
        let length = str::from_utf8(&body[..end])?.parse()?;
        let (file, rest) = body[end + 1..].split_at_checked(length).context("it is cut short")?;
        files.push(file);
        body = rest;
    }
    Ok(files)
}

pub fn of_events(files: &[&[u8]]) -> Result<Value> {
    let mut summary = Summary::default();
    let texts: Vec<_> = files.iter().map(|file| encoding_rs::UTF_8.decode(file).0).collect();
    let lines = texts.iter().flat_map(|text| telemetry::read(text.as_bytes()));
    let mut faults = lines.filter_map(|line| line.map(|record| summary.add(&record)).err());
    let passed_over = faults.next().map(|first| (1 + faults.count(), first));
    let report = summary.report();
    let note = match passed_over {
        Some((_, fault)) if report.events == 0 => bail!("it holds no events; {fault}"),
        Some((1, fault)) => format!("passed over {fault}"),
        Some((count, fault)) => format!("passed over {count} lines, from {fault}"),
        None => "every line was read.".into(),
    };
    Ok(json!({ "page": report.to_html(), "note": note }))
}

pub fn of_bots(catalogue: &Catalogue, config: &ValidConfig) -> Result<Value> {
    let sessions = BOT_PUZZLES.div_ceil(config.pacing.session_puzzles);
    let mut summary = Summary::default();
    simulate_over(catalogue, config, sessions.into(), 0.into(), |record| summary.add(record))
        .map_err(|cause| anyhow!(cause))?;
    let note = format!("{sessions} simulated sessions, with no real players.");
    Ok(json!({ "page": summary.report().to_html(), "note": note }))
}
