//! What commands take in from outside.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use puzzlewright_engine::puzzles::catalogue::{Catalogue, Entry};
use puzzlewright_engine::puzzles::kit::solver::content_lines;
use puzzlewright_engine::puzzles::{Puzzle, ReadError};
use puzzlewright_engine::{Seed, Tier, fresh_seed};

use crate::png_grid;

pub const MAX_FILE_BYTES: u64 = 64 << 20;
/// Readers keep something for each line and each field, so these two bound their memory.
const MAX_LINES: usize = 1_000_000;
const MAX_LINE_BYTES: usize = 1 << 20;

/// UTF-8, or whatever a byte-order mark says.
pub fn decoded(bytes: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding_rs::UTF_8))
        .bom_override(true)
        .build(bytes)
}

/// A file, or for `-` standard input.
fn source(path: &Path) -> io::Result<Box<dyn Read>> {
    Ok(if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}

/// Runs `read`, and names the file in any error.
fn reading<T>(path: &Path, read: impl FnOnce() -> Result<T>) -> Result<T> {
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// A file, or for `-` standard input, [`decoded`].
pub fn open(path: &Path) -> Result<impl Read + use<>> {
    reading(path, || Ok(decoded(source(path)?)))
}

/// All that [`open`] gives, however long its lines.
pub fn read_whole(path: &Path) -> Result<Vec<u8>> {
    reading(path, || whole(decoded(source(path)?)))
}

/// The text of a file, or for `-` of standard input.
pub fn read_text(path: &Path) -> Result<String> {
    reading(path, || text(decoded(source(path)?)))
}

/// Every puzzle in a file, whether it is binary or text. A PNG is cut into `cells` along its longer side.
pub fn read_puzzles(
    path: &Path,
    entry: &Entry,
    cells: Option<usize>,
) -> Result<Vec<Result<Puzzle, ReadError>>> {
    reading(path, || {
        let bytes = whole(source(path)?)?;
        if bytes.starts_with(png_grid::SIGNATURE) {
            let puzzle = entry.import(&png_grid::to_non(&bytes, cells)?).ok();
            let id = entry.facts().id;
            return Ok(vec![Ok(
                puzzle.with_context(|| format!("this picture makes no {id} puzzle"))?
            )]);
        }
        entry.read_binary(&bytes).map_or_else(|| Ok(entry.read(&text(decoded(&bytes[..]))?)), Ok)
    })
}

/// The puzzles in a file that has a share code of any template on each line.
pub fn read_codes(path: &Path, catalogue: &Catalogue) -> Result<Vec<Puzzle>> {
    let (text, name) = (read_text(path)?, path.display());
    let open = |(line, code)| catalogue.open(code).with_context(|| format!("{name}, line {line}"));
    let puzzles = content_lines(&text).map(open).collect::<Result<Vec<_>>>()?;
    ensure!(!puzzles.is_empty(), "{name} holds no share code");
    Ok(puzzles)
}

pub fn tier(text: &str) -> Result<Tier> {
    Ok(Tier::try_from(text.parse::<i64>().context("a tier is a whole number from 1 to 10")?)?)
}

/// The seed that was typed, or else a fresh one.
pub fn seed(typed: Option<&str>) -> Seed {
    typed.map_or_else(fresh_seed, Seed::from)
}

fn whole(source: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MAX_FILE_BYTES, "it is over the limit of 64 MiB");
    Ok(bytes)
}

fn text(decoded: impl Read) -> Result<String> {
    let text = String::from_utf8(whole(decoded)?)?;
    for (number, line) in (1..).zip(text.lines().flat_map(|line| line.split('\r'))) {
        ensure!(number <= MAX_LINES, "it is over the limit of a million lines");
        ensure!(line.len() <= MAX_LINE_BYTES, "line {number} is over the limit of 1 MiB");
    }
    Ok(text)
}

/// A game's own words.
pub fn read_pack(path: &Path) -> Result<std::sync::Arc<dyn puzzlewright_gen::kit::word::OwnWords>> {
    let pack = puzzlewright_gen::read_pack(&read_text(path)?);
    pack.with_context(|| format!("cannot use {}", path.display()))
}
