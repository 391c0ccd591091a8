//! `save`: checks, shows and migrates save files.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use puzzlewright_engine::persistence::{Error, FileStorage, Format, Opened, Save, Store};
use puzzlewright_engine::protocol::{Answer, Bytes, ErrorKind, Notice, Request};
use puzzlewright_engine::puzzles::catalogue::Catalogue;
use puzzlewright_engine::{Engine, Executor, Options};
use serde_json::{Value, json};
use walkdir::WalkDir;

use crate::exit::Exit;
use crate::output::{Output, complain, inert};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Say what each file is and what a migration would change, and change nothing
    Check {
        /// Files, or folders to walk
        #[arg(required = true)]
        paths: Vec<PathBuf>,
    },
    /// Print what a save holds
    Show { file: PathBuf },
    /// Write a save in the current version, and keep the original
    Migrate {
        file: PathBuf,
        /// Where to write it [default: in place, with the original as FILE.v0]
        #[arg(long, value_name = "FILE")]
        out: Option<PathBuf>,
    },
}

pub fn run(command: &Command, catalogue: &Catalogue, out: &mut Output) -> Result<Exit> {
    let open =
        |file: &Path| inspect(file).map_err(|cause| anyhow!("{} is {cause}", file.display()));
    match command {
        Command::Check { paths } => check(paths, catalogue, out),
        Command::Show { file } => show(&open(file)?, out),
        Command::Migrate { file, out: target } => {
            migrate(file, target.as_deref().unwrap_or(file), &open(file)?, out)
        }
    }
}

fn name(path: &Path) -> std::io::Result<&str> {
    path.to_str().ok_or_else(|| std::io::Error::other("its name is not Unicode"))
}

fn inspect(path: &Path) -> Result<Opened<Save>, Error> {
    Store::new(FileStorage).inspect(name(path)?)
}

fn check(paths: &[PathBuf], catalogue: &Catalogue, out: &mut Output) -> Result<Exit> {
    let mut exit = Exit::Done;
    // In a folder, a writer's scratch files are no saves and never were.
    let is_save = |entry: &walkdir::DirEntry| {
        let is_scratch = entry.path().extension().is_some_and(|it| it == "lock" || it == "tmp");
        !entry.path().is_dir() && (entry.depth() == 0 || !is_scratch)
    };
    let entries = paths.iter().flat_map(|path| WalkDir::new(path).sort_by_file_name());
    for entry in entries.filter(|entry| entry.as_ref().map_or(true, is_save)) {
        let checked = entry
            .map_err(anyhow::Error::from)
            .and_then(|entry| Ok((verdict(entry.path(), catalogue)?, entry.into_path())));
        let Ok(((status, details), path)) = checked.inspect_err(|error| complain(error)) else {
            exit = Exit::BadInput;
            continue;
        };
        if ["damaged", "newer"].contains(&status) {
            exit = exit.max(Exit::CheckFailed);
        }
        if out.wants_json()? {
            out.json(
                &json!({ "path": path.to_string_lossy(), "status": status, "details": details }),
            )?;
        } else {
            writeln!(out, "{status:<9}{}", inert(path.display()))?;
            details.iter().try_for_each(|detail| writeln!(out, "           {}", inert(detail)))?;
        }
    }
    Ok(exit)
}

/// A file's status, and what a migration would change or what is wrong.
fn verdict(path: &Path, catalogue: &Catalogue) -> Result<(&'static str, Vec<String>)> {
    Ok(match inspect(path) {
        Ok(opened) => try_loading(opened, catalogue)?,
        Err(Error::Damaged(cause)) => ("damaged", vec![cause]),
        Err(newer @ Error::Newer { .. }) => ("newer", vec![newer.to_string()]),
        Err(cause) => bail!("{} is {cause}", path.display()),
    })
}

/// A sound envelope is not enough: an engine must be able to use what is in it.
fn try_loading(
    Opened { value, version, changes }: Opened<Save>,
    catalogue: &Catalogue,
) -> Result<(&'static str, Vec<String>)> {
    let mut engine = Engine::new(Options {
        catalogue: catalogue.clone(),
        executor: Executor::Inline,
        ..Options::default()
    });
    let reply = engine.ask(Request::LoadBytes { bytes: Bytes(value.to_bytes()?) });
    if let Answer::Error { error } = reply.answer {
        return Ok(("damaged", vec![error]));
    }
    let (mut status, mut details) =
        (if version == Save::VERSION { "current" } else { "migrates" }, changes);
    for notice in reply.events {
        let (part, kind, cause) = match notice {
            Notice::Unread { part, kind, cause } => (part, Some(kind), cause),
            Notice::Carried { puzzle, cause } => (format!("puzzle {puzzle}"), None, cause),
            _ => continue,
        };
        // A name that this command lacks may be one of the game's own.
        status = match kind {
            Some(ErrorKind::Damaged) => "damaged",
            Some(ErrorKind::Newer) if status != "damaged" => "newer",
            _ => status,
        };
        details.push(format!("{part}: {cause}"));
    }
    Ok((status, details))
}

fn show(Opened { value: save, version, .. }: &Opened<Save>, out: &mut Output) -> Result<Exit> {
    let shown = json!({
        "version": version,
        "difficulty": save.preset,
        "best_seconds": save.best_seconds,
        "gold": save.gold,
        "extra": serde_json::from_str(&save.extra).unwrap_or_else(|_| Value::from(&*save.extra)),
        "level": save.setting.as_ref().map(|setting| &setting.level),
        "locked": save.setting.as_ref().is_some_and(|setting| setting.locked),
        "assists": save.assists,
        "puzzles": save.puzzles.iter().map(|puzzle| &puzzle.code).collect::<Vec<_>>(),
    });
    if out.wants_json()? {
        out.json(&shown)?;
    } else {
        for (key, value) in
            shown.as_object().into_iter().flatten().filter(|(_, value)| !value.is_null())
        {
            writeln!(
                out,
                "{key:<14}{}",
                inert(value.as_str().map_or(value.to_string(), String::from))
            )?;
        }
    }
    Ok(Exit::Done)
}

fn migrate(file: &Path, target: &Path, opened: &Opened<Save>, out: &mut Output) -> Result<Exit> {
    let is_json = out.wants_json()?;
    if FileStorage::destination(target)? != FileStorage::destination(file)? {
        crate::writing::keep_apart(target, [&file.to_path_buf()])?;
    }
    if opened.version != Save::VERSION || target != file {
        let written = Store::new(FileStorage).save(name(target)?, &opened.value);
        written.with_context(|| format!("cannot write {}", target.display()))?;
    }
    if is_json {
        out.json(&json!({ "path": target.to_string_lossy(), "status": "current", "from_version": opened.version, "details": opened.changes }))?;
    } else {
        writeln!(out, "{} is in version {}", inert(target.display()), Save::VERSION)?;
        opened.changes.iter().try_for_each(|change| writeln!(out, "  {}", inert(change)))?;
    }
    Ok(Exit::Done)
}
