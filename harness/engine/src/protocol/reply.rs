//! What the engine says back.

use puzzlewright_difficulty::presets::Knob;
use puzzlewright_difficulty::pressure::{Standing, Thresholds, Zone};
use puzzlewright_difficulty::skill::GenreRecord;
use puzzlewright_difficulty::{Assists, Factor, Genre, Tier};
use puzzlewright_gen::dungeon::{KnownMap, Mishap};
use puzzlewright_gen::scene::{Changes, Effect, Scene};
use puzzlewright_gen::{Counters, Game, Phrase, Seed, Status, phrasebook};
use puzzlewright_hints::{Delivery, Hint, Prompt};
use serde::{Serialize, Serializer};
use serde_json::Value;

use super::{Bytes, ErrorKind, Handle, Refusal, Results};

/// The one reply to a request.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Reply {
    /// The request's `id`, if it had one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<Value>,
    /// What was asked for.
    #[serde(flatten)]
    pub answer: Answer,
    /// Why the request was refused, if it was.
    #[serde(rename = "kind", skip_serializing_if = "Option::is_none")]
    pub error_kind: Option<ErrorKind>,
    /// What happened unprompted.
    pub events: Vec<Notice>,
}

impl Reply {
    /// The reply as JSON.
    pub fn to_json(&self) -> Value {
        // Every key is a string, so this cannot fail.
        serde_json::to_value(self).unwrap_or_default()
    }
}

/// The body of a [`Reply`]. In JSON its fields lie directly in the reply.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
#[allow(missing_docs, reason = "each variant's line covers its fields")]
pub enum Answer {
    /// The request was refused, and nothing has changed.
    Error { error: String },
    /// To `start`, `act`, `undo`, `redo`, `restart`, `skip` and `look`.
    Puzzle(Box<PuzzleView>),
    /// To `hint`.
    Hint { puzzle: Handle, status: Status, hint: PricedHint },
    /// To `map`.
    Chart { scene: Box<Scene> },
    /// To `map`, under `view = "board"`.
    ChartBoard { board: KnownMap },
    /// To `map`, under `view = "changes"`.
    ChartChanges { changes: Box<Changes> },
    /// To `theme`: the name of the one in force.
    Theme { theme: Option<String> },
    /// To `language`: how many phrases are translated, and what was left out.
    Language { phrases: usize, faults: Vec<String> },
    /// To `words`: how many have clues, how many messages there are, and the templates that
    /// cannot use them.
    Words { words: usize, messages: usize, left_out: Vec<String> },
    /// To `define`: the id of the new template.
    Defined { template: &'static str },
    /// To `level-next` and `level-result`: the tier that the next level of the skill should have, by
    /// the game's own labels. If calibration has measured its `levels` by id, those that fit best.
    Level {
        skill: String,
        tier: Tier,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        levels: Vec<String>,
    },
    /// To `wait`.
    Zone { zone: Zone },
    /// To `assist`.
    Assists(Assists),
    /// To `choose`, `lock` and `adapt`.
    Setting { level: String, locked: bool, changes: u32, adaptive: bool },
    /// To `tune`: the value in force.
    Tuned { key: String, value: Value },
    /// To `profile`.
    Profile {
        seed: Seed,
        level: String,
        locked: bool,
        adaptive: bool,
        pace: f64,
        genres: Vec<GenreSkill>,
        factors: Vec<Factor>,
    },
    /// To `room`. There are no thresholds when the clock does not press.
    Room { pressure_tier: u8, thresholds: Option<Thresholds>, intrusion: f64 },
    /// To `percentile`.
    Standing(Standing),
    /// To `run-start`.
    RunStarted { preset: String, tag: String },
    /// To `run-end`.
    RunEnded { preset: String, seconds: f64, new_best: bool, best_seconds: Option<f64> },
    /// To `knobs`.
    Knobs { preset: String, knobs: Vec<KnobInForce> },
    /// To `delivery`.
    Delivery(Delivery),
    /// To `wallet`.
    Wallet { coins: u64 },
    /// To `rate`.
    Rated { stars: u8 },
    /// To `hit`.
    Taken { taken: u32 },
    /// To `spawn` and `rescale`.
    Health { health: u32 },
    /// To `loot`.
    Amount { amount: u32 },
    /// To `save` and `load`, with the latest puzzle if there is one.
    Stored {
        path: String,
        #[serde(flatten)]
        puzzle: Option<Box<PuzzleView>>,
    },
    /// To `save` and `load` with no path: a save's `bytes`, and the latest puzzle if there is one.
    Bytes {
        #[serde(skip_serializing_if = "Option::is_none")]
        bytes: Option<Bytes>,
        #[serde(flatten)]
        puzzle: Option<Box<PuzzleView>>,
    },
}

impl Answer {
    /// A refusal.
    pub fn error(cause: impl ToString) -> Self {
        Self::Error { error: cause.to_string() }
    }

