//! Draws the machine: a tape above, the key word below, and between them the wires of each plate.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::{numbered, spaced};
use puzzlewright_kit::scene::{
    Effect, Element, Flag, Gesture, ORNAMENT, Point, Rect, Scene, Shape, Tone,
};
use puzzlewright_words::{Word, capitals};

use super::layers::{decode, origin, signed};
use super::{Action, Board, Plate};

pub const WIDTH: i32 = 500;
const TAPE: Rect = Rect::new(0, 0, 420, 52);
const SLOT_HEIGHT: i32 = 44;
/// The room under a slot, for the letters that come out of it.
const GAP: i32 = 30;
const PLATE_HEIGHT: i32 = 72;
/// Beside the machine.
pub const PANEL_LEFT: i32 = TAPE.right() + 10;

/// The share of `area` that belongs to one of so many letters.
fn column(area: Rect, place: usize, length: usize) -> Rect {
    let width = (area.width - 16) / length.max(6) as i32;
    let x = area.centre().x - width * length as i32 / 2 + width * place as i32;
    Rect { x, width, ..area }
}

const fn slot_area(slot: usize) -> Rect {
    Rect { y: TAPE.bottom() + (SLOT_HEIGHT + GAP) * slot as i32, height: SLOT_HEIGHT, ..TAPE }
}

const fn key_row(slots: usize) -> Rect {
    Rect { y: slot_area(slots).y, ..TAPE }
}

/// The letters of a word that has just been read, each on its way down its wire.
pub fn falling(stack: &[Plate], length: usize) -> Vec<Effect> {
    let fall = |exit| {
        let x = |slot: usize| column(TAPE, origin(&stack[slot..], exit, length), length).centre().x;
        let path = (0..=stack.len()).map(|slot| Point::new(x(slot), slot_area(slot).y));
        let end = column(key_row(stack.len()), exit, length).centre();
        Effect::Motion { element: numbered("letter", exit), path: path.chain([end]).collect() }
    };
    (0..length).map(fall).collect()
}

/// By place: whether the key word has no use for the letter there, so that it must be changed.
pub fn strangers(letters: &str, key: Option<&str>) -> Vec<bool> {
    let count = |word: &str, letter| word.matches(letter).count();
    let is_spare = |it| key.is_some_and(|key| count(letters, it) > count(key, it));
    letters.chars().map(is_spare).collect()
}

/// The letters that come down from the tape through this many slots, unless one is empty.
fn arriving(board: &Board, slots: usize) -> Option<Word> {
    let above: Option<Vec<Plate>> = board.slots[..slots].iter().copied().collect();
    Some(decode(&board.tape.letters, &above?))
}

/// The letters that must enter a slot to end as the key word, unless one on the way is empty.
fn needed(board: &Board, slot: usize) -> Option<Word> {
    let key = Word::from(board.tape.key.as_deref()?);
    board.slots[slot..].iter().try_rfold(key, |word, plate| Some((*plate)?.encode(&word)))
}

pub fn add_machine(scene: &mut Scene, board: &Board) {
    let (tape, row) = (&board.tape, key_row(board.slots.len()));
    scene.paint("case", "case", Rect { height: row.bottom(), ..TAPE }, Shape::Block, Tone::Metal);
    let label = Phrase::new("encoded.strip", "the tape: {letters}")
        .with("letters", spaced(capitals(&tape.letters).chars()));
    scene.add(Element::new("strip", "strip", TAPE, Shape::Block, label).tone(Tone::Wood));
    for hole in 0..TAPE.width / 14 {
        let area = Rect::around(Point::new(7 + 14 * hole, 6), 2);
        scene.paint(format_args!("hole{hole}"), "hole", area, Shape::Disc, Tone::Ink);
    }
    let is_strange = strangers(&tape.letters, tape.key.as_deref());
    for (place, letter) in capitals(&tape.letters).chars().enumerate() {
        let area = column(Rect { y: 10, height: 42, ..TAPE }, place, is_strange.len());
        let tile = Element::new(numbered("coded", place), "coded", area, Shape::Tile, ORNAMENT);
        scene.add(tile.glyph(letter).flag(Flag::Wrong, is_strange[place]));
    }
    (0..board.slots.len()).for_each(|slot| add_slot(scene, board, slot));
    (0..board.slots.len()).for_each(|slot| add_beads(scene, board, slot));
    add_key(scene, board, row);

    let area = Rect::around(Point::new((PANEL_LEFT + WIDTH) / 2, row.bottom() - 35), 35);
    let is_full = !board.slots.contains(&None);
    let label = Phrase::new("encoded.button", "the button that runs the machine");
    let button = Element::new("button", "button", area, Shape::Disc, label);
    scene.add(
        (button.word(Phrase::word("run")).offer_all(is_full.then_some(Action::Run)))
            .tone(if is_full { Tone::Green } else { Tone::Muted }),
    );
}

