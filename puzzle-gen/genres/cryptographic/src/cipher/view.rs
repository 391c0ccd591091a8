//! The line, with a square above each sign for its letter.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::typed_answers::{BOX_WIDTH, Board, Show};
use puzzlewright_kit::naming::{numbered, spaced, written};
use puzzlewright_kit::scene::{
    Blank, Element, Flag, Gesture, ORNAMENT, Point, Rect, Scene, Shape, Tone,
};
use puzzlewright_solver::ones;
use puzzlewright_words::clued::Clue;
use puzzlewright_words::{ALPHABET, capitals, length};
use schemars::JsonSchema;
use serde::Serialize;

use super::{Action, Cipher, Method, Object, State};

/// The room for the line, which keeps its squares large enough to press on a phone.
const LINE_WIDTH: i32 = 560;
/// A line of so few letters has less room, and so larger squares.
const SHORT_LINE: (usize, i32) = (56, 440);
/// A line of more letters than this has more room, or it would be too tall for a phone.
const LONG_LINE: (usize, i32) = (80, 680);
const ROW_HEIGHT: i32 = 72;
/// The parchment round the line.
const MARGIN: i32 = 12;
const OBJECT_WIDTH: i32 = 75;
const STRIP_CELL: i32 = 20;

/// A coded line. Each word is a question.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Data {
    /// The enciphered words.
    pub line: Vec<String>,
    /// The words that a comma follows, counted from 0.
    pub commas: Vec<usize>,
    /// What the player is told about them, besides some letters.
    pub note: Option<Phrase>,
    /// The letters, in order.
    pub alphabet: String,
    /// Only in a stored puzzle that is read with a key.
    pub keys: Option<Keys>,
}

/// The things that may be the key. Each is a tool.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Keys {
    /// How the line was enciphered.
    pub method: Method,
    /// The things.
    pub objects: Vec<Object>,
    /// What the one in hand would write for each letter. A word's letters use the rows in turn.
    pub strip: Vec<String>,
}

impl Show for Cipher {
    type Data = Data;

    fn data(&self, state: &State) -> Data {
        let keys = self.keyring.as_ref().map(|keyring| {
            let in_hand = keyring.objects.iter().find(|it| state.tool() == Some(it.prop.word()));
            let strip = in_hand.map_or(Vec::new(), |&key| keyring.strip(key));
            Keys { method: keyring.method, objects: keyring.objects.clone(), strip }
        });
        Data {
            line: self.words().map(String::from).collect(),
            commas: ones(self.commas).collect(),
            note: self.keyring.as_ref().map(|it| it.note()).or_else(|| self.crib_note()),
            alphabet: self.language.alphabet().into(),
            keys,
        }
    }

    fn scene(board: &Board<Data>) -> Scene {
        let Data { line, note, keys, .. } = &board.puzzle;
        let goal = match keys {
            None => Phrase::new(
                "cipher.goal",
                "Crack the message. Each code letter always stands for the same real letter.",
            ),
            Some(_) => Phrase::new(
                "cipher.key.goal",
                "Try the object that is the key, and decode each word with its strip. If that has several rows, a word's letters use them in turn.",
            ),
        };
        let mut scene = Scene::new(Phrase::new("cipher.title", "Cipher"), goal);
        if let Some(note) = note {
            scene.add_clue("note", "note", 0, board.puzzle.line_width() + 2 * MARGIN, note.clone());
        }
        add_line(&mut scene, board);
        if keys.is_none() {
            add_unused(&mut scene, board);
        }
        let blank = |question| {
            let whole = board.blank(question, numbered("word", question));
            if keys.is_some() { whole } else { Blank::by_letter(whole.clue, whole.squares) }
        };
        scene.gesture = Gesture::Write { blanks: (0..line.len()).map(blank).collect() };
        match keys {
            Some(keys) => add_keys(&mut scene, keys, board.tool),
            None if line.len() <= 12 => scene.notes.push(Phrase::new(
                "cipher.example",
                "For example, if XQQB is MOON, then BQ is NO. Guesses are free.",
            )),
            None => {}
        }
        scene
    }
}

