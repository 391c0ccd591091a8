//! The earlier forms of a template's stored puzzle and state.
//!
//! The current form is what the live type serialises to. To change it, copy the type as it stands
//! into a frozen one, say how that becomes the new one, and add it to the end of
//! [`Template::EARLIER_PUZZLES`] or [`Template::EARLIER_STATES`]. The version is then one higher.

use serde::de::DeserializeOwned;

use super::{StateOf, Template};
use crate::code;

const NO_UPGRADE: &str = "it is in an earlier form, and out of range for that";

/// A puzzle as some earlier release stored it. Such a type never changes.
pub trait FrozenPuzzle<T>: DeserializeOwned {
    /// The same puzzle today, unless this one is out of range. It is checked afterwards.
    fn upgrade(self) -> Option<T>;
}

/// A state as some earlier release stored it. Such a type never changes.
pub trait FrozenState<T: Template>: DeserializeOwned {
    /// The same progress today, unless this is out of range. It is checked afterwards.
    fn upgrade(self, puzzle: &T) -> Option<StateOf<T>>;
}

/// Reads one earlier version of a puzzle.
pub struct EarlierPuzzle<T>(fn(&[u8]) -> Result<T, String>);

impl<T> EarlierPuzzle<T> {
    /// The version whose form is `Frozen`.
    pub const fn of<Frozen: FrozenPuzzle<T>>() -> Self {
        Self(|bytes| Ok(code::from_bytes::<Frozen>(bytes)?.upgrade().ok_or(NO_UPGRADE)?))
    }
}

type Decoded<T> = Result<Vec<StateOf<T>>, String>;

/// Reads one earlier version of a state.
pub struct EarlierState<T: Template>(fn(&T, &[u8]) -> Decoded<T>);

impl<T: Template> EarlierState<T> {
    /// The version whose form is `Frozen`.
    pub const fn of<Frozen: FrozenState<T>>() -> Self {
        Self(|puzzle, bytes| {
            let frozen = code::from_bytes::<Vec<Frozen>>(bytes)?.into_iter();
            frozen.map(|state| Ok(state.upgrade(puzzle).ok_or(NO_UPGRADE)?)).collect()
        })
    }
}

pub const fn puzzle_version<T: Template>() -> u8 {
    T::EARLIER_PUZZLES.len() as u8 + 1
}

pub const fn state_version<T: Template>() -> u8 {
    T::EARLIER_STATES.len() as u8 + 1
}

/// Reads a puzzle of any version up to the current one.
pub fn decode_puzzle<T: Template>(version: u8, bytes: &[u8]) -> Result<T, String> {
    match T::EARLIER_PUZZLES.get(index(version)?) {
        Some(EarlierPuzzle(read)) => read(bytes),
        None => code::from_bytes(bytes),
    }
}

/// Reads a list of states of any version up to the current one.
pub fn decode_states<T: Template>(puzzle: &T, version: u8, bytes: &[u8]) -> Decoded<T> {
    match T::EARLIER_STATES.get(index(version)?) {
        Some(EarlierState(read)) => read(puzzle, bytes),
        None => code::from_bytes(bytes),
    }
}

fn index(version: u8) -> Result<usize, &'static str> {
    usize::from(version).checked_sub(1).ok_or("there is no version 0")
}
