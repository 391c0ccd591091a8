//! A row of boxes for each answer, and under them the riddles in hand.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::typed_answers::{BOX_WIDTH, Board, Show};
use puzzlewright_kit::naming::numbered;
use puzzlewright_kit::scene::{Element, Flag, Gesture, ORNAMENT, Point, Rect, Scene, Shape, Tone};
use puzzlewright_words::{Word, capitals};
use schemars::JsonSchema;
use serde::Serialize;

use super::links::Link;
use super::{HAND, Line, Riddle, Riddles, State};

const WIDTH: i32 = 590;
/// With more answers than this, they stand in two columns.
const MOST_IN_A_COLUMN: usize = 4;
/// The room for the seal before an answer.
const SEAL: i32 = 40;

/// Riddles, each of which is a question.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Data {
    /// By riddle: its lines; none, while it is sealed.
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
        let mut riddles: Vec<Vec<Phrase>> =
            self.riddles.iter().zip(state.found()).map(lines).collect();
        let is_open = |&at: &usize| state.found()[at].is_none();
        // Whatever the order, one that can be answered is on show.
        let answerable = self.order().into_iter().find(is_open);
        let sealed = (0..riddles.len()).filter(is_open).skip(HAND);
        sealed.filter(|&at| Some(at) != answerable).for_each(|at| riddles[at].clear());
        Data { riddles, blanks }
    }

    fn scene(board: &Board<Data>) -> Scene {
        let Data { riddles, blanks } = &board.puzzle;
        let goal = Phrase::new("riddle.goal", "What am I? Each answer is one common word.");
        let mut scene = Scene::new(Phrase::new("riddle.title", "Riddles"), goal);
        let cards = add_answers(&mut scene, board);
        for (question, words) in cards {
            let id = numbered("riddle", question);
            let card = Element::card(id, "riddle", scene.next_row(10), WIDTH, words);
            let is_answered = board.questions[question].answer.is_some();
            scene.add(card.tone(if is_answered { Tone::Green } else { Tone::Gold }));
        }
        let to_write = (0..riddles.len()).filter(|&question| !riddles[question].is_empty());
        let to_write = to_write.map(|question| board.blank(question, numbered("riddle", question)));
        scene.gesture = Gesture::Write { blanks: to_write.collect() };
        scene.notes.extend(blanks.as_ref().map(|blanks| match blanks {
            Blanks::Numbered => {
                Phrase::new("riddle.numbered", "[1] stands for the answer to riddle 1.")
            }
            Blanks::Bare => Phrase::new(
                "riddle.bare",
                "Each ___ is the answer to another riddle, but it may have changed its meaning.",
            ),
        }));
        scene.notes.extend((riddles.len() <= 2).then_some(Phrase::new(
            "riddle.example",
            "For example, “I have a ring but no finger, and orbit the sun” is Saturn.",
        )));
        scene
    }
}

/// Adds each answer's boxes after a numbered seal, and gives the riddles that need a card. In a long
/// list an answered riddle gives up its card, and its seal speaks for it.
fn add_answers(scene: &mut Scene, board: &Board<Data>) -> Vec<(usize, Phrase)> {
    let (riddles, mut cards) = (&board.puzzle.riddles, Vec::new());
    let rows = riddles.len().div_ceil(if riddles.len() > MOST_IN_A_COLUMN { 2 } else { 1 });
    let longest = board.questions[..rows].iter().map(|it| it.length as i32).max().unwrap_or(0);
    for (question, (lines, asked)) in riddles.iter().zip(&board.questions).enumerate() {
        let left = (question / rows) as i32 * (SEAL + BOX_WIDTH * longest + 10);
        let top = (question % rows) as i32 * (BOX_WIDTH + 6);
        let (words, tone) = match (lines.is_empty(), &asked.answer) {
            (true, _) => (
                Phrase::new("riddle.sealed", "{number}) Sealed, until you answer more."),
                Tone::Muted,
            ),
            (_, answer) => (
                Phrase::new("riddle.riddle", "{number}) {lines}")
                    .with("lines", Phrase::sentences(lines.clone())),
                if answer.is_some() { Tone::Green } else { Tone::Gold },
            ),
        };
        let words = words.with("number", question + 1);
        let has_card = !lines.is_empty() && (asked.answer.is_none() || riddles.len() <= HAND);
        let (id, label) =
            if has_card { ("number", ORNAMENT) } else { ("riddle", Some(words.clone())) };
        let area = Rect::new(left, top + 3, SEAL - 6, SEAL - 6);
        let seal = Element::new(numbered(id, question), "seal", area, Shape::Disc, label);
        scene.add(seal.glyph(question + 1).tone(tone));
        let boxes = board.boxes(question, Point::new(left + SEAL, top)).into_iter();
        scene.extend(boxes.map(|it| match lines.is_empty() {
            true => it.tone(Tone::Muted).flag(Flag::Faint, true),
            false => it,
        }));
        cards.extend(has_card.then_some((question, words)));
    }
    cards
}
