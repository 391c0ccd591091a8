//! The lock, the cards on the table, and the draw pile.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{FillIn, Sheet, Show};
use puzzlewright_kit::naming::spaced;
use puzzlewright_kit::scene::{Element, Flag, ORNAMENT, Rect, Scene, Shape, Tone};
use schemars::JsonSchema;
use serde::Serialize;

use super::card::{Card, Face, PowerUp};
use super::{Codebreaker, MAX_DIGITS};

const CARD_WIDTH: i32 = 180;
const CARD_HEIGHT: i32 = 120;

/// The lock and its cards. The slots are the dials, and their values are digits.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Data {
    /// By dial: its digit, if that is given.
    pub givens: Vec<Option<u8>>,
    /// The cards that have been dealt or drawn.
    pub cards: Vec<Card>,
    /// How many are left to draw.
    pub pile: usize,
    /// Whether some that are needed were left in the pile.
    pub is_locked: bool,
    /// How many cards lie: 0 or 1.
    pub ghosts: u8,
}

impl Show for Codebreaker {
    type Data = Data;

    fn data(&self, sheet: Sheet<Self>) -> Data {
        let cards: Vec<Card> = self.on_the_table(&sheet).copied().collect();
        let (pile, is_locked) = (self.cards().count() - cards.len(), self.held_back > 0);
        Data { givens: self.dials.to_vec(), cards, pile, is_locked, ghosts: self.ghosts }
    }

    fn scene(&self, sheet: Sheet<Self>) -> Scene {
        let is_intrusion = self.slots() == MAX_DIGITS;
        let mut scene = match is_intrusion {
            true => Scene::new(
                Phrase::new("codebreaker.intrusion", "Intrusion"),
                Phrase::new(
                    "codebreaker.intrusion.goal",
                    "Something has broken in. Work out its override code from the cards, set the dials, and submit to shut it out.",
                ),
            ),
            false => Scene::new(
                Phrase::new("codebreaker.title", "Codebreaker"),
                Phrase::new(
                    "codebreaker.goal",
                    "Work out the code from the cards. Set the dials, then submit.",
                ),
            ),
        };
        let columns = (self.dealt() as i32 + 1).clamp(2, 3);
        match is_intrusion {
            true => self.add_console(&mut scene, sheet, columns * CARD_WIDTH),
            false => sheet.add_padlock(&mut scene, columns * CARD_WIDTH),
        }
        let top = scene.height + 20;
        let place = |at: usize| {
            Rect::new(
                at as i32 % columns * CARD_WIDTH,
                top + at as i32 / columns * CARD_HEIGHT,
                CARD_WIDTH,
                CARD_HEIGHT,
            )
        };
        let mut left = 0;
        for (at, card) in self.cards().enumerate() {
            match at.checked_sub(self.dealt()).is_none_or(|hidden| sheet.has_found(hidden)) {
                true => add_card(&mut scene, card, at + 1, place(at - left)),
                false => left += 1,
            }
        }
        if left > 0 {
            let label =
                Phrase::new("codebreaker.pile", "the draw pile, of {left} {left:card|cards}")
                    .with("left", left);
            let pile = Element::new(
                "pile",
                "pile",
                place(self.cards().count() - left).inset(20),
                Shape::Tile,
                label,
            );
            scene.add(pile.glyph(format_args!("+{left}")).tone(Tone::Ink));
            scene.actions.push("draw".into());
        }
        scene.notes.push(Phrase::new("codebreaker.rule", "No digit comes twice. ● counts digits in the right place, ○ right digits in a wrong place."));
        let warnings = [
            (
                self.open_slots().count() == 1,
                Phrase::new(
                    "codebreaker.example",
                    "For example, against the code 427, the guess 472 scores ● 1 ○ 2.",
                ),
            ),
            (
                self.ghosts > 0,
                Phrase::new("codebreaker.noisy", "Exactly one card lies, by one in one count."),
            ),
            (
                self.held_back > 0,
                Phrase::new("codebreaker.locked", "You will need to draw cards, which costs time."),
            ),
        ];
        scene
            .notes
            .extend(warnings.into_iter().filter_map(|(applies, note)| applies.then_some(note)));
        scene
    }
}

