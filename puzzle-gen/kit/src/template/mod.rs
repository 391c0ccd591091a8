//! What a kind of puzzle supplies. Everything else (proof, grading, filters, undo, share codes,
//! rendering) is written once and reaches it through these traits.
//!
//! The type that implements them is the puzzle itself, and holds only what a player can see or
//! find. With no planted answer to read, neither the rules nor the proof can lean on one.

mod advice;
pub mod carve;
mod facts;
mod flavour;
mod forks;
mod params;
mod stages;
pub(crate) mod versions;

use std::any::Any;
use std::borrow::Borrow;
use std::fmt::{Debug, Display};

pub use advice::{Adviser, Explanation, Stuck, first_brief, follow_entries};
pub use facts::{Facts, FailureMode, Guarantee, Ladder, Sense, StepBand};
pub use flavour::{Borrows, Flavour};
pub use forks::{FalseLead, Fork, follow_forks};
pub use params::{Knob, Params, Values};
use puzzlewright_solver::{Fuel, ReadError, Verdict};
use schemars::JsonSchema;
use serde::Serialize;
use serde::de::DeserializeOwned;
pub use stages::prove_in_stages;
pub use versions::{EarlierPuzzle, EarlierState, FrozenPuzzle, FrozenState};

use crate::scene::{Effect, Rect, Scene};
use crate::word::OwnWords;
use crate::{HeapSize, Phrase, Rng};

/// A whole kind of puzzle, ready for its line in the catalogue.
pub trait Template: Proposer {
    /// What plays, draws, proves and explains the puzzle: `Self`, or one of the
    /// [frames](crate::frames) around it.
    type Rules: View + Model + Adviser + From<Self> + Borrow<Self>;

    /// What the template declares about itself.
    const FACTS: &Facts;

    /// The parts of a puzzle that a dungeon could leave in other rooms, if the template has any.
    const SECRETS: Option<Secrets<Self>> = None;

    /// What its proposer takes from a room's [`Flavour`].
    const BORROWS: Borrows = Borrows::Nothing;

    /// Reads every puzzle in a file, if the template has a file format. Imports meet no filter, so
    /// such a template must be able to lay out any puzzle.
    const READER: Option<Reader<Self>> = None;

    /// Whether no puzzle's elements can overlap, so that the driver need not draw each to see.
    const LAYS_OUT_ANY: bool = Self::READER.is_some();

    /// The forms that its puzzle was stored in before the current one, from version 1 on.
    const EARLIER_PUZZLES: &[EarlierPuzzle<Self>] = &[];

    /// The forms that its state was stored in before the current one, from version 1 on.
    const EARLIER_STATES: &[EarlierState<Self>] = &[];

    /// The reader of its binary file format, if it has one.
    const BINARY: Option<Binary<Self>> = None;

    /// The phrases that it makes from lists or data, and so not with `Phrase::new`.
    fn vocabulary() -> Vec<Phrase> {
        Vec::new()
    }

    /// The puzzle in its standard text form, if it has one.
    fn text(&self) -> Option<String> {
        None
    }

    /// What this puzzle's template declares. Only a template with a [`Definition`] needs it.
    fn facts(&self) -> &'static Facts {
        Self::FACTS
    }

    /// Gives a puzzle that has just been decoded its entry's [`Definition`].
    fn adopt(&mut self, _definition: Definition) {}
}

/// Rules that are data, by which one type serves many templates. See
/// [`Entry::defined`](crate::catalogue::Entry::defined).
pub type Definition = &'static (dyn Any + Send + Sync);

/// The player's progress through a puzzle of template `T`.
pub type StateOf<T> = <<T as Template>::Rules as Rules>::State;

/// One move in a puzzle of template `T`.
pub type ActionOf<T> = <<T as Template>::Rules as Rules>::Action;

/// The puzzle and the player's progress as plain data, for template `T`.
pub type BoardOf<T> = <<T as Template>::Rules as View>::Board;

/// Reads each puzzle in the text of a file.
pub type Reader<P> = fn(&str) -> Vec<Result<P, ReadError>>;

/// Gives every puzzle in a binary file, or nothing if the bytes are in another format.
pub type Binary<P> = fn(&[u8]) -> Option<Vec<Result<P, ReadError>>>;

