//! Writes the files that commands make, without harming any other.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use puzzlewright_engine::persistence::{FileStorage, Format, Lock, Save, Storage};
use same_file::Handle;

/// What writing `FILE` may also write, as `FILE.bak` and so on.
const COMPANIONS: [&str; 2] = ["bak", "tmp"];
/// Enough of a file to tell what it is.
const OPENING_BYTES: u64 = 64 << 10;

/// Refuses outputs that would harm a save, one of the command's inputs, or each other.
pub fn check<'a>(
    outputs: impl IntoIterator<Item = &'a PathBuf>,
    inputs: impl IntoIterator<Item = &'a PathBuf>,
) -> Result<()> {
    let (outputs, inputs) = (Vec::from_iter(outputs), Vec::from_iter(inputs));
    for (at, &output) in outputs.iter().enumerate() {
        let others = outputs[..at].iter().chain(&outputs[at + 1..]).copied();
        if output == "-" {
            ensure!(others.clone().all(|it| it != "-"), "only one output can be `-`");
            continue;
        }
        keep_apart(output, inputs.iter().copied().chain(others.filter(|it| *it != "-")))?;
        for path in [output.clone(), output.with_added_extension("bak")] {
            let is_save = opening(&path).is_some_and(|bytes| Save::recognises(&bytes));
            ensure!(!is_save, "{} is a save; write to another file", path.display());
        }
    }
    Ok(())
}

/// Refuses to write `output` if that would change one of `others`.
pub fn keep_apart<'a>(output: &Path, others: impl IntoIterator<Item = &'a PathBuf>) -> Result<()> {
    let companions = COMPANIONS.map(|extension| output.with_added_extension(extension));
    for other in others {
        let name = output.display();
        ensure!(!is_same(output, other), "{name} is already in use here; write to another file");
        ensure!(
            !companions.iter().any(|companion| is_same(companion, other)),
            "writing {name} would replace {}; write to another file",
            other.display()
        );
    }
    Ok(())
}

/// Whether writing `output` changes `other`, which may be standard input.
fn is_same(output: &Path, other: &Path) -> bool {
    let handle = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok())?;
    if !output.exists() {
        return FileStorage::destination(output).ok() == FileStorage::destination(other).ok();
    }
    let other = if other == "-" { Handle::stdin().ok() } else { handle(other) };
    other.is_some() && handle(output) == other
}

/// The first bytes of a file, if it is one and has any.
fn opening(path: &Path) -> Option<Vec<u8>> {
    let (file, mut bytes) = (path.is_file().then(|| File::open(path))?.ok()?, Vec::new());
    file.take(OPENING_BYTES).read_to_end(&mut bytes).ok().filter(|&count| count > 0)?;
    Some(bytes)
}

/// Refuses to add events to a file that holds something else.
pub fn check_log(path: &Path) -> Result<()> {
    // A crash may have torn the first line, and another release may have written it.
    let is_log = |bytes: Vec<u8>| {
        let start = bytes.trim_ascii().split(|&byte| byte == b'\n').next().unwrap_or_default();
        start.iter().zip(br#"{"v":"#).all(|(found, expected)| found == expected)
            || puzzlewright_engine::telemetry::read(&bytes[..]).any(|record| record.is_ok())
    };
    let name = path.display();
    ensure!(opening(path).is_none_or(is_log), "{name} is no file of events; write to another file");
    Ok(())
}

/// The file system, for a session whose saves must spare the files that its command is writing.
pub struct GuardedStorage(pub Vec<PathBuf>);

impl Storage for GuardedStorage {
    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        FileStorage.read(name)
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        FileStorage.write(name, bytes)
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        FileStorage.rename(from, to)
    }

    fn lock(&mut self, name: &str) -> io::Result<Lock> {
        keep_apart(name.as_ref(), &self.0).map_err(io::Error::other)?;
        FileStorage.lock(name)
    }
}

/// An empty file, to be written bit by bit. One that is there is kept as `FILE.bak`.
pub fn create(path: &Path) -> Result<File> {
    let created = back_up(path).and_then(|()| File::create(path));
    created.with_context(|| format!("cannot write {}", path.display()))
}

/// Writes a whole file or nothing. One that is there is kept as `FILE.bak`.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || -> Result<()> {
        // A device or a pipe is written through, never replaced.
        if path.exists() && !path.is_file() {
            return Ok(File::create(path)?.write_all(bytes)?);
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
