//! A limited stock of pieces, counted by value.

use std::collections::BTreeMap;

use super::{FillIn, Move, Sheet, choices};
use crate::Phrase;
use crate::scene::{Element, Flag, Gesture, ORNAMENT, Rect, Scene, Shape, Tone};

/// How many of each value there are among `pieces`.
pub fn stock_of<const KINDS: usize>(pieces: impl IntoIterator<Item = u8>) -> [u8; KINDS] {
    let mut stock = [0; KINDS];
    pieces.into_iter().for_each(|piece| stock[usize::from(piece)] += 1);
    stock
}

/// The fault of using more of some piece than the tray holds.
pub fn overdrawn(tray: &[u8], used: impl Iterator<Item = u8> + Clone) -> Option<Phrase> {
    let is_short =
        |(piece, &most): (u8, &u8)| used.clone().filter(|&it| it == piece).count() > most.into();
    let short = (0..).zip(tray).any(is_short);
    short.then(|| Phrase::new("worksheet.overdrawn", "That takes more pieces than the tray holds."))
}

/// The values of which there is at least one.
pub fn kinds_in(tray: &[u8]) -> impl Iterator<Item = u8> {
    (0..).zip(tray).filter(|&(_, &count)| count > 0).map(|(kind, _)| kind)
}

impl<P: FillIn> Sheet<'_, P> {
    /// Adds the pieces in `tray` below everything else, to be placed, with those in use faint.
    /// `draw` gives a piece its look, within a square of this `side`.
    pub fn add_tray(
        self,
        scene: &mut Scene,
        tray: &[u8],
        side: i32,
        draw: impl Fn(u8, Element) -> Element,
    ) {
        let is_used = |piece: u8, nth: u8| {
            usize::from(nth)
                < (0..self.puzzle.slots()).filter(|&slot| self.entry(slot) == Some(piece)).count()
        };
        let pieces = (0..)
            .zip(tray)
            .flat_map(|(piece, &count)| (0..count).map(move |nth| (piece, is_used(piece, nth))));
        let (pitch, count) = (side + 10, pieces.clone().count() as i32);
        let rows = (count - 1) / ((scene.width.max(400) - 10) / pitch) + 1;
        let columns = (count - 1) / rows.max(1) + 1;
        let width = columns * pitch + 10;
        // Its corner is rounded to a character's, so that plain text draws it square.
        let (left, top) = ((scene.width - width).max(0) / 20 * 10, scene.height / 20 * 20 + 40);
        let area = Rect::new(left, top, width, rows * pitch + 10);
        let named = pieces.clone().map(|(piece, is_used)| match is_used {
            true => Phrase::new("worksheet.piece-used", "{piece} (in use)")
                .with("piece", P::say(piece))
                .into(),
            false => P::say(piece),
        });
        let label =
            Phrase::new("worksheet.tray", "the tray, with {pieces}").with_list("pieces", named);
        scene.add(Element::new("tray", "tray", area, Shape::Frame, label).tone(Tone::Wood));
        let mut loose = BTreeMap::new();
        for (at, (piece, is_used)) in (0..).zip(pieces) {
            let corner =
                area.top_left().offset(10 + at % columns * pitch, 10 + at / columns * pitch);
            let place = Rect::new(corner.x, corner.y, side, side);
            let element =
                Element::new(format_args!("piece{at}"), "piece", place, Shape::Disc, ORNAMENT);
            loose.extend(self.word_for(piece).map(|word| (element.id.to_string(), word)));
            let tone = if is_used { Tone::Muted } else { Tone::Gold };
            scene.add(draw(piece, element.tone(tone).flag(Flag::Faint, is_used)));
        }
        scene.gesture = Gesture::Place { pieces: loose };
    }

    /// The last word of an action that enters `piece`.
    fn word_for(self, piece: u8) -> Option<String> {
        let takes = |&slot: &usize| choices(self.puzzle, slot).any(|it| it == piece);
        let slot = (0..self.puzzle.slots()).find(takes)?;
        let action = self.puzzle.action(Move::Enter(slot, piece))?.to_string();
        action.rsplit(' ').next().map(String::from)
    }
}