/// Lists a puzzle's [`Secret`]s. Only those that prove to be needed are used.
pub type Secrets<P> = fn(&P) -> Vec<Secret<P>>;

/// A part of a puzzle that can be hidden from its scene, and told elsewhere.
#[derive(Clone, Debug)]
pub struct Secret<P> {
    /// The element that shows it, with any whose ids go on from this one after a hyphen.
    pub element: String,
    /// What it shows, in words.
    pub words: Phrase,
    /// The puzzle as it is to someone who does not know it.
    pub without: P,
}

/// Data that can be stored, compared and sent between threads. Its serialised form is a stored
/// format, which changes only with a new version: see [`FrozenPuzzle`] and [`FrozenState`].
pub trait Stored:
    Clone + Debug + PartialEq + HeapSize + Serialize + DeserializeOwned + Send + Sync + 'static
{
}

impl<T: Clone + Debug + PartialEq + HeapSize + Serialize + DeserializeOwned + Send + Sync + 'static>
    Stored for T
{
}

/// How the puzzle is played.
pub trait Rules: Stored {
    /// The player's progress.
    type State: Stored;
    /// One move. It prints as what a person would type, and [`parse`](Self::parse) reads that back.
    /// [`Notation`](crate::notation::Notation) derives both.
    type Action: Display;

    /// Refuses a decoded puzzle that the other methods could not handle. They may rely on it.
    fn check(&self) -> Result<(), &'static str>;

    /// Whether a decoded state belongs to this puzzle. The other methods may rely on it.
    fn admits(&self, state: &Self::State) -> bool;

    /// The state before any move.
    fn start(&self) -> Self::State;

    /// Reads an action from its words, which are in lower case.
    fn parse(&self, words: &[&str]) -> Option<Self::Action>;

    /// Whether an action names only things that this puzzle has. `apply` may rely on it.
    fn recognises(&self, action: &Self::Action) -> bool;

    /// Makes a move, or says why it is not allowed. A wrong answer is a move.
    fn apply(&self, state: &mut Self::State, action: Self::Action) -> Result<Outcome, Phrase>;

    /// Whether the player has won.
    fn is_solved(&self, state: &Self::State) -> bool;

    /// Whether the rules end the game here, as when guesses run out.
    fn is_lost(&self, _state: &Self::State) -> bool {
        false
    }

    /// Copies into an `earlier` state whatever going back to it must not refund, such as guesses.
    fn keep_spent(&self, _now: &Self::State, _earlier: &mut Self::State) {}
}

/// A condition as a result, for [`Rules::check`].
///
/// ```
/// use puzzlewright_gen::template::require;
///
/// assert_eq!(require(3 > 4, "it has too few rings"), Err("it has too few rings"));
/// ```
pub fn require<E>(holds: bool, otherwise: E) -> Result<(), E> {
    holds.then_some(()).ok_or(otherwise)
}

/// What a move did, besides changing the state.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outcome {
    /// It was a wrong answer, and the failure mode applies.
    pub wrong: bool,
    /// It bought help, as drawing a card does, and costs what a hint costs.
    pub priced: bool,
    /// It is not counted as a move, since par does not count it: a step between pushes, say.
    pub is_free: bool,
    /// Something to tell the player.
    pub remark: Option<Phrase>,
    /// What to play or animate.
    pub effects: Vec<Effect>,
}

impl Outcome {
    /// A wrong answer, and what was wrong with it.
    pub fn wrong(remark: Phrase) -> Self {
        Self { wrong: true, ..Self::remark(remark) }
    }

    /// A fair move that has something to say.
    pub fn remark(remark: Phrase) -> Self {
        Self { remark: Some(remark), ..Self::default() }
    }

    /// A move in which elements go from one area to another. Any that stays put is left out.
    pub fn motions(elements: impl IntoIterator<Item = (impl ToString, [Rect; 2])>) -> Self {
        let moved = elements.into_iter().filter(|(_, [from, to])| from != to);
        let motions = moved.map(|(id, areas)| Effect::Motion {
            element: id.to_string(),
            path: areas.map(Rect::centre).into(),
        });
        Self { effects: motions.collect(), ..Self::default() }
    }

    /// Keeps the action from being counted as a move.
    pub fn free(self) -> Self {
        Self { is_free: true, ..self }
    }

    /// Adds an effect.
    pub fn with(mut self, effect: Effect) -> Self {
        self.effects.push(effect);
        self
    }

