//! The message, the tape that is in the machine, and the machine's buttons.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::typed_answers::{Board, Show};
use puzzlewright_kit::naming::{numbered, spaced};
use puzzlewright_kit::scene::{Element, Flag, Gesture, ORNAMENT, Point, Rect, Scene, Shape, Tone};
use puzzlewright_words::capitals;
use schemars::JsonSchema;
use serde::Serialize;

use super::model::peel;
use super::{Action, Encoded, Encoding, State, Twist};

const WIDTH: i32 = 580;
const COLUMN: i32 = 56;
const BUTTON_WIDTH: i32 = WIDTH / 4;
const BUTTON_HEIGHT: i32 = 64;

/// Coded tapes. Each is a question. The tools are the four tables, and then the machine's twists.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Data {
    /// The message, with `_` for each tape's word.
    pub message: String,
    /// The tape that is in the machine: the first that is not read, or else the last.
    pub tape: ShownTape,
    /// The table that is open.
    pub table: Option<Encoding>,
    /// The twists that the machine can undo.
    pub machine: Vec<Twist>,
    /// Those that it is undoing, in order.
    pub setting: Vec<Twist>,
    /// The most that it can undo at once.
    pub depth: u8,
}

/// What the player sees of one tape.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct ShownTape {
    /// Its question.
    pub question: usize,
    /// The word that its first half is known to be, if it has two.
    pub key: Option<String>,
    /// By half, and then by letter: the signs.
    pub signs: Vec<Vec<String>>,
    /// By half: what the machine makes of it.
    pub output: Vec<String>,
    /// What it says was done to it, if it has no key word.
    pub listed: Vec<Twist>,
}

impl Show for Encoded {
    type Data = Data;

    fn data(&self, state: &State) -> Data {
        let question =
            state.found().iter().position(Option::is_none).unwrap_or(self.tapes.len() - 1);
        let (tape, before) = (&self.tapes[question], question.checked_sub(1));
        let is_held = |id: &str| state.held().iter().any(|it| it == id);
        let opened = Encoding::ALL.into_iter().find(|it| is_held(it.id()));
        let table = opened.or(before.map(|before| self.tapes[before].encoding));
        let named =
            state.held().iter().filter_map(|held| self.machine.iter().find(|it| it.id() == held));
        let setting: Vec<Twist> = named.copied().collect();

        let halves = tape.letters.split_whitespace();
        let signs: Vec<Vec<String>> = halves
            .map(|half| half.bytes().map(|it| tape.encoding.signs(it).into()).collect())
            .collect();
        let output = signs.iter().map(|half| {
            let read: String =
                half.iter().map(|it| table.map_or('?', |table| table.read(it))).collect();
            peel(&read, &setting).into()
        });
        let key =
            before.and_then(|before| state.found()[before].as_ref()).unwrap_or(&self.first_key);
        let tape = ShownTape {
            question,
            key: (signs.len() > 1).then(|| key.to_string()),
            output: output.collect(),
            signs,
            listed: tape.listed.to_vec(),
        };
        Data {
            message: self.message.clone(),
            tape,
            table,
            machine: self.machine.to_vec(),
            setting,
            depth: self.depth,
        }
    }

    fn scene(board: &Board<Data>) -> Scene {
        let Data { tape, depth, .. } = &board.puzzle;
        let goal = match tape.key {
            Some(_) => Phrase::new(
                "encoded.goal",
                "A tape holds a key word that you know and a new word, both in the same code. Choose the table and undo the layers until the key word comes out right.",
            ),
            None => Phrase::new(
                "encoded.goal.listed",
                "Choose each tape's table, and undo the layers that it lists.",
            ),
        };
        let mut scene = Scene::new(Phrase::new("encoded.title", "Coded tapes"), goal);
        scene.add_clue("message", "message", 0, WIDTH, message(board));
        add_progress(&mut scene, board);
        add_tape(&mut scene, board);
        add_buttons(&mut scene, &board.puzzle);
        scene.notes.extend(match (depth, board.questions.len()) {
            _ if tape.key.is_none() => None,
            (2.., _) => Some(Phrase::new(
                "encoded.layers",
                "A tape has up to {depth} layers. Only one is new since the last tape. Their order can matter.",
            ).with("depth", *depth)),
            (_, 1) => Some(Phrase::new(
                "encoded.example",
                "For example, if the key word BELL comes out as LLEB, press reversal.",
            )),
            _ => None,
        });
        let open = tape.question;
        scene.gesture = Gesture::Write { blanks: vec![board.blank(open, numbered("tape", open))] };
        scene
    }
}

fn message(board: &Board<Data>) -> Phrase {
    let mut gaps = board.questions.iter();
    let words = board.puzzle.message.split(' ').map(|word| {
        match gaps.as_slice().first().filter(|_| word == "_") {
            Some(asked) => {
                gaps.next();
                asked.answer.as_deref().map_or("_".repeat(asked.length), capitals)
            }
            None => capitals(word),
        }
    });
    Phrase::new("encoded.message", "The message: {words}").with("words", spaced(words))
}

