//! The objects, the labels with the names that the player gave them, and the door.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{FillIn, Sheet, Show};
use puzzlewright_kit::naming::{letter, spaced};
use puzzlewright_kit::scene::{
    Element, Flag, Icon, Lattice, ORNAMENT, PROPS, Point, Prop, Rect, Scene, Shape, Tone,
};
use puzzlewright_solver::Square;
use schemars::JsonSchema;
use serde::Serialize;

use super::script::{Alphabet, RUNES};
use super::{Carving, Runes};

const SHELF: Lattice = Lattice::new(Point::new(0, 0), 80, 72);
/// With more labels than this, they stand in two columns.
const MOST_IN_A_COLUMN: usize = 8;
const RUNE: i32 = 40;
/// The side of the place for a label's object.
const SOCKET: i32 = 56;
const ROW: i32 = 62;
const DOOR: Icon =
    Icon { name: "door", path: "M5 22V9a7 7 0 0 1 14 0v13zM12 2v20M9.5 13v2M14.5 13v2" };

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
            "Match every name in runes to its object, and so read the door. Then submit.",
        );
        let mut scene = Scene::new(Phrase::new("runes.title", "Runes"), goal);
        let (columns, shelf_length) =
            if self.labels.len() > MOST_IN_A_COLUMN { (2, 8) } else { (1, 6) };
        self.add_objects(&mut scene, sheet, shelf_length);

        let (top, (alphabet, clashing)) = (scene.height + 12, self.supposed(sheet));
        let rows = self.labels.len().div_ceil(columns);
        let longest = self.labels[..rows].iter().map(|it| it.len() as i32).max().unwrap_or(0);
        let pitch = SOCKET + RUNE * longest + 20;
        let left = if columns == 1 { (scene.width - pitch + 16).max(0) / 2 } else { 0 };
        for (label, carving) in self.labels.iter().enumerate() {
            let id = self.name(label);
            let corner =
                Point::new(left + pitch * (label / rows) as i32, top + ROW * (label % rows) as i32);
            let words = Phrase::new("runes.label", "{number}) {name}").with("number", label + 1);
            let socket = |words| socket(&id, "label", corner, words, carving).glyph(label + 1);
            let socket = match sheet.entry(label) {
                Some(object) => socket(words.with("name", self.called(object)))
                    .icon(PROPS[usize::from(self.objects[usize::from(object)])].icon),
                None => socket(words.with("name", '?')).tone(Tone::Muted),
            };
            let socket = socket.flag(Flag::Wrong, clashing.contains(&label));
            scene.add(socket.offer_all(sheet.changes(label)));
            let is_read = sheet.entry(label).is_some() && !clashing.contains(&label);
            add_carving(
                &mut scene,
                &id,
                carving,
                corner,
                if is_read { Tone::Green } else { Tone::Metal },
            );
            add_letters(&mut scene, &id, carving, corner, &alphabet);
        }

        let width = SOCKET + RUNE * self.door.len() as i32 + 26;
        let frame = Rect::new((scene.width - width).max(0) / 2, scene.height + 8, width, 96);
        scene.paint("doorway", "doorway", frame, Shape::Block, Tone::Wood);
        let corner = Point::new(frame.x + 8, frame.y + 8);
        let door =
            socket("door", "door", corner, Phrase::new("runes.door", "The door"), &self.door);
        scene.add(Element { shape: Shape::None, ..door }.icon(DOOR).tone(Tone::Wood));
        add_carving(&mut scene, "door", &self.door, corner, Tone::Gold);
        for (place, slot) in (0..).zip(self.labels.len()..self.slots()) {
            let entered = sheet.entry(slot).map(letter);
            let label = Phrase::new("runes.letter", "letter {place} of the door: {letter}")
                .with("place", place + 1)
                .with("letter", entered.unwrap_or('?'));
            let area = rune_area(corner, place, 1);
            let cell = Element::new(self.name(slot), "letter", area, Shape::Cell, label);
            scene.add(cell.glyph(String::from_iter(entered)).flag(Flag::Entered, true));
        }
        scene.notes.push(Phrase::new("runes.law", "Each rune is one English letter."));
        if self.labels.iter().flatten().any(Option::is_none) {
            scene.notes.push(Phrase::new("runes.worn", "A ? has worn away."));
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
    fn add_objects(&self, scene: &mut Scene, sheet: Sheet<Self>, most_in_a_row: usize) {
        let count = self.objects.len();
        let in_a_row = count.div_ceil(count.div_ceil(most_in_a_row).max(1)) as u8;
        for (at, &prop) in (0..).zip(&self.objects) {
            let Prop { icon, name, .. } = &PROPS[usize::from(prop)];
            let area = SHELF.area(Square::at(at.into(), in_a_row));
            let is_used = (0..self.labels.len()).any(|label| sheet.entry(label) == Some(at));
            scene.add(Element::new(icon.name, "object", area, Shape::Tile, name.clone()));
            let part = |role, y, height| {
                let (id, area) = (format!("{}-{role}", icon.name), Rect { y, height, ..area });
                let part = Element::new(id, role, area, Shape::None, ORNAMENT);
                part.owner(icon.name).flag(Flag::Faint, is_used)
            };
            scene.add(part("picture", area.y + 2, 42).icon(*icon));
            scene.add(part("name", area.y + 44, 24).word(name.clone()));
        }
    }
}

/// What stands before a row of runes, and tells them.
fn socket(id: &str, role: &'static str, corner: Point, what: Phrase, runes: &Carving) -> Element {
    let names = runes.iter().map(|rune| rune.map_or("?", |rune| RUNES[usize::from(rune)].name));
    let label = Phrase::new("runes.carved", "{card}, in runes {runes}")
        .with("card", what)
        .with("runes", spaced(names));
    Element::new(id, role, Rect::new(corner.x, corner.y, SOCKET, SOCKET), Shape::Tile, label)
}

/// Writes under each rune the letter that the player's names give it.
fn add_letters(scene: &mut Scene, id: &str, carving: &Carving, corner: Point, alphabet: &Alphabet) {
    for (place, letter) in (0..).zip(alphabet.read(carving).chars()) {
        let area = Rect { height: ROW - RUNE - 2, ..rune_area(corner, place, 1) };
        let under = Element::new(
            format_args!("{id}-letter{}", place + 1),
            "letter",
            area,
            Shape::None,
            ORNAMENT,
        );
        scene.add(under.glyph(if letter == '_' { '·' } else { letter }).owner(id));
    }
}

/// A square beside the socket at `corner`: on line 0 for a rune, and on line 1 for its letter.
const fn rune_area(corner: Point, place: i32, line: i32) -> Rect {
    Rect::new(corner.x + SOCKET + 4 + RUNE * place, corner.y + RUNE * line, RUNE, RUNE)
}

fn add_carving(scene: &mut Scene, id: &str, carving: &Carving, corner: Point, tone: Tone) {
    for (place, rune) in (0..).zip(carving) {
        let own_id = format_args!("{id}-rune{}", place + 1);
        let stone =
            Element::new(own_id, "rune", rune_area(corner, place, 0), Shape::Tile, ORNAMENT)
                .owner(id);
        scene.add(match rune {
            Some(rune) => stone.icon(RUNES[usize::from(*rune)]).tone(tone),
            None => stone.glyph('?').tone(Tone::Muted),
        });
    }
}
