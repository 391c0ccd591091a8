//! The premises, and under them the conclusions beside the thief's portrait.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{FillIn, Sheet, Show};
use puzzlewright_kit::naming::{letter, numbered};
use puzzlewright_kit::scene::{Element, Gesture, Rect, Scene, Shape, Tone};

use super::logic::{ALL, NO};
use super::wording::{LOOT, feature, having};
use super::{Cast, Syllogism, THIEF, portrait};

const WIDTH: i32 = 590;
const ROW: i32 = 56;

impl Show for Syllogism {
    type Data = Self;

    fn data(&self, _: Sheet<Self>) -> Self {
        self.clone()
    }

    fn round(&self, slot: usize) -> Vec<Option<u8>> {
        [None].into_iter().chain(self.options(slot).map(Some)).collect()
    }

    fn scene(&self, sheet: Sheet<Self>) -> Scene {
        let goal = match self.cast {
            Cast::Story(crime) => Phrase::new(
                "syllogism.goal",
                "Somebody has stolen {loot}! Every premise is true. Press each feature until it says yes, no or “can't tell” for the thief. Then submit.",
            )
            .with("loot", Phrase::word(LOOT[usize::from(crime) % LOOT.len()])),
            Cast::Named(_) => Phrase::new(
                "syllogism.goal.named",
                "For each pair, conclude the strongest thing that must be true, then submit. “All” and “no” are stronger than “some”, which means at least one. Every kind has a member.",
            ),
        };
        let mut scene = Scene::new(Phrase::new("syllogism.title", "Syllogisms"), goal);
        scene.gesture = Gesture::Cycle;
        for (number, &premise) in self.premises.iter().enumerate() {
            let words =
                Phrase::new("syllogism.premise", "{number}. {Clause}.").with("number", number + 1);
            let words = words.with("clause", self.clause(premise));
            let card = Element::card(
                numbered("premise", number),
                "premise",
                scene.next_row(0),
                WIDTH,
                words,
            );
            scene.add(card.tone(if self.is_story() && premise.subject == THIEF {
                Tone::Gold
            } else {
                Tone::Wood
            }));
        }
        match &self.cast {
            Cast::Story(_) => self.add_features(&mut scene, sheet),
            Cast::Named(names) => self.add_conclusions(&mut scene, sheet, names),
        }
        scene.notes.extend((self.is_story() && self.slots() == 1).then_some(Phrase::new(
            "syllogism.example",
            "For example, if everyone with fins has scales, a thief with no scales has no fins.",
        )));
        scene
    }
}

impl Syllogism {
    fn add_features(&self, scene: &mut Scene, sheet: Sheet<Self>) {
        let corner = scene.next_row(14);
        let told = self
            .premises
            .iter()
            .filter(|it| it.subject == THIEF && it.form == ALL)
            .map(|it| it.predicate);
        let concluded = (0..self.slots())
            .filter(|&it| sheet.entry(it) == Some(ALL))
            .map(|it| self.questions[it].1);
        let kinds: Vec<u8> = told.chain(concluded).collect();
        portrait::draw(scene, corner, |kind| kinds.contains(&kind));

        let columns = if self.slots() > 5 { 2 } else { 1 };
        let width = (WIDTH - portrait::SIDE) / 2 + if columns == 1 { 60 } else { 0 };
        for (question, &(_, kind)) in self.questions.iter().enumerate() {
            let (words, tone) = match sheet.entry(question) {
                None => (
                    Phrase::new("syllogism.asked", "{feature}?").with("feature", feature(kind)),
                    Tone::Paper,
                ),
                Some(ALL) => (
                    Phrase::new("syllogism.yes", "✓ {feature}")
                        .with("feature", having((kind, true))),
                    Tone::Green,
                ),
                Some(NO) => (
                    Phrase::new("syllogism.not", "✗ {feature}")
                        .with("feature", having((kind, false))),
                    Tone::Red,
                ),
                _ => (
                    Phrase::new("syllogism.unsure", "{feature}: can't tell")
                        .with("feature", feature(kind)),
                    Tone::Sky,
                ),
            };
            let (column, row) = (question as i32 % columns, question as i32 / columns);
            let area = Rect::new(portrait::SIDE + width * column, corner.y + ROW * row, width, ROW);
            let label =
                Phrase::new("syllogism.feature", "{slot}: {words}").with("words", words.clone());
            scene.add(
                sheet
                    .element(question, "conclusion", area, Shape::Tile, label)
                    .word(words)
                    .tone(tone),
            );
        }
    }

    fn add_conclusions(&self, scene: &mut Scene, sheet: Sheet<Self>, names: &[String]) {
        for question in 0..self.slots() {
            let (subject, predicate) = self.questions[question];
            let asked = Phrase::new("syllogism.pair", "are {subject} {predicate}?")
                .with("subject", names[usize::from(subject)].as_str())
                .with("predicate", names[usize::from(predicate)].as_str());
            let clause = sheet
                .entry(question)
                .map_or(asked, |form| self.clause(self.conclusion(question, form)));
            let words = Phrase::new("syllogism.conclusion", "{slot}. {Clause}")
                .with("slot", letter(question))
                .with("clause", clause);
            let card =
                Element::card(self.name(question), "conclusion", scene.next_row(4), WIDTH, words);
            scene.add(Element { shape: Shape::Tile, ..card }.offer_all(sheet.changes(question)));
        }
    }
}
