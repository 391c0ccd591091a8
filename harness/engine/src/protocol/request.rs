//! What a game can ask.

use std::collections::BTreeMap;

use puzzlewright_difficulty::skill::LevelResult;
use puzzlewright_difficulty::{AssistChange, Genre, Tier};
use puzzlewright_gen::Seed;
use puzzlewright_gen::dungeon::Map;
use puzzlewright_gen::template::FailureMode;
use puzzlewright_hints::{Delivery, Rung};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Bytes, Day, GameProfile};

/// The number of an open puzzle. A request without one means the latest.
pub type Handle = u64;

/// A request, with the `id` that its reply will echo.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Call {
    /// Anything that the caller likes.
    pub id: Option<Value>,
    /// How the reply shows a scene, if it has one.
    #[cfg_attr(feature = "schema", schemars(default))]
    pub view: View,
    /// What is asked.
    #[cfg_attr(feature = "schema", schemars(flatten))]
    pub request: Request,
}

impl From<Request> for Call {
    fn from(request: Request) -> Self {
        request.with_view(View::Scene)
    }
}

/// How a reply shows a puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum View {
    /// The whole `scene`.
    #[default]
    Scene,
    /// The `board`: the template's own data and the player's progress, in cells and numbers.
    Board,
    /// The `changes` since the last scene or changes that were sent for this puzzle.
    Changes,
}

impl Request {
    /// This request, for a reply that shows its puzzle in another way.
    pub const fn with_view(self, view: View) -> Call {
        Call { id: None, view, request: self }
    }
}

/// One request. In JSON it is an object whose `do` names the variant: read that with
/// [`Call::from_json`].
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(tag = "do"))]
#[allow(missing_docs, reason = "each variant's line covers its fields")]
pub enum Request {
    /// Opens a puzzle.
    Start(Start),
    /// Opens the puzzle that the engine picks for this player.
    Next,
    /// Plans a dungeon in place of any other, and opens its first puzzle.
    Dungeon(Plan),
    /// Opens the dungeon's next puzzle: a boss's next stage, or the room past `door`, by default
    /// the first on offer. An optional puzzle that is not over is skipped.
    Enter { door: Option<usize> },
    /// Shows as much of the dungeon's map as the player has seen.
    Map,
    /// Dresses every later scene and hint in a built-in theme, or in one given as `toml`; with
    /// neither, in none.
    Theme { name: Option<String>, toml: Option<String> },
    /// Says everything later in a translation, whose `locale` decides plurals; without one, in
    /// English.
    Language { fluent: Option<String>, locale: Option<String> },
    /// Has later puzzles draw on a game's own words; without a `pack`, on the built-in ones.
    Words { pack: Option<String> },
    /// Adds a grid puzzle to the catalogue, from the TOML that defines it.
    Define { toml: String },
    /// Says what tier one of the game's own levels of this skill should be now.
    LevelNext { skill: String },
    /// Learns from how one of the game's own levels ended, and logs it.
    LevelResult(LevelResult),
    /// Swaps the puzzle for one of the same template, two tiers lower, with the same role.
    Simplify { puzzle: Option<Handle> },
    /// Sets how hints are delivered. Each way that is left out is off.
    Delivery(Delivery),
    /// Adds coins, or takes them away, and reports how many there are.
    Wallet { add: Option<i64> },
    /// Plays an action, as a person would type it.
    Act { puzzle: Option<Handle>, action: String },
    /// Takes back a move. It refunds nothing.
    Undo { puzzle: Option<Handle> },
    /// Plays again a move that was taken back.
    Redo { puzzle: Option<Handle> },
    /// Goes back to the puzzle's start, even after it has failed.
    Restart { puzzle: Option<Handle> },
    /// Leaves the puzzle.
    Skip { puzzle: Option<Handle> },
    /// Shows the puzzle as it stands.
    Look { puzzle: Option<Handle> },
    /// Gives a hint on `rung`, or else one higher than before.
    Hint { puzzle: Option<Handle>, rung: Option<Rung> },
    /// Lets time pass.
    Wait { seconds: f64 },
    /// Changes some assists, and reports them all.
    Assist(AssistChange),
    /// Chooses a level. While the setting is locked, the level stays.
    Choose { level: String },
    /// Keeps the level for good.
    Lock,
    /// Switches adaptation on or off, whatever the level.
    Adapt { enabled: bool },
    /// Reports the player's skills, and each factor in force.
    Profile,
    /// Changes one value of the config, by its dotted key. The setting's own keys need no prefix.
    Tune { key: String, value: Value },
    /// Enters a room, and restarts the clock. The pace carries on from the last room.
    Room { number: u32, pace: Option<String>, modifier: Option<String> },
    /// Compares a time with other players'.
    Percentile { pressure_tier: PressureTiers, seconds: f64 },
    /// Begins a run, whose preset is then fixed. In a `mode` outside the presets' scope it is the identity.
    RunStart { preset: Option<String>, mode: Option<String> },
    /// Ends the run.
    RunEnd,
    /// Lists the presets' knobs, each with its factor now.
    Knobs { player_level: Option<u32> },
    /// Rates a puzzle from 1 to 5.
    Rate { puzzle: Option<Handle>, stars: u8 },
    /// Scales a hit on the player.
    Hit { damage: u32 },
    /// Scales an enemy's starting health.
    Spawn { health: u32 },
    /// Scales a drop, rounding by a `roll` from 0 up to 1.
    Loot { amount: u32, roll: f64 },
    /// Keeps an enemy's share of health when its maximum changes.
    Rescale { health: u32, max: u32, new_max: u32 },
    /// Writes everything to `path`.
    Save { path: String },
    /// Takes up the save at `path`, in place of the open puzzles.
    Load { path: String },
    /// Gives everything as bytes, for the game to keep. In JSON it is `save` with no `path`.
    #[cfg_attr(feature = "schema", schemars(rename = "save"))]
    SaveBytes,
    /// Takes up such bytes. In JSON it is `load` with `bytes`.
    #[cfg_attr(feature = "schema", schemars(rename = "load"))]
    LoadBytes { bytes: Bytes },
}

