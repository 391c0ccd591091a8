//! The frame for puzzles that ask questions whose answers are words, which the player types.
//!
//! A template states its questions and its reasoning as [`TypedAnswers`], and its looks as [`Show`].
//! With `type Rules = Quiz<Self>` it gets its state, its actions, its grade and its hints.
//!
//! The policy is the same for all. Answers come in any order, and each is marked as it is typed, so
//! there is no `submit`. Case, English accents, spaces and punctuation do not count, and several answers in a
//! row may be typed as one. An answer that is already found, or a near miss, is free, and so are a
//! few fair guesses. Any other word is a wrong answer.
//!
//! ```
//! use puzzlewright_gen::word::anagram::Anagram;
//! use puzzlewright_kit::frames::typed_answers::Action;
//! use puzzlewright_kit::{Tier, TypedPuzzle};
//!
//! let mut game = TypedPuzzle::<Anagram>::generate(Tier::MIN, 7.into())?.play();
//! let jumbled = &game.board().puzzle.racks[0].letters;
//! assert!(game.act(Action::answer(jumbled))?.outcome.wrong);
//! assert_eq!(game.board().questions[0].answer, None);
//! # Ok::<(), puzzlewright_kit::Error>(())
//! ```

mod letters;
mod model;
mod rules;
mod view;

use std::borrow::Borrow;

use puzzlewright_solver::{Fuel, Verdict};
pub use rules::{Action, State, StateV1, StateV2};
use serde::{Deserialize, Serialize};
pub use view::{BOX_WIDTH, Board, Question, Show};

use crate::scene::Name;
use crate::template::Template;
use crate::word::{Language, Word};
use crate::{HeapSize, Phrase};

/// The most questions that a puzzle can ask.
pub const MAX_QUESTIONS: usize = 24;

/// The questions of a puzzle whose answers are words. They are counted from 0.
pub trait TypedAnswers: Template {
    /// How much longer than an answer its [variants](Self::is_variant) may be, as they are typed.
    const SPARE_LENGTH: usize = 0;

    /// Refuses a decoded puzzle that the other methods could not handle.
    fn check(&self) -> Result<(), &'static str>;

    /// By question: the length of its answer.
    fn lengths(&self) -> Vec<usize>;

    /// Proves the answers.
    fn solve(&self, fuel: &mut Fuel) -> Verdict<Vec<Word>>;

    /// How a person reaches the `answers`, one after another. One that the earlier ones spell out
    /// through their [signs](Self::signs) needs no working.
    fn workings(&self, answers: &[Word]) -> Vec<Working>;

    /// The hardest technique that it needs, if its ladder names techniques and has its own steps.
    fn technique(&self) -> &'static str {
        ""
    }

    /// By question: a sign for each letter of its answer, if answers share letters. Once a letter is
    /// found it fills in wherever its sign is, and a word that is filled in so is found.
    fn signs(&self) -> Vec<String> {
        Vec::new()
    }

    /// The signs whose letters are known from the start, each with its letter.
    fn told(&self) -> Vec<(char, char)> {
        Vec::new()
    }

    /// Whether the player sees the signs, and may `note` a letter for each. Notes cost nothing and
    /// are not marked, but win once they spell every answer. Hints about them look at `word1`, `word2`…
    fn takes_notes(&self) -> bool {
        false
    }

    /// The language of its answers.
    fn language(&self) -> &Language {
        Language::ENGLISH
    }

    /// Whether `typed` is another way to say a question's `answer`, and so is right too.
    fn is_variant(&self, _typed: &str, _answer: &str) -> bool {
        false
    }

    /// Whether `typed`, which is no answer or near miss, is still a guess that a person might make.
    /// A few of those are free after each right answer.
    fn is_fair_guess(&self, _typed: &str) -> bool {
        false
    }

    /// What to say if `typed` is a fair try at a question, but not its answer. The frame gives the
    /// phrase the question's `{number}`.
    fn near_miss(&self, _question: usize, _typed: &str) -> Option<Phrase> {
        None
    }

    /// The one-word names of the things that the player can `try`.
    fn tools(&self) -> Vec<Name> {
        Vec::new()
    }
}

/// The way to one answer, which makes both its hint and its share of the grade.
#[derive(Clone, Debug)]
pub struct Working {
    /// The question that it answers.
    pub question: usize,
    /// The elements that it rests on. The first is the one to look at.
    pub elements: Vec<String>,
    /// Where to look. The frame gives it the question's `{number}`.
    pub nudge: Phrase,
    /// How to find the answer.
    pub guidance: Phrase,
    /// What that leads to, with the answer.
    pub conclusion: Phrase,
    /// What it adds to the score.
    pub effort: f64,
}

/// A [`TypedAnswers`] with the rules, the grade and the hints that the frame gives it.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct Quiz<P>(P);

impl<P> From<P> for Quiz<P> {
    fn from(puzzle: P) -> Self {
        Self(puzzle)
    }
}

impl<P> Borrow<P> for Quiz<P> {
    fn borrow(&self) -> &P {
        &self.0
    }
}
