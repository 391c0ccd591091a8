//! Stone tablets beside their meanings, and the door with its empty places.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{FillIn, Sheet, Show};
use puzzlewright_kit::scene::{Element, Flag, ORNAMENT, Point, Rect, Scene, Shape, Tone};
use schemars::JsonSchema;
use serde::Serialize;

use super::language::{SIGNS, Sentence, VOCABULARY};
use super::{Inscription, Symbols};

const SIGN_WIDTH: i32 = 60;
const ROW_HEIGHT: i32 = 80;
const MEANING_WIDTH: i32 = 400;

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
}

impl Show for Symbols {
    type Data = Data;

    fn data(&self, _: Sheet<Self>) -> Data {
        let names = |signs: &[u8]| signs.iter().map(|&it| SIGNS[usize::from(it)].name).collect();
        let words = |line: &Sentence| line.words().map(|it| VOCABULARY[usize::from(it)]).collect();
        let both = |it: &Inscription| Some([names(&it.signs), words(&it.meaning)]);
        Data {
            signs: names(&self.signs()),
            inscriptions: self.inscriptions.iter().map(both).collect(),
            door: self.door.iter().map(words).collect(),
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
        let area = |place: usize, top| {
            Rect::new(MEANING_WIDTH + SIGN_WIDTH * place as i32, top, SIGN_WIDTH, ROW_HEIGHT)
        };
        for (at, inscription) in self.inscriptions.iter().enumerate() {
            let top = scene.height;
            let words =
                Phrase::new("symbols.meaning", "{number}) {meaning}").with("number", at + 1);
            let words = words.with("meaning", inscription.meaning.gloss());
            let id = inscription_id(at);
            let corner = Point::new(0, top + 20);
            let card = Element::card(id, "meaning", corner, MEANING_WIDTH - 10, words);
            scene.add(Element { label: inscription.told(at), ..card });
            for (place, &sign) in inscription.signs.iter().enumerate() {
                let tablet = tablet(
                    format!("{}-{}", inscription_id(at), place + 1),
                    area(place, top),
                    sign,
                    ORNAMENT,
                );
                scene.add(tablet.tone(Tone::Metal).flag(Flag::Given, true));
            }
        }

        let (signs, mut slots) = (self.signs(), 0..);
        for (at, line) in self.door.iter().enumerate() {
            let top = scene.height + if at == 0 { 20 } else { 0 };
            let words =
                Phrase::new("symbols.door", "Door: {meaning}").with("meaning", line.gloss());
            let door_id = format!("door{}", at + 1);
            let corner = Point::new(0, top + 20);
            let card = Element::card(door_id, "door", corner, MEANING_WIDTH - 10, words);
            scene.add(card.tone(Tone::Gold));
            for (place, slot) in (0..line.words().count()).zip(&mut slots) {
                let (id, area) = (self.name(slot).into(), area(place, top));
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
        scene.notes.push(Phrase::new(
            "symbols.family",
            "One sign is one word. Doer, deed and the one it is done to always come in the same order, which may not be ours. An adjective always stands just before its noun, or always just after.",
        ));
        scene
    }
}

fn tablet(id: String, area: Rect, sign: u8, label: Option<Phrase>) -> Element {
    let icon = SIGNS[usize::from(sign)];
    let name = Phrase::new("symbols.sign", "{sign}").with("sign", icon.name);
    Element::new(id, "sign", area, Shape::Tile, label).icon(icon).text(name)
}
