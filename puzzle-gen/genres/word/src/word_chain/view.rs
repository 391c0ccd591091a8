//! A chain that hangs from its first word, beside the bank.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{FillIn, Sheet, Show};
use puzzlewright_kit::scene::{Element, Flag, ORNAMENT, Point, Rect, Scene, Shape, Tone};
use puzzlewright_kit::word::capitals;

use super::WordChain;
use super::link::Link;

const TILE_WIDTH: i32 = 140;
const TILE_HEIGHT: i32 = 40;
const LINK_WIDTH: i32 = 310;

pub fn link_id(place: usize) -> String {
    format!("link{}", place + 1)
}

impl Show for WordChain {
    type Data = Self;

    fn data(&self, _: Sheet<Self>) -> Self {
        self.clone()
    }

    fn scene(&self, sheet: Sheet<Self>) -> Scene {
        let goal = Phrase::new(
            "word-chain.goal",
            "Hang words from the bank so that each follows from the one above, then submit.",
        );
        let mut scene = Scene::new(Phrase::new("word-chain.title", "Word chain"), goal);
        let area = |x: i32, row: usize, pitch: i32| {
            Rect::new(x, pitch * row as i32, TILE_WIDTH, TILE_HEIGHT)
        };
        let label = Phrase::new("word-chain.first", "the first word, {word}");
        scene.add(
            tile("first".into(), &self.first, area(0, 0, 0), label)
                .tone(Tone::Gold)
                .flag(Flag::Given, true),
        );

        for (place, link) in self.links.iter().enumerate() {
            let area = area(0, place + 1, 2 * TILE_HEIGHT);
            let words = link.map_or(Phrase::new("word-chain.hidden", "any link"), Link::describe);
            let ring = Rect::around(Point::new(area.centre().x, area.y - TILE_HEIGHT / 2), 18);
            let ring_id = format!("ring{}", place + 1);
            let ring = Element::new(ring_id, "ring", ring, Shape::Ring { thickness: 6 }, ORNAMENT);
            scene.add(ring.tone(Tone::Metal));
            let corner = Point::new(TILE_WIDTH - 40, area.y - TILE_HEIGHT);
            let label = Phrase::new("word-chain.link", "the link to place {place}: {link}")
                .with("place", place + 1)
                .with("link", words.clone());
            let card = Element::card(link_id(place), "link", corner, LINK_WIDTH, words);
            scene.add(Element { label, shape: Shape::Block, ..card }.tone(Tone::Sky));

            let id = self.name(place).into();
            let slot = match sheet.entry(place) {
                Some(choice) => {
                    let label = Phrase::new("word-chain.placed", "place {place}: {word}");
                    tile(id, self.word(choice), area, label.with("place", place + 1))
                        .flag(Flag::Entered, true)
                }
                None => {
                    let label = Phrase::new("word-chain.empty", "place {place}, empty")
                        .with("place", place + 1);
                    Element::new(id, "place", area, Shape::Card, label)
                        .glyph(place + 1)
                        .tone(Tone::Muted)
                }
            };
            scene.add(slot.offer_all(sheet.changes(place)));
        }
        for (choice, word) in self.bank.iter().enumerate() {
            let label = Phrase::new("word-chain.banked", "{word}, in the bank");
            let tile = tile(
                format!("bank-{word}"),
                word,
                area(TILE_WIDTH + LINK_WIDTH, choice, TILE_HEIGHT),
                label,
            );
            let is_used = (0..self.slots()).any(|place| sheet.entry(place) == Some(choice as u8));
            scene.add(tile.tone(Tone::Wood).flag(Flag::Faint, is_used));
        }

        scene.notes.push(Phrase::new(
            "word-chain.law",
            "The words are common English. Each is used once at most.",
        ));
        let kinds = Phrase::new("word-chain.kinds", "The links are these: the next word {kinds}.");
        let kinds = kinds.with_list("kinds", Link::ALL.map(Link::describe));
        scene.notes.extend(self.links.contains(&None).then_some(kinds));
        scene.notes.extend((self.slots() == 1).then_some(Phrase::new(
            "word-chain.example",
            "For example, UP leads to DOWN if the link says “means the opposite”.",
        )));
        scene.place_from("word", "bank-");
        scene
    }
}

fn tile(id: String, word: &str, area: Rect, label: Phrase) -> Element {
    let label = label.with("word", capitals(word));
    Element::new(id, "word", area, Shape::Tile, label).glyph(capitals(word))
}
