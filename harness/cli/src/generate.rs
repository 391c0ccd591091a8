//! `gen`: makes puzzles.

use std::io::Write;

use anyhow::{Context, Result};
use puzzlewright_engine::presentation::Subject;
use puzzlewright_engine::protocol::Day;
use puzzlewright_engine::puzzles::catalogue::Catalogue;
use puzzlewright_engine::puzzles::kit::variety::daily;
use puzzlewright_engine::puzzles::scene::Scene;
use puzzlewright_engine::puzzles::{Puzzle, render};
use puzzlewright_engine::{Seed, Tier};
use serde::Serialize;

use crate::exit::Exit;
use crate::input;
use crate::look::LookArgs;
use crate::output::{Format, Output};
use crate::pictures::Pictures;
use crate::workers::Workers;

#[derive(clap::Args)]
pub struct Args {
    /// The template's id; `templates` lists them
    template: String,
    /// From 1 to 10 [default: 5, or with --param whatever tier the puzzle measures]
    #[arg(long, value_parser = input::tier)]
    tier: Option<Tier>,
    /// A number or any text; puzzles after the first take the numbers after it [default: random]
    #[arg(long, allow_negative_numbers = true)]
    seed: Option<String>,
    /// The puzzle of a day, as 2027-03-28, and with --count of the days after; --seed names a series
    #[arg(long, value_name = "DATE")]
    daily: Option<Day>,
    /// How many to make
    #[arg(long, default_value_t = 1)]
    count: usize,
    /// Set a knob
    #[arg(long = "param", value_name = "KEY=VALUE")]
    params: Vec<String>,
    /// Draw on your own words, clues and messages: lines of `word: clue` and `> message`
    #[cfg(feature = "words")]
    #[arg(long, value_name = "FILE")]
    pack: Option<std::path::PathBuf>,
    /// Tell each scene in words, in place of drawing it
    #[arg(long)]
    describe: bool,
    #[command(flatten)]
    pictures: Pictures,
    #[command(flatten)]
    look: LookArgs,
    #[command(flatten)]
    workers: Workers,
}

#[derive(Serialize)]
struct Row {
    template: &'static str,
    tier: Option<Tier>,
    seed: Seed,
    revision: u16,
    code: String,
    steps: u32,
    score: f64,
    seconds: Option<u32>,
    state_bytes: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    par: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    scene: Scene,
    board: serde_json::Value,
}

pub fn run(args: &Args, catalogue: &Catalogue, out: &mut Output) -> Result<Exit> {
    let entry = catalogue.find(&args.template)?;
    let mut params = entry.params(args.tier.or(args.params.is_empty().then_some(Tier::MIDDLE)));
    for param in &args.params {
        let (key, value) = param
            .split_once('=')
            .with_context(|| format!("--param takes KEY=VALUE, not {param:?}"))?;
        params = params.with(key, value)?;
    }
    #[cfg(feature = "words")]
    if let Some(path) = &args.pack {
        params = params.with_pack(input::read_pack(path)?);
    }
    let given = args.seed.as_deref().map(Seed::from);
    let first = given.unwrap_or_else(puzzlewright_engine::fresh_seed);
    let make = |index: usize| match args.daily {
        Some(Day(day)) => daily(entry, &params, given.unwrap_or_default(), day + index as i64),
        None => entry.job(params.clone(), Seed(first.0.wrapping_add(index as u64))).run(),
    };

    let presentation = args.look.presentation(catalogue)?;
    let format = args.pictures.open(args.count, out)?;
    let show = |puzzle: &Puzzle| {
        let mut scene = puzzle.play().scene();
        presentation.show(&mut scene, Subject::of(entry.facts().id));
        scene
    };
    let draw = if args.describe { render::describe } else { render::text };
    args.workers.print_each(args.count, out, |index| {
        let puzzle = make(index)?;
        let seed = puzzle.origin().map_or(first, |origin| origin.seed);
        args.pictures.deliver(index, entry.facts().id, write(&puzzle, seed, format, show, draw)?)
    })?;
    Ok(Exit::Done)
}

fn write(
    puzzle: &Puzzle,
    seed: Seed,
    format: Format,
    show: impl Fn(&Puzzle) -> Scene,
    draw: fn(&Scene) -> String,
) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    match format {
        Format::Text => writeln!(bytes, "{}", puzzle.text().unwrap_or_else(|| puzzle.code()))?,
        Format::Svg => bytes.extend(render::svg(&show(puzzle), &[]).bytes()),
        Format::Json => {
            serde_json::to_writer(&mut bytes, &row(puzzle, seed, show(puzzle))?)?;
            bytes.push(b'\n');
        }
        Format::Pretty => {
            let Row { tier, steps, seconds, code, scene, .. } = row(puzzle, seed, show(puzzle))?;
            let (tier, seconds) = (tier.unwrap_or(Tier::MIN), seconds.unwrap_or(0));
            let plural = if steps == 1 { "" } else { "s" };
            writeln!(bytes, "{}", draw(&scene))?;
            writeln!(
                bytes,
                "Tier {tier} ({}), {steps} step{plural}, about {seconds} s, seed {seed}\n{code}\n",
                tier.name()
            )?;
        }
    }
    Ok(bytes)
}

fn row(puzzle: &Puzzle, seed: Seed, scene: Scene) -> Result<Row> {
    let (game, grade) = (puzzle.play(), puzzle.grade().context("a generated puzzle has no grade")?);
    Ok(Row {
        template: puzzle.facts().id,
        tier: puzzle.tier(),
        seed,
        revision: puzzle.facts().revision,
        code: puzzle.code(),
        steps: grade.steps,
        score: grade.score,
        seconds: puzzle.expected_seconds(),
        state_bytes: game.state_bytes(),
        par: puzzle.par(),
        text: puzzle.text(),
        scene,
        board: game.board(),
    })
}
