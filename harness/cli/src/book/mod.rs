//! `book`: puzzles to print, with their answers at the back.

mod answers;
mod choosing;
mod layout;
mod pages;

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use choosing::{Chapter, Chosen};
use layout::PageSize;
use puzzlewright_engine::puzzles::catalogue::Catalogue;
use serde_json::json;

use crate::exit::Exit;
use crate::output::{Output, Progress, inert};
use crate::{input, writing};

const MOST_PUZZLES: usize = 2_000;

#[derive(clap::Args)]
pub struct Args {
    /// A template and its tiers, as `sudoku:5` or `nonogram:3-7`
    #[arg(value_name = "TEMPLATE:TIERS", required_unless_present = "include")]
    chapters: Vec<String>,
    /// How many puzzles of each template; they rise evenly through its tiers
    #[arg(long, default_value_t = 12, value_parser = clap::value_parser!(u16).range(1..))]
    count: u16,
    /// The HTML file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Begin with your own puzzles, from a file with a share code on each line
    #[arg(long, value_name = "FILE")]
    include: Option<PathBuf>,
    /// What the first page says
    #[arg(long, default_value = "Puzzles")]
    title: String,
    /// The size of the paper
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    page: PageSize,
    /// Puzzles on each page [default: up to 4, as many as leave room to write]
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..=6))]
    per_page: Option<u8>,
    /// A number or any text [default: random]
    #[arg(long, allow_negative_numbers = true)]
    seed: Option<String>,
    /// Draw on your own words, clues and messages, as `gen --pack` does
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
}

pub fn run(args: &Args, catalogue: &Catalogue, out: &mut Output) -> Result<Exit> {
    let wants_json = out.wants_json()?;
    ensure!(args.out != *"-", "a book is written to a file; name one with --out");
    writing::check([&args.out], args.include.iter().chain(&args.words))?;
    let chapters = args.chapters.iter().map(|text| Chapter::parse(text, catalogue));
    let chapters = chapters.collect::<Result<Vec<_>>>()?;
    let own = args.include.as_deref().map(|path| input::read_codes(path, catalogue));
    let own = own.transpose()?.unwrap_or_default();
    let total = own.len() + chapters.len() * usize::from(args.count);
    ensure!(total <= MOST_PUZZLES, "a book holds at most {MOST_PUZZLES} puzzles, not {total}");

    let seed = input::seed(args.seed.as_deref());
    let pack = args.words.as_deref().map(input::read_pack).transpose()?;
    let (mut chosen, progress) = (Chosen::default(), Progress::new(total as u64));
    for puzzle in own {
        chosen.include(puzzle)?;
        progress.advance(1);
    }
    for chapter in &chapters {
        for tier in chapter.tiers(args.count) {
            let params = chapter.entry.params(tier).with_shared_pack(pack.clone());
            chosen.make(chapter.entry, &params, seed)?;
            progress.advance(1);
        }
    }

    let mut html = Vec::new();
    let per_page = args.per_page.map(usize::from);
    let pages = pages::write(&args.title, &chosen.puzzles, args.page, per_page, &mut html)?;
    writing::replace(&args.out, &html)?;
    drop(progress);
    if !wants_json {
        let name = inert(args.out.display());
        writeln!(out, "Wrote {total} puzzles on {pages} pages to {name}, from seed {seed}.")?;
        return Ok(Exit::Done);
    }
    for (number, puzzle) in (1..).zip(&chosen.puzzles) {
        let (template, tier, code) = (puzzle.facts().id, puzzle.tier(), puzzle.code());
        out.json(&json!({ "number": number, "template": template, "tier": tier, "code": code }))?;
    }
    Ok(Exit::Done)
}
