//! Saving and loading so that a crash at any moment leaves the old save or the new one.

use crate::storage::SCRATCH;
use crate::{Error, Format, Opened, Storage};

const MAX_SET_ASIDE: u32 = 1_000;

/// Reads and writes any [`Format`] in some [`Storage`].
///
/// Beside `NAME` it keeps `NAME.bak`, the generation before; `NAME.v0` and the like, the last file
/// of an older version; and `NAME.damaged`, a save that it found damaged.
#[derive(Clone, Debug, Default)]
pub struct Store<S> {
    storage: S,
}

/// The result of a load.
#[derive(Debug)]
pub struct Loaded<T> {
    /// The value, in its current form.
    pub value: T,
    /// Set when this is the generation before the latest: what was wrong with the latest.
    pub fell_back: Option<Error>,
}

impl<S: Storage> Store<S> {
    /// A store over `storage`.
    pub const fn new(storage: S) -> Self {
        Self { storage }
    }

    /// The storage itself.
    pub const fn storage(&mut self) -> &mut S {
        &mut self.storage
    }

    /// What is under `name` itself, with no falling back.
    pub fn inspect<T: Format>(&mut self, name: &str) -> Result<Opened<T>, Error> {
        T::from_bytes(&self.storage.read(name)?.ok_or(Error::Missing)?)
    }

    /// The latest sound save. It changes nothing in storage.
    pub fn load<T: Format>(&mut self, name: &str) -> Result<Loaded<T>, Error> {
        match self.inspect(name) {
            Ok(Opened { value, .. }) => Ok(Loaded { value, fell_back: None }),
            Err(cause @ Error::Damaged(_)) => match self.inspect(&format!("{name}.bak")) {
                Ok(Opened { value, .. }) => {
                    tracing::warn!(name, %cause, "loaded the save before the latest");
                    Ok(Loaded { value, fell_back: Some(cause) })
                }
                Err(_) => Err(cause),
            },
            Err(error) => Err(error),
        }
    }

    /// Replaces the save under `name`, unless a newer release wrote it, or it is no save at all.
    pub fn save<T: Format>(&mut self, name: &str, value: &T) -> Result<(), Error> {
        let bytes = value.to_bytes()?;
        // Looking before the lock leaves no lock file beside a file that is no save.
        self.replaceable::<T>(name)?;
        let _lock = self.storage.lock(name)?;
        let scratch = format!("{name}{SCRATCH}");
        if let Some(old) = self.replaceable::<T>(name)? {
            match T::from_bytes(&old) {
                Ok(Opened { version, .. }) => {
                    if version < T::VERSION {
                        let original = self.unused(&format!("{name}.v{version}"))?;
                        self.replace(&original, &old, &scratch)?;
                    }
                    self.replace(&format!("{name}.bak"), &old, &scratch)?;
                }
                // The name never goes missing: an oversized file cannot be copied, so it is refused.
                Err(Error::Damaged(_)) if old.len() <= crate::MAX_FILE_BYTES => {
                    let aside = self.unused(&format!("{name}.damaged"))?;
                    self.replace(&aside, &old, &scratch)?;
                }
                Err(error) => return Err(error),
            }
        }
        self.replace(name, &bytes, &scratch)
    }

    /// What is under `name`, if that is a save, whether sound or damaged.
    fn replaceable<T: Format>(&mut self, name: &str) -> Result<Option<Vec<u8>>, Error> {
        let Some(old) = self.storage.read(name)? else { return Ok(None) };
        // Damage can leave anything in a file. The generation before then shows what it was.
        let is_save = old.iter().all(|&byte| byte == 0)
            || T::recognises(&old)
            || !matches!(T::from_bytes(&old), Err(Error::Damaged(_)))
            || self.inspect::<T>(&format!("{name}.bak")).is_ok();
        let refusal =
            || Error::Unstorable("the file that is there is no save, and is left alone".into());
        is_save.then_some(Some(old)).ok_or_else(refusal)
    }

    fn replace(&mut self, name: &str, bytes: &[u8], scratch: &str) -> Result<(), Error> {
        self.storage.write(scratch, bytes)?;
        Ok(self.storage.rename(scratch, name)?)
    }

    /// `name`, with a number after it if that is what it takes not to overwrite anything.
    fn unused(&mut self, name: &str) -> Result<String, Error> {
        for candidate in
            [name.into()].into_iter().chain((2..MAX_SET_ASIDE).map(|n| format!("{name}-{n}")))
        {
            if self.storage.read(&candidate)?.is_none() {
                return Ok(candidate);
            }
        }
        Err(Error::Unstorable(format!("there are too many files like {name}")))
    }
}
