//! Each riddle on a scroll of its own, above the boxes for its answer.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::caption;
use puzzlewright_kit::frames::typed_answers::{Board, Show};
use puzzlewright_kit::naming::numbered;
use puzzlewright_kit::scene::{Gesture, Point, Scene};
use puzzlewright_words::{Word, capitals};
use schemars::JsonSchema;
use serde::Serialize;

use super::links::Link;
use super::{Line, Riddle, Riddles, State};

const WIDTH: i32 = 590;

/// Riddles, each of which is a question.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Data {
    /// By riddle: its lines.
    pub riddles: Vec<Vec<Phrase>>,
    /// How they speak of each other's answers, if they do.
    pub blanks: Option<Blanks>,
}

/// What stands in a line for another riddle's answer, until that is found.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Blanks {
    /// That riddle's number, in square brackets.
    Numbered,
    /// Three underscores.
    Bare,
}

impl Show for Riddles {
    type Data = Data;

    fn data(&self, state: &State) -> Data {
        let blank = |link: Link| match self.position(link.about()).filter(|_| self.is_numbered) {
            Some(other) => {
                state.found()[other].as_deref().map_or(format!("[{}]", other + 1), capitals)
            }
            None => "___".into(),
        };
        let lines = |(riddle, found): (&Riddle, &Option<Word>)| {
            let tell = |&line| match line {
                // Once a riddle is answered, its blank is no secret.
                Line::About(link)
                    if found.is_some() && state.found().contains(&Some(link.about().into())) =>
                {
                    Some(link.tell(capitals(link.about())))
                }
                Line::About(link) => Some(link.tell(blank(link))),
                _ => Some(riddle.thing()?.tell(line)),
            };
            riddle.lines.iter().filter_map(tell).collect()
        };
        let is_linked = self.riddles.iter().any(|riddle| riddle.link().is_some());
        let blanks =
            is_linked.then_some(if self.is_numbered { Blanks::Numbered } else { Blanks::Bare });
        Data { riddles: self.riddles.iter().zip(state.found()).map(lines).collect(), blanks }
    }

    fn scene(board: &Board<Data>) -> Scene {
        let Data { riddles, blanks } = &board.puzzle;
        let goal =
            Phrase::new("riddle.goal", "Name the everyday thing that speaks in each riddle.");
        let mut scene = Scene::new(Phrase::new("riddle.title", "Riddles"), goal);
        for (question, lines) in riddles.iter().enumerate() {
            let words = Phrase::new("riddle.riddle", "{number}) {lines}")
                .with("number", question + 1)
                .with("lines", Phrase::sentences(lines.clone()));
            scene.add_clue(&numbered("riddle", question), "riddle", 10, WIDTH, words);
            let corner = Point::new(30, scene.height);
            scene.add(caption(
                numbered("number", question),
                Point::new(14, corner.y + 20),
                question + 1,
            ));
            scene.extend(board.boxes(question, corner));
        }
        let to_write =
            (0..riddles.len()).map(|question| board.blank(question, numbered("riddle", question)));
        scene.gesture = Gesture::Write { blanks: to_write.collect() };
        scene.notes.extend(match blanks {
            Some(Blanks::Numbered) => Some(Phrase::new(
                "riddle.numbered",
                "[1] stands for the answer to riddle 1, and so on.",
            )),
            Some(Blanks::Bare) => Some(Phrase::new(
                "riddle.bare",
                "Each ___ is the answer to another of the riddles. But which?",
            )),
            None => (riddles.len() == 1).then_some(Phrase::new(
                "riddle.example",
                "For example, “I have a ring but no finger, and orbit the sun” is Saturn.",
            )),
        });
        scene
    }
}
