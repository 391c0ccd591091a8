//! A game in its template's own types.

use puzzlewright_difficulty::Tier;
use puzzlewright_solver::Advice;

use super::guidance::{self, Guidance};
use super::history::History;
use super::progress::{Progress, damaged};
use super::{Command, Counters, Played, Standing, Status, Still, TypedAdvice};
use crate::scene::Scene;
use crate::template::{
    ActionOf, BoardOf, Explanation, Facts, FailureMode, Rules, StateOf, Template, View, versions,
};
use crate::{Error, HeapSize, Phrase, TypedPuzzle, code};

/// The longest action that is read.
const MAX_ACTION_BYTES: usize = 1_024;
/// The most hints that are followed to finish a puzzle.
const MAX_STEPS: usize = 10_000;

/// One player's go at one puzzle, with no strings and no scene between the game and the rules.
///
/// ```
/// use puzzlewright_gen::logic::sudoku::{Action, Sudoku};
/// use puzzlewright_kit::solver::Square;
/// use puzzlewright_kit::{Status, Tier, TypedPuzzle};
///
/// let mut game = TypedPuzzle::<Sudoku>::generate(Tier::MIN, 7.into())?.play();
/// let open = Square::all(4, 4).find(|&at| game.state().digit(at).is_none()).unwrap();
/// game.act(Action::Note(open, 3))?;
/// assert!(game.state().notes(open).eq([3]));
/// assert!(game.act(Action::Set(open, 9)).is_err());
///
/// while let Some(advice) = game.advise() {
///     for command in advice.step {
///         game.run(command)?;
///     }
/// }
/// assert_eq!(game.status(), Status::Solved);
/// # Ok::<(), puzzlewright_kit::Error>(())
/// ```
#[derive(Clone)]
pub struct TypedGame<T: Template> {
    puzzle: TypedPuzzle<T>,
    history: History<StateOf<T>>,
    guidance: Guidance<T::Rules>,
    standing: Standing,
}

impl<T: Template> TypedGame<T> {
    pub(crate) fn new(puzzle: TypedPuzzle<T>) -> Self {
        let is_tutorial = puzzle.erased().tier().is_some_and(Tier::is_tutorial);
        let failure = if is_tutorial { FailureMode::TimePenalty } else { puzzle.facts().failure };
        Self {
            history: History::new(puzzle.rules().start()),
            guidance: Guidance::new(None),
            standing: Standing { counters: Counters::default(), failure, ended: None },
            puzzle,
        }
    }

    /// The puzzle.
    pub const fn puzzle(&self) -> &TypedPuzzle<T> {
        &self.puzzle
    }

    /// The player's progress.
    pub fn state(&self) -> &StateOf<T> {
        self.history.state()
    }

    /// Where the game stands.
    pub fn status(&self) -> Status {
        self.standing.ended.unwrap_or_else(|| match self.state() {
            state if self.rules().is_solved(state) => Status::Solved,
            state if self.rules().is_lost(state) => Status::Failed,
            _ => Status::Playing,
        })
    }

    /// What the player has done.
    pub const fn counters(&self) -> Counters {
        self.standing.counters
    }

    /// The puzzle and the player's progress, in cells and numbers.
    pub fn board(&self) -> BoardOf<T> {
        self.board_without(&[])
    }

    /// The board without the [secrets](crate::template::Secret) that these elements show.
    pub fn board_without(&self, elements: &[&str]) -> BoardOf<T> {
        let mut board = self.rules().board(self.state());
        elements.iter().for_each(|element| self.rules().veil(&mut board, element));
        board
    }

    /// What the player sees. It offers actions only while the game is being played.
    pub fn scene(&self) -> Scene {
        scene_at(self.rules(), self.state(), self.status())
    }

    /// The game as it stands, to be drawn later if need be.
    pub fn still(&self) -> Still {
        let (puzzle, state, status) = (self.puzzle.clone(), self.state().clone(), self.status());
        Still(Box::new(move || scene_at(puzzle.rules(), &state, status)))
    }

    /// Overrides what a wrong answer does.
    pub const fn set_failure(&mut self, failure: FailureMode) {
        self.standing.failure = failure;
    }

    /// Makes a move. A refused one changes nothing.
    pub fn act(&mut self, action: ActionOf<T>) -> Result<Played, Error> {
        if self.status() != Status::Playing {
            return Err(game_over());
        } else if !self.rules().recognises(&action) {
            return Err(no_such_action(&action.to_string(), self.puzzle.facts()));
        }
        // The move is made on a copy, so that a refusal or a panic leaves the game as it was.
        let mut state = self.state().clone();
        let outcome = self.rules().apply(&mut state, action).map_err(Error::Illegal)?;
        self.history.push(match self.standing.failure {
            FailureMode::Reset if outcome.wrong => self.rules().start(),
            FailureMode::PartialReset(moves) if outcome.wrong => {
                self.history.before(moves.into()).clone()
            }
            _ => state,
        });
        Ok(self.standing.record(outcome))
    }

    /// Makes a move, or moves through the history, as advice may ask.
    pub fn run(&mut self, command: Command<ActionOf<T>>) -> Result<Played, Error> {
        match command {
            Command::Act(action) => return self.act(action),
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Restart => self.restart(),
        }
        Ok(Played::default())
    }

