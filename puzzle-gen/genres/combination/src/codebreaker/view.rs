//! The lock, the digits to mark, and the cards, whose digits follow the dials and the marks.

use std::iter::repeat_n;

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{Board, FillIn, Sheet};
use puzzlewright_kit::naming::{letter, spaced};
use puzzlewright_kit::scene::{Element, Flag, ORNAMENT, Rect, Scene, Shape, Tone};
use puzzlewright_kit::template::View;
use puzzlewright_solver::ones;
use schemars::JsonSchema;
use serde::Serialize;

use super::card::{Card, Face, PowerUp};
use super::notes::Notes;
use super::{Action, Codebreaker, MAX_DIGITS, Mark, State};

const CARD_HEIGHT: i32 = 54;
/// The room beside the dials, for the notepad and for what each card says.
const MARGIN: i32 = 220;
const DIAL: i32 = 60;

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
    /// The digits that the player has crossed out.
    pub crossed: Vec<usize>,
    /// The digits that the player has ringed.
    pub ringed: Vec<usize>,
}

impl View for Codebreaker {
    type Board = Board<Data>;

    fn board(&self, state: &State) -> Board<Data> {
        let cards: Vec<Card> = self.on_the_table(&state.lock).copied().collect();
        let Notes { crossed, ringed, .. } = self.notes(state);
        let puzzle = Data {
            givens: self.dials.to_vec(),
            pile: self.cards().count() - cards.len(),
            cards,
            is_locked: self.held_back > 0,
            ghosts: self.ghosts,
            crossed: ones(crossed).collect(),
            ringed: ones(ringed).collect(),
        };
        Board {
            puzzle,
            names: (0..self.slots()).map(|dial| letter(dial).into()).collect(),
            entries: (0..self.slots()).map(|dial| state.lock.entry(dial)).collect(),
            is_won: state.lock.is_won(),
        }
    }

    fn scene(&self, state: &State) -> Scene {
        let (sheet, notes) = (Sheet::new(self, &state.lock), self.notes(state));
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
                    "Crack the code, which has no digit twice. Each card scores a failed guess.",
                ),
            ),
        };
        let width = DIAL * self.slots() as i32 + 40;
        match is_intrusion {
            true => self.add_console(&mut scene, sheet, width),
            false => sheet.add_padlock(&mut scene, width),
        }
        add_notepad(&mut scene, notes, width + 10);
        let mut undrawn = 0;
        let mut area = Rect::new(0, scene.height + 8, width + MARGIN, CARD_HEIGHT);
        for (at, card) in self.cards().enumerate() {
            if at.checked_sub(self.dealt()).is_none_or(|hidden| sheet.has_found(hidden)) {
                add_card(&mut scene, card, at + 1, area, notes);
                area.y += CARD_HEIGHT;
            } else {
                undrawn += 1;
            }
        }
        if undrawn > 0 {
            let label =
                Phrase::new("codebreaker.pile", "the draw pile, of {left} {left:card|cards}")
                    .with("left", undrawn);
            let words = Phrase::new("codebreaker.left", "Draw another card ({left} left)");
            let pile =
                Element::new("pile", "pile", Rect { height: 38, ..area }, Shape::Tile, label);
            let caption =
                Element::part("pile", "words", "caption", pile.area.inset(9), Shape::None);
            scene.add(pile.tone(Tone::Muted).offer(Action::Draw));
            scene.add(caption.text(words.with("left", undrawn)).tone(Tone::Muted));
        }
        scene.actions.extend((notes.free_dials() == 0).then(|| "submit".into()));
        self.add_notes(&mut scene, state, undrawn);
        scene
    }
}

impl Codebreaker {
    fn add_notes(&self, scene: &mut Scene, state: &State, undrawn: usize) {
        let is_tutorial = self.open_slots().count() < 3;
        let repeats =
            |it: &Card| (1..it.guess.len()).any(|at| it.guess[..at].contains(&it.guess[at]));
        let has_repeat = self.on_the_table(&state.lock).any(repeats);
        let has_hidden_count = self.on_the_table(&state.lock).any(|it| it.misplaced.is_none());
        scene.notes.push(Phrase::new(
            "codebreaker.marks",
            "On the notepad, press digits to cross out or ring them.",
        ));
        scene.notes.extend((!is_tutorial).then_some(Phrase::new(
            "codebreaker.rule",
            "A misplaced digit is in the code, but elsewhere.",
        )));
        scene.notes.extend(is_tutorial.then_some(Phrase::new(
            "codebreaker.example",
            "For example, against code 427, the guess 472 has 1 in place and 2 misplaced.",
        )));
        scene.notes.extend(
            has_repeat
                .then_some(Phrase::new("codebreaker.repeat", "A repeated digit scores once.")),
        );
        scene.notes.extend(
            has_hidden_count
                .then_some(Phrase::new("codebreaker.dark", "A ? hides a count, which may be 0.")),
        );
        scene.notes.extend((self.ghosts > 0).then_some(Phrase::new(
            "codebreaker.noisy",
            "Exactly one card lies, by one in one count.",
        )));
        scene.notes.extend((self.held_back == 0 && undrawn > 0).then_some(Phrase::new(
            "codebreaker.enough",
            "These cards are enough. Drawing costs time.",
        )));
        scene.notes.extend((self.held_back > 0).then_some(Phrase::new(
            "codebreaker.locked",
            "You will need to draw cards, which costs time.",
        )));
    }