    /// Adds a sound, with its caption.
    pub fn sound(self, name: &'static str, caption: Phrase) -> Self {
        self.with(Effect::Sound { name, caption })
    }
}

/// How the puzzle is shown: drawn as a scene, or as plain data for a game with its own art.
pub trait View: Rules {
    /// The puzzle and the player's progress in cells and numbers, with no pixels, and nothing that
    /// the player has not yet found.
    type Board: Serialize + JsonSchema;

    /// The board in `state`.
    fn board(&self, state: &Self::State) -> Self::Board;

    /// Leaves out of a board the [`Secret`] that `element` shows. Only a template with
    /// [`SECRETS`](Template::SECRETS) needs it.
    fn veil(&self, _board: &mut Self::Board, _element: &str) {}

    /// All that the player sees in `state`.
    fn scene(&self, state: &Self::State) -> Scene;
}

/// How the puzzle is proven and graded, through one of the solver's kernels.
pub trait Model: Rules {
    /// An answer, plan or window.
    type Answer;

    /// Whether an import with several answers still has a grade, which is that of finding one.
    const GRADES_ANY_ANSWER: bool = false;

    /// Proves how many answers there are, in the sense of the template's [`Guarantee`].
    fn prove(&self, fuel: &mut Fuel) -> Verdict<Self::Answer>;

    /// Like [`prove`](Self::prove), but may stop at the first best answer.
    fn find_one(&self, fuel: &mut Fuel) -> Verdict<Self::Answer> {
        self.prove(fuel)
    }

    /// Measures a person's effort, from the puzzle alone. Nothing, if the fuel ran out.
    fn grade(&self, answer: &Self::Answer, fuel: &mut Fuel) -> Option<Grade>;

    /// The answer as text.
    fn write(&self, answer: &Self::Answer) -> String;

    /// The fewest moves, for a puzzle that is scored against par.
    fn par(&self, _answer: &Self::Answer) -> Option<u32> {
        None
    }

    /// Whether the answer is one that people try without thinking, such as 1234.
    fn is_guessable(&self, _answer: &Self::Answer) -> bool {
        false
    }
}

/// How hard a puzzle is.
#[derive(Clone, Debug, PartialEq)]
pub struct Grade {
    /// How many rung-3 hints finish it from the start.
    pub steps: u32,
    /// A person's effort. The template's [`Ladder`] turns it into a tier.
    pub score: f64,
    /// The hardest technique needed, for a template whose ladder names techniques.
    pub technique: &'static str,
    /// Whether a person would have to guess.
    pub needs_guessing: bool,
    /// An upper estimate of the chance that 30 seconds of random clicking wins.
    pub luck: f64,
}

impl Grade {
    /// Wrong answers cost ten seconds, so the random player gets this many.
    pub const RANDOM_TRIES: f64 = 3.0;

    /// The grade of a puzzle that needs no guessing and that luck cannot solve.
    pub const fn new(steps: u32, score: f64) -> Self {
        Self { steps, score, technique: "", needs_guessing: false, luck: 0.0 }
    }

    /// Sets the luck of a puzzle that is won by giving one of this many equally likely `answers`.
    pub fn one_in(self, answers: f64) -> Self {
        Self { luck: Self::RANDOM_TRIES / answers, ..self }
    }

    /// Sets the luck of a puzzle that is won by a run of right `guesses`, each marked at once, which
    /// has this `chance` of coming up with no slip. There is time for two slips, anywhere in the run.
    pub fn run_of(self, guesses: usize, chance: f64) -> Self {
        Self { luck: ((guesses + 1) * (guesses + 2) / 2) as f64 * chance, ..self }
    }
}

/// How new puzzles are made.
pub trait Proposer: Stored {
    /// The fuel for all the attempts of a request whose knobs are set by hand. Lower it if such a
    /// request can take much over a second to be called impossible.
    const CUSTOM_JOB_FUEL: u64 = crate::job::JOB_FUEL;

    /// Whether it can do without English, given a pack in another language. One whose answers are
    /// not words always can.
    const CAN_USE: fn(&dyn OwnWords) -> bool = |_| true;

    /// One candidate, or nothing if this try came to nothing. The driver proves, grades and
    /// filters it, so a proposer need only be right often.
    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self>;
}