/// A reel for each tape.
fn add_progress(scene: &mut Scene, board: &Board<Data>) {
    let top = scene.height + 10;
    for (at, asked) in board.questions.iter().enumerate() {
        let (label, tone) = match asked.answer {
            Some(_) => (Phrase::new("encoded.tape.read", "tape {number}, read"), Tone::Green),
            None if at == board.puzzle.tape.question => {
                (Phrase::new("encoded.tape.in", "tape {number}, in the machine"), Tone::Gold)
            }
            None => (Phrase::new("encoded.tape.waiting", "tape {number}, waiting"), Tone::Muted),
        };
        let area = Rect::new(36 * at as i32, top, 30, 30);
        let reel = Element::new(
            numbered("tape", at),
            "tape",
            area,
            Shape::Disc,
            label.with("number", at + 1),
        );
        scene.add(reel.glyph(at + 1).tone(tone));
    }
}

fn add_tape(scene: &mut Scene, board: &Board<Data>) {
    let ShownTape { question, key, signs, output, listed } = &board.puzzle.tape;
    let is_restored = key.is_some() && key.as_ref() == output.first();
    let cell = |place: usize, top, height| Rect::new(COLUMN * place as i32, top, COLUMN, height);
    for (half, (signs, output)) in signs.iter().zip(output).enumerate() {
        let key = key.as_ref().filter(|_| half == 0);
        let heading = match key {
            Some(key) => Phrase::new("encoded.key", "Key word: {key}").with("key", capitals(key)),
            None if listed.is_empty() => Phrase::new("encoded.new", "New word"),
            None => Phrase::new("encoded.listed", "Layers: {twists}")
                .with_list("twists", listed.iter().map(|twist| Phrase::word(twist.id()))),
        };
        let label = Phrase::new(
            "encoded.half",
            "{heading}. Its signs are {signs}, which come out as {output}",
        )
        .with("heading", heading.clone())
        .with("signs", spaced(signs))
        .with("output", spaced(capitals(output).chars()));
        let top = scene.height + 40;
        let area = Rect::new(0, top - 40, WIDTH, 40);
        scene.add(
            Element::new(numbered("half", half), "heading", area, Shape::None, label).text(heading),
        );
        for (place, (signs, letter)) in signs.iter().zip(output.chars()).enumerate() {
            let part = |role, area, shape| {
                Element::new(
                    format_args!("half{}-{role}{place}", half + 1),
                    role,
                    area,
                    shape,
                    ORNAMENT,
                )
            };
            scene.add(
                part("signs", cell(place, top, 30), Shape::Cell).glyph(signs).tone(Tone::Wood),
            );
            let is_right = key.map_or(is_restored, |key| key.chars().nth(place) == Some(letter));
            let tile = part("output", cell(place, top + 32, 48), Shape::Tile)
                .glyph(letter.to_ascii_uppercase());
            scene.add(
                tile.tone(if is_right { Tone::Green } else { Tone::Sky })
                    .flag(Flag::Done, is_right),
            );
        }
    }
    let corner = scene.next_row(10);
    scene.extend(board.boxes(*question, corner));
    // Once the key word is restored, the new word need not be copied.
    let offered =
        output.last().filter(|_| is_restored && board.questions[*question].answer.is_none());
    scene.actions.extend(offered.map(|word| Action::answer(word).to_string().into()));
}

fn add_buttons(scene: &mut Scene, Data { table, machine, setting, .. }: &Data) {
    let tables = Encoding::ALL.map(|it| {
        let example = format!("{} › H", it.signs(b'h'));
        (it.id(), example, Tone::Wood, (*table == Some(it)).then_some(None))
    });
    let twists = machine.iter().map(|twist| {
        let turn = setting.iter().position(|it| it == twist);
        (twist.id(), twist.example(), Tone::Metal, turn.map(Some))
    });
    let top = scene.height + 20;
    for (at, (id, example, tone, turn)) in (0..).zip(tables.into_iter().chain(twists)) {
        let area = Rect::new(
            at % 4 * BUTTON_WIDTH,
            top + at / 4 * BUTTON_HEIGHT,
            BUTTON_WIDTH,
            BUTTON_HEIGHT,
        );
        let number = turn.flatten().map(|turn| turn + 1);
        let label = match number {
            Some(number) => Phrase::new("encoded.button.on", "{name} ({example}), step {number}")
                .with("number", number),
            None => Phrase::new("encoded.button", "{name} ({example})"),
        };
        let label = label.with("name", Phrase::word(id)).with("example", &*example);
        let button =
            Element::new(id, "button", area, Shape::Tile, label).offer(Action::Try(id.into()));
        scene.add(
            button.tone(if turn.is_some() { Tone::Gold } else { tone }).selected(turn.is_some()),
        );
        let part = |role, area| {
            Element::new(format_args!("{id}-{role}"), role, area, Shape::None, ORNAMENT).owner(id)
        };
        scene.add(
            part("name", Rect::new(area.x + 22, area.y + 6, BUTTON_WIDTH - 44, 28))
                .word(Phrase::word(id)),
        );
        scene.add(
            part("sample", Rect::new(area.x + 4, area.y + 34, BUTTON_WIDTH - 8, 20)).glyph(example),
        );
        let badge = |number| {
            part("turn", Rect::around(Point::new(area.x + 13, area.y + 18), 9)).glyph(number)
        };
        scene.extend(number.map(badge));
    }
}
