//! The board, and the boxes that answers appear in.

use schemars::JsonSchema;
use serde::Serialize;

use super::{Quiz, State, TypedAnswers};
use crate::Phrase;
use crate::scene::{Element, Flag, Input, Point, Rect, Scene, Shape, Tone};
use crate::template::View;
use crate::word::capitals;

/// The width of a box that holds one letter.
pub const BOX_WIDTH: i32 = 30;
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
}

impl<P: Show> View for Quiz<P> {
    type Board = Board<P::Data>;

    fn board(&self, state: &State) -> Self::Board {
        let answers = state.found().iter().map(|word| word.as_deref().map(String::from));
        let questions = self.0.lengths().into_iter().zip(answers);
        let tools: Vec<String> = self.0.tools().into_iter().map(String::from).collect();
        Board {
            puzzle: self.0.data(state),
            questions: questions.map(|(length, answer)| Question { length, answer }).collect(),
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
            false => Phrase::new("quiz.english", "Type your answers. They are in English."),
            true => Phrase::new("quiz.language", "Type your answers. They are in {language}.")
                .with("language", language.name()),
        });
        scene
    }
}

impl<Data> Board<Data> {
    /// The most letters in any answer.
    pub fn longest_answer(&self) -> usize {
        self.questions.iter().map(|question| question.length).max().unwrap_or(0)
    }

    /// A row of boxes from `corner` for a question's answer, which are empty until it is found.
    /// There are none for a question that the puzzle does not ask.
    pub fn boxes(&self, question: usize, corner: Point) -> Vec<Element> {
        let Some(asked) = self.questions.get(question) else { return Vec::new() };
        let letter_box = |place: usize| {
            let area =
                Rect::new(corner.x + BOX_WIDTH * place as i32, corner.y, BOX_WIDTH, BOX_HEIGHT);
            // The first box speaks for them all.
            let label = (place == 0).then(|| asked.label().with("number", question + 1));
            let id = format_args!("box{}-{}", question + 1, place + 1);
            let empty = Element::new(id, "box", area, Shape::Cell, label);
            match asked.answer.as_ref().and_then(|word| capitals(word).chars().nth(place)) {
                Some(letter) => empty.glyph(letter).tone(Tone::Green).flag(Flag::Done, true),
                None => empty,
            }
        };
        (0..asked.length).map(letter_box).collect()
    }
}

impl Question {
    fn label(&self) -> Phrase {
        match &self.answer {
            Some(word) => {
                Phrase::new("quiz.found", "answer {number}: {word}").with("word", capitals(word))
            }
            None => Phrase::new("quiz.open", "answer {number}: {length} {length:letter|letters}")
                .with("length", self.length),
        }
    }
}
