//! What commands take in from outside: files, and randomness.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use puzzlewright_engine::puzzles::catalogue::Entry;
use puzzlewright_engine::puzzles::{Puzzle, ReadError};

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

/// A file, or for `-` standard input, [`decoded`].
pub fn open(path: &Path) -> io::Result<impl Read> {
    source(path).map(decoded)
}

/// All that [`open`] gives, however long its lines.
pub fn read_whole(path: &Path) -> Result<Vec<u8>> {
    whole(open(path)?)
}

/// The text of a file, or for `-` of standard input.
pub fn read_text(path: &Path) -> Result<String> {
    let read = || text(open(path)?);
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// Every puzzle in a file, whether it is binary or text.
pub fn read_puzzles(path: &Path, entry: &Entry) -> Result<Vec<Result<Puzzle, ReadError>>> {
    let read = || -> Result<_> {
        let bytes = whole(source(path)?)?;
        entry.read_binary(&bytes).map_or_else(|| Ok(entry.read(&text(decoded(&bytes[..]))?)), Ok)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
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
