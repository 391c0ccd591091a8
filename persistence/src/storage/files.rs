//! Storage in the file system.

use std::fs::{self, File};
use std::io::ErrorKind::{CrossesDevices, InvalidInput, NotFound, Unsupported};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Condvar, Mutex, PoisonError};

use super::{Lock, SCRATCH, Storage};
use crate::MAX_FILE_BYTES;

/// As many as Linux follows.
const MAX_LINKS: usize = 40;

/// The file system, where a name is a path.
///
/// A symbolic link stays a link: what it leads to is replaced. `NAME.tmp` is made with the
/// permissions of `NAME`, so a private save and each copy of it stay private.
#[derive(Clone, Copy, Debug, Default)]
pub struct FileStorage;

impl FileStorage {
    /// Where writing to `path` would put the bytes, even if no file is there yet. Two paths to one
    /// place give the same result.
    pub fn destination(path: impl AsRef<Path>) -> io::Result<PathBuf> {
        let mut path = path.as_ref().to_path_buf();
        for _ in 0..MAX_LINKS {
            let Ok(target) = fs::read_link(&path) else {
                let folder = fs::canonicalize(folder_of(&path)).ok();
                return Ok(folder
                    .zip(path.file_name())
                    .map(|(it, name)| it.join(name))
                    .unwrap_or(path));
            };
            path = folder_of(&path).join(target);
        }
        Err(io::Error::other("its links go round in a circle"))
    }
}

impl Storage for FileStorage {
    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match fs::metadata(name) {
            Err(error) if error.kind() == NotFound => return Ok(None),
            // A device or a pipe must be neither waited on nor moved aside.
            Ok(found) if !found.is_file() => return Err(io::Error::other("it is not a file")),
            _ => {}
        }
        let mut bytes = Vec::new();
        File::open(name)?.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(Some(bytes))
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        match name.strip_suffix(SCRATCH) {
            Some(original) => write_scratch(name.as_ref(), bytes, original.as_ref()),
            None => fill(File::create(name)?, bytes),
        }
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        let to = Self::destination(to)?;
        match fs::rename(from, &to) {
            // A link has led to another disk, so the bytes go there first.
            Err(error) if error.kind() == CrossesDevices => {
                let scratch = to.with_added_extension("tmp");
                write_scratch(&scratch, &fs::read(from)?, from.as_ref())?;
                fs::rename(scratch, &to)?;
                fs::remove_file(from)?;
            }
            renamed => renamed?,
        }
        // Only Unix can open a folder, and only there does a rename need it synced. Some file
        // systems, such as Android's shared storage, cannot sync one.
        match cfg!(unix).then(|| File::open(folder_of(&to))?.sync_all()) {
            Some(Err(error)) if ![InvalidInput, Unsupported].contains(&error.kind()) => Err(error),
            _ => Ok(()),
        }
    }

    fn lock(&mut self, name: &str) -> io::Result<Lock> {
        lock_with(name, File::lock)
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn fill(mut file: File, bytes: &[u8]) -> io::Result<()> {
    file.write_all(bytes)?;
    file.sync_all()
}

fn write_scratch(path: &Path, bytes: &[u8], original: &Path) -> io::Result<()> {
    // What a crash left may be read-only, and a link must not be written through.
    fs::remove_file(path)
        .or_else(|error| if error.kind() == NotFound { Ok(()) } else { Err(error) })?;
    let file = File::create_new(path)?;
    if let Some(original) = fs::metadata(original).ok().filter(|_| cfg!(unix))
        && original.permissions() != file.metadata()?.permissions()
    {
        file.set_permissions(original.permissions())?;
    }
    fill(file, bytes)
}

fn lock_with(name: &str, lock: fn(&File) -> io::Result<()>) -> io::Result<Lock> {
    if fs::metadata(name).is_ok_and(|found| !found.is_file())
        || Path::new(name).file_name().is_none()
    {
        return Err(io::Error::other("it is not a file"));
    }
    fs::create_dir_all(folder_of(name.as_ref()))?;
    let path = FileStorage::destination(name)?.with_added_extension("lock");
    // Windows cannot lock a file that is open only for appending.
    let file = File::options().create(true).write(true).truncate(false).open(&path)?;
    match lock(&file) {
        // Android, where one process has an app's files to itself.
        Err(error) if error.kind() == Unsupported => Ok(Box::new(ProcessLock::wait_for(path))),
        locked => locked.map(|()| Box::new(file) as Lock),
    }
}

/// Keeps the threads of this process apart, where the system has no file locks.
struct ProcessLock(PathBuf);

static HELD: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
static RELEASED: Condvar = Condvar::new();

impl ProcessLock {
    fn wait_for(path: PathBuf) -> Self {
        let held = HELD.lock().unwrap_or_else(PoisonError::into_inner);
        let held = RELEASED.wait_while(held, |held| held.contains(&path));
        held.unwrap_or_else(PoisonError::into_inner).push(path.clone());
        Self(path)
    }
}

impl Drop for ProcessLock {
    fn drop(&mut self) {
        HELD.lock().unwrap_or_else(PoisonError::into_inner).retain(|path| *path != self.0);
        RELEASED.notify_all();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn writers_take_turns_where_the_system_has_no_file_locks() {
        let folder = tempfile::tempdir().unwrap();
        let (name, writer) = (folder.path().join("slot").display().to_string(), Mutex::new(()));
        let write = || {
            for _ in 0..200 {
                let _lock = lock_with(&name, |_| Err(Unsupported.into())).unwrap();
                let _alone = writer.try_lock().unwrap();
                std::thread::yield_now();
            }
        };
        std::thread::scope(|scope| drop([scope.spawn(write), scope.spawn(write)]));
    }

    #[test]
    fn the_lock_file_is_not_opened_for_appending() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("slot.lock"), "ab").unwrap();
        lock_with(folder.path().join("slot").to_str().unwrap(), |mut file| file.write_all(b"x"))
            .unwrap();
        assert_eq!(fs::read(folder.path().join("slot.lock")).unwrap(), b"xb");
    }
}
