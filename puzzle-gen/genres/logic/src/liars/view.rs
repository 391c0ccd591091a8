//! A face for each speaker, beside what they say.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{FillIn, Sheet, Show};
use puzzlewright_kit::scene::{Element, Gesture, Icon, Point, Rect, Scene, Shape, Tone};

use super::statement::Statement;
use super::{Liars, NAMES};

const ROW_WIDTH: i32 = 480;
const FACES: [Icon; 4] = [
    Icon {
        name: "liar",
        path: "M12 2a9 9 0 1 0 6.5 15M12 2a9 9 0 0 1 8 5M8 8.5l3 1M15 9.5l2-1M13 11l11 1l-11 2M8 16c2 1 4 1 6 0",
    },
    Icon {
        name: "truthful",
        path: "M12 4a9 9 0 1 0 0 18a9 9 0 1 0 0-18M9 10v1.5M15 10v1.5M8 15c2 3 6 3 8 0M6 2c4-1.5 8-1.5 12 0",
    },
    Icon {
        name: "fickle",
        path: "M12 3a9 9 0 1 0 0 18a9 9 0 1 0 0-18v18M8 9v1.5M15 10h2M7 14c3 4 7-2 10 2",
    },
    Icon {
        name: "stranger",
        path: "M12 3a9 9 0 1 0 0 18a9 9 0 1 0 0-18M9 9v1.5M15 9v1.5M9 15.5h6",
    },
];

impl Show for Liars {
    type Data = Self;

    fn data(&self, _: Sheet<Self>) -> Self {
        self.clone()
    }

    fn scene(&self, sheet: Sheet<Self>) -> Scene {
        let goal = Phrase::new("liars.goal", "Mark what kind each speaker is, then submit.");
        let mut scene = Scene::new(Phrase::new("liars.title", "Liars"), goal);
        scene.gesture = Gesture::Cycle;
        let rows = if self.slots() > 6 { self.slots().div_ceil(2) } else { self.slots() };
        if self.allows_fickle {
            let rule = Phrase::new(
                "liars.fickle",
                "At most one speaker is fickle (≈): neither truthful nor a liar, and free to say anything.",
            );
            let card = Element::card("fickle", "rule", Point::default(), ROW_WIDTH - 10, rule);
            scene.add(card.tone(Tone::Violet));
        }
        let first_row = if self.allows_fickle { scene.height + 20 } else { 0 };
        let mut top = first_row;
        for (speaker, &name) in NAMES.iter().enumerate().take(self.slots()) {
            top = if speaker % rows == 0 { first_row } else { top };
            let left = (speaker / rows) as i32 * ROW_WIDTH;
            let look = usize::from(sheet.value(speaker).unwrap_or(3));
            let label =
                Phrase::new("liars.speaker", "{slot} is {kind}").with("kind", sheet.shown(speaker));
            let face =
                sheet.element(speaker, "speaker", Rect::new(left, top, 80, 80), Shape::Tile, label);
            let tone = [Tone::Red, Tone::Green, Tone::Violet, Tone::Muted][look];
            let caption = Phrase::new("liars.name", "{name}").with("name", name);
            let mark = ["✗", "✓", "≈", ""][look];
            scene.add(face.icon(FACES[look]).text(caption).glyph(mark).tone(tone));

            let own = self.said_by(speaker);
            let said = match own.clone().next() {
                Some(_) => Phrase::new("liars.quote", "{name}: “{words}”")
                    .with("name", name)
                    .with("words", Phrase::sentences(own.map(Statement::words))),
                None => Phrase::new("liars.silent", "{name} says nothing.").with("name", name),
            };
            let id = format_args!("says{name}");
            let corner = Point::new(left + 90, top);
            let bubble = Element::card(id, "speech", corner, ROW_WIDTH - 100, said);
            top = bubble.area.bottom().max(top + 80);
            scene.add(bubble);
        }
        scene.notes.push(Phrase::new("liars.rule", "Every sentence from the truthful (✓) is true. Every sentence from a liar (✗) is false."));
        scene.notes.extend((self.open_slots().count() == 1).then_some(Phrase::new(
            "liars.example",
            "For example, if a liar says “Max is truthful”, then Max is a liar too.",
        )));
        scene
    }
}
