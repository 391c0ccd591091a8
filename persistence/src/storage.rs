//! Where bytes are kept.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use crate::MAX_FILE_BYTES;

/// Keeps other writers out until it is dropped.
pub type Lock = Box<dyn Send>;

/// The few things that a [`Store`](crate::Store) needs from a platform.
pub trait Storage {
    /// The bytes under `name`, if there are any. It may stop one byte past [`MAX_FILE_BYTES`].
    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Writes durably. A failure may leave any part written.
    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// Replaces `to` with `from`, durably, and wholly or not at all.
    fn rename(&mut self, from: &str, to: &str) -> io::Result<()>;

    /// Waits until nobody else is writing `name`. Storage that has one writer needs no lock.
    fn lock(&mut self, _name: &str) -> io::Result<Lock> {
        Ok(Box::new(()))
    }
}

impl<S: Storage + ?Sized> Storage for Box<S> {
    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        (**self).read(name)
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        (**self).write(name, bytes)
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        (**self).rename(from, to)
    }

    fn lock(&mut self, name: &str) -> io::Result<Lock> {
        (**self).lock(name)
    }
}

/// The file system, where a name is a path.
#[derive(Clone, Copy, Debug, Default)]
pub struct FileStorage;

fn folder_of(name: &str) -> &Path {
    Path::new(name)
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

impl Storage for FileStorage {
    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match fs::metadata(name) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            // A device or a pipe must be neither waited on nor moved aside.
            Ok(found) if !found.is_file() => return Err(io::Error::other("it is not a file")),
            _ => {}
        }
        let mut bytes = Vec::new();
        File::open(name)?.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(Some(bytes))
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let mut file = File::create(name)?;
        file.write_all(bytes)?;
        file.sync_all()
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(from, to)?;
        // Only Unix can open a folder, and only there does a rename need it synced.
        if cfg!(unix) { File::open(folder_of(to))?.sync_all() } else { Ok(()) }
    }

    fn lock(&mut self, name: &str) -> io::Result<Lock> {
        if fs::metadata(name).is_ok_and(|found| !found.is_file())
            || Path::new(name).file_name().is_none()
        {
            return Err(io::Error::other("it is not a file"));
        }
        fs::create_dir_all(folder_of(name))?;
        let file = File::options().create(true).append(true).open(format!("{name}.lock"))?;
        file.lock()?;
        Ok(Box::new(file))
    }
}

/// Storage that lasts as long as the value does.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MemoryStorage(pub BTreeMap<String, Vec<u8>>);

impl Storage for MemoryStorage {
    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.0.get(name).cloned())
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.0.insert(name.into(), bytes.into());
        Ok(())
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        let bytes = self.0.remove(from).ok_or(io::ErrorKind::NotFound)?;
        self.write(to, &bytes)
    }
}