impl Codebreaker {
    /// The dials of an intrusion, on a console that sounds an alarm until it is shut out.
    fn add_console(&self, scene: &mut Scene, sheet: Sheet<Self>, width: i32) {
        let (status, tone) = match sheet.is_won() {
            true => (Phrase::new("codebreaker.console.clear", "Intruder shut out"), Tone::Green),
            false => {
                (Phrase::new("codebreaker.console.alarm", "Alert! Override code needed"), Tone::Red)
            }
        };
        let body = sheet.lock_body(width);
        let console = Element::new(
            "console",
            "lock",
            Rect::new(0, 0, width, body.bottom() + 20),
            Shape::Block,
            status.clone(),
        );
        scene.add(console.text(status).tone(Tone::Ink).flag(Flag::Done, sheet.is_won()));
        scene.add(Element::new("screen", "screen", body, Shape::Card, ORNAMENT).tone(tone));
        sheet.add_dials(scene, body);
    }
}

fn add_card(scene: &mut Scene, card: &Card, number: usize, area: Rect) {
    let (name, tone) = match card.face {
        Face::Common => (Phrase::new("codebreaker.common", "common"), Tone::Muted),
        Face::Uncommon | Face::FlickeringUncommon => {
            (Phrase::new("codebreaker.uncommon", "uncommon"), Tone::Green)
        }
        Face::Rare | Face::FlickeringRare => (Phrase::new("codebreaker.rare", "rare"), Tone::Blue),
        Face::Epic | Face::FlickeringEpic => {
            (Phrase::new("codebreaker.epic", "epic"), Tone::Violet)
        }
        Face::Legendary => (Phrase::new("codebreaker.legendary", "legendary"), Tone::Gold),
        Face::PowerUp(PowerUp::Oracle) => (Phrase::new("codebreaker.oracle", "Oracle"), Tone::Wood),
        Face::PowerUp(PowerUp::Sniper) => (Phrase::new("codebreaker.sniper", "Sniper"), Tone::Wood),
        Face::PowerUp(PowerUp::Void) => (Phrase::new("codebreaker.void", "Void"), Tone::Wood),
        Face::PowerUp(PowerUp::Probe) => (Phrase::new("codebreaker.probe", "Probe"), Tone::Wood),
    };
    let (heading, title) = match card.face {
        Face::FlickeringUncommon | Face::FlickeringRare | Face::FlickeringEpic => (
            Phrase::new("codebreaker.heading.flickering", "{number} ~ {name}"),
            Phrase::new("codebreaker.card.flickering", "card {number} ({name}, flickering)"),
        ),
        _ => (
            Phrase::new("codebreaker.heading", "{number} · {name}"),
            Phrase::new("codebreaker.card.steady", "card {number} ({name})"),
        ),
    };
    let [heading, title] =
        [heading, title].map(|it| it.with("number", number).with("name", name.clone()));
    let misplaced = card.misplaced.map_or("?".into(), |count| count.to_string());
    let label = Phrase::new(
        "codebreaker.card",
        "{title}: {guess}, with {placed} placed and {misplaced} misplaced",
    )
    .with("title", title)
    .with("guess", spaced(card.guess))
    .with("placed", card.placed)
    .with("misplaced", &*misplaced);
    let face = Element::new(format_args!("card{number}"), "card", area, Shape::Tile, label);
    scene.add(face.text(heading).tone(tone));
    let part = |id: &str, role, area, shape| {
        Element::new(format_args!("card{number}{id}"), role, area, shape, ORNAMENT)
    };
    let left = area.centre().x - 15 * card.guess.len() as i32;
    for (at, digit) in (0..).zip(card.guess) {
        scene.add(
            part(
                &format!("-{at}"),
                "digit",
                Rect::new(left + 30 * at, area.y + 42, 30, 36),
                Shape::Cell,
            )
            .glyph(digit),
        );
    }
    let ink = if tone == Tone::Muted { Tone::Paper } else { tone };
    let counts =
        [("-placed", format!("● {}", card.placed)), ("-misplaced", format!("○ {misplaced}"))];
    for (side, (id, count)) in (-1..).zip(counts) {
        let place = Rect::new(area.centre().x + 64 * side, area.y + 82, 64, 30);
        scene.add(part(id, "counts", place, Shape::None).glyph(count).tone(ink));
    }
}
