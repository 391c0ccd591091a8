//! A shelf of objects, a note, the line, and the strip of the object in hand.

use super::{Cipher, Method, Note, Object};
use crate::Phrase;
use crate::scene::{Element, Flag, PROPS, Point, Rect, Scene, Shape, Tone};
use crate::templates::language::quiz::{BOX_WIDTH, answer_boxes, capitals};
use crate::words::{ALPHABET, Word};

const WIDTH: i32 = 720;
const OBJECT_SIDE: i32 = 90;
const STRIP_CELL: i32 = 20;

pub fn word_id(question: usize) -> String {
    format!("word{}", question + 1)
}

pub fn scene(cipher: &Cipher, found: &[Option<Word>], tool: Option<usize>) -> Scene {
    let goal = Phrase::new(
        "cipher.goal",
        "Try the object that is the key, and use its strip to decode each word.",
    );
    let mut scene = Scene::new(Phrase::new("cipher.title", "Cipher"), goal);
    for (at, object) in cipher.objects.iter().enumerate() {
        let (prop, area) = (object.prop(), Rect::new(OBJECT_SIDE * at as i32, 0, OBJECT_SIDE, 100));
        let tile = Element::new(object.name(), "object", area, Shape::Tile, prop.name.clone());
        let tile = tile.icon(prop.icon).text(prop.name.clone()).tone(Tone::Wood);
        let tile = if cipher.method == Method::Caesar { tile.glyph(object.tag) } else { tile };
        scene.add(
            tile.flag(Flag::Selected, tool == Some(at)).offer(format!("try {}", object.name())),
        );
    }
    let note = Element::card("note", "note", Point::new(0, 120), WIDTH, describe(&cipher.note));
    scene.add(note.tone(Tone::Gold));
    add_line(&mut scene, &cipher.line, found);
    if let Some(at) = tool {
        add_strip(&mut scene, cipher.method, cipher.objects[at]);
    }
    scene.notes.push(law(cipher.method));
    scene
}

fn add_line(scene: &mut Scene, line: &[Word], found: &[Option<Word>]) {
    let mut corner = Point::new(0, scene.height + 20);
    for (question, word) in line.iter().enumerate() {
        let width = BOX_WIDTH * word.len() as i32;
        if corner.x + width > WIDTH {
            corner = Point::new(0, corner.y + 80);
        }
        let label = Phrase::new("cipher.word", "the word {word}").with("word", capitals(word));
        let area = Rect::new(corner.x, corner.y, width, 60);
        scene.add(Element::new(word_id(question), "word", area, Shape::None, label));
        for (place, letter) in (0..).zip(word.chars()) {
            let area = Rect::new(corner.x + BOX_WIDTH * place, corner.y, BOX_WIDTH, 20);
            let id = format!("letter{}-{}", question + 1, place + 1);
            scene.add(letter_cell(id, area, letter).tone(Tone::Violet).flag(Flag::Given, true));
        }
        let below = Point::new(corner.x, corner.y + 20);
        answer_boxes(question, word.len(), found[question].as_ref(), below)
            .for_each(|it| scene.add(it));
        corner.x += width + BOX_WIDTH;
    }
}

fn add_strip(scene: &mut Scene, method: Method, key: Object) {
    let (top, table) = (scene.height + 20, method.table(key));
    let rows = [ALPHABET.as_bytes()].into_iter().chain(table.0.iter().map(Vec::as_slice));
    for (row, letters) in (0..).zip(rows) {
        let area =
            |column| Rect::new(STRIP_CELL * column, top + STRIP_CELL * row, STRIP_CELL, STRIP_CELL);
        if row > 0 {
            let label = Phrase::new("cipher.row", "row {row} of the strip").with("row", row);
            scene.add(
                Element::new(format!("row{row}"), "ruler", area(0), Shape::None, label).glyph(row),
            );
        }
        for (column, &letter) in (1..).zip(letters) {
            let mut cell = letter_cell(format!("strip{row}-{column}"), area(column), letter.into());
            if row > 0 {
                cell.label = Phrase::new("cipher.pair", "row {row}: {written} stands for {plain}")
                    .with("row", row)
                    .with("written", cell.glyph.clone())
                    .with("plain", char::from(b'A' + column as u8 - 1));
            }
            scene.add(cell.tone(if row == 0 { Tone::Paper } else { Tone::Violet }));
        }
    }
}

fn letter_cell(id: String, area: Rect, letter: char) -> Element {
    let letter = letter.to_ascii_uppercase();
    let label = Phrase::new("cipher.letter", "the letter {letter}").with("letter", letter);
    Element::new(id, "letter", area, Shape::Cell, label).glyph(letter)
}

fn describe(note: &Note) -> Phrase {
    match note {
        Note::Name(prop) => Phrase::new("cipher.note.name", "The key is the {key}.")
            .with("key", PROPS[usize::from(*prop)].name.clone()),
        Note::Riddle(prop) => Phrase::new("cipher.note.riddle", "The key is {riddle}.")
            .with("riddle", PROPS[usize::from(*prop)].riddle.clone()),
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
