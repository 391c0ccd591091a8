//! Draws the machine: a tape above, the key word below, and between them the wires of each plate.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::{numbered, spaced};
use puzzlewright_kit::scene::{
    Effect, Element, Flag, Gesture, ORNAMENT, Point, Rect, Scene, Shape, Tone,
};
use puzzlewright_words::capitals;

use super::layers::origin;
use super::{Action, Board, Plate};

pub const WIDTH: i32 = 480;
const STRIP: Rect = Rect::new(0, 36, WIDTH, 70);
const SLOT_HEIGHT: i32 = 62;
const LETTER_HEIGHT: i32 = 42;
const TRAY_PLATE: Rect = Rect::new(0, 0, WIDTH / 4, 84);
/// A letter's wire keeps its colour through every plate.
const WIRES: [Tone; 6] = [Tone::Blue, Tone::Red, Tone::Green, Tone::Violet, Tone::Gold, Tone::Ink];

/// The share of `area` that belongs to one of so many letters.
fn column(area: Rect, place: usize, length: usize) -> Rect {
    let width = (area.width - 16) / length.max(6) as i32;
    let x = area.centre().x - width * length as i32 / 2 + width * place as i32;
    Rect { x, width, ..area }
}

const fn slot_area(slot: usize) -> Rect {
    Rect::new(0, STRIP.bottom() + SLOT_HEIGHT * slot as i32, WIDTH, SLOT_HEIGHT)
}

const fn output_row(slots: usize) -> Rect {
    Rect { y: slot_area(slots).y + 4, height: LETTER_HEIGHT, ..STRIP }
}

/// The letters of a word that has just been read, each on its way down its wire.
pub fn falling(stack: &[Plate], length: usize) -> Vec<Effect> {
    let fall = |exit| {
        let x =
            |slot: usize| column(STRIP, origin(&stack[slot..], exit, length), length).centre().x;
        let path = (0..=stack.len()).map(|slot| Point::new(x(slot), slot_area(slot).y));
        let end = column(output_row(stack.len()), exit, length).centre();
        Effect::Motion { element: numbered("letter", exit), path: path.chain([end]).collect() }
    };
    (0..length).map(fall).collect()
}

pub fn add_strip(scene: &mut Scene, Board { tape, .. }: &Board) {
    let label = Phrase::new("encoded.strip", "the tape: {signs}, which is {letters}")
        .with("signs", spaced(&tape.signs))
        .with("letters", spaced(capitals(&tape.letters).chars()));
    scene.add(Element::new("strip", "strip", STRIP, Shape::Block, label).tone(Tone::Wood));
    for (place, (signs, letter)) in tape.signs.iter().zip(tape.letters.chars()).enumerate() {
        let part = |role, y, height, shape| {
            let area = column(Rect { y, height, ..STRIP }, place, tape.signs.len());
            Element::new(numbered(role, place), role, area, shape, ORNAMENT)
        };
        scene.add(part("signs", STRIP.y + 6, 18, Shape::None).glyph(signs).tone(Tone::Wood));
        let tile = part("coded", STRIP.bottom() - LETTER_HEIGHT - 2, LETTER_HEIGHT, Shape::Tile);
        scene.add(tile.glyph(letter.to_ascii_uppercase()));
    }
}

