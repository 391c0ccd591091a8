//! Builds the word pack: `puzzlewright-pack-tool SCOWL_DIR WORDNET_DIR CUSS_INDEX_JS OUT`.
//! The same sources always give the same bytes.

mod clues;
#[path = "../../../src/layout.rs"]
mod layout;
mod lists;
mod wordnet;
mod writer;

use std::error::Error;
use std::path::{Path, PathBuf};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let paths: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [scowl, wordnet, cuss, out] = &paths[..] else {
        return Err("give SCOWL_DIR WORDNET_DIR CUSS_INDEX_JS OUT".into());
    };
    let lists = lists::Lists::read(scowl, cuss)?;
    let entries = clues::entries(&lists, &wordnet::WordNet::read(wordnet)?);
    let bytes = writer::pack(&lists, &entries);
    let known = lists.known().count();
    eprintln!("{} clued words, {known} known, {} bytes", entries.len(), bytes.len());
    Ok(std::fs::write(out, bytes)?)
}

/// A file's text. Bytes that are not UTF-8 occur only in words that the pack leaves out.
fn read(path: &Path) -> Result<String> {
    let bytes = std::fs::read(path).map_err(|error| format!("{}: {error}", path.display()))?;
    Ok(String::from_utf8_lossy(&bytes).into())
}
