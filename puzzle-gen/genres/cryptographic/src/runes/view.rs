//! The objects, the labels with the names that the player gave them, and the door.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{FillIn, Sheet, Show};
use puzzlewright_kit::naming::{letter, spaced};
use puzzlewright_kit::scene::{
    Element, Flag, Lattice, ORNAMENT, PROPS, Point, Rect, Scene, Shape, Tone,
};
use puzzlewright_solver::Square;
use schemars::JsonSchema;
use serde::Serialize;

use super::script::RUNES;
use super::{Carving, Runes};

const SHELF: Lattice = Lattice::new(Point::new(0, 0), 90, 100);
const SHELF_LENGTH: u8 = 6;
const RUNE: i32 = 40;
const NAME_WIDTH: i32 = 190;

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
            "Say which object each label names, spell out the door, then submit.",
        );
        let mut scene = Scene::new(Phrase::new("runes.title", "Runes"), goal);
        for (at, &prop) in self.objects.iter().enumerate() {
            let (prop, area) =
                (&PROPS[usize::from(prop)], SHELF.area(Square::at(at, SHELF_LENGTH)));
            let object =
                Element::new(prop.icon.name, "object", area, Shape::Card, prop.name.clone());
            scene.add(object.icon(prop.icon).text(prop.name.clone()));
        }

        let top = scene.height + 20;
        for (label, carving) in self.labels.iter().enumerate() {
            let (id, top) = (self.name(label), top + RUNE * label as i32);
            let words = Phrase::new("runes.label", "{number}) {name}").with("number", label + 1);
            let words = match sheet.entry(label) {
                Some(object) => words.with("name", self.called(object)),
                None => words.with("name", '?'),
            };
            let card = Element::card(&id, "label", Point::new(0, top), NAME_WIDTH, words);
            scene.add(with_runes(card, carving).offer_all(sheet.changes(label)));
            add_carving(&mut scene, &id, carving, top, Tone::Wood);
        }

        let top = scene.height + 20;
        let words = Phrase::new("runes.door", "The door");
        let door = Element::card("door", "door", Point::new(0, top), NAME_WIDTH, words);
        scene.add(with_runes(door, &self.door).tone(Tone::Gold));
        add_carving(&mut scene, "door", &self.door, top, Tone::Gold);
        for (place, slot) in (0..).zip(self.labels.len()..self.slots()) {
            let entered = sheet.entry(slot).map(letter);
            let label = Phrase::new("runes.letter", "letter {place} of the door: {letter}")
                .with("place", place + 1)
                .with("letter", entered.unwrap_or('?'));
            let area = rune_area(place, top + RUNE);
            let cell = Element::new(self.name(slot), "letter", area, Shape::Cell, label);

            scene.add(
                cell.glyph(String::from_iter(entered))
                    .flag(Flag::Entered, true)
                    .offer_all(sheet.changes(slot)),
            );
        }
        scene.notes.push(Phrase::new(
            "runes.law",
            "Each rune stands for one letter, and each letter has one rune. No two labels name the same object. A ? is a rune that has worn away.",
        ));
        scene.notes.push(Phrase::new("runes.english", "The runes spell English words."));
        scene.place_from("object", "");
        scene
    }
}

const fn rune_area(place: i32, top: i32) -> Rect {
    Rect::new(NAME_WIDTH + 10 + RUNE * place, top, RUNE, RUNE)
}

/// A card that also tells the runes beside it.
fn with_runes(card: Element, carving: &Carving) -> Element {
    let names = carving.iter().map(|rune| rune.map_or("?", |rune| RUNES[usize::from(rune)].name));
    let label = Phrase::new("runes.carved", "{card}, in runes {runes}")
        .with("card", card.label.clone())
        .with("runes", spaced(names));
    Element { label, ..card }
}

fn add_carving(scene: &mut Scene, id: &str, carving: &Carving, top: i32, tone: Tone) {
    for (place, rune) in (0..).zip(carving) {
        let id = format_args!("{id}-rune{}", place + 1);
        let stone = Element::new(id, "rune", rune_area(place, top), Shape::Tile, ORNAMENT);
        scene.add(match rune {
            Some(rune) => stone.icon(RUNES[usize::from(*rune)]).tone(tone),
            None => stone.glyph('?').tone(Tone::Muted),
        });
    }
}
