//! Shelves of props, and the notes in hand.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::scene::{Element, Flag, Lattice, Point, Rect, Scene, Shape, Tone};
use puzzlewright_kit::template::View;

use super::{ClueChain, Finds, Note};

const SHELVES: Lattice = Lattice::new(Point::new(0, 0), 100, 100);
const PLANK_HEIGHT: i32 = 8;

pub fn note_id(note: usize) -> String {
    format!("note{}", note + 1)
}

impl View for ClueChain {
    type Board = ();

    fn board(&self, _: &Self::State) {}

    fn scene(&self, finds: &Finds) -> Scene {
        let goal = Phrase::new(
            "clue-chain.goal",
            "Search where each note points, until you find the treasure.",
        );
        let mut scene = Scene::new(Phrase::new("clue-chain.title", "Clue chain"), goal);
        let width = SHELVES.cell_width * i32::from(self.width);

        for place in self.places() {
            let (prop, square, is_searched) =
                (self.prop(place), self.square(place), finds.contains(&Some(place)));
            let area = Rect { height: SHELVES.cell_height - PLANK_HEIGHT, ..SHELVES.area(square) };
            if square.column == 0 {
                let label = Phrase::new("clue-chain.plank", "shelf {shelf}, from the top")
                    .with("shelf", square.row + 1);
                let plank = Rect::new(0, area.bottom(), width, PLANK_HEIGHT);
                scene.add(
                    Element::new(
                        format_args!("shelf{}", square.row + 1),
                        "shelf",
                        plank,
                        Shape::Block,
                        label,
                    )
                    .tone(Tone::Wood),
                );
            }
            let label = match is_searched {
                true => Phrase::new("clue-chain.searched", "the {prop}, at {place}, searched"),
                false => Phrase::new("clue-chain.prop", "the {prop}, at {place}"),
            };
            let label = label.with("prop", prop.name.clone()).with("place", square);
            let element = Element::new(prop.icon.name, "prop", area, Shape::None, label)
                .icon(prop.icon)
                .text(prop.name.clone());
            scene.add(match is_searched {
                true => element.glyph('✓').tone(Tone::Green).flag(Flag::Done, true),
                false => element.tone(Tone::Wood).offer(self.search(place)),
            });
        }

        let mut corner = Point::new(0, scene.height + 20);
        let in_hand = |note: &Note| note.is_held(finds) && finds[usize::from(note.lead)].is_none();
        for (index, note) in self.notes.iter().enumerate().filter(|(_, note)| in_hand(note)) {
            let card = Element::card(
                note_id(index),
                "note",
                corner,
                width.max(440),
                self.wording(note, finds),
            );
            corner.y = card.area.bottom();
            scene.add(card.tone(Tone::Gold));
        }
        if self.notes.iter().any(|note| note.is_forged) {
            scene.notes.push(Phrase::new(
                "clue-chain.seals",
                "True notes are sealed with a star. Any other seal is a forgery.",
            ));
        }
        scene
    }
}

impl ClueChain {
    fn wording(&self, note: &Note, finds: &Finds) -> Phrase {
        let seal =
            if note.is_forged { ['♦', '♣', '♠'][usize::from(note.lead % 3)] } else { '★' };
        let words = match note.origin(finds) {
            Some(place) => Phrase::new("clue-chain.note-from", "From the {prop}: {words} {seal}")
                .with("prop", self.prop(place).name.clone()),
            None => Phrase::new("clue-chain.note", "{words} {seal}"),
        };
        words.with("words", note.pointer.words(self)).with("seal", seal)
    }
}
