//! Marking what the player types.

use std::ops::Range;

use puzzlewright_solver::Fuel;
use serde::{Deserialize, Serialize};

use super::letters::spell;
use super::{MAX_QUESTIONS, Quiz, TypedAnswers};
use crate::notation::{Named, Notation, Text};
use crate::scene::Name;
use crate::template::{FrozenState, Outcome, Rules, Template, require};
use crate::word::{self, Word};
use crate::{HeapSize, Phrase};

/// Far more than any generated puzzle needs.
const MARKING_FUEL: u64 = 400_000;
/// The fair guesses that are free after each right answer.
const FREE_GUESSES: u8 = 5;

/// The player's progress through the questions.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct State {
    found: Vec<Option<Word>>,
    tool: Option<Name>,
    /// Each sign that has a note, followed by its letter.
    pub(super) notes: String,
    /// The free guesses that have been made since the last right answer.
    guesses: u8,
}

impl State {
    /// By question: its answer, once that is found.
    pub fn found(&self) -> &[Option<Word>] {
        &self.found
    }

    /// The tool that was tried last.
    pub fn tool(&self) -> Option<&str> {
        self.tool.as_deref()
    }

    fn of(found: Vec<Option<Word>>, tool: Option<Name>) -> Self {
        Self { found, tool, notes: String::new(), guesses: 0 }
    }

    pub(super) fn open_questions(&self) -> impl Iterator<Item = usize> {
        (0..self.found.len()).filter(|&question| self.found[question].is_none())
    }
}

/// Version 1 of the state of the built-in templates, which held a tool by its position.
#[derive(Deserialize)]
pub struct StateV1 {
    found: Vec<Option<Word>>,
    tool: Option<u8>,
}

impl<T: TypedAnswers + Template<Rules = Quiz<T>>> FrozenState<T> for StateV1 {
    fn upgrade(self, puzzle: &T) -> Option<State> {
        let tool = match self.tool {
            Some(position) => Some(puzzle.tools().into_iter().nth(position.into())?),
            None => None,
        };
        Some(State::of(self.found, tool))
    }
}

/// Version 2 of the state of the built-in templates, which counted no guesses.
#[derive(Deserialize)]
pub struct StateV2 {
    found: Vec<Option<Word>>,
    tool: Option<Name>,
}

impl<T: TypedAnswers + Template<Rules = Quiz<T>>> FrozenState<T> for StateV2 {
    fn upgrade(self, _: &T) -> Option<State> {
        Some(State::of(self.found, self.tool))
    }
}

/// One move.
#[derive(Clone, Debug, PartialEq, Eq, Notation)]
pub enum Action {
    /// Offers an answer, as the player typed it.
    Answer(Text),
    /// Takes up a tool.
    Try(Named),
    /// Notes a letter for a sign.
    Note(char, char),
    /// Rubs out the note for a sign.
    Clear(char),
}

impl Action {
    /// The action that offers `typed` as an answer.
    pub fn answer(typed: &str) -> Self {
        Self::Answer(Text(typed.into()))
    }
}

impl<P: TypedAnswers> Rules for Quiz<P> {
    type State = State;
    type Action = Action;