    /// The puzzle that it shows, if it shows one.
    pub fn puzzle(&self) -> Option<&PuzzleView> {
        match self {
            Self::Puzzle(view) => Some(view),
            Self::Stored { puzzle, .. } | Self::Bytes { puzzle, .. } => puzzle.as_deref(),
            _ => None,
        }
    }
}

/// A puzzle as it stands, and what the last move did to it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PuzzleView {
    /// Its handle.
    pub puzzle: Handle,
    /// Its template's id.
    pub template: &'static str,
    /// Its genre.
    pub genre: Genre,
    /// Where the game stands.
    pub status: Status,
    /// Its tier, unless it is an import that could not be graded.
    pub tier: Option<Tier>,
    /// Its share code. That of a dungeon's puzzle whose parts lie in other rooms would give them
    /// away, so it is empty, and in JSON null.
    #[serde(serialize_with = "null_if_empty")]
    #[cfg_attr(feature = "schema", schemars(with = "Option<String>"))]
    pub code: String,
    /// The fewest moves, if it is scored against par.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub par: Option<u32>,
    /// What the player has done.
    pub counters: Counters,
    /// The time spent on it, costs included.
    pub elapsed_seconds: f64,
    /// The time left, if it has a limit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seconds_left: Option<f64>,
    /// Whether the move was a wrong answer.
    pub wrong: bool,
    /// What the move cost, if it cost time.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub penalty_seconds: Option<f64>,
    /// Something to tell the player about the move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub remark: Option<Phrase>,
    /// What to play or animate for the move.
    pub effects: Vec<Effect>,
    /// What the player sees. Under any other `view` it is blank, and in JSON left out.
    #[serde(skip_serializing_if = "is_blank")]
    pub scene: Scene,
    /// The template's own data and the player's progress, under `view = "board"`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub board: Option<Value>,
    /// How the scene differs from the last one sent, under `view = "changes"`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub changes: Option<Box<Changes>>,
    /// The scene in words, when `audio_cues` is on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    /// How it went, once a graded puzzle is solved.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<Results>,
    /// Where the player is, if this is the dungeon's latest puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dungeon: Option<DungeonView>,
}

const fn is_blank(scene: &Scene) -> bool {
    scene.elements.is_empty()
}

fn null_if_empty<S: Serializer>(text: &str, serializer: S) -> Result<S::Ok, S::Error> {
    Some(text).filter(|text| !text.is_empty()).serialize(serializer)
}

/// What the player is in a dungeon for.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct QuestView {
    /// The story's name.
    pub title: Phrase,
    /// What to do.
    pub goal: Phrase,
    /// How far it has come.
    pub progress: Phrase,
}

/// Where the player is in a dungeon.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct DungeonView {
    /// The room's number in the order of play, from 1.
    pub room: usize,
    /// How many rooms there are.
    pub rooms: usize,
    /// The room's name on the map.
    pub id: String,
    /// Its name for the player.
    pub name: Phrase,
    /// Who sets its puzzle.
    pub character: Option<Phrase>,
    /// Whether the player can walk on without finishing its puzzle.
    pub optional: bool,
    /// Whether it is the boss's.
    pub boss: bool,
    /// Which of its puzzles this is, from 1.
    pub stage: usize,
    /// How many it has.
    pub stages: usize,
    /// The doors that can be opened; in a required room, none until its puzzles are over.
    pub doors: Vec<DoorView>,
    /// The clues found that are still of use.
    pub journal: Vec<Phrase>,
    /// The quest, if the dungeon has a story.
    pub quest: Option<QuestView>,
    /// The story so far.
    pub lore: Vec<Phrase>,
    /// Whether the exit's puzzle is over.
    pub finished: bool,
}

