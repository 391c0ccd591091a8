//! Paper tapes of signs, and a code book that lies open at one table.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::quiz::answer_boxes;
use puzzlewright_kit::scene::{Element, Point, Rect, Scene, Shape, Tone};
use puzzlewright_words::{ALPHABET, Word};

use super::{Encoded, Notation, Tape, Twist};

const TAPE_WIDTH: i32 = 520;
const ENTRY_WIDTH: i32 = 100;
const TAB_WIDTH: i32 = 130;

pub fn tape_id(question: usize) -> String {
    format!("tape{}", question + 1)
}

pub fn scene(encoded: &Encoded, found: &[Option<Word>], open: Option<Notation>) -> Scene {
    let goal = Phrase::new(
        "encoded.goal",
        "Each tape hides one word. Read its signs with the code book, then undo its layers.",
    );
    let mut scene = Scene::new(Phrase::new("encoded.title", "Coded tapes"), goal);
    for (question, tape) in encoded.tapes.iter().enumerate() {
        let (top, words) = (scene.height, describe(tape, question, encoded.shows_order));
        let card = Element::card(tape_id(question), "tape", Point::new(0, top), TAPE_WIDTH, words);
        scene.add(card.tone(Tone::Gold));
        let (corner, length) = (Point::new(TAPE_WIDTH + 20, top), tape.letters.len());
        answer_boxes(question, length, found[question].as_ref(), corner)
            .for_each(|it| scene.add(it));
    }
    add_book(&mut scene, open.or(encoded.tapes.first().map(|tape| tape.notation)));

    let is_used = |twist: &Twist| encoded.tapes.iter().any(|tape| tape.twists.contains(twist));
    scene.notes.extend(Twist::ALL.into_iter().filter(is_used).map(Twist::law));
    scene
}

fn describe(tape: &Tape, question: usize, shows_order: bool) -> Phrase {
    let words = match (tape.twists.len(), shows_order) {
        (0, _) => Phrase::new("encoded.tape", "{number}) {table}:  {signs}"),
        (1, _) | (_, true) => {
            Phrase::new("encoded.tape.layers", "{number}) {table}:  {signs}\nMade by {twists}")
        }
        _ => Phrase::new(
            "encoded.tape.shuffled",
            "{number}) {table}:  {signs}\nMade by {twists}, in some order",
        ),
    };
    let twists = tape.twists.iter().map(|twist| twist.name());
    let words = match shows_order {
        true => words.with_list("twists", twists.reduce(then)),
        false => words.with_list("twists", twists),
    };
    words
        .with("number", question + 1)
        .with("table", Phrase::word(tape.notation.id()))
        .with("signs", tape.signs())
}

fn then(first: Phrase, second: Phrase) -> Phrase {
    Phrase::new("encoded.then", "{first}, then {second}")
        .with("first", first)
        .with("second", second)
}

fn add_book(scene: &mut Scene, open: Option<Notation>) {
    let top = scene.height + 20;
    for (at, notation) in (0..).zip(Notation::ALL) {
        let (id, area) = (notation.id(), Rect::new(TAB_WIDTH * at, top, TAB_WIDTH, 40));
        let label = Phrase::new("encoded.tab", "the {table} table").with("table", Phrase::word(id));
        let tab = Element::new(id, "tab", area, Shape::Tile, label)
            .word(Phrase::word(id))
            .tone(Tone::Wood);
        scene.add(tab.selected(open == Some(notation)).offer(format!("try {id}")));
    }
    let entries =
        open.into_iter().flat_map(|open| ALPHABET.bytes().map(move |it| (it, open.signs(it))));
    let table = open.map_or("", Notation::id);
    for (at, (letter, signs)) in (0..).zip(entries) {
        let letter = char::from(letter).to_ascii_uppercase();
        let area = Rect::new(ENTRY_WIDTH * (at % 5), top + 60 + 20 * (at / 5), ENTRY_WIDTH, 20);
        let label = Phrase::new("encoded.entry", "{letter} is {signs}").with("letter", letter);
        let label = label.with("signs", signs.clone());
        let entry = Element::new(format!("{table}-{letter}"), "entry", area, Shape::Cell, label);
        scene.add(entry.glyph(format_args!("{letter} {signs}")));
    }
}
