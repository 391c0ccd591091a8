//! `init`: asks six things about a game, and writes its profile.

use std::fs::OpenOptions;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use puzzlewright_engine::difficulty::Genre;
use puzzlewright_engine::protocol::GameProfile;
use serde_json::{Map, Value, json};

use super::game_files;
use crate::exit::Exit;
use crate::output::{Output, complain, inert};

#[derive(clap::Args)]
pub struct Args {
    /// adventure, dungeon-crawler, escape-room or puzzle-platformer
    #[arg(long)]
    kind: Option<String>,
    /// Genres to favour, with commas between
    #[arg(long)]
    genres: Option<String>,
    /// children, teens or adults
    #[arg(long)]
    age: Option<String>,
    /// new, casual or expert
    #[arg(long)]
    skill: Option<String>,
    /// required, mixed or optional
    #[arg(long)]
    puzzles: Option<String>,
    /// generous, offered, companion, on-request or paid
    #[arg(long)]
    hints: Option<String>,
    /// Any of colorblind, low-vision, deaf, more-time and no-timer, with commas between
    #[arg(long)]
    accessibility: Option<String>,
    /// Where to write it
    #[arg(long, default_value = "profile.toml")]
    out: PathBuf,
    /// Replace a file that is already there
    #[arg(long)]
    force: bool,
}

pub fn run(args: &Args, out: &mut Output) -> Result<Exit> {
    let is_json = out.wants_json()?;
    anyhow::ensure!(
        args.force || !args.out.exists(),
        "{} is already there; `--force` replaces it",
        args.out.display()
    );
    let genres = Genre::ALL.map(|genre| genre.to_string()).join(", ");
    let questions = [
        (
            "kind",
            &args.kind,
            "What kind of game is it?",
            "adventure, dungeon-crawler, escape-room, puzzle-platformer",
        ),
        ("genres", &args.genres, "Which genres of puzzle should it favour?", &genres),
        ("age", &args.age, "How old are its players?", "children, teens, adults"),
        ("skill", &args.skill, "And how used to puzzles?", "new, casual, expert"),
        ("puzzles", &args.puzzles, "Must its puzzles be faced?", "required, mixed, optional"),
        (
            "hints",
            &args.hints,
            "How should hints be given?",
            "generous, offered, companion, on-request, paid",
        ),
        (
            "accessibility",
            &args.accessibility,
            "What do its players need?",
            "colorblind, low-vision, deaf, more-time, no-timer",
        ),
    ];
    let (defaults, mut answers, mut text) =
        (json!(GameProfile::default()), Map::new(), String::new());
    for (key, flag, question, choices) in questions {
        let answer = match flag {
            Some(typed) => understand(key, typed, &defaults[key])?,
            None if io::stdin().is_terminal() => {
                ask(key, &format!("{question} ({choices})"), &defaults[key])?
            }
            None => defaults[key].clone(),
        };
        text += &format!("# {question} ({choices})\n{key} = {answer}\n\n");
        answers.insert(key.into(), answer);
    }

    crate::writing::check([&args.out], [])?;
    let file = OpenOptions::new()
        .write(true)
        .truncate(true)
        .create(true)
        .create_new(!args.force)
        .open(&args.out);
    let written = file.and_then(|mut file| writeln!(file, "{}", text.trim_end()));
    written.with_context(|| format!("cannot write {}", args.out.display()))?;
    if is_json {
        out.json(&answers)?;
    } else {
        let path = inert(args.out.display());
        writeln!(out, "Wrote {path}. Try it with:\n\n  puzzlewright play --profile {path}")?;
    }
    Ok(Exit::Done)
}

/// Asks until the answer makes sense.
fn ask(key: &str, question: &str, default: &Value) -> Result<Value> {
    loop {
        eprint!("{question}\n[{}] ", default.as_str().unwrap_or("none"));
        let mut typed = String::new();
        io::stdin().read_line(&mut typed)?;
        match understand(key, &typed, default) {
            Ok(answer) => return Ok(answer),
            Err(error) => complain(error),
        }
    }
}

/// An answer as a person types it, as "Escape room" or "logic, word", in the form that a profile has.
fn understand(key: &str, typed: &str, default: &Value) -> Result<Value> {
    let name = |words: &str| words.to_lowercase().split_whitespace().collect::<Vec<_>>().join("-");
    let answer = match name(typed) {
        nothing if nothing.is_empty() || nothing == "none" && default.is_array() => default.clone(),
        _ if default.is_array() => typed.split(',').map(name).filter(|it| !it.is_empty()).collect(),
        name => name.into(),
    };
    game_files::typed::<GameProfile>(json!({ key: answer })).map(|_| answer)
}
