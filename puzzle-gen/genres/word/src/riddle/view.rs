//! Each riddle on a scroll of its own, above the boxes for its answer.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::quiz::answer_boxes;
use puzzlewright_kit::scene::{Element, Point, Scene, Tone};
use puzzlewright_words::Word;

use super::Riddles;

const WIDTH: i32 = 620;

pub fn riddle_id(question: usize) -> String {
    format!("riddle{}", question + 1)
}

pub fn scene(riddles: &Riddles, found: &[Option<Word>]) -> Scene {
    let goal = Phrase::new("riddle.goal", "Name the everyday thing that speaks in each riddle.");
    let mut scene = Scene::new(Phrase::new("riddle.title", "Riddles"), goal);
    for (question, riddle) in riddles.riddles.iter().enumerate() {
        let lines = riddle.lines.iter().filter_map(|&line| Some(riddle.thing()?.tell(line)));
        let words = Phrase::new("riddle.riddle", "{number}) {lines} What am I?");
        let words = words.with("number", question + 1).with("lines", Phrase::sentences(lines));
        let corner = Point::new(0, scene.height + if question == 0 { 0 } else { 20 });
        scene.add(
            Element::card(riddle_id(question), "riddle", corner, WIDTH, words).tone(Tone::Gold),
        );
        let (corner, length) = (Point::new(20, scene.height), riddle.subject.len());
        answer_boxes(question, length, found[question].as_ref(), corner)
            .for_each(|it| scene.add(it));
    }
    scene
}