fn add_slot(scene: &mut Scene, board: &Board, slot: usize) {
    let (id, area, plate) = (numbered("slot", slot), slot_area(slot), board.slots[slot]);
    let label = match plate {
        Some(plate) => {
            Phrase::new("encoded.slot", "slot {number}: {plate}").with("plate", plate.name())
        }
        None => Phrase::new("encoded.slot.empty", "slot {number}, empty"),
    };
    let others = board.plates.iter().filter(|&&it| Some(it) != plate);
    let frame = Element::new(&id, "slot", area, Shape::Block, label.with("number", slot + 1))
        .offer_all(others.map(|it| Action::Put(slot.into(), it.id().into())));
    let Some(plate) = plate else { return scene.add(frame.glyph(slot + 1).tone(Tone::Ink)) };
    scene.add(frame.tone(Tone::Sky).offer(Action::Clear(slot.into())));
    let length = board.tape.letters.len();
    let carried = arriving(board, slot).map(|it| strangers(&it, board.tape.key.as_deref()));
    let tone = |exit| match &carried {
        Some(is_strange) if is_strange[plate.entry(exit, length)] => Tone::Red,
        Some(_) => Tone::Blue,
        None => Tone::Metal,
    };
    add_wires(scene, &id, plate, area, length, tone);
}

/// Under a slot: the letters that come out of it, or else those that the plates below are waiting for.
fn add_beads(scene: &mut Scene, board: &Board, slot: usize) {
    let (out, key) = (arriving(board, slot + 1), board.tape.key.as_deref());
    let wanted = needed(board, slot + 1).filter(|_| slot + 1 < board.slots.len());
    let (label, letters) = match (&out, &wanted) {
        (Some(out), _) => (Phrase::new("encoded.out", "out of slot {number}: {letters}"), out),
        (_, Some(wanted)) => {
            (Phrase::new("encoded.wanted", "needed from slot {number}: {letters}"), wanted)
        }
        _ => return,
    };
    let (is_strange, letters) = (strangers(letters, key), capitals(letters));
    let mut label = Some(label.with("number", slot + 1).with("letters", spaced(letters.chars())));
    let row = Rect { y: slot_area(slot).bottom(), height: GAP, ..TAPE };
    for (place, letter) in letters.chars().enumerate() {
        let id = format_args!("bead{}-{}", slot + 1, place + 1);
        let area = column(row, place, is_strange.len());
        let bead = Element::new(id, "bead", area, Shape::Disc, label.take()).glyph(letter);
        scene.add(match out {
            Some(_) => bead.flag(Flag::Wrong, is_strange[place]),
            None => bead.tone(Tone::Gold),
        });
    }
}

