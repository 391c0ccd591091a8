//! `draw`: pictures of puzzles that already exist, solved or unsolved.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use puzzlewright_engine::presentation::Subject;
use puzzlewright_engine::puzzles::catalogue::Catalogue;
use puzzlewright_engine::puzzles::{Puzzle, render};
use serde_json::json;

use crate::exit::Exit;
use crate::input;
use crate::look::LookArgs;
use crate::output::{Format, Output};
use crate::pictures::Pictures;
use crate::print::{self, Answer};

#[derive(clap::Args)]
pub struct Args {
    /// Share codes, or files; - is standard input
    #[arg(required = true, value_name = "CODE_OR_FILE")]
    sources: Vec<String>,
    /// The template in whose formats the files are [default: they hold share codes]
    #[arg(long)]
    template: Option<String>,
    /// Draw the solution
    #[arg(long)]
    solved: bool,
    /// Black on white, with the rules worded for paper
    #[arg(long, conflicts_with_all = ["theme", "colorblind"])]
    ink: bool,
    /// For a PNG, the cells along its longer side [default: one a pixel up to 40, or else 20]
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..=100))]
    cells: Option<u8>,
    #[command(flatten)]
    pictures: Pictures,
    #[command(flatten)]
    look: LookArgs,
}

pub fn run(args: &Args, catalogue: &Catalogue, out: &mut Output) -> Result<Exit> {
    let mut puzzles = Vec::new();
    for source in &args.sources {
        puzzles.extend(read(source, args, catalogue)?);
    }
    let presentation = args.look.presentation(catalogue)?;
    let format = args.pictures.open(puzzles.len(), out)?;
    for (index, puzzle) in puzzles.iter().enumerate() {
        let (template, code) = (puzzle.facts().id, puzzle.code());
        let game = match args.solved {
            true => Answer::to(puzzle).with_context(|| format!("puzzle {}", index + 1))?.game,
            false => puzzle.play(),
        };
        let mut scene = game.scene();
        presentation.show(&mut scene, Subject::of(template));
        let scene = if args.ink { print::in_ink(scene) } else { scene };
        let text = match format {
            Format::Svg => render::svg(&scene, &[]),
            Format::Pretty => format!("{}\n{code}\n\n", render::text(&scene)),
            Format::Text => format!("{code}\n"),
            Format::Json => {
                format!("{}\n", json!({ "template": template, "code": code, "scene": scene }))
            }
        };
        let name = if args.solved { format!("{template}-solved") } else { template.into() };
        out.write_all(&args.pictures.deliver(index, &name, text.into())?)?;
    }
    Ok(Exit::Done)
}

fn read(source: &str, args: &Args, catalogue: &Catalogue) -> Result<Vec<Puzzle>> {
    let path = Path::new(source);
    if source != "-" && !path.exists() {
        return Ok(vec![catalogue.open(source).context("this is no file and no share code")?]);
    }
    let Some(template) = &args.template else {
        let codes = input::read_codes(path, catalogue);
        return codes.context("without --template, a file must hold share codes");
    };
    let found = input::read_puzzles(path, catalogue.find(template)?, args.cells.map(usize::from))?;
    ensure!(!found.is_empty(), "{source} holds no {template} puzzle");
    found.into_iter().collect::<Result<_, _>>().with_context(|| source.to_string())
}
