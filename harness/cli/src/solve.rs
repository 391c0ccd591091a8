//! `solve`: counts, solves and grades the puzzles in files.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use puzzlewright_engine::Tier;
use puzzlewright_engine::puzzles::catalogue::Catalogue;
use puzzlewright_engine::puzzles::{Depth, Findings, Fuel, Puzzle, ReadError};
use serde::Serialize;

use crate::exit::Exit;
use crate::input;
use crate::output::{Format, Output, complain, inert};
use crate::workers::Workers;

#[derive(clap::Args)]
pub struct Args {
    /// The template's id
    template: String,
    /// Files in the template's formats, or of share codes; - is standard input
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Skip the grading
    #[arg(long)]
    count_only: bool,
    /// Skip the grading and the counting of plans
    #[arg(long)]
    par_only: bool,
    /// The most work for each puzzle, in states visited
    #[arg(long, default_value_t = 200_000_000)]
    fuel: u64,
    #[command(flatten)]
    workers: Workers,
}

#[derive(Default, Serialize)]
struct Examined {
    solutions: Option<u8>,
    solution: Option<String>,
    par: Option<u32>,
    steps: Option<u32>,
    score: Option<f64>,
    tier: Option<Tier>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

pub fn run(args: &Args, catalogue: &Catalogue, out: &mut Output) -> Result<Exit> {
    let entry = catalogue.find(&args.template)?;
    out.wants_json()?;
    let (format, mut exit) = (out.format, Exit::Done);
    for path in &args.files {
        let mut refuse = |problem| {
            complain(problem);
            exit = Exit::BadInput;
        };
        let found = match input::read_puzzles(path, entry, None) {
            Ok(found) if found.is_empty() => {
                Err(format!("{} holds no {} puzzle", path.display(), entry.facts().id))
            }
            found => found.map_err(|error| format!("{error:#}")),
        };
        let found = found.map_err(&mut refuse).unwrap_or_default();
        found
            .iter()
            .filter_map(|puzzle| puzzle.as_ref().err())
            .for_each(|error| refuse(located(path, error)));

        args.workers.print_each(found.len(), out, |index| {
            let row = match &found[index] {
                Ok(puzzle) => examine(puzzle, args),
                Err(error) => Examined { error: Some(located(path, error)), ..Examined::default() },
            };
            let mut bytes = Vec::with_capacity(192);
            match format {
                Format::Json => serde_json::to_writer(&mut bytes, &row)?,
                Format::Text => bytes.extend(row.solution.unwrap_or_default().bytes()),
                _ => describe(&row, &mut bytes)?,
            }
            bytes.push(b'\n');
            Ok(bytes)
        })?;
    }
    Ok(exit)
}

fn located(path: &Path, error: &ReadError) -> String {
    format!("{}, {error}", path.display())
}

fn examine(puzzle: &Puzzle, args: &Args) -> Examined {
    let depth = match (args.par_only, args.count_only) {
        (true, _) => Depth::Par,
        (_, true) => Depth::Count,
        _ => Depth::Grade,
    };
    let Findings { solutions, solution, par, grade } =
        puzzle.examine(depth, &mut Fuel::new(args.fuel));
    let (steps, score) = grade.map(|grade| (grade.steps, grade.score)).unzip();
    let tier = score.map(|score| puzzle.facts().ladder.tier(score));
    Examined { solutions, solution, par, steps, score, tier, error: None }
}

fn describe(row: &Examined, out: &mut Vec<u8>) -> Result<()> {
    let verdict = match (row.solutions, &row.solution, &row.error) {
        (_, _, Some(error)) => return Ok(write!(out, "unreadable: {}", inert(error))?),
        (Some(0), ..) => "no solution",
        (Some(1), ..) => "one solution",
        (Some(_), ..) => "several solutions",
        (None, Some(_), _) => "solved",
        (None, None, _) => "unknown: the fuel ran out; give more with --fuel",
    };
    out.extend(verdict.bytes());
    if let Some(par) = row.par {
        write!(out, ", par {par}")?;
    }
    if let Some((tier, score)) = row.tier.zip(row.score) {
        write!(out, ", tier {tier} (score {score:.0})")?;
    }
    Ok(row.solution.iter().try_for_each(|solution| write!(out, ": {solution}"))?)
}
