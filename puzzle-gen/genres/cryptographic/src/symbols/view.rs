//! Stone tablets beside their meanings, and the door with its empty places.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{FillIn, Sheet, Show};
use puzzlewright_kit::naming::numbered;
use puzzlewright_kit::scene::{Element, Flag, ORNAMENT, Rect, Scene, Shape, Tone, row_length};
use schemars::JsonSchema;
use serde::Serialize;

use super::language::{DOER, SIGNS, Sentence, TARGET};
use super::{Inscription, Symbols};

const SIGN_WIDTH: i32 = 56;
const ROW_HEIGHT: i32 = 64;
const HEADING_HEIGHT: i32 = 30;
const COLUMNS: usize = 9;
const WIDTH: i32 = COLUMNS as i32 * SIGN_WIDTH + 16;

pub fn inscription_id(at: usize) -> String {
    format!("i{}", at + 1)
}

/// The inscriptions. The slots are the places on the door, and a value is a position in `signs`.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Data {
    /// The names of the signs that are in use.
    pub signs: Vec<&'static str>,
    /// Each one's signs and its meaning. Nothing, if a dungeon has left it in another room.
    pub inscriptions: Vec<Option<[Vec<&'static str>; 2]>>,
    /// The meaning of each line of the door.
    pub door: Vec<Vec<&'static str>>,
    /// How many signs each line takes.
    pub places: Vec<u8>,
}

impl Show for Symbols {
    type Data = Data;

    fn data(&self, _: Sheet<Self>) -> Data {
        let names = |signs: &[u8]| signs.iter().map(|&it| SIGNS[usize::from(it)].name).collect();
        let words = |line: &Sentence| line.english().collect();
        let both = |it: &Inscription| Some([names(&it.signs), words(&it.meaning)]);
        Data {
            signs: names(&self.signs()),
            inscriptions: self.inscriptions.iter().map(both).collect(),
            door: self.door.iter().map(|line| words(&line.0)).collect(),
            places: self.door.iter().map(|line| line.1).collect(),
        }
    }

    fn veil(&self, data: &mut Data, element: &str) {
        let lost =
            data.inscriptions.iter_mut().enumerate().filter(|it| inscription_id(it.0) == element);
        lost.for_each(|(_, inscription)| *inscription = None);
    }