impl Cipher {
    fn crib_note(&self) -> Option<Phrase> {
        let mut cribs = self.cribs();
        let clued = self.is_clued.then(|| cribs.next()).flatten().map(|word| {
            Phrase::new("cipher.note.clue", "One of its words answers this clue: {clue}.")
                .with("clue", Clue::new(word.into(), None).words())
        });
        let listed = cribs.clone().next().map(|_| {
            Phrase::new("cipher.note.words", "Somewhere in the message {words:is|are} {words}.")
                .with_list("words", cribs.map(capitals))
        });
        (!self.cribs.is_empty()).then(|| Phrase::sentences(clued.into_iter().chain(listed)))
    }
}

impl Data {
    fn line_width(&self) -> i32 {
        let lengths = self.line.iter().map(|word| length(word));
        let longest = BOX_WIDTH * lengths.clone().max().unwrap_or(0) as i32;
        match lengths.sum::<usize>() {
            _ if self.keys.is_some() => LINE_WIDTH,
            letters if letters <= SHORT_LINE.0 && longest <= SHORT_LINE.1 => SHORT_LINE.1,
            letters if letters > LONG_LINE.0 => LONG_LINE.1,
            _ => LINE_WIDTH,
        }
    }
}

fn capital(letter: char) -> String {
    capitals(&letter.to_string())
}

/// The top left of each word on a sheet of this width, with each row centred.
fn word_corners(line: &[String], width: i32) -> Vec<Point> {
    let (mut corners, mut row, mut next) = (Vec::new(), Vec::<Point>::new(), Point::default());
    let mut end_row = |row: &mut Vec<Point>, end: i32| {
        let slack = (width - end + BOX_WIDTH / 2).max(0) / 20 * 10;
        corners.extend(row.drain(..).map(|it| Point::new(it.x + slack, it.y)));
    };
    for word_width in line.iter().map(|word| BOX_WIDTH * length(word) as i32) {
        if next.x > 0 && next.x + word_width > width {
            end_row(&mut row, next.x);
            next = Point::new(0, next.y + ROW_HEIGHT);
        }
        row.push(next);
        next.x += word_width + BOX_WIDTH / 2;
    }
    end_row(&mut row, next.x);
    corners
}

/// The alphabet, less the letters that are in the message so far.
fn add_unused(scene: &mut Scene, board: &Board<Data>) {
    let used = board.questions.iter().flat_map(|it| it.known.iter().chain(&it.noted)).flatten();
    let (used, alphabet) = (String::from_iter(used), &board.puzzle.alphabet);
    let title = Rect::new(MARGIN, scene.height + 6, board.puzzle.line_width(), 24);
    let words = Phrase::new("cipher.unused", "Unused letters");
    scene.add(Element::overlay("unused", "caption", title).text(words).tone(Tone::Muted));
    let (top, side) = (title.bottom() + 2, title.width / 13);
    for (at, letter) in (0..).zip(alphabet.chars()) {
        let area = Rect::new(MARGIN + side * (at % 13), top + 36 * (at / 13), side, 36);
        let shown = if used.contains(letter) { "·".into() } else { capital(letter) };
        scene.add(Element::overlay(format_args!("unused{at}"), "key", area).glyph(shown));
    }
}

fn add_line(scene: &mut Scene, board: &Board<Data>) {
    let (Data { line, commas, .. }, room) = (&board.puzzle, board.puzzle.line_width());
    let (top, corners) = (scene.next_row(20).y, word_corners(line, room));
    let height = corners.last().map_or(0, |last| last.y) + ROW_HEIGHT + MARGIN;
    let sheet = Rect::new(0, top, room + 2 * MARGIN, height);
    scene.paint("parchment", "parchment", sheet, Shape::Block, Tone::Wood);
    for (question, (word, Point { x, y })) in line.iter().zip(corners).enumerate() {
        let (corner, width) =
            (Point::new(MARGIN + x, top + MARGIN + y), BOX_WIDTH * length(word) as i32);
        let label = Phrase::new("cipher.word", "word {number}: {letters}")
            .with("number", question + 1)
            .with("letters", spaced(capitals(word).chars()));
        let area = Rect::new(corner.x, corner.y, width, 68);
        let mark = if question + 1 == line.len() {
            Some('.')
        } else {
            commas.contains(&question).then_some(',')
        };
        let label = match mark {
            Some(',') => Phrase::new("cipher.comma", "{word}, then a comma").with("word", label),
            _ => label,
        };
        if let Some(mark) = mark {
            let beside = Rect::new(area.right(), corner.y + 14, MARGIN, 30);
            let stop = Element::overlay(numbered("mark", question), "mark", beside);
            scene.add(stop.text(Phrase::own(&mark.to_string())).tone(Tone::Ink));
        }
        scene.add(Element::new(numbered("word", question), "word", area, Shape::None, label));
        for (place, (square, sign)) in
            board.boxes(question, corner).into_iter().zip(word.chars()).enumerate()
        {
            let area = Rect { y: square.area.bottom(), height: 28, ..square.area };
            let id = format_args!("letter{}-{}", question + 1, place + 1);
            let takes_notes = board.puzzle.keys.is_none();
            scene.add(if takes_notes { for_notes(square, sign, board) } else { square });
            scene.add(Element::overlay(id, "letter", area).glyph(capital(sign)).tone(Tone::Wood));
        }
    }
}

