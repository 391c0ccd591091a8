//! A puzzle being played: undo, counters, the failure policy and advice, for every template.

mod guidance;
mod history;

pub(crate) use history::{Board, History};
use puzzlewright_difficulty::Tier;
use puzzlewright_solver::Advice;
use serde::{Deserialize, Serialize};

use crate::scene::Scene;
use crate::template::{Explanation, FailureMode, Outcome};
use crate::{Error, Phrase, Puzzle, code};

/// The longest action that is read.
const MAX_ACTION_BYTES: usize = 1_024;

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
    /// Moves made, wrong ones included.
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

/// One player's go at one puzzle.
///
/// ```
/// use puzzlewright_gen::{Status, catalogue};
///
/// let mut game = catalogue::find("sliding")?.import("2x2:1,2,0,3")?.play();
/// game.act("slide 1")?;
/// game.undo();
/// game.act("Slide 3")?;
/// assert_eq!((game.status(), game.counters().moves), (Status::Solved, 2));
/// # Ok::<(), puzzlewright_gen::Error>(())
/// ```
pub struct Game {
    puzzle: Puzzle,
    board: Box<dyn Board>,
    standing: Standing,
}

/// All of a game that does not depend on its template. This is a stored format.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Standing {
    counters: Counters,
    failure: FailureMode,
    /// Set when the game was ended from outside the rules.
    ended: Option<Status>,
}

impl Game {
    pub(crate) fn new(puzzle: Puzzle, board: Box<dyn Board>) -> Self {
        let is_tutorial = puzzle.tier().is_some_and(Tier::is_tutorial);
        let failure = if is_tutorial { FailureMode::TimePenalty } else { puzzle.facts().failure };
        Self {
            puzzle,
            board,
            standing: Standing { counters: Counters::default(), failure, ended: None },
        }
    }

    /// The puzzle.
    pub const fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Where the game stands.
    pub fn status(&self) -> Status {
        self.standing.ended.unwrap_or_else(|| self.board.status())
    }

    /// What the player has done.
    pub const fn counters(&self) -> Counters {
        self.standing.counters
    }

    /// What the player sees. It offers actions only while the game is being played.
    pub fn scene(&self) -> Scene {
        let mut scene = self.board.scene();
        if self.status() != Status::Playing {
            scene.withdraw_actions();
        }
        scene
    }

    /// Overrides what a wrong answer does.
    pub const fn set_failure(&mut self, failure: FailureMode) {
        self.standing.failure = failure;
    }

    /// Plays an action as a person would type it, in any letter case; `undo`, `redo` and `restart`
    /// too. A refused action changes nothing.
    pub fn act(&mut self, action: &str) -> Result<Played, Error> {
        if action.len() > MAX_ACTION_BYTES {
            return Err(Error::Illegal(Phrase::new(
                "game.too-long",
                "An action has at most 1,024 bytes.",
            )));
        }
        let action = action.to_lowercase();
        match action.split_whitespace().collect::<Vec<_>>()[..] {
            ["undo"] => self.undo(),
            ["redo"] => self.redo(),
            ["restart"] => self.restart(),
            ref words => return self.play(words),
        }
        Ok(Played::default())
    }

    fn play(&mut self, words: &[&str]) -> Result<Played, Error> {
        if self.status() != Status::Playing {
            return Err(Error::Illegal(Phrase::new(
                "game.over",
                "This puzzle is over; restart it to play again.",
            )));
        }
        let Standing { counters, failure, .. } = &mut self.standing;
        let outcome = self.board.act(words, *failure).map_err(Error::Illegal)?;
        counters.moves = counters.moves.saturating_add(1);
        counters.wrong = counters.wrong.saturating_add(outcome.wrong.into());
        let damage = match *failure {
            FailureMode::Damage(points) if outcome.wrong => Some(points),
            _ => None,
        };
        Ok(Played { outcome, damage })
    }

    /// Takes back the last move, if there is one. The last thousand are kept.
    pub fn undo(&mut self) {
        if self.standing.ended.is_none() {
            self.board.travel(-1);
        }
    }

    /// Plays again the last move that was taken back, if there is one.
    pub fn redo(&mut self) {
        if self.standing.ended.is_none() {
            self.board.travel(1);
        }
    }

    /// Goes back to the start, whatever the status. It can be undone like a move.
    pub fn restart(&mut self) {
        self.standing.ended = None;
        self.board.restart();
    }

    /// Leaves a puzzle that is not solved.
    pub fn skip(&mut self) {
        if self.status() != Status::Solved {
            self.standing.ended = Some(Status::Skipped);
        }
    }

    /// Ends a game that is being played as lost, as when its time runs out.
    pub fn fail(&mut self) {
        if self.status() == Status::Playing {
            self.standing.ended = Some(Status::Failed);
        }
    }

    /// The next step from where the player stands. There is none once the puzzle is solved, or if
    /// no way through an import can be found.
    pub fn advise(&mut self) -> Option<Advice<Explanation>> {
        match (self.status(), self.standing.ended) {
            (Status::Solved, _) => None,
            (_, Some(_)) => Some(guidance::begin_again()),
            (_, None) => self.board.advise(),
        }
    }

    /// [`advise`](Self::advise), with all the actions that follow the step.
    pub fn advise_to_the_end(&mut self) -> Option<Advice<Explanation>> {
        let advice = self.advise()?;
        let mut ahead = self.clone();
        advice.step.iter().try_for_each(|action| ahead.act(action).map(drop)).ok()?;
        let rest = ahead.board.finish()?;
        Some(Advice { rest, ..advice })
    }

    /// The bytes that the puzzle and the current state take, encoded or in memory, whichever is
    /// more.
    pub fn state_bytes(&self) -> usize {
        self.board.state_bytes()
    }

    /// The player's progress, counters and undo history, for a save.
    pub fn progress(&self) -> Vec<u8> {
        code::to_bytes(&(self.standing, self.board.store()))
    }

    /// Takes up what [`progress`](Self::progress) gave for the same puzzle.
    pub fn resume(puzzle: &Puzzle, progress: &[u8]) -> Result<Self, Error> {
        let damaged = |cause| Error::Damaged(format!("the saved progress is damaged: {cause}"));
        let (standing, history): (Standing, Vec<u8>) =
            code::from_bytes(progress).map_err(damaged)?;
        if matches!(standing.ended, Some(Status::Playing | Status::Solved)) {
            return Err(damaged("only the rules can call a puzzle solved".into()));
        }
        let mut game = Self { standing, ..puzzle.play() };
        game.board.restore(&history).map_err(damaged)?;
        Ok(game)
    }
}

impl Clone for Game {
    fn clone(&self) -> Self {
        Self { puzzle: self.puzzle.clone(), board: self.board.duplicate(), standing: self.standing }
    }
}
