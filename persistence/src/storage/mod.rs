//! Where bytes are kept.

mod files;

use std::collections::BTreeMap;
use std::io;

pub use files::FileStorage;

/// Ends the name under which a file is written, before it takes its own.
pub const SCRATCH: &str = ".tmp";

/// Keeps other writers out until it is dropped.
pub type Lock = Box<dyn Send>;

/// The few things that a [`Store`](crate::Store) needs from a platform.
pub trait Storage {
    /// The bytes under `name`, if there are any. It may stop one byte past
    /// [`MAX_FILE_BYTES`](crate::MAX_FILE_BYTES).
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
