//! Play, proof and hints for puzzles in which the player types the words that they find.

use std::borrow::Borrow;
use std::fmt;

use puzzlewright_solver::{Advice, AdviceKind, Fuel, Verdict};
use serde::{Deserialize, Serialize};

use super::stepwise::{self, Step};
use crate::scene::{Element, Flag, Input, Name, Point, Rect, Scene, Shape, Tone};
use crate::template::{
    Adviser, Explanation, FrozenState, Grade, Model, Outcome, Rules, Stored, Stuck, Template, View,
    reads_back, require,
};
use crate::word::{self as words, ALPHABET, Word};
use crate::{HeapSize, Phrase};

/// The most words that a quiz can ask for.
pub const MAX_QUESTIONS: usize = 12;
/// Far more than any generated quiz uses.
const MARKING_FUEL: u64 = 400_000;
/// Of a box that holds one letter.
pub const BOX_WIDTH: i32 = 30;

/// A puzzle whose answers are words, which can be given in any order.
pub trait Quiz: Stored {
    /// Refuses a decoded puzzle that the other methods could not handle.
    fn check(&self) -> Result<(), &'static str>;

    /// The length of each answer.
    fn lengths(&self) -> Vec<usize>;

    /// Proves the answers.
    fn solve(&self, fuel: &mut Fuel) -> Verdict<Vec<Word>>;

    /// How a person reaches one answer.
    fn step(&self, question: usize, answers: &[Word]) -> Step;

    /// What to say, at no cost, if `typed` is a fair try at a question but not its answer.
    fn near_miss(&self, _question: usize, _typed: &str) -> Option<Phrase> {
        None
    }

    /// The things that the player can `try`, one at a time, each as one word.
    fn tools(&self) -> Vec<Name> {
        Vec::new()
    }

    /// The scene, given the answers that are found and the tool in hand.
    fn draw(&self, found: &[Option<Word>], tool: Option<usize>) -> Scene;
}

/// A [`Quiz`] as a template.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct Typed<Questions>(pub Questions);

impl<P> From<P> for Typed<P> {
    fn from(puzzle: P) -> Self {
        Self(puzzle)
    }
}

impl<P> Borrow<P> for Typed<P> {
    fn borrow(&self) -> &P {
        &self.0
    }
}

/// The answers that are found, and the tool in hand.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct State {
    found: Vec<Option<Word>>,
    tool: Option<Name>,
}

/// The state of version 1, which held a tool by its position among the [`tools`](Quiz::tools).
#[derive(Deserialize)]
pub struct StateV1 {
    found: Vec<Option<Word>>,
    tool: Option<u8>,
}

impl<T: Quiz + Template<Rules = Typed<T>>> FrozenState<T> for StateV1 {
    fn upgrade(self, puzzle: &T) -> Option<State> {
        let tool = match self.tool {
            Some(position) => Some(puzzle.tools().into_iter().nth(position.into())?),
            None => None,
        };
        Some(State { found: self.found, tool })
    }
}

/// One move.
pub enum Action {
    /// Offers a word.
    Answer(Word),
    /// Takes up a tool, by its name.
    Try(Name),
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Answer(word) => write!(f, "answer {word}"),
            Self::Try(tool) => write!(f, "try {tool}"),
        }
    }
}

impl<Questions: Quiz> Typed<Questions> {
    fn mark(&self, found: &mut [Option<Word>], typed: &str) -> Outcome {
        let answers = self.0.solve(&mut Fuel::new(MARKING_FUEL)).any().unwrap_or_default();
        // Several answers may be typed at once, as when a whole line is decoded.
        let mut runs = (1..=answers.len())
            .flat_map(|length| (length..=answers.len()).map(move |end| end - length..end));
        let is_typed = |run: &std::ops::Range<usize>| {
            answers[run.clone()].iter().flat_map(|word| word.bytes()).eq(typed.bytes())
        };
        if let Some(run) =
            runs.clone().filter(is_typed).find(|run| found[run.clone()].contains(&None))
        {
            run.for_each(|question| found[question] = Some(answers[question].clone()));
            return Outcome::default().sound("right", Phrase::new("quiz.right", "A chime rings."));
        }
        if runs.any(|run| is_typed(&run)) {
            return Outcome::remark(Phrase::new("quiz.again", "You have found that already."));
        }
        let mut open = (0..found.len()).filter(|&question| found[question].is_none());
        match open.find_map(|question| self.0.near_miss(question, typed)) {
            Some(remark) => Outcome::remark(remark),
            None => Outcome::wrong(Phrase::new("quiz.wrong", "That is none of the answers.")),
        }
    }
}

impl<Questions: Quiz> Rules for Typed<Questions> {
    type State = State;
    type Action = Action;

