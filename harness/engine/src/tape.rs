//! What a session takes in besides requests: puzzles, dungeons and files. A replay notes these and
//! hands them back, so it depends on no generator and touches no disk.

#![cfg_attr(not(feature = "scripts"), allow(dead_code, reason = "only replays run a tape"))]

use std::collections::{BTreeMap, VecDeque};
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use puzzlewright_persistence::{Lock, Storage, codec};
use serde::{Deserialize, Serialize};

/// What one request took in. Bytes are in Base64.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Supplies {
    /// The share codes of any puzzles that were made before the last, in search of a fresh one.
    #[serde(skip_serializing_if = "VecDeque::is_empty")]
    pub earlier_codes: VecDeque<String>,
    /// The share code of the last puzzle that was made.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub code: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dungeon: Option<String>,
    /// Each file that was read, or null if it was not there.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub files: BTreeMap<String, Option<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub storage_fault: Option<String>,
}

/// It holds the supplies of the one request that is in hand.
#[derive(Clone, Debug, Default)]
pub enum Tape {
    #[default]
    Off,
    Recording(Arc<Mutex<Supplies>>),
    Playing(Arc<Mutex<Supplies>>),
}

fn opened(supplies: &Mutex<Supplies>) -> MutexGuard<'_, Supplies> {
    supplies.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Supplies {
    pub fn add_code(&mut self, code: String) {
        self.earlier_codes.extend(self.code.replace(code));
    }

    /// The last is given as often as it is asked for, so no puzzle but a recorded one is ever dealt.
    pub fn next_code(&mut self) -> Option<String> {
        self.earlier_codes.pop_front().or_else(|| self.code.clone())
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

impl Tape {
    pub fn note(&self, write: impl FnOnce(&mut Supplies)) {
        if let Self::Recording(supplies) = self {
            write(&mut opened(supplies));
        }
    }

    pub fn recall<T>(&self, take: impl FnOnce(&mut Supplies) -> Option<T>) -> Option<T> {
        let Self::Playing(supplies) = self else { return None };
        take(&mut opened(supplies))
    }

    /// Winds on to the next request, and returns what the last one left.
    pub fn wind(&self, next: Supplies) -> Supplies {
        match self {
            Self::Off => next,
            Self::Recording(held) | Self::Playing(held) => {
                std::mem::replace(&mut opened(held), next)
            }
        }
    }
}

/// Storage whose reads and faults go on the tape, or come from it.
pub struct TapedStorage(pub Box<dyn Storage + Send>, pub Tape);

impl TapedStorage {
    fn call<T>(&mut self, call: impl FnOnce(&mut dyn Storage) -> io::Result<T>) -> io::Result<T> {
        let Self(storage, tape) = self;
        if let Some(fault) = tape.recall(|supplies| supplies.storage_fault.take()) {
            return Err(io::Error::other(fault));
        }
        call(storage)
            .inspect_err(|fault| tape.note(|it| it.storage_fault = Some(fault.to_string())))
    }
}

impl Storage for TapedStorage {
    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        if let Some(recorded) = self.1.recall(|supplies| supplies.files.remove(name)) {
            let bytes = recorded.as_deref().map(codec::from_text).transpose();
            let bytes = bytes.map_err(io::Error::other)?;
            // A later request may read it again, in order to change it.
            bytes.iter().try_for_each(|bytes| self.0.write(name, bytes))?;
            return Ok(bytes);
        }
        let bytes = self.call(|storage| storage.read(name))?;
        self.1.note(|it| drop(it.files.insert(name.into(), bytes.as_deref().map(codec::to_text))));
        Ok(bytes)
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        // What a save replaces has no bearing on its reply, and need not be shared.
        self.1.note(|supplies| supplies.files.clear());
        self.call(|storage| storage.write(name, bytes))
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        self.call(|storage| storage.rename(from, to))
    }

    fn lock(&mut self, name: &str) -> io::Result<Lock> {
        self.call(|storage| storage.lock(name))
    }
}