    fn scene(&self, sheet: Sheet<Self>) -> Scene {
        let goal = Phrase::new(
            "symbols.goal",
            "Learn the language from the inscriptions. Carve the door's words in it, then submit.",
        );
        let mut scene = Scene::new(Phrase::new("symbols.title", "Lost language"), goal);
        let area = |place: usize, count: usize, top| {
            let left = (WIDTH - SIGN_WIDTH * count as i32).max(0) / 2;
            Rect::new(left + SIGN_WIDTH * place as i32, top, SIGN_WIDTH, ROW_HEIGHT)
        };
        // A sign that is on the door lights up wherever else it stands.
        let signs = self.signs();
        let on_door = (0..self.slots()).filter_map(|slot| sheet.entry(slot));
        let carved = Vec::from_iter(on_door.map(|choice| signs[usize::from(choice)]));
        for (at, inscription) in self.inscriptions.iter().enumerate() {
            let words =
                Phrase::new("symbols.meaning", "{number}) {meaning}").with("number", at + 1);
            let words = words.with("meaning", inscription.meaning.gloss());
            let (id, label) = (inscription_id(at), inscription.told(at));
            let top = add_slab(&mut scene, id, words, label, Tone::Metal);
            for (place, &sign) in inscription.signs.iter().enumerate() {
                let id = format!("{}-{}", inscription_id(at), place + 1);
                let tile = tablet(id, area(place, inscription.signs.len(), top), sign, ORNAMENT);
                let tone = if carved.contains(&sign) { Tone::Gold } else { Tone::Paper };
                scene.add(tile.tone(tone).flag(Flag::Given, true));
            }
        }

        let mut slots = 0..;
        for (at, &(line, length)) in self.door.iter().enumerate() {
            let words =
                Phrase::new("symbols.door", "Door: {meaning}").with("meaning", line.gloss());
            let top = add_slab(&mut scene, numbered("door", at), words.clone(), words, Tone::Wood);
            for (place, slot) in (0..length.into()).zip(&mut slots) {
                let (id, area) = (self.name(slot).into(), area(place, length.into(), top));
                let element = match sheet.entry(slot) {
                    Some(choice) => {
                        let sign = signs[usize::from(choice)];
                        let label = Phrase::new("symbols.carved", "place {place}: {sign}")
                            .with("place", slot + 1)
                            .with("sign", SIGNS[usize::from(sign)].name);
                        tablet(id, area, sign, Some(label)).flag(Flag::Entered, true)
                    }
                    None => {
                        let label = Phrase::new("symbols.empty", "place {place}, empty")
                            .with("place", slot + 1);
                        Element::new(id, "sign", area, Shape::Tile, label).glyph(slot + 1)
                    }
                };
                scene.add(element.tone(Tone::Gold).offer_all(sheet.changes(slot)));
            }
        }
        let (top, columns) = (scene.height + 10, row_length(signs.len(), COLUMNS));
        for (at, &sign) in signs.iter().enumerate() {
            let id = format!("chisel-{}", SIGNS[usize::from(sign)].name);
            let area = area(at % columns, columns, top + ROW_HEIGHT * (at / columns) as i32);
            let loose = tablet(id, area, sign, ORNAMENT);
            scene.add(Element { role: "chisel", ..loose }.tone(Tone::Gold));
        }
        scene.place_from("chisel", "chisel-");
        scene.notes = self.notes();
        scene
    }
}

impl Symbols {
    /// Only as much of the grammar as this puzzle needs.
    fn notes(&self) -> Vec<Phrase> {
        let mut notes = vec![Phrase::new(
            "symbols.family",
            "Each sign is a word, but their order may not be ours.",
        )];
        if self.sentences().any(|it| it.are_many.contains(&true)) {
            notes.push(Phrase::new(
                "symbols.family.many",
                "A plural is written twice, or with an extra sign.",
            ));
            let describes_many = |it: Sentence| {
                let mut nouns = [DOER, TARGET].into_iter().zip(it.are_many);
                nouns.any(|(noun, is_many)| is_many && it.roles[noun - 1].is_some())
            };
            notes.extend(self.sentences().any(describes_many).then_some(Phrase::new(
                "symbols.family.agreement",
                "In “old kings”, the word “old” may be marked as plural too.",
            )));
        } else if self.slots() <= 3 {
            notes.push(Phrase::new(
                "symbols.example",
                "For example, if two inscriptions share just one word, the one sign that they share means that word.",
            ));
        }
        notes
    }
}

/// Adds a slab with a line of words on it, and gives the top of the room for its signs.
fn add_slab(scene: &mut Scene, id: String, words: Phrase, label: Phrase, tone: Tone) -> i32 {
    let slab = Rect::new(0, scene.next_row(6).y, WIDTH, HEADING_HEIGHT + ROW_HEIGHT + 4);
    scene.paint(format_args!("slab-{id}"), "slab", slab, Shape::Block, tone);
    let area = Rect { y: slab.y + 2, height: HEADING_HEIGHT - 2, ..slab };
    scene.add(Element::new(id, "meaning", area, Shape::None, label).text(words));
    slab.y + HEADING_HEIGHT
}

fn tablet(id: String, area: Rect, sign: u8, label: Option<Phrase>) -> Element {
    let icon = SIGNS[usize::from(sign)];
    let name = Phrase::new("symbols.sign", "{sign}").with("sign", icon.name);
    Element::new(id, "sign", area, Shape::Tile, label).icon(icon).text(name)
}
