//! A chain of frozen types, each of which knows how to take over from the one before.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Error, codec, schema};

/// The stored form of one version. Once files of it exist it never changes: add another instead.
///
/// ```
/// use puzzlewright_persistence::{Error, First, Version};
/// use serde::{Deserialize, Serialize};
///
/// #[derive(Serialize, Deserialize)]
/// struct Lives(u8);
/// #[derive(Serialize, Deserialize)]
/// struct Hearts(u32);
///
/// impl First for Lives {}
/// impl Version for Hearts {
///     type Previous = Lives;
///
///     fn upgrade(Lives(lives): Lives, changes: &mut Vec<String>) -> Result<Self, Error> {
///         changes.push("each life becomes three hearts".into());
///         Ok(Self(3 * u32::from(lives)))
///     }
/// }
///
/// assert_eq!(Hearts::NUMBER, 2);
/// assert_eq!(Hearts::migrate(1, &[5], &mut Vec::new())?.0, 15);
/// # Ok::<(), Error>(())
/// ```
pub trait Version: Serialize + DeserializeOwned {
    /// The version before.
    type Previous: Version;

    /// Its place in the chain, from 1.
    const NUMBER: u32 = Self::Previous::NUMBER + 1;

    /// Takes one step, and says in `changes` what a player or a developer would want to know.
    fn upgrade(previous: Self::Previous, changes: &mut Vec<String>) -> Result<Self, Error>;

    /// Reads a payload of this or any earlier version, step by step.
    fn migrate(version: u32, payload: &[u8], changes: &mut Vec<String>) -> Result<Self, Error> {
        match version == Self::NUMBER {
            true => codec::decode(payload),
            false => Self::upgrade(Self::Previous::migrate(version, payload, changes)?, changes),
        }
    }

    /// The [`schema`] of each version up to this one, oldest first.
    fn schemas() -> Result<Vec<String>, Error> {
        Ok([Self::Previous::schemas()?, vec![schema::<Self>()?]].concat())
    }
}

/// Marks the type that begins a chain, as its [`Version`] 1.
pub trait First: Serialize + DeserializeOwned {}

impl<T: First> Version for T {
    type Previous = Nothing;

    fn upgrade(nothing: Nothing, _: &mut Vec<String>) -> Result<Self, Error> {
        match nothing {}
    }
}

/// What comes before version 1.
#[derive(Debug, Serialize, Deserialize)]
pub enum Nothing {}

impl Version for Nothing {
    type Previous = Self;
    const NUMBER: u32 = 0;

    fn upgrade(nothing: Self, _: &mut Vec<String>) -> Result<Self, Error> {
        Ok(nothing)
    }

    fn migrate(version: u32, _: &[u8], _: &mut Vec<String>) -> Result<Self, Error> {
        Err(Error::damaged(format!("there is no version {version}")))
    }

    fn schemas() -> Result<Vec<String>, Error> {
        Ok(Vec::new())
    }
}
