//! Writes the files that commands make, without losing what was there.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use puzzlewright::persistence::{FileStorage, Storage};

/// Refuses to write over one of the command's own inputs.
pub fn keep_apart<'a>(target: &Path, inputs: impl IntoIterator<Item = &'a PathBuf>) -> Result<()> {
    let resolved = |path: &Path| fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let is_input = target != "-" && inputs.into_iter().any(|it| resolved(it) == resolved(target));
    ensure!(!is_input, "{} is already in use here; write to another file", target.display());
    Ok(())
}

/// An empty file, to be written bit by bit. One that is there is kept as `FILE.bak`.
pub fn create(path: &Path) -> Result<File> {
    let created = back_up(path).and_then(|()| File::create(path));
    created.with_context(|| format!("cannot write {}", path.display()))
}

/// Writes a whole file or nothing. One that is there is kept as `FILE.bak`.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || -> Result<()> {
        // A link, a device or a pipe is written through, never replaced.
        if fs::symlink_metadata(path).is_ok_and(|found| !found.is_file()) {
            return Ok(back_up(path).and_then(|()| fs::write(path, bytes))?);
        }
        let name = path.to_str().context("its name is not Unicode")?;
        let scratch = format!("{name}.tmp");
        FileStorage.write(&scratch, bytes)?;
        back_up(path)?;
        Ok(FileStorage.rename(&scratch, name)?)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

fn back_up(path: &Path) -> io::Result<()> {
    if fs::metadata(path).is_ok_and(|old| old.is_file() && old.len() > 0) {
        fs::copy(path, path.with_added_extension("bak"))?;
    }
    Ok(())
}