    /// The dials of an intrusion, on a console that sounds an alarm until it is shut out.
    fn add_console(&self, scene: &mut Scene, sheet: Sheet<Self>, width: i32) {
        let (status, tone) = match sheet.is_won() {
            true => (Phrase::new("codebreaker.console.clear", "Intruder shut out"), Tone::Green),
            false => {
                (Phrase::new("codebreaker.console.alarm", "Alert! Override code needed"), Tone::Red)
            }
        };
        let body = sheet.lock_body(width);
        let area = Rect::new(0, 0, width, body.bottom() + 20);
        let console = Element::new("console", "lock", area, Shape::Block, status.clone());
        scene.add(console.text(status).tone(Tone::Ink).flag(Flag::Done, sheet.is_won()));
        scene.paint("screen", "screen", body, Shape::Card, tone);
        sheet.add_dials(scene, body);
    }
}

pub fn mark_id(digit: usize) -> String {
    format!("digit{digit}")
}

const fn mark_of(digit: u8, notes: Notes) -> Mark {
    match (notes.crossed >> digit & 1, notes.ringed >> digit & 1) {
        (1, _) => Mark::Out,
        (_, 1) => Mark::In,
        _ => Mark::Maybe,
    }
}

/// The ten digits beside the lock, each of which a press takes to its next mark.
fn add_notepad(scene: &mut Scene, notes: Notes, left: i32) {
    // Its digits lie lower than the dials, so that a dial is the first thing in reading order.
    let (pad, side) = (Rect::new(left, 44, MARGIN - 10, 124), 40);
    scene.paint("notepad", "notepad", pad, Shape::Card, Tone::Sky);
    let heading = Rect::new(left, pad.y + 10, pad.width, 22);
    let heading = Element::overlay("notepad-name", "caption", heading);
    scene.add(heading.text(Phrase::new("codebreaker.notepad", "Notepad")).tone(Tone::Sky));
    for digit in 0..10 {
        let mark = mark_of(digit, notes);
        let (label, next) = match mark {
            Mark::Maybe => (Phrase::new("codebreaker.digit", "digit {digit}"), Mark::Out),
            Mark::Out => {
                (Phrase::new("codebreaker.digit.out", "digit {digit}, crossed out"), Mark::In)
            }
            Mark::In => (Phrase::new("codebreaker.digit.in", "digit {digit}, ringed"), Mark::Maybe),
        };
        // A digit that is on a dial looks as if it were ringed.
        let (shape, tone) = match mark {
            Mark::Out => (Shape::None, Tone::Muted),
            Mark::Maybe if notes.dialled() >> digit & 1 == 0 => (Shape::None, Tone::Sky),
            _ => (Shape::Disc, Tone::Gold),
        };
        let [across, down] = [digit % 5, digit / 5].map(|it| side * i32::from(it));
        let area = Rect::new(left + 5 + across, pad.y + 38 + down, side, side);
        let tile =
            Element::new(mark_id(digit.into()), "mark", area, shape, label.with("digit", digit));
        add_digit(
            scene,
            tile.tone(tone).offer(Action::Note(digit, next)),
            digit,
            mark == Mark::Out,
        );
    }
}

fn add_digit(scene: &mut Scene, element: Element, digit: u8, is_crossed: bool) {
    let (id, ends) = (element.id.clone(), element.area.centre().offsets([(-11, 11), (11, -11)]));
    scene.add(element.glyph(digit).flag(Flag::Faint, is_crossed));
    let stroke = Element::stroke(format_args!("{id}-stroke"), "stroke", ends, 3);
    scene.extend(is_crossed.then(|| stroke.tone(Tone::Red).owner(&id)));
}

