//! The premises, each faded once the marks obey it, and the conclusions beside a poster of the thief.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{FillIn, Sheet, Show};
use puzzlewright_kit::naming::{letter, numbered};
use puzzlewright_kit::scene::{Element, Flag, Gesture, Point, Rect, Scene, Shape, Tone};

use super::logic::{ALL, NO, NOTHING};
use super::wording::{culprit, feature, having, loot, who};
use super::{Cast, MAX_KINDS, Sentence, Syllogism, THIEF, portrait};

const WIDTH: i32 = 660;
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
                "Who stole {loot}? Mark each feature ✓, ✗, or “maybe” if the clues cannot tell.",
            )
            .with("loot", loot(crime)),
            Cast::Named(_) => Phrase::new(
                "syllogism.goal.named",
                "For each pair, conclude the strongest thing that must be true, then submit. “All” and “no” are stronger than “some”, which means at least one. Every kind has a member.",
            ),
        };
        let mut scene = Scene::new(Phrase::new("syllogism.title", "Wanted!"), goal);
        scene.gesture = Gesture::Cycle;
        for (at, &premise) in self.premises.iter().enumerate().skip(self.witness().iter().len()) {
            let words = Phrase::new("syllogism.premise", "{number}. {Clause}.");
            let words = words.with("number", self.number(at)).with("clause", self.clause(premise));
            let card =
                Element::card(numbered("premise", at), "premise", scene.next_row(0), WIDTH, words);
            let is_kept = self.is_kept(premise, sheet).filter(|_| self.is_story());
            let (fits, is_broken) = (is_kept == Some(true), is_kept == Some(false));
            let card = card.tone(if fits { Tone::Muted } else { Tone::Wood });
            scene.add(card.flag(Flag::Faint, fits).flag(Flag::Wrong, is_broken));
        }
        match &self.cast {
            &Cast::Story(crime) => self.add_features(&mut scene, sheet, crime),
            Cast::Named(names) => self.add_conclusions(&mut scene, sheet, names),
        }
        scene.notes.extend(self.is_story().then_some(Phrase::new(
            "syllogism.fading",
            "Clues fade when your marks fit, and turn red if broken. Fading is no proof: wrong answers can fit too.",
        )));
        scene.notes.extend((self.is_story() && self.slots() <= 3).then_some(Phrase::new(
            "syllogism.example",
            "Say everyone with FINS has SCALES. Then no SCALES means no FINS, but SCALES means only “maybe FINS”.",
        )));
        scene
    }
}

impl Syllogism {
    /// Whether the thief is of a kind, as far as a witness or the player has said.
    fn is_of(&self, kind: u8, sheet: Sheet<Self>) -> Option<bool> {
        let told = self.premises.iter().find(|it| (it.subject, it.predicate) == (THIEF, kind));
        let form = told.map(|it| it.form).or_else(|| sheet.entry(self.question_about(kind)?));
        form.filter(|&form| form <= NO).map(|form| form == ALL).or((kind == THIEF).then_some(true))
    }

    fn is_maybe(&self, kind: u8, sheet: Sheet<Self>) -> bool {
        self.question_about(kind).and_then(|it| sheet.entry(it)) == Some(NOTHING)
    }

    /// Whether the player's own marks fit a premise, if they settle that. Maybes fit one that
    /// leaves each of them open.
    fn is_kept(&self, premise: Sentence, sheet: Sheet<Self>) -> Option<bool> {
        premise.case().find_map(|it| sheet.entry(self.question_about(it.0)?))?;
        let agrees = |way: &u32| {
            premise.case().all(|(it, _)| self.is_of(it, sheet) != Some(way >> it & 1 == 0))
        };
        let (kept, broken): (Vec<u32>, Vec<u32>) = (premise.ways().filter(agrees))
            .partition(|way| premise.allows(|kind| way >> kind & 1 == 1));
        if kept.is_empty() || broken.is_empty() {
            return Some(broken.is_empty());
        }
        let varying = kept.iter().fold(0, |all, way| all | (way ^ kept[0]));
        let mut unknown = premise.case().filter(|it| self.is_of(it.0, sheet).is_none());
        unknown.all(|(it, _)| self.is_maybe(it, sheet) && varying >> it & 1 == 1).then_some(true)
    }

