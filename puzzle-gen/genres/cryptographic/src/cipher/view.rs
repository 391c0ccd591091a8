//! A shelf of objects, a note, the line, and the strip of the object in hand.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::typed_answers::{BOX_WIDTH, Board, Show};
use puzzlewright_kit::naming::{numbered, spaced, written};
use puzzlewright_kit::scene::{Element, Flag, ORNAMENT, Point, Rect, Scene, Shape, Tone};
use puzzlewright_words::{capitals, length};
use schemars::JsonSchema;
use serde::Serialize;

use super::{Action, Cipher, Method, Note, Object, State};

const WIDTH: i32 = 720;
const OBJECT_SIDE: i32 = 90;
const STRIP_CELL: i32 = 20;

/// A coded line. Each word is a question, and each object a tool.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Data {
    /// How the line was enciphered.
    pub method: Method,
    /// The things that may be the key.
    pub objects: Vec<Object>,
    /// What the player is told about the key.
    pub note: Phrase,
    /// The enciphered words.
    pub line: Vec<String>,
    /// What the object in hand would write for each letter of the alphabet. A word's letters use the rows in turn.
    pub strip: Vec<String>,
    /// The letters, in order.
    pub alphabet: String,
    /// By object: the word on its tag, which stands for its name. In English there are none.
    pub keywords: Vec<String>,
}

impl Show for Cipher {
    type Data = Data;

    fn data(&self, state: &State) -> Data {
        let in_hand = self.objects.iter().find(|it| state.tool() == Some(it.prop.word()));
        Data {
            method: self.method,
            objects: self.objects.clone(),
            note: describe(&self.note),
            line: self.line.iter().map(|word| word.to_string()).collect(),
            strip: in_hand.map_or(Vec::new(), |&key| self.table(key).rows),
            alphabet: self.language.alphabet().into(),
            keywords: self.keywords.iter().map(|word| word.to_string()).collect(),
        }
    }

    fn scene(board: &Board<Data>) -> Scene {
        let Data { method, objects, note, strip, alphabet, keywords, .. } = &board.puzzle;
        let goal = Phrase::new(
            "cipher.goal",
            "Try the object that is the key, and use its strip to decode each word.",
        );
        let mut scene = Scene::new(Phrase::new("cipher.title", "Cipher"), goal);
        for (at, &Object { prop, tag }) in objects.iter().enumerate() {
            let area = Rect::new(OBJECT_SIDE * at as i32, 0, OBJECT_SIDE, 100);
            let tile = |label| prop.element(prop.word(), "object", area, Shape::Tile, label);
            let tagged = Phrase::new("cipher.tagged", "{object}, tagged {tag}");
            let tile = match (method, keywords.get(at).map(|word| capitals(word))) {
                (Method::Caesar, _) => {
                    tile(tagged.with("object", prop).with("tag", tag)).glyph(tag)
                }
                (_, Some(word)) => {
                    tile(tagged.with("object", prop).with("tag", &*word)).glyph(word)
                }
                _ => tile(prop.name.clone()),
            };
            let tile = tile.tone(Tone::Wood).selected(board.tool == Some(at));
            scene.add(tile.offer(Action::Try(prop.word().into())));
        }
        scene.add_clue("note", "note", 20, WIDTH, note.clone());
        add_line(&mut scene, board);
        if !strip.is_empty() {
            add_strip(&mut scene, alphabet, strip);
        }
        scene.notes.push(law(*method));
        let tags = Phrase::new(
            "cipher.law.tags",
            "An object's name is the word on its tag, and the alphabet is the strip's top row.",
        );
        scene.notes.extend((!keywords.is_empty()).then_some(tags));
        scene
    }
}