pub fn add_slots(scene: &mut Scene, Board { tape, slots, plates, .. }: &Board) {
    let length = tape.letters.len();
    for (slot, &plate) in slots.iter().enumerate() {
        let (id, area) = (numbered("slot", slot), slot_area(slot));
        let label = match plate {
            Some(plate) => Phrase::new("encoded.slot", "slot {number}: {plate}")
                .with("plate", Phrase::word(plate.id())),
            None => Phrase::new("encoded.slot.empty", "slot {number}, empty"),
        };
        let others = plates.iter().filter(|&&it| Some(it) != plate);
        let frame = Element::new(&id, "slot", area, Shape::Block, label.with("number", slot + 1))
            .offer_all(others.map(|it| Action::Put(slot.into(), it.id().into())));
        let Some(plate) = plate else {
            scene.add(frame.glyph(slot + 1).tone(Tone::Muted));
            continue;
        };
        scene.add(frame.offer(Action::Clear(slot.into())));
        // Below an empty slot, nobody knows which letter a wire will carry.
        let above: Option<Vec<Plate>> = slots[..=slot].iter().copied().collect();
        let tone = |exit| {
            above.as_ref().map_or(Tone::Metal, |it| WIRES[origin(it, exit, length) % WIRES.len()])
        };
        add_wires(scene, &id, plate, area, length, tone);
    }
}

/// The key word, which is marked after a run; or what came out, if there is none to compare.
pub fn add_output(scene: &mut Scene, Board { tape, slots, .. }: &Board) {
    let (row, length) = (output_row(slots.len()), tape.letters.len());
    let Some(wanted) = tape.key.as_ref().or(tape.output.as_ref()) else { return };
    let label = match &tape.key {
        Some(key) => Phrase::new("encoded.key", "the key word: {key}").with("key", capitals(key)),
        None => Phrase::new("encoded.outlet", "the foot of the machine"),
    };
    let label = match &tape.output {
        Some(output) => Phrase::new("encoded.output", "{what}; out came {output}")
            .with("what", label)
            .with("output", capitals(output)),
        None => label,
    };
    let tray = Rect { y: row.y - 4, height: row.height + 8, ..row };
    scene.add(Element::new("key", "key", tray, Shape::Block, label).tone(Tone::Metal));
    for (place, letter) in wanted.chars().take(length).enumerate() {
        let is_right = tape.output.as_ref().map(|it| it.chars().nth(place) == Some(letter));
        let area = column(row, place, length);
        let tile = Element::new(numbered("letter", place), "letter", area, Shape::Tile, ORNAMENT);
        scene.add(
            (tile.glyph(letter.to_ascii_uppercase()))
                .tone(if is_right == Some(true) { Tone::Green } else { Tone::Gold })
                .flag(Flag::Wrong, is_right == Some(false)),
        );
    }
}

pub fn add_tray(scene: &mut Scene, Board { tape, slots, plates, .. }: &Board, top: i32) {
    let Rect { width, height, .. } = TRAY_PLATE;
    for (at, &plate) in (0..).zip(plates) {
        let area = Rect::new(at % 4 * width, top + at / 4 * height, width, height);
        let (id, name) = (plate.id(), Phrase::word(plate.id()));
        let label = Phrase::new("encoded.plate", "the plate {name}, which {wiring}")
            .with("name", name.clone())
            .with("wiring", plate.wiring());
        let tone = if slots.contains(&Some(plate)) { Tone::Muted } else { Tone::Sky };
        scene.add(Element::new(id, "plate", area, Shape::Tile, label).tone(tone));
        let wires = Rect { y: area.y + 10, height: 42, ..area.inset(4) };
        add_wires(scene, id, plate, wires, tape.letters.len(), |_| Tone::Ink);
        let caption = Rect { y: wires.bottom() + 2, height: 22, ..wires };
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
        let wire = Element::line(id, "wire", points, area.height / 15, ORNAMENT);
        scene.add(wire.tone(tone(exit)).owner(owner));
    }
    for exit in 0..length {
        let mark = match plate.step(exit, length) {
            _ if plate == Plate::Mirror => "A↔Z".into(),
            0 => continue,
            step => format!("{step:+}").replace('-', "−"),
        };
        let area = Rect::around(Point::new(x(exit), area.centre().y), area.height * 2 / 7);
        let badge =
            Element::new(format_args!("{owner}-mark{exit}"), "badge", area, Shape::Disc, ORNAMENT);
        scene.add(badge.glyph(mark).tone(Tone::Gold).owner(owner));
    }
}
