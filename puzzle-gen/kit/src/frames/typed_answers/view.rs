//! The board, and the boxes that answers appear in.

use schemars::JsonSchema;
use serde::Serialize;

use super::{Quiz, State, TypedAnswers};
use crate::Phrase;
use crate::naming::spaced;
use crate::scene::{Blank, Element, Flag, Input, Point, Rect, Scene, Shape, Tone};
use crate::template::View;
use crate::word::{Word, capitals};

/// The width of a box that holds one letter.
pub const BOX_WIDTH: i32 = 40;
const BOX_HEIGHT: i32 = 40;

/// How a template's questions are shown.
pub trait Show: TypedAnswers {
    /// The puzzle's own part of its [`Board`].
    type Data: Serialize + JsonSchema;

    /// As much of the puzzle as the player can see.
    fn data(&self, state: &State) -> Self::Data;

    /// The scene, to which the frame adds the field to type in. It is drawn from the board alone, so
    /// a game with its own art is sure to have all that it needs.
    fn scene(board: &Board<Self::Data>) -> Scene;
}

/// A puzzle whose questions are being answered.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Board<Data> {
    /// The puzzle.
    #[serde(flatten)]
    pub puzzle: Data,
    /// Where each question stands.
    pub questions: Vec<Question>,
    /// The names that `try` takes.
    pub tools: Vec<String>,
    /// The position of the tool that was tried last.
    pub tool: Option<usize>,
}

/// What the player knows of one answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Question {
    /// How many letters it has.
    pub length: usize,
    /// The answer in lower case, once it is found.
    pub answer: Option<String>,
    /// By place in the answer: its letter, if that is known.
    pub known: Vec<Option<char>>,
    /// By place: the letter that the player has noted there, if none is known.
    pub noted: Vec<Option<char>>,
}

impl<P: Show> View for Quiz<P> {
    type Board = Board<P::Data>;

    fn board(&self, state: &State) -> Self::Board {
        let (signs, known, supposed) = (self.0.signs(), self.known(state), self.supposed(state));
        let question = |(at, (length, answer)): (usize, (usize, &Option<Word>))| {
            let sign = |place| signs.get(at)?.chars().nth(place);
            let sure = |place| match answer {
                Some(word) => word.chars().nth(place),
                None => known.get(&sign(place)?).copied(),
            };
            let noted =
                |place| supposed.get(&sign(place)?).copied().filter(|_| sure(place).is_none());
            Question {
                length,
                answer: answer.as_deref().map(String::from),
                known: (0..length).map(sure).collect(),
                noted: (0..length).map(noted).collect(),
            }
        };
        let questions = self.0.lengths().into_iter().zip(state.found()).enumerate();
        let tools: Vec<String> = self.0.tools().into_iter().map(String::from).collect();
        Board {
            puzzle: self.0.data(state),
            questions: questions.map(question).collect(),
            tool: tools.iter().position(|tool| state.tool() == Some(tool)),
            tools,
        }
    }

    fn scene(&self, state: &State) -> Scene {
        let board = self.board(state);
        let mut scene = P::scene(&board);
        let language = self.0.language();
        scene.input = Some(Input {
            alphabet: language.alphabet().into(),
            length: board.longest_answer() + P::SPARE_LENGTH,
        });
        scene.notes.push(match language.replaces_english() {
            false => Phrase::new("quiz.english", "The answers are in English."),
            true => Phrase::new("quiz.language", "The answers are in {language}.")
                .with("language", language.name()),
        });
        scene
    }
}

impl<Data> Board<Data> {
    /// The most letters in any answer.
    fn longest_answer(&self) -> usize {
        self.questions.iter().map(|question| question.length).max().unwrap_or(0)
    }

    /// A row of boxes from `corner` for a question's answer, which are empty until it is found.
    /// There are none for a question that the puzzle does not ask.
    pub fn boxes(&self, question: usize, corner: Point) -> Vec<Element> {
        let Some(asked) = self.questions.get(question) else { return Vec::new() };
        let letter_box = |(place, letter): (usize, Option<char>)| {
            let area =
                Rect::new(corner.x + BOX_WIDTH * place as i32, corner.y, BOX_WIDTH, BOX_HEIGHT);
            // The first box speaks for them all.
            let label = (place == 0).then(|| asked.label().with("number", question + 1));
            let empty = Element::new(box_id(question, place), "box", area, Shape::Cell, label);
            (empty.glyph(capitals(&String::from_iter(letter))))
                .tone(if asked.answer.is_some() { Tone::Green } else { Tone::Paper })
                .flag(Flag::Done, asked.known[place].is_some())
                .flag(Flag::Entered, asked.noted[place].is_some())
        };
        asked.letters().enumerate().map(letter_box).collect()
    }

    /// Lets a question's answer be typed into its [boxes](Self::boxes). `clue` is an element's id.
    pub fn blank(&self, question: usize, clue: impl std::fmt::Display) -> Blank {
        let length = self.questions.get(question).map_or(0, |asked| asked.length);
        Blank::whole(clue, (0..length).map(|place| box_id(question, place)), "answer")
    }
}

fn box_id(question: usize, place: usize) -> String {
    format!("box{}-{}", question + 1, place + 1)
}

impl Question {
    /// By place: the letter that is known there, or else the one that is noted.
    pub fn letters(&self) -> impl Iterator<Item = Option<char>> {
        self.known.iter().zip(&self.noted).map(|(known, noted)| known.or(*noted))
    }

    fn label(&self) -> Phrase {
        match &self.answer {
            Some(word) => {
                Phrase::new("quiz.found", "answer {number}: {word}").with("word", capitals(word))
            }
            None if self.letters().any(|letter| letter.is_some()) => {
                let so_far = spaced(self.letters().map(|letter| letter.unwrap_or('?')));
                Phrase::new("quiz.so-far", "answer {number}, so far: {letters}")
                    .with("letters", capitals(&so_far))
            }
            None => Phrase::new("quiz.open", "answer {number}: {length} {length:letter|letters}")
                .with("length", self.length),
        }
    }
}
