//! The public sets under `PUZZLEWRIGHT_DATA`, as items of one line each.

use std::path::PathBuf;

use anyhow::{Context, Error, Result};
use puzzlewright_gen::{Rng, catalogue};
use puzzlewright_solver::nonogram::Nonogram;

fn path(name: &str) -> Result<PathBuf> {
    let folder = std::env::var_os("PUZZLEWRIGHT_DATA");
    Ok(PathBuf::from(folder.context("PUZZLEWRIGHT_DATA must name the public sets")?).join(name))
}

pub fn text(name: &str) -> Result<String> {
    std::fs::read_to_string(path(name)?).with_context(|| format!("reading {name}"))
}

/// The puzzles in a file that lies in the folder named for their template.
pub fn puzzles(name: &str) -> Result<Vec<String>> {
    let entry = catalogue::find(name.split('/').next().unwrap_or(name))?;
    let each = entry
        .read(&text(name)?)
        .into_iter()
        .map(|puzzle| Ok(puzzle?.text().context("no text form")?.trim_end().replace('\n', "|")));
    each.collect()
}

pub fn nonogram_files() -> Result<Vec<String>> {
    let name = |file: std::fs::DirEntry| format!("nonogram/{}", file.file_name().display());
    let mut names: Vec<_> = path("nonogram")?.read_dir()?.flatten().map(name).collect();
    names.sort();
    Ok(names)
}

pub fn nonograms() -> Result<Vec<String>> {
    Ok(nonogram_files()?.iter().map(|name| puzzles(name)).collect::<Result<Vec<_>>>()?.concat())
}

/// The clues of 20×20 pictures in which each cell is painted at the toss of a coin.
pub fn random_nonograms() -> Result<Vec<String>> {
    let mut rng = Rng::new(0.into());
    let each = (0..300).map(|_| {
        let picture: Vec<u8> = (0..400).map(|_| rng.chance(50).into()).collect();
        Ok(Nonogram::of_picture(20, 20, &picture).map_err(Error::msg)?.to_string())
    });
    each.collect()
}

pub fn crossword(name: &str) -> Result<Vec<String>> {
    Ok(vec![text(name)?.split_whitespace().collect::<Vec<_>>().join("/")])
}
