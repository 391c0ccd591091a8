//! A game's progress in a save. This is a stored format.

use serde::{Deserialize, Serialize};

use super::{Standing, Status};
use crate::{Error, code};

/// Begins every layout but the first, whose first byte is a count that is never written so.
const MARK: u8 = 0xFF;
const LAYOUT: u8 = 2;

#[derive(Serialize, Deserialize)]
pub struct Progress {
    pub standing: Standing,
    /// The version that the states are in.
    pub version: u8,
    /// The position of the current state in the history.
    pub current: u32,
    /// Whether the last of the states is no part of the history, but where hints left their plan.
    pub has_detour: bool,
    /// A list of the template's states.
    pub states: Vec<u8>,
}

impl Progress {
    pub fn to_bytes(&self) -> Vec<u8> {
        code::to_bytes(&(MARK, LAYOUT, self))
    }

    /// Reads the progress in a puzzle of the template `id`, whose states go up to `newest_version`.
    pub fn from_bytes(bytes: &[u8], id: &'static str, newest_version: u8) -> Result<Self, Error> {
        let progress: Self = match bytes {
            [MARK, LAYOUT, rest @ ..] => code::from_bytes(rest).map_err(damaged)?,
            [MARK, layout, ..] if *layout > LAYOUT => return Err(Error::Newer(id)),
            _ => Self::from_first_layout(bytes).map_err(damaged)?,
        };
        match progress.standing.ended {
            _ if progress.version > newest_version => Err(Error::Newer(id)),
            Some(Status::Playing | Status::Solved) => {
                Err(damaged("only the rules can call a puzzle solved"))
            }
            _ => Ok(progress),
        }
    }

    fn from_first_layout(bytes: &[u8]) -> Result<Self, String> {
        let (standing, history): (Standing, Vec<u8>) = code::from_bytes(bytes)?;
        let (current, states) = code::split(&history)?;
        Ok(Self { standing, version: 1, current, has_detour: false, states: states.into() })
    }
}

pub fn damaged(cause: impl std::fmt::Display) -> Error {
    Error::Damaged(format!("the saved progress is damaged: {cause}"))
}
