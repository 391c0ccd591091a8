//! A game of any template, played in strings.

use std::any::Any;

use puzzlewright_solver::Advice;
use serde_json::Value;

use super::{Counters, Played, Status, Still, TypedGame};
use crate::scene::Scene;
use crate::template::{Explanation, FailureMode, Template};
use crate::{Error, Puzzle};

/// One player's go at one puzzle of any template: a [`TypedGame`] with its types erased.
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
pub struct Game(Box<dyn AnyGame>);

impl Game {
    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        self.0.puzzle()
    }

    /// Where the game stands.
    pub fn status(&self) -> Status {
        self.0.status()
    }

    /// What the player has done.
    pub fn counters(&self) -> Counters {
        self.0.counters()
    }

    /// What the player sees. It offers actions only while the game is being played.
    pub fn scene(&self) -> Scene {
        self.0.scene()
    }

    /// The game as it stands, to be drawn later if need be.
    pub fn still(&self) -> Still {
        self.0.still()
    }

    /// The puzzle and the player's progress in cells and numbers, as
    /// [`Entry::board_schema`](crate::catalogue::Entry) describes them.
    pub fn board(&self) -> Value {
        self.board_without(&[])
    }

    /// The [`board`](Self::board) without the [secrets](crate::template::Secret) that these
    /// elements show.
    pub fn board_without(&self, elements: &[&str]) -> Value {
        self.0.board_without(elements)
    }

    /// Overrides what a wrong answer does.
    pub fn set_failure(&mut self, failure: FailureMode) {
        self.0.set_failure(failure);
    }

    /// Plays an action as a person would type it, in any letter case; `undo`, `redo` and `restart`
    /// too. A refused action changes nothing.
    pub fn act(&mut self, action: &str) -> Result<Played, Error> {
        self.0.act(action)
    }

    /// Takes back the last move, if there is one. The last thousand are kept.
    pub fn undo(&mut self) {
        self.0.undo();
    }

    /// Plays again the last move that was taken back, if there is one.
    pub fn redo(&mut self) {
        self.0.redo();
    }

    /// Goes back to the start, whatever the status. It can be undone like a move.
    pub fn restart(&mut self) {
        self.0.restart();
    }

    /// Leaves a puzzle that is not solved.
    pub fn skip(&mut self) {
        self.0.skip();
    }

    /// Ends a game that is being played as lost, as when its time runs out.
    pub fn fail(&mut self) {
        self.0.fail();
    }

    /// The next step from where the player stands. There is none once the puzzle is solved, or if
    /// no way through an import can be found.
    pub fn advise(&mut self) -> Option<Advice<Explanation>> {
        self.0.advise()
    }

    /// [`advise`](Self::advise), with all the actions that follow the step.
    pub fn advise_to_the_end(&mut self) -> Option<Advice<Explanation>> {
        self.0.advise_to_the_end()
    }

    /// The bytes that the puzzle and the current state take, encoded or in memory, whichever is
    /// more.
    pub fn state_bytes(&self) -> usize {
        self.0.state_bytes()
    }

    /// The player's progress, counters and undo history, for a save.
    pub fn progress(&self) -> Vec<u8> {
        self.0.progress()
    }

    /// Takes up what [`progress`](Self::progress) gave for the same puzzle, in this release or any
    /// before it.
    pub fn resume(puzzle: &Puzzle, progress: &[u8]) -> Result<Self, Error> {
        puzzle.play().0.resumed(progress)
    }

    /// The same game with its own types, if its template is `T`.
    pub fn typed<T: Template>(&self) -> Option<&TypedGame<T>> {
        (&*self.0 as &dyn Any).downcast_ref()
    }

    /// Like [`typed`](Self::typed), for making moves.
    pub fn typed_mut<T: Template>(&mut self) -> Option<&mut TypedGame<T>> {
        (&mut *self.0 as &mut dyn Any).downcast_mut()
    }
}

impl<T: Template> From<TypedGame<T>> for Game {
    fn from(game: TypedGame<T>) -> Self {
        Self(Box::new(game))
    }
}

impl Clone for Game {
    fn clone(&self) -> Self {
        self.0.duplicate()
    }
}

trait AnyGame: Any + Send {
    fn puzzle(&self) -> &Puzzle;
    fn status(&self) -> Status;
    fn counters(&self) -> Counters;
    fn scene(&self) -> Scene;
    fn still(&self) -> Still;
    fn board_without(&self, elements: &[&str]) -> Value;
    fn set_failure(&mut self, failure: FailureMode);
    fn act(&mut self, action: &str) -> Result<Played, Error>;
    fn undo(&mut self);
    fn redo(&mut self);
    fn restart(&mut self);
    fn skip(&mut self);
    fn fail(&mut self);
    fn advise(&mut self) -> Option<Advice<Explanation>>;
    fn advise_to_the_end(&mut self) -> Option<Advice<Explanation>>;
    fn state_bytes(&self) -> usize;
    fn progress(&self) -> Vec<u8>;
    fn resumed(&self, progress: &[u8]) -> Result<Game, Error>;
    fn duplicate(&self) -> Game;
}

impl<T: Template> AnyGame for TypedGame<T> {
    fn puzzle(&self) -> &Puzzle {
        Self::puzzle(self).erased()
    }

    fn status(&self) -> Status {
        self.status()
    }

    fn counters(&self) -> Counters {
        self.counters()
    }

    fn scene(&self) -> Scene {
        self.scene()
    }

    fn still(&self) -> Still {
        self.still()
    }

    fn board_without(&self, elements: &[&str]) -> Value {
        // Only a map whose keys are not text fails, and the conformance suite would catch one.
        serde_json::to_value(self.board_without(elements)).unwrap_or_default()
    }

    fn set_failure(&mut self, failure: FailureMode) {
        self.set_failure(failure);
    }

    fn act(&mut self, action: &str) -> Result<Played, Error> {
        self.run(self.parse(action)?)
    }

    fn undo(&mut self) {
        self.undo();
    }

    fn redo(&mut self) {
        self.redo();
    }

    fn restart(&mut self) {
        self.restart();
    }

    fn skip(&mut self) {
        self.skip();
    }

    fn fail(&mut self) {
        self.fail();
    }

    fn advise(&mut self) -> Option<Advice<Explanation>> {
        self.next_step()
    }

    fn advise_to_the_end(&mut self) -> Option<Advice<Explanation>> {
        self.all_steps()
    }

    fn state_bytes(&self) -> usize {
        self.state_bytes()
    }

    fn progress(&self) -> Vec<u8> {
        self.progress()
    }

    fn resumed(&self, progress: &[u8]) -> Result<Game, Error> {
        Self::resume(Self::puzzle(self), progress).map(Game::from)
    }

    fn duplicate(&self) -> Game {
        self.clone().into()
    }
}