/// A square that shares its letter with the others of its sign. Two signs with one letter clash.
fn for_notes(mut square: Element, sign: char, board: &Board<Data>) -> Element {
    if square.is(Flag::Done) {
        return square.tone(Tone::Green).flag(Flag::Given, true);
    } else if square.is(Flag::Ornament) {
        square.label =
            Phrase::new("cipher.square", "the letter for {sign}").with("sign", capital(sign));
    }
    let is_noted = square.is(Flag::Entered);
    let words = board.puzzle.line.iter().zip(&board.questions);
    let places = words.flat_map(|(signs, asked)| signs.chars().zip(asked.letters()));
    let mut others = places.filter(|it| it.0 != sign).filter_map(|it| it.1);
    let clashes = is_noted && others.any(|it| square.glyph == capital(it));
    (square.owner(format_args!("sign-{sign}")))
        .flag(Flag::Wrong, clashes)
        .offer_all(board.puzzle.alphabet.chars().map(|letter| Action::Note(sign, letter)))
        .offer_all(is_noted.then_some(Action::Clear(sign)))
}

fn add_keys(scene: &mut Scene, Keys { method, objects, strip }: &Keys, in_hand: Option<usize>) {
    let top = scene.height + 20;
    for (at, &Object { prop, tag }) in objects.iter().enumerate() {
        let area = Rect::new(OBJECT_WIDTH * at as i32, top, OBJECT_WIDTH, 100);
        let tile = |label| prop.element(prop.word(), "object", area, Shape::Tile, label);
        let tagged = Phrase::new("cipher.tagged", "{object}, tagged {tag}");
        let tile = match method {
            Method::Caesar => tile(tagged.with("object", prop).with("tag", tag)).glyph(tag),
            _ => tile(prop.name.clone()),
        };
        let tile = tile.tone(Tone::Wood).selected(in_hand == Some(at));
        scene.add(tile.offer(Action::Try(prop.word().into())));
    }
    let (top, rows) = (scene.height + 20, strip.iter().map(String::as_str));
    for (row, letters) in
        (0..).zip([ALPHABET].into_iter().chain(rows)).filter(|_| !strip.is_empty())
    {
        let area =
            |column| Rect::new(STRIP_CELL * column, top + STRIP_CELL * row, STRIP_CELL, STRIP_CELL);
        if row > 0 {
            let pairs =
                letters.chars().zip(ALPHABET.chars()).map(|(sign, it)| format!("{sign}={it}"));
            let label =
                Phrase::new("cipher.row", "row {row} of the strip, as written = meant: {pairs}");
            let label = label.with("row", row).with("pairs", capitals(&written(pairs)));
            let ruler =
                Element::new(format_args!("row{row}"), "ruler", area(0), Shape::None, label);
            scene.add(ruler.glyph(row));
        }
        for (column, letter) in (1..).zip(capitals(letters).chars()) {
            let id = format_args!("strip{row}-{column}");
            let cell =
                Element::new(id, "letter", area(column), Shape::Cell, ORNAMENT).glyph(letter);
            scene.add(cell.tone(if row == 0 { Tone::Paper } else { Tone::Violet }));
        }
    }
}