    fn check(&self) -> Result<(), &'static str> {
        require(self.0.language().is_sound(), "its alphabet is not one")?;
        self.0.check()?;
        let has_room = (1..=MAX_QUESTIONS).contains(&self.0.lengths().len());
        require(has_room, "it must ask for 1 to 24 words")
    }

    fn admits(&self, state @ State { found, tool, .. }: &State) -> bool {
        let lengths = self.0.lengths();
        let fits = |(word, length): (&Option<Word>, usize)| {
            word.as_ref()
                .is_none_or(|word| self.0.language().spells(word) && word::length(word) == length)
        };
        found.len() == lengths.len()
            && found.iter().zip(lengths).all(fits)
            && tool.iter().all(|tool| self.0.tools().contains(tool))
            && state.noted().all(|(sign, letter)| self.recognises(&Action::Note(sign, letter)))
    }

    fn start(&self) -> State {
        let mut state = State::of(vec![None; self.0.lengths().len()], None);
        self.fill_in(&mut state);
        state
    }

    fn parse(&self, words: &[&str]) -> Option<Action> {
        Action::parse(words)
    }

    fn recognises(&self, action: &Action) -> bool {
        match action {
            Action::Answer(Text(typed)) => !self.0.language().fold(typed).is_empty(),
            Action::Try(name) => self.tool(name).is_some(),
            Action::Note(sign, letter) => {
                self.has_sign(*sign) && self.0.language().position(*letter).is_some()
            }
            Action::Clear(sign) => self.has_sign(*sign),
        }
    }

    fn apply(&self, state: &mut State, action: Action) -> Result<Outcome, Phrase> {
        match action {
            Action::Answer(Text(typed)) => {
                return Ok(self.mark(state, &self.0.language().fold(&typed)));
            }
            Action::Try(name) => state.tool = self.tool(&name),
            Action::Note(sign, _) if self.known(state).contains_key(&sign) => {
                return Err(Phrase::new("quiz.known", "That letter is known already."));
            }
            Action::Note(sign, letter) => {
                state.note(sign, Some(letter));
                self.accept_notes(state);
            }
            Action::Clear(sign) => state.note(sign, None),
        }
        Ok(Outcome::default())
    }

    fn is_solved(&self, state: &State) -> bool {
        !state.found.contains(&None)
    }

    fn keep_spent(&self, now: &State, earlier: &mut State) {
        earlier.guesses = earlier.guesses.max(now.guesses);
    }
}

impl<P: TypedAnswers> Quiz<P> {
    fn tool(&self, Named(name): &Named) -> Option<Name> {
        self.0.tools().into_iter().find(|tool| tool.eq_ignore_ascii_case(name))
    }

    fn answers(&self) -> Vec<Word> {
        self.0.solve(&mut Fuel::new(MARKING_FUEL)).any().unwrap_or_default()
    }

    /// Finds each answer whose every letter is known.
    fn fill_in(&self, state: &mut State) {
        let known = self.known(state);
        for (found, signs) in state.found.iter_mut().zip(self.0.signs()) {
            *found = found.take().or_else(|| spell(&signs, &known));
        }
    }

    fn accept_notes(&self, state: &mut State) {
        let letters = self.supposed(state);
        let words: Option<Vec<Word>> =
            self.0.signs().iter().map(|it| spell(it, &letters)).collect();
        if let Some(words) = words.filter(|words| *words == self.answers()) {
            state.found = words.into_iter().map(Some).collect();
        }
    }

    fn mark(&self, state: &mut State, typed: &str) -> Outcome {
        let answers = self.answers();
        let folded: Vec<Word> = answers.iter().map(|it| self.0.language().fold(it)).collect();
        let mut matches = runs_spelling(typed, &folded);
        let variants = (0..answers.len()).filter(|&at| self.0.is_variant(typed, &answers[at]));
        matches.extend(variants.map(|at| at..at + 1));
        let is_new = |run: &&Range<usize>| state.open_questions().any(|open| run.contains(&open));
        if let Some(run) = matches.iter().find(is_new) {
            run.clone()
                .for_each(|question| state.found[question] = Some(answers[question].clone()));
            state.guesses = 0;
            self.fill_in(state);
            self.accept_notes(state);
            return Outcome::default().sound("right", Phrase::new("quiz.right", "A chime rings."));
        }
        if !matches.is_empty() {
            return Outcome::remark(Phrase::new("quiz.again", "You have found that already."));
        }
        let near_miss =
            |question| Some(self.0.near_miss(question, typed)?.with("number", question + 1));
        let remark = state.open_questions().find_map(near_miss);
        match remark {
            Some(remark) => Outcome::remark(remark),
            None if state.guesses < FREE_GUESSES && self.0.is_fair_guess(typed) => {
                state.guesses += 1;
                let words = Phrase::new(
                    "quiz.guess",
                    "Close, perhaps, but not it. Free guesses left: {left}.",
                );
                Outcome::remark(words.with("left", usize::from(FREE_GUESSES - state.guesses)))
            }
            None => Outcome::wrong(Phrase::new("quiz.wrong", "That is none of the answers.")),
        }
    }
}

/// The runs of neighbouring answers that spell `typed`, shortest first.
fn runs_spelling(typed: &str, answers: &[Word]) -> Vec<Range<usize>> {
    let count = answers.len();
    let runs = (1..=count).flat_map(|length| (length..=count).map(move |end| end - length..end));
    runs.filter(|run| answers[run.clone()].iter().flat_map(|word| word.bytes()).eq(typed.bytes()))
        .collect()
}
