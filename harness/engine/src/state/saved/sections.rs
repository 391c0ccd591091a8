//! The sections of a save. These structs are stored formats: once released, no field is added, moved
//! or changed. To change one, add a struct that is the next [`Version`] of it.

use puzzlewright_difficulty::pressure::Basis;
use puzzlewright_difficulty::skill::{NamedSkills, Player};
use puzzlewright_gen::kit::variety::Recent;
use puzzlewright_persistence::{First, Version};
use serde::{Deserialize, Serialize};

/// The latest version of one section.
pub trait Part: Version {
    const NAME: &str;
}

/// Names each section, and lists them all for the tests that hold every one to its promises.
macro_rules! parts {
    ($($part:ident = $name:literal),* $(,)?) => {
        $(impl Part for $part {
            const NAME: &str = $name;
        })*

        #[cfg(test)]
        pub const ALL: &[super::tests::Erased] = &[$(super::tests::Erased::of::<$part>()),*];
    };
}

parts! {
    Adaptation = "adaptation",
    Bests = "bests",
    Dealt = "dealt",
    Definitions = "definitions",
    Delivery = "delivery",
    Draws = "draws",
    Dungeon = "dungeon",
    Encounters = "encounters",
    Language = "language",
    Puzzle = "puzzle",
    Rooms = "rooms",
    Run = "run",
    Session = "session",
    Skills = "skills",
    Theme = "theme",
    Tuning = "tuning",
    Words = "words",
}

#[derive(Serialize, Deserialize)]
pub struct Adaptation {
    pub player: Player,
    /// Where the adaptive preset stands.
    pub position: f64,
    pub recent_seconds: Vec<f64>,
}

#[derive(Serialize, Deserialize)]
pub struct Bests {
    pub by_template_and_tier: Vec<((String, u8), f64)>,
    /// Those of the solved puzzles that are still open.
    pub results: Vec<Results>,
}

#[derive(Serialize, Deserialize)]
pub struct Results {
    pub puzzle: u64,
    pub seconds: f64,
    pub faster_than: f64,
    pub basis: Basis,
    pub best_seconds: Option<f64>,
    pub badge: bool,
    pub new_best: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Dealt {
    pub recent: Recent,
}

#[derive(Serialize, Deserialize)]
pub struct Definitions {
    /// The TOML of each grid puzzle that `define` has added.
    pub sources: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Delivery {
    pub coins: Option<u64>,
    pub offer_after_seconds: Option<u32>,
    pub offer_after_wrong: Option<u32>,
    pub highlight_after_seconds: Option<u32>,
    /// A name, and the openings.
    pub companion: Option<(String, Vec<String>)>,
}

#[derive(Serialize, Deserialize)]
pub struct Draws {
    pub by_template_and_tier: Vec<((String, u8), u64)>,
}

#[derive(Serialize, Deserialize)]
pub struct Dungeon {
    /// The dungeon and the expedition, as their own crate stores them.
    pub bytes: Vec<u8>,
    pub puzzle: u64,
    pub stage: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Encounters {
    pub oldest_first: Vec<Encounter>,
}

#[derive(Serialize, Deserialize)]
pub struct Encounter {
    pub fingerprint: u64,
    pub hints: u32,
    pub steps_shown: u32,
    pub knows_answer: bool,
    pub has_ended: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Language {
    pub fluent: Option<String>,
    pub locale: Option<String>,
}

/// What is kept of an open puzzle besides its place in the save's own list. Each has a section,
/// whose name ends in its handle, so that it is carried along with a puzzle that cannot be opened.
#[derive(Serialize, Deserialize)]
pub struct Puzzle {
    pub idle_seconds: f64,
    pub wrong_since_hint: u32,
    pub has_offered: bool,
    pub was_solved: bool,
    pub has_ended: bool,
    pub is_forfeited: bool,
    pub was_answer_known: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Rooms {
    pub own: Room,
    pub dungeon: Option<Room>,
}

#[derive(Serialize, Deserialize)]
pub struct Room {
    pub number: Option<u32>,
    pub pace: String,
    pub modifier: String,
    pub elapsed_seconds: f64,
}

#[derive(Serialize, Deserialize)]
pub struct Run {
    pub preset: String,
    pub table: String,
    pub toward_identity: f64,
    pub counts: bool,
    pub seconds: f64,
}

#[derive(Serialize, Deserialize)]
pub struct Session {
    pub seed: u64,
    pub last_handle: u64,
    pub attended: Option<u64>,
}

#[derive(Serialize, Deserialize)]
pub struct Skills {
    /// The player in each of the game's own skills.
    pub named: NamedSkills,
}

#[derive(Serialize, Deserialize)]
pub struct Theme {
    /// A built-in one's name, or TOML.
    pub source: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Tuning {
    /// What `tune` has changed, as TOML.
    pub changes: String,
}

#[derive(Serialize, Deserialize)]
pub struct Words {
    /// The text of the game's own pack.
    pub pack: Option<String>,
}

impl First for Adaptation {}
impl First for Bests {}
impl First for Dealt {}
impl First for Definitions {}
impl First for Delivery {}
impl First for Draws {}
impl First for Dungeon {}
impl First for Encounters {}
impl First for Language {}
impl First for Puzzle {}
impl First for Rooms {}
impl First for Run {}
impl First for Session {}
impl First for Skills {}
impl First for Theme {}
impl First for Tuning {}
impl First for Words {}