/// A door that can be opened.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct DoorView {
    /// The number that `enter` takes.
    pub door: usize,
    /// The room beyond.
    pub to: String,
    /// Its name for the player.
    pub name: Phrase,
    /// The key that it uses up.
    pub key: Option<String>,
    /// Whether that room can be passed by.
    pub optional: bool,
    /// Whether it is the boss's.
    pub boss: bool,
}

/// A hint, with its price.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PricedHint {
    /// The hint.
    #[serde(flatten)]
    pub hint: Hint<Phrase>,
    /// The seconds that it cost.
    pub cost: f64,
    /// The coins that it cost.
    pub coins: u64,
    /// How many more this puzzle allows, if there is a limit.
    pub left: Option<u32>,
}

/// What is known of the player in one genre.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct GenreSkill {
    /// The genre.
    pub genre: Genre,
    /// The skill, in logits from average.
    pub skill: f64,
    /// Its standard deviation.
    pub uncertainty: f64,
    /// What the player has done.
    #[serde(flatten)]
    pub record: GenreRecord,
}

/// An entry of the presets' registry.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct KnobInForce {
    /// The knob.
    #[serde(flatten)]
    pub knob: Knob,
    /// What it multiplies by now.
    pub factor: f64,
}

/// Something that happened unprompted.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "event", rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each variant's line covers its fields")]
pub enum Notice {
    /// The clock has entered another zone.
    Zone { zone: Zone },
    /// A hint is offered. The offer costs nothing.
    Offer { text: Phrase },
    /// These elements can be touched.
    Highlight { focus: Vec<String> },
    /// A clue for a later puzzle went into the journal.
    Clue { text: Phrase },
    /// A room gave up a key or some other thing.
    Item { item: String },
    /// Solving a room revealed the next line of the story.
    Lore { text: Phrase },
    /// The quest began, moved on or ended, with `done` of its rooms solved.
    Quest { text: Phrase, done: usize, of: usize },
    /// Failing a room brought this on. Its severity is already scaled by the setting.
    Consequence { kind: Mishap, text: Phrase, severity: u32 },
    /// The dungeon is finished.
    Escaped,
    /// A line to say as the clock presses.
    Bark { key: String, text: Phrase },
    /// A new choice of preset holds, but could not be saved.
    Unsaved { cause: String },
    /// A wrong answer hurt the player by this much, already scaled by the setting.
    Damage { taken: u32 },
    /// A puzzle's time ran out, and it has failed.
    TimeUp { puzzle: Handle },
    /// An unfinished puzzle was closed, because too many were open.
    Closed { puzzle: Handle },
    /// The latest save was damaged, so the one before it was loaded.
    Recovered { cause: String },
    /// A saved puzzle cannot be opened by this build. It stays in later saves, untouched.
    Carried { puzzle: Handle, cause: String },
    /// One `part` of a save could not be used, and the rest was loaded without it.
    Unread { part: String, kind: ErrorKind, cause: String },
}

impl Notice {
    pub(crate) fn unread(part: &str, Refusal { kind, cause }: Refusal) -> Self {
        Self::Unread { part: part.into(), kind, cause }
    }

    pub(crate) fn prompting(prompt: Prompt, game: &Game) -> Self {
        match prompt {
            Prompt::OfferForTime => Self::Offer { text: phrasebook::OFFER_FOR_TIME },
            Prompt::OfferForWrong => Self::Offer { text: phrasebook::OFFER_FOR_WRONG },
            Prompt::Highlight => {
                let touchable =
                    game.scene().elements.into_iter().filter(|it| !it.actions.is_empty());
                Self::Highlight { focus: touchable.map(|element| element.id.into()).collect() }
            }
        }
    }
}
