//! A face for each speaker, beside a bubble whose sentences are checked against the player's marks.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{FillIn, Sheet, Show};
use puzzlewright_kit::scene::{Element, Flag, Gesture, Icon, ORNAMENT, Rect, Scene, Shape, Tone};

use super::statement::{Claim, Statement};
use super::{FICKLE, LYING, Liars, NAMES, TRUTHFUL};

const FACE_WIDTH: i32 = 84;
const BUBBLE_WIDTH: i32 = 344;
const ROW: i32 = 46;
const LINE: i32 = 17;
/// By nature, and then for one who is not yet marked. Red is kept for a sentence that cannot be said.
const TONES: [Tone; 4] = [Tone::Gold, Tone::Green, Tone::Violet, Tone::Paper];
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

    fn round(&self, _: usize) -> Vec<Option<u8>> {
        let fickle = self.allows_fickle.then_some(Some(FICKLE));
        [None, Some(TRUTHFUL), Some(LYING)].into_iter().chain(fickle).collect()
    }

    fn scene(&self, sheet: Sheet<Self>) -> Scene {
        let goal = match self.allows_fickle {
            false => Phrase::new(
                "liars.goal",
                "Who is lying? Every line from a liar is false, and every line from the truthful is true.",
            ),
            true => Phrase::new(
                "liars.goal.fickle",
                "Who is lying? Every line from a liar is false, and from the truthful, true. At most one is fickle: a third kind, free to say anything.",
            ),
        };
        let mut scene = Scene::new(Phrase::new("liars.title", "Liars"), goal);
        scene.gesture = Gesture::Cycle;
        (0..self.slots()).for_each(|speaker| self.add_speaker(&mut scene, sheet, speaker));
        let cast = Rect::new(0, 0, FACE_WIDTH, scene.height);
        scene.elements.insert(0, Element::overlay("cast", "cast", cast));
        scene.notes.push(match self.open_slots().count() {
            1 => Phrase::new("liars.example", "For example, if a liar says “Max is truthful”, then Max is a liar too."),
            _ if self.allows_fickle => Phrase::new("liars.clash", "Lines that clash give the fickle one away."),
            _ => Phrase::new("liars.rule", "A halo is for the truthful, and a long nose for a liar. Mark everyone, then submit."),
        });
        let mut lines = (0..self.slots()).flat_map(|it| self.said_by(it));
        if lines.any(|it| it.claim == Claim::WouldCallLying) {
            scene.notes.push(match self.allows_fickle {
                false => Phrase::new("liars.could", "The truthful “could tell you” anything true, and a liar anything false."),
                true => Phrase::new("liars.could.fickle", "The truthful “could tell you” anything true, a liar anything false, and the fickle anything at all."),
            });
        }
        scene
    }
}

impl Liars {
    fn add_speaker(&self, scene: &mut Scene, sheet: Sheet<Self>, speaker: usize) {
        let (name, own, top) = (NAMES[speaker], self.said_by(speaker), scene.height);
        let look = usize::from(sheet.value(speaker).unwrap_or(3));
        let part = |id: &str, role, area, shape| {
            Element::new(format_args!("{id}{name}"), role, area, shape, ORNAMENT).tone(TONES[look])
        };
        let label =
            Phrase::new("liars.speaker", "{slot} is {kind}").with("kind", sheet.shown(speaker));
        let area = Rect::new(0, top, FACE_WIDTH, ROW);
        scene.add(sheet.element(speaker, "speaker", area, Shape::Tile, label).tone(TONES[look]));
        let face = part("face", "face", Rect::new(2, top + 2, 40, 40), Shape::None);
        scene.add(face.icon(FACES[look]).glyph(["✗", "✓", "≈", ""][look]).owner(name));
        let caption = part("name", "caption", Rect::new(42, top + 13, 36, 17), Shape::None);
        scene.add(caption.text(Phrase::own(name)).owner(name));

        let lines = own.clone().count() as i32;
        let bubble = Rect::new(FACE_WIDTH + 6, top, BUBBLE_WIDTH, ROW.max(LINE * lines + 12));
        let said = match lines {
            0 => Phrase::new("liars.silent", "{name} says nothing."),
            _ => Phrase::new("liars.says", "{name} says {lines}"),
        };
        let verdicts = own.clone().map(|it| self.could_be_said(it, sheet));
        let said = said.with("name", name).with_list("lines", own.clone().map(Statement::quote));
        let tail = bubble.top_left().offsets([(3, 16), (-8, 23), (3, 30)]);
        scene.add(Element::fill(format_args!("tail{name}"), "tail", tail).tone(TONES[look]));
        let speech = Element::new(format_args!("says{name}"), "speech", bubble, Shape::Card, said);
        scene.add(speech.tone(TONES[look]).glyph(if lines == 0 { "…" } else { "" }));
        let first = bubble.centre().y - LINE * lines / 2;
        for ((line, statement), verdict) in (0..).zip(own).zip(verdicts) {
            let area = Rect::new(bubble.x + 4, first + LINE * line, BUBBLE_WIDTH - 8, LINE);
            let shape = if verdict == Some(false) { Shape::Block } else { Shape::None };
            let words = part(&format!("line{line}"), "sentence", area, shape)
                .text(Phrase::new("liars.line", "{words}.").with("words", statement.words()));
            let words = words.flag(Flag::Wrong, verdict == Some(false));
            scene.add(words.flag(Flag::Faint, verdict == Some(true)));
        }
    }

    /// Whether a statement fits the player's marks, once everyone in it is marked.
    fn could_be_said(&self, statement: &Statement, sheet: Sheet<Self>) -> Option<bool> {
        let natures = Vec::from_iter((0..self.slots()).map(|it| sheet.value(it).unwrap_or(LYING)));
        statement.people().all(|it| sheet.value(it).is_some()).then(|| statement.fits(&natures))
    }
}