    /// The set of kinds of one thief who fits every premise and mark, with the maybes settled.
    fn caught_thief(&self, sheet: Sheet<Self>) -> Option<u32> {
        let set = |is_in: &dyn Fn(u8) -> bool| -> u32 {
            (0..MAX_KINDS as u8).filter(|&it| is_in(it)).map(|it| 1 << it).sum()
        };
        let sure = set(&|it| self.is_of(it, sheet) == Some(true));
        let maybes = set(&|it| self.is_maybe(it, sheet));
        let mut looks = (0..=maybes).rev().map(|it| sure | it & maybes);
        looks.find(|look| self.premises.iter().all(|it| it.allows(|kind| look >> kind & 1 == 1)))
    }

    fn add_features(&self, scene: &mut Scene, sheet: Sheet<Self>, crime: u8) {
        let corner = scene.next_row(14);
        let poster = Rect::new(0, corner.y, portrait::SIDE, portrait::SIDE + 90);
        scene.paint("poster", "poster", poster, Shape::Card, Tone::Wood);
        let heading = match sheet.is_won() {
            true => Phrase::new("syllogism.caught", "CAUGHT!"),
            false => Phrase::new("syllogism.wanted", "WANTED"),
        };
        let area = Rect { height: 48, ..poster };
        let banner = Element::new("heading", "caption", area, Shape::None, heading.clone());
        scene.add(banner.word(heading).tone(Tone::Wood).flag(Flag::Given, true));
        let caught = sheet.is_won().then(|| self.caught_thief(sheet)).flatten();
        portrait::draw(scene, Point::new(0, corner.y + 44), who(crime), |kind| match caught {
            Some(look) => Some(kind < MAX_KINDS as u8 && look >> kind & 1 == 1),
            None => (!self.is_maybe(kind, sheet)).then(|| self.is_of(kind, sheet) == Some(true)),
        });

        scene.extend(self.witness().map(|seen| {
            let words = Phrase::new("syllogism.seen", "has {feature}")
                .with("feature", having((seen.predicate, seen.form == ALL)));
            let words = if sheet.is_won() { culprit(crime) } else { words };
            let area = Rect::new(0, poster.bottom() - 50, poster.width, 44);
            Element::new(numbered("premise", 0), "premise", area, Shape::None, self.clause(seen))
                .word(words)
                .tone(Tone::Wood)
                .flag(Flag::Given, true)
        }));

        let columns = if self.slots() > 5 { 2 } else { 1 };
        let width = (WIDTH - portrait::SIDE - 10) / columns;
        let top =
            poster.y + (poster.height - ROW * ((self.slots() as i32 - 1) / columns + 1)).max(0) / 2;
        for (question, &(_, kind)) in self.questions.iter().enumerate() {
            let (words, named, tone) = match sheet.entry(question) {
                None => (Phrase::new("syllogism.asked", "{feature}?"), feature(kind), Tone::Paper),
                Some(ALL) => (
                    Phrase::new("syllogism.yes", "✓ {feature}"),
                    having((kind, true)),
                    Tone::Violet,
                ),
                Some(NO) => (
                    Phrase::new("syllogism.not", "✗ {feature}"),
                    having((kind, false)),
                    Tone::Muted,
                ),
                _ => (Phrase::new("syllogism.unsure", "maybe {feature}"), feature(kind), Tone::Sky),
            };
            let words = words.with("feature", named);
            let (column, row) = (question as i32 % columns, question as i32 / columns);
            let area = Rect::new(poster.width + 10 + width * column, top + ROW * row, width, ROW);
            let label =
                Phrase::new("syllogism.feature", "{slot}: {words}").with("words", words.clone());
            let tile = sheet.element(question, "conclusion", area, Shape::Tile, label);
            scene.add(tile.word(words).tone(tone));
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
