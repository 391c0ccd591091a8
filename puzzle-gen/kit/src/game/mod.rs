//! A puzzle being played: undo, counters, the failure policy and advice, for every template.

mod erased;
mod guidance;
mod history;
pub(crate) mod progress;
mod typed;

pub use erased::Game;
use puzzlewright_solver::Advice;
use serde::{Deserialize, Serialize};
pub use typed::TypedGame;

use crate::scene::Scene;
use crate::template::{Explanation, FailureMode, Outcome};

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// Moves can be made.
    Playing,
    /// The player has won.
    Solved,
    /// The player has lost, and can restart.
    Failed,
    /// The player has left it.
    Skipped,
}

/// What the player has done. Undo refunds nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Counters {
    /// Moves made, wrong ones included. Where there is a par, only what it counts is a move.
    pub moves: u32,
    /// Wrong answers.
    pub wrong: u32,
}

/// What an action did.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Played {
    /// What the rules made of it.
    pub outcome: Outcome,
    /// The damage that the failure mode deals for it, before any setting scales that.
    pub damage: Option<u32>,
}

/// Something that a player does: one of the puzzle's own moves, or a move through its history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command<Action> {
    /// Makes a move.
    Act(Action),
    /// Takes back the last move.
    Undo,
    /// Plays again the last move that was taken back.
    Redo,
    /// Goes back to the start.
    Restart,
}

/// Advice whose actions have a template's own type.
#[derive(Clone, Debug, PartialEq)]
pub struct TypedAdvice<Action> {
    /// The same advice in words and element ids.
    pub told: Advice<Explanation>,
    /// What makes the step, or mends the mistake or dead end.
    pub step: Vec<Command<Action>>,
    /// What finishes the puzzle after the step, if that was asked for.
    pub rest: Vec<Command<Action>>,
}

/// One moment of a game, which costs a copy of its state to keep.
pub struct Still(Box<dyn Fn() -> Scene + Send + Sync>);

impl Still {
    /// What the player saw then.
    pub fn scene(&self) -> Scene {
        self.0()
    }
}

/// All of a game that does not depend on its template. This is a stored format.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Standing {
    pub counters: Counters,
    pub failure: FailureMode,
    /// Set when the game was ended from outside the rules.
    ended: Option<Status>,
}

impl Standing {
    /// Counts a move, and works out its damage.
    fn record(&mut self, outcome: Outcome) -> Played {
        self.counters.moves = self.counters.moves.saturating_add((!outcome.is_free).into());
        self.counters.wrong = self.counters.wrong.saturating_add(outcome.wrong.into());
        let damage = match self.failure {
            FailureMode::Damage(points) if outcome.wrong => Some(points),
            _ => None,
        };
        Played { outcome, damage }
    }
}
