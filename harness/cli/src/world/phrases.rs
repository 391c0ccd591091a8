//! `phrases`: everything that a player can read, for a translator.

use std::collections::BTreeSet;
use std::io::Write;

use anyhow::Result;
use puzzlewright_engine::presentation::{self, Spelling, to_fluent};
use puzzlewright_engine::puzzles::catalogue::Catalogue;
use puzzlewright_engine::puzzles::phrasebook;
use puzzlewright_engine::puzzles::theme::Theme;
use serde_json::json;

use crate::config;
use crate::exit::Exit;
use crate::look;
use crate::output::{Output, inert};

#[derive(clap::Args)]
pub struct Args {
    /// The themes to include, by name or by file
    #[arg(long = "theme", value_delimiter = ',', default_values = Theme::BUILT_IN)]
    themes: Vec<String>,
    /// Leave out the word pack's clues, which are most of the phrases
    #[arg(long)]
    no_clues: bool,
    /// Put an accent on every letter, to find text that a game does not translate
    #[arg(long)]
    pseudo: bool,
    /// The config whose barks to include
    #[command(flatten)]
    config: config::Args,
}

pub fn run(args: &Args, catalogue: &Catalogue, out: &mut Output) -> Result<Exit> {
    let mut phrases = phrasebook::of(catalogue);
    phrases.extend(args.config.load()?.pressure.barks.iter().map(presentation::bark));
    for name in &args.themes {
        phrases.extend(look::theme(name, catalogue)?.phrases());
    }
    if !args.no_clues {
        phrases.extend(phrasebook::clues());
    }

    let (spelling, mut listed) =
        (if args.pseudo { Spelling::Pseudo } else { Spelling::English }, BTreeSet::new());
    for phrase in phrases.iter().filter(|phrase| listed.insert(phrase.key())) {
        match out.wants_json()? {
            true => out.json(&json!({ "key": phrase.key(), "pattern": phrase.pattern() }))?,
            false => out.write_all(inert(to_fluent(phrase, spelling)).as_bytes())?,
        }
    }
    Ok(Exit::Done)
}