    /// Reads a command as a person would type it, in any letter case.
    pub fn parse(&self, typed: &str) -> Result<Command<ActionOf<T>>, Error> {
        if typed.len() > MAX_ACTION_BYTES {
            let refusal = Phrase::new("game.too-long", "An action has at most 1,024 bytes.");
            return Err(Error::Illegal(refusal));
        }
        match typed.to_lowercase().split_whitespace().collect::<Vec<_>>()[..] {
            ["undo"] => Ok(Command::Undo),
            ["redo"] => Ok(Command::Redo),
            ["restart"] => Ok(Command::Restart),
            ref words => match self.rules().parse(words) {
                Some(action) => Ok(Command::Act(action)),
                None if self.status() != Status::Playing => Err(game_over()),
                None => Err(no_such_action(&words.join(" "), self.puzzle.facts())),
            },
        }
    }

    /// Takes back the last move, if there is one. The last thousand are kept.
    pub fn undo(&mut self) {
        if self.standing.ended.is_none() {
            let now = self.state().clone();
            self.history.travel(-1);
            self.puzzle.rules().keep_spent(&now, self.history.state_mut());
        }
    }

    /// Plays again the last move that was taken back, if there is one.
    pub fn redo(&mut self) {
        if self.standing.ended.is_none() {
            self.history.travel(1);
        }
    }

    /// Goes back to the start, whatever the status. It can be undone like a move.
    pub fn restart(&mut self) {
        self.standing.ended = None;
        let mut start = self.rules().start();
        self.rules().keep_spent(self.state(), &mut start);
        self.history.push(start);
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
    pub fn advise(&mut self) -> Option<TypedAdvice<ActionOf<T>>> {
        self.next_step().and_then(|advice| self.typed_advice(advice))
    }

    /// [`advise`](Self::advise), with all the commands that follow the step.
    pub fn advise_to_the_end(&mut self) -> Option<TypedAdvice<ActionOf<T>>> {
        self.all_steps().and_then(|advice| self.typed_advice(advice))
    }

    /// The bytes that the puzzle and the current state take, encoded or in memory, whichever is
    /// more.
    pub fn state_bytes(&self) -> usize {
        let (puzzle, state) = (&*self.puzzle, self.state());
        let held =
            size_of_val(puzzle) + puzzle.heap_bytes() + size_of_val(state) + state.heap_bytes();
        held.max(code::to_bytes(puzzle).len() + code::to_bytes(state).len())
    }

    /// The player's progress, counters and undo history, for a save.
    pub fn progress(&self) -> Vec<u8> {
        let ((states, current), detour_from) = (self.history.all(), self.guidance.detour_from());
        let progress = Progress {
            standing: self.standing,
            version: versions::state_version::<T>(),
            current: current as u32,
            has_detour: detour_from.is_some(),
            states: code::to_bytes(&states.iter().chain(detour_from).collect::<Vec<_>>()),
        };
        progress.to_bytes()
    }

    /// Takes up what [`progress`](Self::progress) gave for the same puzzle, in this release or any
    /// before it.
    pub fn resume(puzzle: &TypedPuzzle<T>, progress: &[u8]) -> Result<Self, Error> {
        let Progress { standing, version, current, has_detour, states } =
            Progress::from_bytes(progress, puzzle.facts().id, versions::state_version::<T>())?;
        let mut states = versions::decode_states::<T>(puzzle, version, &states).map_err(damaged)?;
        let are_admitted = states.iter().all(|state| puzzle.rules().admits(state));
        let guidance = Guidance::new(states.pop_if(|_| has_detour));
        match History::restored(states, current as usize).filter(|_| are_admitted) {
            Some(history) => Ok(Self { puzzle: puzzle.clone(), history, guidance, standing }),
            None => Err(damaged("it does not belong to this puzzle")),
        }
    }

    fn rules(&self) -> &T::Rules {
        self.puzzle.rules()
    }

    pub(super) fn next_step(&mut self) -> Option<Advice<Explanation>> {
        match (self.status(), self.standing.ended) {
            (Status::Solved, _) => None,
            (_, Some(_)) => Some(guidance::begin_again()),
            (_, None) => self.guidance.next_step(self.puzzle.rules(), &self.history),
        }
    }

    pub(super) fn all_steps(&mut self) -> Option<Advice<Explanation>> {
        let mut advice = self.next_step()?;
        let (mut ahead, mut step) = (self.clone(), advice.step.clone());
        for _ in 0..MAX_STEPS {
            for action in &step {
                ahead.run(ahead.parse(action).ok()?).ok()?;
            }
            if ahead.status() == Status::Solved {
                return Some(advice);
            }
            step = match ahead.guidance.shortcut(ahead.rules(), ahead.state()) {
                Some(rest) => rest.iter().map(ToString::to_string).collect(),
                None => ahead.next_step()?.step,
            };
            advice.rest.extend_from_slice(&step);
        }
        None
    }

    fn typed_advice(&self, told: Advice<Explanation>) -> Option<TypedAdvice<ActionOf<T>>> {
        let [step, rest] = [&told.step, &told.rest]
            .map(|actions| actions.iter().map(|it| self.parse(it).ok()).collect::<Option<_>>());
        Some(TypedAdvice { step: step?, rest: rest?, told })
    }
}

fn scene_at<R: View>(rules: &R, state: &R::State, status: Status) -> Scene {
    let mut scene = rules.scene(state);
    if status != Status::Playing {
        scene.withdraw_actions();
    }
    scene
}

fn game_over() -> Error {
    Error::Illegal(Phrase::new("game.over", "This puzzle is over; restart it to play again."))
}

fn no_such_action(action: &str, facts: &Facts) -> Error {
    let quote = |action: &str| format!("`{}`", action.escape_debug());
    let refusal = Phrase::new(
        "game.unknown-action",
        "{action} is no action here. Actions look like {examples}.",
    );
    let examples = facts.actions.iter().copied().map(quote);
    Error::Illegal(refusal.with("action", quote(action)).with_list("examples", examples))
}
