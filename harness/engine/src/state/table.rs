//! The puzzles that are open, by handle.

use std::collections::BTreeMap;

use puzzlewright_gen::Status;

use super::Open;
use crate::protocol::{ErrorKind, Handle, Refusal};

const MAX_OPEN: usize = 256;

#[derive(Default)]
pub struct Table {
    open: BTreeMap<Handle, Open>,
    /// The highest handle given out.
    pub last_handle: Handle,
    /// The puzzle that was touched last, whose clock is the one that runs.
    pub attended: Option<Handle>,
}

impl Table {
    pub const fn next_handle(&self) -> Handle {
        self.last_handle.saturating_add(1)
    }

    /// Adds a puzzle. If that makes too many, closes and returns the oldest finished one, or else
    /// the oldest; but never `pinned`.
    pub fn insert(&mut self, open: Open, pinned: Option<Handle>) -> Option<Open> {
        let closable = || self.iter().filter(|open| Some(open.handle) != pinned);
        let oldest = || closable().find(|open| open.is_finished()).or_else(|| closable().next());
        let oldest = (self.open.len() >= MAX_OPEN).then(oldest).flatten().map(|open| open.handle);
        let closed = oldest.and_then(|handle| self.open.remove(&handle));
        (self.last_handle, self.attended) = (self.last_handle.max(open.handle), Some(open.handle));
        self.open.insert(open.handle, open);
        closed
    }

    /// The puzzle with this handle, or else the latest. It becomes the attended one.
    pub fn attend(&mut self, handle: Option<Handle>) -> Result<&mut Open, Refusal> {
        let found = match handle {
            Some(handle) => self.open.get_mut(&handle),
            None => self.open.values_mut().next_back(),
        };
        let open = found.ok_or_else(|| match handle {
            Some(handle) => ErrorKind::NotOpen.because(format!("puzzle {handle} is not open")),
            None => ErrorKind::NotOpen.because("no puzzle is open; `start` one first"),
        })?;
        self.attended = Some(open.handle);
        Ok(open)
    }

    /// The attended puzzle, while its clock runs.
    pub fn in_play(&mut self) -> Option<&mut Open> {
        self.open.get_mut(&self.attended?).filter(|open| open.game.status() == Status::Playing)
    }

    pub fn get(&self, handle: Handle) -> Option<&Open> {
        self.open.get(&handle)
    }

    /// Whether a puzzle is open, or is recent enough that loading a save may well open it again.
    pub fn may_return(&self, handle: Handle) -> bool {
        self.last_handle.saturating_sub(handle) < MAX_OPEN as u64 || self.open.contains_key(&handle)
    }

    pub fn latest(&self) -> Option<&Open> {
        self.open.values().next_back()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Open> {
        self.open.values()
    }
}