fn add_card(scene: &mut Scene, card: &Card, number: usize, area: Rect, notes: Notes) {
    let name = match card.face {
        Face::Common => Phrase::new("codebreaker.common", "common"),
        Face::Uncommon | Face::FlickeringUncommon => {
            Phrase::new("codebreaker.uncommon", "uncommon")
        }
        Face::Rare | Face::FlickeringRare => Phrase::new("codebreaker.rare", "rare"),
        Face::Epic | Face::FlickeringEpic => Phrase::new("codebreaker.epic", "epic"),
        Face::Legendary => Phrase::new("codebreaker.legendary", "legendary"),
        Face::PowerUp(PowerUp::Oracle) => Phrase::new("codebreaker.oracle", "Oracle"),
        Face::PowerUp(PowerUp::Sniper) => Phrase::new("codebreaker.sniper", "Sniper"),
        Face::PowerUp(PowerUp::Void) => Phrase::new("codebreaker.void", "Void"),
        Face::PowerUp(PowerUp::Probe) => Phrase::new("codebreaker.probe", "Probe"),
    };
    let is_flickering =
        matches!(card.face, Face::FlickeringUncommon | Face::FlickeringRare | Face::FlickeringEpic);
    let title = match is_flickering {
        true => Phrase::new("codebreaker.card.flickering", "card {number} ({name}, flickering)"),
        false => Phrase::new("codebreaker.card.steady", "card {number} ({name})"),
    };
    let title = title.with("number", number).with("name", name.clone());
    let misplaced = card.misplaced.map_or("?".into(), |count| count.to_string());
    let label = Phrase::new(
        "codebreaker.card",
        "{title}: {guess}, with {placed} placed and {misplaced} misplaced",
    )
    .with("title", title)
    .with("guess", spaced(card.guess))
    .with("placed", card.placed)
    .with("misplaced", &*misplaced);
    let face = Element::new(format_args!("card{number}"), "card", area, Shape::Card, label);
    let fits = card.fits_so_far(&notes.dials);
    let face = face.flag(Flag::Done, fits == Some(true)).flag(Flag::Wrong, fits == Some(false));
    scene.add(face.tone(if fits == Some(true) { Tone::Green } else { Tone::Paper }));
    let part = |id: &str, role, [x, y, width, height]: [i32; 4], shape| {
        let area = Rect::new(x, area.y + y, width, height);
        Element::new(format_args!("card{number}-{id}"), role, area, shape, ORNAMENT)
    };
    scene.add(
        part("number", "caption", [4, 12, 22, 30], Shape::None).glyph(number).tone(Tone::Muted),
    );
    for (at, digit) in card.guess.into_iter().enumerate() {
        let (shape, tone) = match mark_of(digit, notes) {
            _ if notes.dials[at] == Some(digit) => (Shape::Block, Tone::Green),
            _ if notes.present() >> digit & 1 == 1 => (Shape::Disc, Tone::Gold),
            Mark::Out => (Shape::None, Tone::Muted),
            _ => (Shape::None, Tone::Paper),
        };
        let place = part(&at.to_string(), "digit", [29 + DIAL * at as i32, 6, 42, 42], shape);
        add_digit(scene, place.tone(tone).flag(Flag::Given, true), digit, tone == Tone::Muted);
    }
    let left = area.right() - MARGIN - 24;
    scene.add(part("counts", "counts", [left, 7, MARGIN + 20, 20], Shape::None).text(score(card)));
    let tell = part("tell", "badge", [area.right() - 30, 28, 22, 22], Shape::None).glyph('~');
    scene.extend(is_flickering.then(|| tell.tone(Tone::Muted)));
    if card.is_power_up() {
        let name = part("name", "caption", [left + 70, 30, 100, 18], Shape::Block).text(name);
        return scene.add(name.tone(Tone::Wood));
    }
    let misplaced = card.misplaced.map_or((1, Tone::Gold, "?"), |count| (count, Tone::Paper, ""));
    let pegs = [(card.placed, Tone::Ink, ""), misplaced].into_iter();
    let pegs = pegs.flat_map(|(count, tone, glyph)| repeat_n((tone, glyph), count.into()));
    let first = left + MARGIN / 2 + 12 - 11 * pegs.clone().count() as i32;
    scene.extend((0..).zip(pegs).map(|(nth, (tone, glyph))| {
        let peg = part(&format!("peg{nth}"), "badge", [first + 22 * nth, 30, 18, 18], Shape::Disc);
        peg.tone(tone).glyph(glyph)
    }));
}

fn score(card: &Card) -> Phrase {
    let words = match (card.placed, card.misplaced) {
        (0, Some(0)) => Phrase::new("codebreaker.score.none", "nothing right"),
        (_, Some(0)) => Phrase::new("codebreaker.score.placed", "{placed} in place"),
        (0, Some(_)) => Phrase::new("codebreaker.score.misplaced", "{misplaced} misplaced"),
        (_, Some(_)) => {
            Phrase::new("codebreaker.score", "{placed} in place, {misplaced} misplaced")
        }
        (_, None) => Phrase::new("codebreaker.score.dark", "{placed} in place, ? misplaced"),
    };
    words.with("placed", card.placed).with_list("misplaced", card.misplaced)
}