    fn check(&self) -> Result<(), &'static str> {
        self.0.check()?;
        let has_room = (1..=MAX_QUESTIONS).contains(&self.0.lengths().len());
        require(has_room, "it must ask for 1 to 12 words")
    }

    fn admits(&self, State { found, tool }: &State) -> bool {
        let lengths = self.0.lengths();
        let fits = |word: &Word, length: usize| words::is_well_formed(word) && word.len() == length;
        found.len() == lengths.len()
            && found
                .iter()
                .zip(lengths)
                .all(|(word, length)| word.iter().all(|it| fits(it, length)))
            && tool.as_ref().is_none_or(|tool| self.0.tools().contains(tool))
    }

    fn start(&self) -> State {
        State { found: vec![None; self.0.lengths().len()], tool: None }
    }

    fn parse(&self, words: &[&str]) -> Option<Action> {
        match words {
            ["answer", typed @ ..] => Some(words::normalise(&typed.concat()))
                .filter(|it| !it.is_empty())
                .map(Action::Answer),
            ["try", name] => self.0.tools().into_iter().find(|tool| tool == name).map(Action::Try),
            _ => None,
        }
    }

    fn recognises(&self, action: &Self::Action) -> bool {
        reads_back(self, action)
    }

    fn apply(&self, state: &mut State, action: Action) -> Result<Outcome, Phrase> {
        match action {
            Action::Answer(typed) => return Ok(self.mark(&mut state.found, &typed)),
            Action::Try(tool) => state.tool = Some(tool),
        }
        Ok(Outcome::default())
    }

    fn is_solved(&self, state: &State) -> bool {
        !state.found.contains(&None)
    }
}

impl<Questions: Quiz> View for Typed<Questions> {
    type Board = ();

    fn board(&self, _: &Self::State) {}

    fn scene(&self, state: &State) -> Scene {
        let tool = self.0.tools().iter().position(|it| Some(it) == state.tool.as_ref());
        let mut scene = self.0.draw(&state.found, tool);
        let length = self.0.lengths().into_iter().max().unwrap_or(0);
        scene.input = Some(Input { alphabet: ALPHABET.into(), length });
        scene.notes.push(Phrase::new("quiz.english", "Type your answers. They are in English."));
        scene
    }
}

impl<Questions: Quiz> Model for Typed<Questions> {
    type Answer = Vec<Word>;

    fn prove(&self, fuel: &mut Fuel) -> Verdict<Vec<Word>> {
        self.0.solve(fuel)
    }

    fn grade(&self, answers: &Vec<Word>, _: &mut Fuel) -> Option<Grade> {
        let steps = (0..answers.len()).map(|question| self.0.step(question, answers));
        let ways = answers.iter().flat_map(|word| word.bytes()).map(|_| ALPHABET.len() as f64);
        Some(stepwise::grade(Some(steps.collect())).one_in(ways.product()))
    }

    fn write(&self, answers: &Vec<Word>) -> String {
        answers.join(" ")
    }
}

impl<Questions: Quiz> Adviser for Typed<Questions> {
    /// The answers.
    type Guide = Option<Vec<Word>>;

    fn guide(&self, fuel: &mut Fuel) -> Self::Guide {
        self.0.solve(fuel).any()
    }

    fn advise(
        &self,
        state: &State,
        guide: &mut Self::Guide,
        _: &mut Fuel,
    ) -> Result<Advice<Explanation>, Stuck> {
        let answers = guide.as_ref().ok_or(Stuck::Unsure)?;
        let question = state.found.iter().position(Option::is_none).ok_or(Stuck::Unsure)?;
        let advice = self.0.step(question, answers).advice(AdviceKind::Next);
        Ok(advice.play([Action::Answer(answers[question].clone())]))
    }
}

/// A word as the scene and hints show it.
pub fn capitals(word: &str) -> String {
    word.to_ascii_uppercase()
}

/// A row of boxes from `corner` for one answer, which are empty until it is `found`.
pub fn answer_boxes(
    question: usize,
    length: usize,
    found: Option<&Word>,
    corner: Point,
) -> impl Iterator<Item = Element> {
    (0..length).map(move |place| {
        let area = Rect::new(corner.x + BOX_WIDTH * place as i32, corner.y, BOX_WIDTH, 40);
        // The first box speaks for them all.
        let label = (place == 0).then(|| answer_label(length, found).with("number", question + 1));
        let id = format_args!("box{}-{}", question + 1, place + 1);
        let cell = Element::new(id, "box", area, Shape::Cell, label);
        match found.and_then(|word| word.get(place..=place)) {
            Some(letter) => cell.glyph(capitals(letter)).tone(Tone::Green).flag(Flag::Done, true),
            None => cell,
        }
    })
}

fn answer_label(length: usize, found: Option<&Word>) -> Phrase {
    match found {
        Some(word) => {
            Phrase::new("quiz.found", "answer {number}: {word}").with("word", capitals(word))
        }
        None => Phrase::new("quiz.open", "answer {number}: {length} {length:letter|letters}")
            .with("length", length),
    }
}
