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

use super::script::{Alphabet, RUNES};
use super::{Carving, Runes};

const SHELF: Lattice = Lattice::new(Point::new(0, 0), 90, 84);
/// With more labels than this, they stand in two columns.
const MOST_IN_A_COLUMN: usize = 4;
const RUNE: i32 = 40;
const NAME_WIDTH: i32 = 150;
const ROW: i32 = 64;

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
            "Give each label the object that it names, until the door can be read. Then submit.",
        );
        let mut scene = Scene::new(Phrase::new("runes.title", "Runes"), goal);
        let (columns, shelf_length) =
            if self.labels.len() > MOST_IN_A_COLUMN { (2, 9) } else { (1, 6) };
        for (at, &prop) in self.objects.iter().enumerate() {
            let (prop, area) =
                (&PROPS[usize::from(prop)], SHELF.area(Square::at(at, shelf_length)));
            let object =
                Element::new(prop.icon.name, "object", area, Shape::Card, prop.name.clone());
            scene.add(object.icon(prop.icon).text(prop.name.clone()));
        }

        let (top, (alphabet, clashing)) = (scene.height + 20, self.supposed(sheet));
        let rows = self.labels.len().div_ceil(columns);
        let longest = self.labels[..rows].iter().map(|it| it.len() as i32).max().unwrap_or(0);
        let pitch = NAME_WIDTH + RUNE * longest + 30;
        for (label, carving) in self.labels.iter().enumerate() {
            let id = self.name(label);
            let corner =
                Point::new(pitch * (label / rows) as i32, top + ROW * (label % rows) as i32);
            let words = Phrase::new("runes.label", "{number}) {name}").with("number", label + 1);
            let words = match sheet.entry(label) {
                Some(object) => words.with("name", self.called(object)),
                None => words.with("name", '?'),
            };
            let card =
                plaque(&id, "label", corner, words).flag(Flag::Wrong, clashing.contains(&label));
            scene.add(with_runes(card, carving).offer_all(sheet.changes(label)));
            add_carving(&mut scene, &id, carving, corner, Tone::Wood);
            add_letters(&mut scene, &id, carving, corner, &alphabet);
        }

        let corner = Point::new(0, top + ROW * rows as i32 + 10);
        let words = Phrase::new("runes.door", "The door");
        let door = plaque("door", "door", corner, words);
        scene.add(with_runes(door, &self.door).tone(Tone::Gold));
        add_carving(&mut scene, "door", &self.door, corner, Tone::Gold);
        for (place, slot) in (0..).zip(self.labels.len()..self.slots()) {
            let entered = sheet.entry(slot).map(letter);
            let label = Phrase::new("runes.letter", "letter {place} of the door: {letter}")
                .with("place", place + 1)
                .with("letter", entered.unwrap_or('?'));
            let area = rune_area(corner, place, 1);
            let cell = Element::new(self.name(slot), "letter", area, Shape::Cell, label);

            scene.add(
                cell.glyph(String::from_iter(entered))
                    .flag(Flag::Entered, true)
                    .offer_all(sheet.changes(slot)),
            );
        }
        scene.notes.push(Phrase::new(
            "runes.law",
            "The runes spell English words, with one rune for each letter.",
        ));
        if self.labels.iter().flatten().any(Option::is_none) {
            scene.notes.push(Phrase::new("runes.worn", "A ? has worn away."));
        } else if self.labels.len() == 1 {
            scene.notes.push(Phrase::new(
                "runes.example",
                "For example, four runes with the middle two alike could be BOOK, but not BELL.",
            ));
        }
        scene.place_from("object", "");
        scene
    }
}

fn plaque(id: &str, role: &'static str, corner: Point, words: Phrase) -> Element {
    Element::new(
        id,
        role,
        Rect::new(corner.x, corner.y, NAME_WIDTH, RUNE),
        Shape::Tile,
        words.clone(),
    )
    .text(words)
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

/// A square beside the plaque at `corner`: on line 0 for a rune, and on line 1 for its letter.
const fn rune_area(corner: Point, place: i32, line: i32) -> Rect {
    Rect::new(corner.x + NAME_WIDTH + 10 + RUNE * place, corner.y + RUNE * line, RUNE, RUNE)
}

/// A card that also tells the runes beside it.
fn with_runes(card: Element, carving: &Carving) -> Element {
    let names = carving.iter().map(|rune| rune.map_or("?", |rune| RUNES[usize::from(rune)].name));
    let label = Phrase::new("runes.carved", "{card}, in runes {runes}")
        .with("card", card.label.clone())
        .with("runes", spaced(names));
    Element { label, ..card }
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
