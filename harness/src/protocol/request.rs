//! What a game can ask.

use std::collections::BTreeMap;

use puzzlewright_difficulty::{AssistChange, Tier};
use puzzlewright_gen::Seed;
use puzzlewright_gen::template::FailureMode;
use puzzlewright_hints::Rung;
use serde::Deserialize;
use serde_json::Value;

/// The number of an open puzzle. A request without one means the latest.
pub type Handle = u64;

/// A request, with the `id` that its reply will echo.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Call {
    /// Anything that the caller likes.
    pub id: Option<Value>,
    /// What is asked.
    #[cfg_attr(feature = "schema", schemars(flatten))]
    pub request: Request,
}

impl From<Request> for Call {
    fn from(request: Request) -> Self {
        Self { id: None, request }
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
    /// Changes one of the setting's numbers.
    Tune { key: String, value: f64 },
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
