//! Each riddle on a scroll of its own, above the boxes for its answer.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::typed_answers::{Board, Show};
use puzzlewright_kit::naming::numbered;
use puzzlewright_kit::scene::{Point, Scene};
use schemars::JsonSchema;
use serde::Serialize;

use super::{Riddle, Riddles, State};

const WIDTH: i32 = 620;

/// Riddles, each of which is a question.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Data {
    /// By riddle: its lines.
    pub riddles: Vec<Vec<Phrase>>,
}

impl Show for Riddles {
    type Data = Data;

    fn data(&self, _: &State) -> Data {
        let lines = |riddle: &Riddle| {
            riddle.lines.iter().filter_map(|&line| Some(riddle.thing()?.tell(line))).collect()
        };
        Data { riddles: self.riddles.iter().map(lines).collect() }
    }

    fn scene(board: &Board<Data>) -> Scene {
        let goal =
            Phrase::new("riddle.goal", "Name the everyday thing that speaks in each riddle.");
        let mut scene = Scene::new(Phrase::new("riddle.title", "Riddles"), goal);
        for (question, lines) in board.puzzle.riddles.iter().enumerate() {
            let words = Phrase::new("riddle.riddle", "{number}) {lines} What am I?")
                .with("number", question + 1)
                .with("lines", Phrase::sentences(lines.clone()));
            scene.add_clue(&numbered("riddle", question), "riddle", 20, WIDTH, words);
            scene.extend(board.boxes(question, Point::new(20, scene.height)));
        }
        scene
    }
}