/// The key word, in which each letter that comes out right is green. With no key word, it shows
/// whatever comes out, or else a question mark for each letter.
fn add_key(scene: &mut Scene, board: &Board, row: Rect) {
    let (key, length) = (board.tape.key.as_deref(), board.tape.letters.len());
    let label = match key {
        Some(key) => Phrase::new("encoded.key", "the key word: {key}").with("key", capitals(key)),
        None => Phrase::new("encoded.gap", "the missing word"),
    };
    scene.add(Element::new("key", "key", row, Shape::Block, label).tone(Tone::Wood));
    let out = arriving(board, board.slots.len()).unwrap_or_else(|| "?".repeat(length).into());
    for (place, (letter, arrived)) in key.unwrap_or(&out).chars().zip(out.chars()).enumerate() {
        let area = column(Rect { y: row.y + 5, height: 42, ..row }, place, length);
        let tile = Element::new(numbered("letter", place), "letter", area, Shape::Tile, ORNAMENT);
        let tile = tile.glyph(letter.to_ascii_uppercase());
        let tone = if letter == arrived { Tone::Green } else { Tone::Gold };
        scene.add(if key.is_some() { tile.tone(tone) } else { tile });
    }
}

pub fn add_tray(scene: &mut Scene, Board { tape, slots, plates, .. }: &Board) {
    let columns = if plates.len() <= 4 { 4 } else { plates.len().div_ceil(2) as i32 };
    let (top, width, height) = (scene.height + 8, WIDTH / columns, PLATE_HEIGHT);
    for (at, &plate) in (0..).zip(plates) {
        let area = Rect::new(at % columns * width, top + at / columns * height, width, height);
        let (id, name) = (plate.id(), plate.name());
        let label = Phrase::new("encoded.plate", "the plate {name}, which {wiring}")
            .with("name", name.clone())
            .with("wiring", plate.wiring());
        let tone = if slots.contains(&Some(plate)) { Tone::Muted } else { Tone::Sky };
        scene.add(Element::new(id, "plate", area, Shape::Tile, label).tone(tone));
        let wires = Rect { y: area.y + 8, height: 36, ..area.inset(4) };
        // Two inks tell crossed wires apart, and straight ones must leave room for their marks.
        let length = if plate.moves() { tape.letters.len() } else { tape.letters.len().min(6) };
        let is_left = |exit| plate.moves() && 2 * plate.entry(exit, length) < length;
        add_wires(scene, id, plate, wires, length, |it| {
            if is_left(it) { Tone::Blue } else { Tone::Ink }
        });
        let caption = Rect { y: wires.bottom(), height: 22, ..wires };
        let caption =
            Element::new(format_args!("{id}-name"), "name", caption, Shape::None, ORNAMENT);
        scene.add(caption.word(name).owner(id));
    }
    let pieces = plates.iter().map(|plate| (plate.id().into(), plate.id().into()));
    scene.gesture = Gesture::Place { pieces: pieces.collect() };
}

fn add_wires(
    scene: &mut Scene,
    owner: &str,
    plate: Plate,
    area: Rect,
    length: usize,
    tone: impl Fn(usize) -> Tone,
) {
    let x = |place| column(area, place, length).centre().x;
    let (top, bottom, stub) = (area.y, area.bottom(), area.height / 8);
    for exit in 0..length {
        let (from, to) = (x(plate.entry(exit, length)), x(exit));
        let points = [(from, top), (from, top + stub), (to, bottom - stub), (to, bottom)];
        let points = points.map(|(x, y)| Point::new(x, y)).into();
        let id = format_args!("{owner}-wire{exit}");
        let wire = Element::line(id, "wire", points, area.height / 14, ORNAMENT);
        scene.add(wire.tone(tone(exit)).owner(owner));
    }
    for exit in 0..length {
        let mark = match plate.step(exit, length) {
            _ if plate == Plate::Mirror => "A↔Z".into(),
            0 => continue,
            step => signed(step),
        };
        let area = Rect::around(Point::new(x(exit), area.centre().y), area.height / 3);
        let badge =
            Element::new(format_args!("{owner}-mark{exit}"), "badge", area, Shape::Disc, ORNAMENT);
        scene.add(badge.glyph(mark).tone(Tone::Gold).owner(owner));
    }
}
