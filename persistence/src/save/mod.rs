//! A player's save, as the engine works with it. Each stored version has a module of its own.

mod legacy;
mod v1;
mod v2;

use std::collections::BTreeMap;

use puzzlewright_difficulty::{Assists, SettingRecord};

use crate::{Error, Format, Opened, Version, codec};

/// Everything that lasts between sessions.
#[derive(Clone, Debug, PartialEq)]
pub struct Save {
    /// The level and its lock. A legacy save has none.
    pub setting: Option<SettingRecord>,
    /// The player's assists.
    pub assists: Assists,
    /// The chosen preset.
    pub preset: String,
    /// The longest survival under each preset.
    pub best_seconds: BTreeMap<String, f64>,
    /// The one wallet.
    pub gold: u64,
    /// The text of a JSON object with whatever else a legacy save held.
    pub extra: String,
    /// The open puzzles, oldest first.
    pub puzzles: Vec<SavedPuzzle>,
    /// Data that only its owner can read, by name.
    pub sections: BTreeMap<String, Section>,
}

/// A puzzle in mid-play.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SavedPuzzle {
    /// The number that the game knows it by.
    pub handle: u64,
    /// The puzzle itself, as its share code.
    pub code: String,
    /// The seed and generator revision that made it. They are never used to make it again.
    pub origin: Option<(u64, u16)>,
    /// The player's progress and undo history.
    pub progress: Vec<u8>,
    /// The time spent on it, costs included.
    pub elapsed_seconds: f64,
    /// How much of that was before the last restart.
    pub restarted_at_seconds: f64,
    /// The last hint's rung; 0 for none.
    pub hint_rung: u8,
    /// The step that the hint was about.
    pub hint_target: Vec<String>,
    /// The hints taken in all.
    pub hints_taken: u32,
}

/// Opaque bytes, with their owner's version number.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Section {
    /// The version of the bytes.
    pub version: u32,
    /// The bytes.
    pub bytes: Vec<u8>,
}

impl Section {
    /// The bytes of a value, under the number of its [`Version`].
    ///
    /// ```
    /// use puzzlewright_persistence::{Error, First, Section};
    ///
    /// #[derive(Debug, PartialEq, serde::Serialize, serde::Deserialize)]
    /// struct Stars(u8);
    /// impl First for Stars {}
    ///
    /// assert_eq!(Section::of(&Stars(3))?.read::<Stars>()?, Stars(3));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn of<V: Version>(value: &V) -> Result<Self, Error> {
        Ok(Self { version: V::NUMBER, bytes: codec::encode(value)? })
    }

    /// The value that this or an earlier version of `V` was stored as.
    pub fn read<V: Version>(&self) -> Result<V, Error> {
        if self.version > V::NUMBER {
            return Err(Error::Newer { found: self.version, supported: V::NUMBER });
        }
        V::migrate(self.version, &self.bytes, &mut Vec::new())
    }
}

impl Default for Save {
    fn default() -> Self {
        Self {
            setting: None,
            assists: Assists::default(),
            preset: "normal".into(),
            best_seconds: BTreeMap::new(),
            gold: 0,
            extra: "{}".into(),
            puzzles: Vec::new(),
            sections: BTreeMap::new(),
        }
    }
}

impl Format for Save {
    const MAGIC: [u8; 4] = *b"PZWS";
    type Frozen = v2::Save;

    fn freeze(&self) -> v2::Save {
        v2::Save(self.into())
    }

    fn thaw(v2::Save(frozen): v2::Save) -> Result<Self, Error> {
        frozen.try_into()
    }

    fn decode_legacy(bytes: &[u8]) -> Result<Opened<Self>, Error> {
        legacy::read(bytes)
    }

    fn resembles_legacy(bytes: &[u8]) -> bool {
        legacy::resembles(bytes)
    }
}