/// The pressure tier of one room, or of each room of a run.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(untagged, expecting = "a pressure tier, or a list of them")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum PressureTiers {
    /// One room.
    Room(u8),
    /// A whole run.
    Run(Vec<u8>),
}

impl PressureTiers {
    /// Each room's.
    pub fn as_slice(&self) -> &[u8] {
        match self {
            Self::Room(tier) => std::slice::from_ref(tier),
            Self::Run(tiers) => tiers,
        }
    }
}

/// Which dungeon to plan.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Plan {
    /// How many rooms: 12, unless this, `map` or `profile` says otherwise.
    pub rooms: Option<usize>,
    /// Its seed. Without one, it comes from the session's.
    pub seed: Option<Seed>,
    /// The level whose tiers it spans. Without this, the player's is used.
    pub level: Option<String>,
    /// The game's own rooms and doors.
    pub map: Option<Map>,
    /// Genres to favour.
    #[serde(default)]
    pub genres: Vec<Genre>,
    /// A built-in theme, which becomes the session's. Without this, the session's is used.
    pub theme: Option<String>,
    /// What `init` wrote. It also sets the session's assists and how hints are delivered.
    pub profile: Option<GameProfile>,
}

/// Which puzzle to open: a `template` at a `tier`, a `template` with `text`, or a `code`.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Start {
    /// The template's id.
    pub template: Option<String>,
    /// The tier to make. With neither this nor `params`, the middle one.
    pub tier: Option<Tier>,
    /// The puzzle's seed. Without one, it is the session's next.
    pub seed: Option<Seed>,
    /// Makes the puzzle of this day. A `seed` then names a series of daily puzzles.
    pub daily: Option<Day>,
    /// Knobs to set by hand.
    #[serde(default)]
    pub params: BTreeMap<String, Value>,
    /// A puzzle in one of the template's file formats.
    pub text: Option<String>,
    /// A share code.
    pub code: Option<String>,
    /// Overrides what a wrong answer does.
    pub failure: Option<FailureMode>,
}

impl Start {
    /// The session's next puzzle of this template and tier.
    pub fn generated(template: &str, tier: Tier) -> Self {
        Self { template: Some(template.into()), tier: Some(tier), ..Self::default() }
    }
}
