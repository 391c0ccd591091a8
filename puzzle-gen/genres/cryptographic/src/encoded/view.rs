//! Paper tapes of signs, and a code book that lies open at one table.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::typed_answers::{Board, Show};
use puzzlewright_kit::naming::numbered;
use puzzlewright_kit::scene::{Element, Point, Rect, Scene, Shape, Tone};
use puzzlewright_words::ALPHABET;
use schemars::JsonSchema;
use serde::Serialize;

use super::{Action, Encoded, Encoding, State, Tape, Twist};

const TAPE_WIDTH: i32 = 520;
const ENTRY_WIDTH: i32 = 100;
const TAB_WIDTH: i32 = 130;

/// Coded tapes. Each is a question, and each table of the code book a tool.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Data {
    /// The tapes.
    pub tapes: Vec<ShownTape>,
    /// Whether each lists its twists in the order that they were made.
    pub shows_order: bool,
    /// The table that the book lies open at.
    pub open: Encoding,
    /// That table's signs for `a` to `z`.
    pub table: Vec<String>,
}

/// What the player sees of one tape.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct ShownTape {
    /// Its signs, with any spaces between them.
    pub signs: String,
    /// The table that reads them.
    pub encoding: Encoding,
    /// What was done to the word before it was written.
    pub twists: Vec<Twist>,
}

impl Show for Encoded {
    type Data = Data;

    fn data(&self, state: &State) -> Data {
        let shown = |it: &Tape| ShownTape {
            signs: it.signs(),
            encoding: it.encoding,
            twists: it.twists.to_vec(),
        };
        let tried = Encoding::ALL.into_iter().find(|encoding| state.tool() == Some(encoding.id()));
        let open = tried.unwrap_or(self.tapes[0].encoding);
        let table = ALPHABET.bytes().map(|letter| open.signs(letter).into()).collect();
        Data {
            tapes: self.tapes.iter().map(shown).collect(),
            shows_order: self.shows_order,
            open,
            table,
        }
    }

    fn scene(board: &Board<Data>) -> Scene {
        let Data { tapes, shows_order, open, table } = &board.puzzle;
        let goal = Phrase::new(
            "encoded.goal",
            "Each tape hides one word. Read its signs with the code book, then undo its layers.",
        );
        let mut scene = Scene::new(Phrase::new("encoded.title", "Coded tapes"), goal);
        for (question, tape) in tapes.iter().enumerate() {
            let (top, words) = (scene.height, describe(tape, question, *shows_order));
            scene.add_clue(&numbered("tape", question), "tape", 0, TAPE_WIDTH, words);
            scene.extend(board.boxes(question, Point::new(TAPE_WIDTH + 20, top)));
        }
        add_book(&mut scene, *open, table);
        let is_used = |twist: &Twist| tapes.iter().any(|tape| tape.twists.contains(twist));
        scene.notes.extend(Twist::ALL.into_iter().filter(is_used).map(Twist::law));
        scene
    }
}

fn describe(tape: &ShownTape, question: usize, shows_order: bool) -> Phrase {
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
        .with("table", Phrase::word(tape.encoding.id()))
        .with("signs", &*tape.signs)
}

fn then(first: Phrase, second: Phrase) -> Phrase {
    Phrase::new("encoded.then", "{first}, then {second}")
        .with("first", first)
        .with("second", second)
}

fn add_book(scene: &mut Scene, open: Encoding, table: &[String]) {
    let top = scene.height + 20;
    for (at, encoding) in (0..).zip(Encoding::ALL) {
        let (id, area) = (encoding.id(), Rect::new(TAB_WIDTH * at, top, TAB_WIDTH, 40));
        let label = Phrase::new("encoded.tab", "the {table} table").with("table", Phrase::word(id));
        let tab = Element::new(id, "tab", area, Shape::Tile, label).word(Phrase::word(id));
        scene.add(tab.tone(Tone::Wood).selected(encoding == open).offer(Action::Try(id.into())));
    }
    for (at, (letter, signs)) in (0..).zip(('A'..='Z').zip(table)) {
        let area = Rect::new(ENTRY_WIDTH * (at % 5), top + 60 + 20 * (at / 5), ENTRY_WIDTH, 20);
        let label = Phrase::new("encoded.entry", "{letter} is {signs}").with("letter", letter);
        let (id, label) = (format!("{}-{letter}", open.id()), label.with("signs", &**signs));
        let entry = Element::new(id, "entry", area, Shape::Cell, label);
        scene.add(entry.glyph(format_args!("{letter} {signs}")));
    }
}
