//! Everything of a session that a save keeps.

pub mod saved;

mod definitions;
mod open;
mod preferences;
mod table;

use std::collections::BTreeMap;

pub use definitions::Definitions;
pub use open::Open;
pub use preferences::{Language, Preferences, Words};
use puzzlewright_difficulty::career::Career;
use puzzlewright_difficulty::presets::{Profile, Run};
use puzzlewright_difficulty::pressure::RoomRecord;
use puzzlewright_difficulty::{Assists, SettingRecord};
use puzzlewright_gen::Seed;
use puzzlewright_gen::dungeon::Playthrough;
use puzzlewright_gen::kit::variety::Recent;
use puzzlewright_persistence::Save;
pub use table::Table;

use crate::protocol::Handle;

/// A stream of the session's own puzzles: a template's id, and a tier or 0 for any.
pub type Draw = (String, u8);

#[derive(Default)]
pub struct State {
    pub seed: Seed,
    /// How many puzzles have been drawn from each stream.
    pub draws: BTreeMap<Draw, u64>,
    pub recent: Recent,
    pub definitions: Definitions,
    pub assists: Assists,
    pub preferences: Preferences,
    pub coins: u64,
    pub table: Table,
    pub dungeon: Option<OpenDungeon>,
    /// What the last save held that this build does not work with, to be written back.
    pub carried: Save,
}

/// All that the difficulty actor keeps between sessions.
pub struct Lasting {
    /// What `tune` has changed, as TOML.
    pub tuning: String,
    pub setting: Option<SettingRecord>,
    /// The game's own room, and the dungeon's.
    pub rooms: Option<(RoomRecord, Option<RoomRecord>)>,
    pub career: Career,
    pub profile: Profile,
    pub run: Option<(Run, f64)>,
}

pub struct OpenDungeon {
    pub playthrough: Playthrough,
    /// The puzzle before the player.
    pub puzzle: Handle,
}

impl State {
    /// The dungeon, if this is the puzzle before the player in it.
    pub fn dungeon_at(&self, puzzle: Handle) -> Option<&Playthrough> {
        self.dungeon.as_ref().filter(|it| it.puzzle == puzzle).map(|it| &it.playthrough)
    }

    pub fn dungeon_at_mut(&mut self, puzzle: Handle) -> Option<&mut Playthrough> {
        self.dungeon.as_mut().filter(|it| it.puzzle == puzzle).map(|it| &mut it.playthrough)
    }

    /// Whether the clock that runs is that of the dungeon's room.
    pub fn is_in_dungeon(&self) -> bool {
        self.table.attended.is_some_and(|puzzle| self.dungeon_at(puzzle).is_some())
    }
}