fn add_line(scene: &mut Scene, board: &Board<Data>) {
    let mut corner = scene.next_row(20);
    for (question, word) in board.puzzle.line.iter().enumerate() {
        let width = BOX_WIDTH * length(word) as i32;
        if corner.x + width > WIDTH {
            corner = Point::new(0, corner.y + 80);
        }
        let label = Phrase::new("cipher.word", "word {number}: {letters}")
            .with("number", question + 1)
            .with("letters", spaced(capitals(word).chars()));
        let area = Rect::new(corner.x, corner.y, width, 60);
        scene.add(Element::new(numbered("word", question), "word", area, Shape::None, label));
        for (place, letter) in (0..).zip(word.chars()) {
            let area = Rect::new(corner.x + BOX_WIDTH * place, corner.y, BOX_WIDTH, 20);
            let id = format!("letter{}-{}", question + 1, place + 1);
            scene.add(letter_cell(id, area, letter).tone(Tone::Violet).flag(Flag::Given, true));
        }
        scene.extend(board.boxes(question, Point::new(corner.x, corner.y + 20)));
        corner.x += width + BOX_WIDTH;
    }
}

fn add_strip(scene: &mut Scene, alphabet: &str, strip: &[String]) {
    let (top, rows) = (scene.height + 20, strip.iter().map(String::as_str));
    for (row, letters) in (0..).zip([alphabet].into_iter().chain(rows)) {
        let area =
            |column| Rect::new(STRIP_CELL * column, top + STRIP_CELL * row, STRIP_CELL, STRIP_CELL);
        if row > 0 {
            let (id, label) = (format!("row{row}"), row_label(row, alphabet, letters));
            scene.add(Element::new(id, "ruler", area(0), Shape::None, label).glyph(row));
        }
        for (column, letter) in (1..).zip(letters.chars()) {
            let cell = letter_cell(format!("strip{row}-{column}"), area(column), letter);
            scene.add(cell.tone(if row == 0 { Tone::Paper } else { Tone::Violet }));
        }
    }
}

/// A row's pairs, in the order that a reader of the line would look them up.
fn row_label(row: i32, alphabet: &str, letters: &str) -> Phrase {
    let pair = |(written, plain)| capitals(&format!("{written}={plain}"));
    let mut pairs: Vec<String> = letters.chars().zip(alphabet.chars()).map(pair).collect();
    pairs.sort_unstable();
    let words = Phrase::new("cipher.row", "row {row} of the strip, as written = meant: {pairs}");
    words.with("row", row).with("pairs", written(pairs))
}

fn letter_cell(id: String, area: Rect, letter: char) -> Element {
    Element::new(id, "letter", area, Shape::Cell, ORNAMENT).glyph(capitals(&letter.to_string()))
}

fn describe(note: &Note) -> Phrase {
    match note {
        Note::Name(prop) => {
            Phrase::new("cipher.note.name", "The key is the {key}.").with("key", *prop)
        }
        Note::Riddle(prop) => Phrase::new("cipher.note.riddle", "The key is {riddle}.")
            .with("riddle", prop.riddle.clone()),
        Note::Crib(start) => {
            Phrase::new("cipher.note.crib", "The key is lost, but the true line begins {start}…")
                .with("start", capitals(start))
        }
    }
}

const fn law(method: Method) -> Phrase {
    match method {
        Method::Caesar => Phrase::new(
            "cipher.law.caesar",
            "Each letter was moved on through the alphabet by the number on the key's tag.",
        ),
        Method::Keyword => Phrase::new(
            "cipher.law.keyword",
            "A to Z were written as the key's name without repeats, then the other letters from Z back.",
        ),
        Method::Vigenere => Phrase::new(
            "cipher.law.vigenere",
            "The letters of the key's name give the strip's rows. Each word's first letter uses row 1, its second row 2, and so on round.",
        ),
        Method::Mixed => Phrase::new(
            "cipher.law.mixed",
            "The key's name both mixes the alphabet and gives the strip's rows. Each word's first letter uses row 1, its second row 2, and so on round.",
        ),
    }
}
