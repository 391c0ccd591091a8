//! The objects, the labels with the names that the player gave them, and the door.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{FillIn, Sheet, Show};
use puzzlewright_kit::naming::{letter, spaced};
use puzzlewright_kit::scene::{
    Element, Flag, Lattice, Point, Rect, Scene, Shape, Tone, row_length,
};
use puzzlewright_solver::Square;
use schemars::JsonSchema;
use serde::Serialize;

use super::script::RUNES;
use super::{Carving, Runes, objects};

const SHELF: Lattice = Lattice::new(Point::new(0, 0), 80, 72);
/// With more labels than this, they stand in two columns.
const MOST_IN_A_COLUMN: usize = 6;
const RUNE: i32 = 42;
/// The side of the place for a label's object.
const SOCKET: i32 = 56;
/// The room before that, for the label's number.
const NUMBER: i32 = 24;
const ROW: i32 = 72;
/// For the runes that come more than once, so that the eye can find them.
const TONES: [Tone; 5] = [Tone::Gold, Tone::Blue, Tone::Green, Tone::Violet, Tone::Wood];

/// The room. Runes are numbered from 0, and a worn one is null. The slots are the labels, whose values
/// are objects, and then the door's runes, whose values are letters from 0 for `a`.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Data {
    /// The names of the objects.
    pub objects: Vec<&'static str>,
    /// The runes of each label.
    pub labels: Vec<Carving>,
    /// The runes of the door.
    pub door: Carving,
}

impl Show for Runes {
    type Data = Data;

    fn data(&self, _: Sheet<Self>) -> Data {
        let objects = (0..self.objects.len() as u8).map(|it| self.spelling(it)).collect();
        Data { objects, labels: self.labels.clone(), door: self.door }
    }

    fn scene(&self, sheet: Sheet<Self>) -> Scene {
        let goal = Phrase::new(
            "runes.goal",
            "Each label names an object, one rune for each letter. Match them to read the door.",
        );
        let mut scene = Scene::new(Phrase::new("runes.title", "Runes"), goal);
        let columns = if self.labels.len() > MOST_IN_A_COLUMN { 2 } else { 1 };
        let rows = self.labels.len().div_ceil(columns);
        let longest = self.labels.iter().map(|it| it.len() as i32).max().unwrap_or(0);
        let pitch = NUMBER + SOCKET + RUNE * longest + 30;
        let shelf_length = row_length(self.objects.len(), 4 + 2 * columns);
        let shelf_width = SHELF.cell_width * shelf_length as i32;
        let door_width = RUNE * self.door.len() as i32 + 80;
        let width = (pitch * columns as i32).max(shelf_width).max(door_width);
        self.add_objects(&mut scene, sheet, shelf_length as u8, (width - shelf_width) / 2);
        let (top, left) = (scene.height + 14, (width - pitch * columns as i32) / 2 + NUMBER + 12);
        for label in 0..self.labels.len() {
            let corner =
                Point::new(left + pitch * (label / rows) as i32, top + ROW * (label % rows) as i32);
            self.add_label(&mut scene, sheet, label, corner);
        }
        let door = Rect::new((width - door_width) / 2, scene.height + 8, door_width, 136);
        self.add_door(&mut scene, sheet, door);
        scene.width = width;

        scene.notes.push(Phrase::new("runes.law", "A rune is the same letter on every label."));
        if self.objects.len() > self.labels.len() {
            scene.notes.push(Phrase::new("runes.spares", "Not every object has a label."));
        }
        if self.labels.iter().flatten().any(Option::is_none) {
            scene.notes.push(Phrase::new("runes.worn", "Each “?” is a rune too worn to read."));
        } else if self.labels.len() <= 2 {
            scene.notes.push(Phrase::new(
                "runes.example",
                "For example, four runes with the middle two alike could be BOOK, but not BELL.",
            ));
        }
        scene.place_from("object", "");
        scene
    }
}

impl Runes {
    /// The objects over their names. One that has been matched is faint.
    fn add_objects(&self, scene: &mut Scene, sheet: Sheet<Self>, in_a_row: u8, left: i32) {
        let shelf = Lattice { origin: Point::new(left, 0), ..SHELF };
        for (at, &object) in (0..).zip(&self.objects) {
            let (icon, name) = (objects::icon(object), objects::name(object));
            let area = shelf.area(Square::at(at.into(), in_a_row));
            let is_used = (0..self.labels.len()).any(|label| sheet.entry(label) == Some(at));
            scene.add(Element::new(icon.name, "object", area, Shape::Tile, name.clone()));
            let part = |role, y, height| {
                Element::part(icon.name, role, role, Rect { y, height, ..area }, Shape::None)
                    .flag(Flag::Faint, is_used)
            };
            scene.add(part("picture", area.y + 2, 42).icon(*icon));
            scene.add(part("name", area.y + 44, 24).word(name.clone()));
        }
    }

