//! The parts of a scene that worksheets have in common.

use std::fmt::Display;

use super::prelude::*;

pub trait Drawing: Worksheet {
    /// A scene with `submit`, if the sheet takes it.
    fn blank_scene(&self, title: Phrase, goal: Phrase) -> Scene {
        let mut scene = Scene::new(title, goal);
        scene.actions.extend(self.grid_width().is_none().then(|| "submit".into()));
        scene
    }

    /// A slot's element, which offers every change to its entry.
    fn slot_element(
        &self,
        state: &State,
        slot: usize,
        role: &'static str,
        area: Rect,
        shape: Shape,
        label: Phrase,
    ) -> Element {
        let (name, options, entry) = (self.name(slot), self.options(slot), state.entry(slot));
        let mut element = Element::new(&name, role, area, shape, label.with("slot", name.clone()));
        let changes = ones(options).map(|value| Some(value as u8)).chain([None]);
        element.actions.extend(changes.filter(|&it| it != entry).map(|it| self.command(slot, it)));
        element.flag(Flag::Given, options == 0).flag(Flag::Entered, entry.is_some())
    }

    /// What a slot holds, or a question mark.
    fn shown(&self, state: &State, slot: usize) -> Argument {
        self.value(state, slot).map_or_else(|| '?'.into(), Self::say)
    }

    /// Tells a fixed piece from one that the player has placed, and both from an empty place.
    fn piece_tone(&self, state: &State, slot: usize) -> Tone {
        match (state.entry(slot), self.resting(slot)) {
            (Some(_), _) => Tone::Gold,
            (None, Some(_)) => Tone::Metal,
            (None, None) => Tone::Paper,
        }
    }

    /// A slot's name, centred on a point.
    fn slot_caption(&self, slot: usize, centre: Point) -> Element {
        let name = self.name(slot);
        caption(format_args!("name{name}"), centre, &name)
    }

    /// Adds the pieces in `tray` below everything else, with those in use faint. `draw` gives a
    /// piece its look, within a square of this `side`.
    fn add_tray(
        &self,
        scene: &mut Scene,
        state: &State,
        tray: &[u8],
        side: i32,
        draw: impl Fn(u8, Element) -> Element,
    ) {
        let is_used = |piece: u8, nth: u8| {
            usize::from(nth)
                < (0..self.slots()).filter(|&slot| state.entry(slot) == Some(piece)).count()
        };
        let pieces = (0..)
            .zip(tray)
            .flat_map(|(piece, &count)| (0..count).map(move |nth| (piece, is_used(piece, nth))));
        let (pitch, count) = (side + 10, pieces.clone().count() as i32);
        let rows = (count - 1) / ((scene.width.max(400) - 10) / pitch) + 1;
        let columns = (count - 1) / rows.max(1) + 1;
        let width = columns * pitch + 10;
        let area = Rect::new(
            (scene.width - width).max(0) / 20 * 10,
            scene.height / 20 * 20 + 40,
            width,
            rows * pitch + 10,
        );
        let named = pieces.clone().map(|(piece, is_used)| match is_used {
            true => Phrase::new("worksheet.piece-used", "{piece} (in use)")
                .with("piece", Self::say(piece))
                .into(),
            false => Self::say(piece),
        });
        let label =
            Phrase::new("worksheet.tray", "the tray, with {pieces}").with_list("pieces", named);
        scene.add(Element::new("tray", "tray", area, Shape::Frame, label).tone(Tone::Wood));
        for (at, (piece, is_used)) in (0..).zip(pieces) {
            let place = Rect::new(
                area.x + 10 + at % columns * pitch,
                area.y + 10 + at / columns * pitch,
                side,
                side,
            );
            let element =
                Element::new(format_args!("piece{at}"), "piece", place, Shape::Disc, ORNAMENT);
            scene.add(draw(
                piece,
                element
                    .tone(if is_used { Tone::Muted } else { Tone::Gold })
                    .flag(Flag::Faint, is_used),
            ));
        }
    }
}

impl<P: Worksheet> Drawing for P {}

/// A few small characters centred on a point, as an ornament.
pub fn caption(id: impl Display, centre: Point, text: impl Display) -> Element {
    let text = text.to_string();
    let width = 8 * text.chars().count() as i32 + 2;
    let area = Rect::new(centre.x - width / 2, centre.y - 7, width, 14);
    Element::new(id, "caption", area, Shape::None, ORNAMENT).glyph(text).tone(Tone::Ink)
}

/// The label of a grid's square, which holds `what`. It still needs its `slot`.
pub fn grid_cell(what: Phrase) -> Phrase {
    Phrase::new("worksheet.cell", "{slot}: {what}").with("what", what)
}
