//! Writes the files that commands make, without losing what was there.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use puzzlewright::persistence::{FileStorage, Storage};

/// Refuses to write over one of the command's own inputs.
pub fn keep_apart<'a>(target: &Path, inputs: impl IntoIterator<Item = &'a PathBuf>) -> Result<()> {
    let Ok(real) = fs::canonicalize(target) else { return Ok(()) };
    let is_input = inputs.into_iter().flat_map(fs::canonicalize).any(|input| input == real);
    ensure!(!is_input, "{} is also an input; write to another file", target.display());
    Ok(())
}

/// Writes a whole file or nothing. A different file that is there is kept as `FILE.bak`.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || -> Result<()> {
        // A device or a pipe is written to, never replaced.
        if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
            return Ok(fs::write(path, bytes)?);
        }
        let name = path.to_str().context("its name is not Unicode")?;
        let scratch = format!("{name}.tmp");
        FileStorage.write(&scratch, bytes)?;
        if fs::metadata(path).is_ok_and(|old| old.len() > 0) && fs::read(path)? != bytes {
            fs::copy(path, format!("{name}.bak"))?;
        }
        Ok(FileStorage.rename(&scratch, name)?)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
