//! Premises on the left, and on the right each conclusion with its diagram.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{FillIn, Sheet, Show};
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::scene::{Element, Icon, ORNAMENT, Point, Rect, Scene, Shape, Tone};

use super::Syllogism;
use super::logic::NOTHING;

const PREMISE_WIDTH: i32 = 370;
const CONCLUSION_WIDTH: i32 = 540;
const ROW: i32 = 40;
/// By form.
const DIAGRAMS: [Icon; 5] = [
    Icon {
        name: "all",
        path: "M12 1a11 11 0 1 0 0 22a11 11 0 1 0 0-22M10 8a5 5 0 1 0 0 10a5 5 0 1 0 0-10",
    },
    Icon {
        name: "no",
        path: "M5 7a5 5 0 1 0 0 10a5 5 0 1 0 0-10M19 7a5 5 0 1 0 0 10a5 5 0 1 0 0-10",
    },
    Icon {
        name: "some",
        path: "M8 4a8 8 0 1 0 0 16a8 8 0 1 0 0-16M16 4a8 8 0 1 0 0 16a8 8 0 1 0 0-16M10.5 10.5l3 3m0-3l-3 3",
    },
    Icon {
        name: "some-not",
        path: "M8 4a8 8 0 1 0 0 16a8 8 0 1 0 0-16M16 4a8 8 0 1 0 0 16a8 8 0 1 0 0-16M2.5 10.5l3 3m0-3l-3 3",
    },
    Icon { name: "nothing", path: "M12 3a9 9 0 1 0 0 18a9 9 0 1 0 0-18M5.5 18.5l13-13" },
];

impl Show for Syllogism {
    type Data = Self;

    fn data(&self, _: Sheet<Self>) -> Self {
        self.clone()
    }

    fn scene(&self, sheet: Sheet<Self>) -> Scene {
        let goal = Phrase::new(
            "syllogism.goal",
            "For each pair, conclude the strongest thing that must be true. Then submit.",
        );
        let mut scene = Scene::new(Phrase::new("syllogism.title", "Syllogisms"), goal);
        for (number, &premise) in (1..).zip(&self.premises) {
            let words = Phrase::new("syllogism.premise", "{number}. {Clause}.")
                .with("number", number)
                .with("clause", self.clause(premise));
            let id = format_args!("premise{number}");
            let corner = Point::new(0, (number - 1) * ROW);
            let card = Element::card(id, "premise", corner, PREMISE_WIDTH, words);
            scene.add(card.tone(Tone::Wood));
        }
        for question in 0..self.slots() {
            let (form, top) = (sheet.entry(question), question as i32 * ROW);
            let sentence = self.conclusion(question, form.unwrap_or(NOTHING));
            let asked = || {
                self.naming(sentence, Phrase::new("syllogism.asked", "are {subject} {predicate}?"))
            };
            let clause = form.map_or_else(asked, |_| self.clause(sentence));
            let words = Phrase::new("syllogism.conclusion", "{slot}. {Clause}")
                .with("slot", letter(question))
                .with("clause", clause);
            let area = Rect::new(PREMISE_WIDTH + 60, top, CONCLUSION_WIDTH, ROW);
            scene.add(
                sheet.element(question, "conclusion", area, Shape::Card, words.clone()).text(words),
            );
            let id = format_args!("sign{}", letter(question));
            let area = Rect::new(PREMISE_WIDTH + 20, top, ROW, ROW);
            let sign = Element::new(id, "diagram", area, Shape::None, ORNAMENT);
            scene.add(match form {
                Some(form) => sign.icon(DIAGRAMS[usize::from(form)]),
                None => sign.glyph('∴'),
            });
        }
        scene.notes.push(Phrase::new("syllogism.rule", "Answer “all”, “no”, “some” or “some-not”, or “nothing” if none of those must be true. “All” is stronger than “some”, and “no” is stronger than “some-not”. “Some” means at least one, and every kind has at least one member."));
        scene
    }
}