    /// A label, with its name under it, or else the letters that other names give it.
    fn add_label(&self, scene: &mut Scene, sheet: Sheet<Self>, label: usize, corner: Point) {
        let (id, carving, entry) = (self.name(label), &self.labels[label], sheet.entry(label));
        let words = Phrase::new("runes.label", "{number}) {name}").with("number", label + 1);
        let area = Rect::new(corner.x, corner.y, SOCKET, SOCKET);
        let socket =
            |words| Element::new(&id, "label", area, Shape::Tile, with_runes(words, carving));
        let socket = match entry {
            Some(object) => socket(words.with("name", self.called(object)))
                .icon(*objects::icon(self.objects[usize::from(object)])),
            None => socket(words.with("name", '?')).tone(Tone::Muted),
        };
        scene.add(
            socket.flag(Flag::Wrong, self.clashes(label, sheet)).offer_all(sheet.changes(label)),
        );
        let beside = Rect { x: area.x - NUMBER, width: NUMBER, ..area };
        scene.add(Element::ruler(format_args!("{id}-number"), beside, label + 1));
        let start = Point::new(area.right() + 4, area.y);
        self.add_carving(scene, &id, carving, start);
        let name = entry.map(|it| self.spelling(it)).filter(|it| it.len() == carving.len());
        let letters = name.map_or_else(|| self.supposed(sheet).read(carving), str::to_uppercase);
        for (place, letter) in (0..).zip(letters.chars()) {
            let area = Rect { height: ROW - RUNE - 4, ..rune_area(start, place, 1) };
            let part = format_args!("letter{}", place + 1);
            let under = Element::part(&id, part, "letter", area, Shape::None);
            let under = under.glyph(if letter == '_' { '·' } else { letter });
            scene.add(under.flag(Flag::Given, name.is_some()));
        }
    }

    /// An arched door in its stonework, with its runes over their letters.
    fn add_door(&self, scene: &mut Scene, sheet: Sheet<Self>, area: Rect) {
        let arch = |area: Rect| -> Vec<Point> {
            let curve = (-8..=8).map(|step| {
                let Point { x, y } = Point::default().polar(1000, f64::from(step) / 32.0);
                Point::new(area.centre().x + x * area.width / 2000, area.y + 50 + y / 20)
            });
            curve.chain([area.right(), area.x].map(|x| Point::new(x, area.bottom()))).collect()
        };
        scene.add(Element::fill("doorway", "doorway", arch(area)).tone(Tone::Metal));
        let leaf = Rect { height: area.height - 12, ..area.inset(12) };
        let label = with_runes(Phrase::new("runes.door", "The door"), &self.door);
        scene.add(Element::polygon("door", "door", arch(leaf), label).tone(Tone::Wood));
        let handle = Rect::around(Point::new(leaf.right() - 14, leaf.y + 82), 9);
        scene.paint("handle", "handle", handle, Shape::Ring { thickness: 4 }, Tone::Gold);
        let start = Point::new(area.x + 40, area.y + 44);
        self.add_carving(scene, "door", &self.door, start);
        for (place, slot) in (0..).zip(self.labels.len()..self.slots()) {
            let entered = sheet.entry(slot).map(letter);
            let label = Phrase::new("runes.letter", "letter {place} of the door: {letter}")
                .with("place", place + 1)
                .with("letter", entered.unwrap_or('?'));
            let area = rune_area(start, place, 1);
            let cell = Element::new(self.name(slot), "letter", area, Shape::Cell, label);
            scene.add(cell.glyph(String::from_iter(entered)).flag(Flag::Entered, true));
        }
    }

    fn add_carving(&self, scene: &mut Scene, id: &str, carving: &Carving, start: Point) {
        let count = |rune: u8| self.labels.iter().flatten().filter(|&&it| it == Some(rune)).count();
        let mut recurring = Vec::from_iter((0..RUNES.len() as u8).filter(|&it| count(it) > 1));
        recurring.sort_by_cached_key(|&it| count(it));
        for (place, rune) in (0..).zip(carving) {
            let (name, area) = (format_args!("rune{}", place + 1), rune_area(start, place, 0));
            let stone = Element::part(id, name, "rune", area, Shape::Tile);
            let rank = recurring.iter().rev().position(|&it| Some(it) == *rune);
            let tone = rank.and_then(|it| TONES.get(it).copied()).unwrap_or(Tone::Metal);
            scene.add(match rune {
                Some(rune) => stone.icon(RUNES[usize::from(*rune)]).tone(tone),
                None => stone.glyph('?').tone(Tone::Muted),
            });
        }
    }
}

/// The label of something that has runes on it.
fn with_runes(what: Phrase, runes: &Carving) -> Phrase {
    let names = runes.iter().map(|rune| rune.map_or("?", |rune| RUNES[usize::from(rune)].name));
    Phrase::new("runes.carved", "{card}, in runes {runes}")
        .with("card", what)
        .with("runes", spaced(names))
}

/// A square of a carving: on line 0 for a rune, and on line 1 for its letter.
const fn rune_area(start: Point, place: i32, line: i32) -> Rect {
    Rect::new(start.x + RUNE * place, start.y + RUNE * line, RUNE, RUNE)
}
