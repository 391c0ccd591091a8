//! A shelf of objects, a note, the line, and the strip of the object in hand.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::quiz::{BOX_WIDTH, answer_boxes, capitals};
use puzzlewright_kit::naming::{spaced, written};
use puzzlewright_kit::scene::{Element, Flag, ORNAMENT, PROPS, Point, Rect, Scene, Shape, Tone};
use puzzlewright_words::{ALPHABET, Word};

use super::{Cipher, Method, Note, Object};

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
        let label = match cipher.method {
            Method::Caesar => Phrase::new("cipher.tagged", "{object}, tagged {tag}")
                .with("object", prop.name.clone())
                .with("tag", object.tag),
            _ => prop.name.clone(),
        };
        let tile = Element::new(object.name(), "object", area, Shape::Tile, label);
        let tile = tile.icon(prop.icon).text(prop.name.clone()).tone(Tone::Wood);
        let tile = if cipher.method == Method::Caesar { tile.glyph(object.tag) } else { tile };
        scene.add(tile.selected(tool == Some(at)).offer(format!("try {}", object.name())));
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
        let label = Phrase::new("cipher.word", "word {number}: {letters}")
            .with("number", question + 1)
            .with("letters", spaced(capitals(word).chars()));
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
            scene.add(
                Element::new(
                    format!("row{row}"),
                    "ruler",
                    area(0),
                    Shape::None,
                    row_label(row, letters),
                )
                .glyph(row),
            );
        }
        for (column, &letter) in (1..).zip(letters) {
            let cell = letter_cell(format!("strip{row}-{column}"), area(column), letter.into());
            scene.add(cell.tone(if row == 0 { Tone::Paper } else { Tone::Violet }));
        }
    }
}

/// A row's pairs, in the order that a reader of the line would look them up.
fn row_label(row: i32, letters: &[u8]) -> Phrase {
    let pair =
        |(&written, plain): (&u8, char)| capitals(&format!("{}={plain}", char::from(written)));
    let mut pairs: Vec<String> = letters.iter().zip(ALPHABET.chars()).map(pair).collect();
    pairs.sort_unstable();
    let words = Phrase::new("cipher.row", "row {row} of the strip, as written = meant: {pairs}");
    words.with("row", row).with("pairs", written(pairs))
}

fn letter_cell(id: String, area: Rect, letter: char) -> Element {
    Element::new(id, "letter", area, Shape::Cell, ORNAMENT).glyph(letter.to_ascii_uppercase())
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
