//! The parts of a scene that worksheets have in common.

use std::fmt::Display;

use super::prelude::*;

impl<P: Worksheet> Form<P> {
    /// A scene with `submit`, if the sheet takes it.
    pub fn blank_scene(&self, title: Phrase, goal: Phrase) -> Scene {
        let mut scene = Scene::new(title, goal);
        scene.actions.extend(self.grid_width().is_none().then(|| "submit".into()));
        scene
    }

    /// A slot's element, which offers every change to its entry.
    pub fn slot_element(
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

    /// The word for what a slot holds, or a question mark.
    pub fn shown(&self, state: &State, slot: usize) -> &'static str {
        self.value(state, slot).map_or("?", |value| P::VALUES[usize::from(value)])
    }

    /// Tells a fixed piece from one that the player has placed, and both from an empty place.
    pub fn piece_tone(&self, state: &State, slot: usize) -> Tone {
        match (state.entry(slot), self.resting(slot)) {
            (Some(_), _) => Tone::Gold,
            (None, Some(_)) => Tone::Metal,
            (None, None) => Tone::Paper,
        }
    }

    /// A slot's name, centred on a point.
    pub fn slot_caption(&self, slot: usize, centre: Point) -> Element {
        let name = self.name(slot);
        let label = Phrase::new("worksheet.name", "the name {slot}").with("slot", name.clone());
        caption(format_args!("name{name}"), centre, &name, label)
    }

    /// Adds a row of the pieces in `tray` below everything else, with those in use faint.
    pub fn add_tray(
        &self,
        scene: &mut Scene,
        state: &State,
        tray: &[u8],
        shape: &Shape,
        width: i32,
    ) {
        let pieces =
            (0..).zip(tray).flat_map(|(piece, &count)| (0..count).map(move |nth| (piece, nth)));
        let columns = (scene.width.max(400) - 20) / (width + 10);
        let count = pieces.clone().count() as i32;
        let rows = (count + columns - 1) / columns;
        let area = Rect::new(
            0,
            scene.height / 20 * 20 + 40,
            count.min(columns) * (width + 10) + 10,
            rows * 50 + 10,
        );
        let label = Phrase::new("worksheet.tray", "the tray");
        scene.add(Element::new("tray", "tray", area, Shape::Frame, label).tone(Tone::Wood));
        for (at, (piece, nth)) in (0..).zip(pieces) {
            let used = (0..self.slots()).filter(|&slot| state.entry(slot) == Some(piece)).count();
            let (is_used, word) =
                (usize::from(nth) < used, P::VALUES[usize::from(piece)].to_uppercase());
            let label = match is_used {
                true => Phrase::new("worksheet.piece-used", "{piece}, in use"),
                false => Phrase::new("worksheet.piece", "{piece}, in the tray"),
            };
            let place = Rect::new(
                10 + at % columns * (width + 10),
                area.y + 10 + at / columns * 50,
                width,
                40,
            );
            let element = Element::new(
                format_args!("piece{at}"),
                "piece",
                place,
                shape.clone(),
                label.with("piece", &*word),
            );
            scene.add(
                element
                    .glyph(word)
                    .tone(if is_used { Tone::Muted } else { Tone::Gold })
                    .flag(Flag::Faint, is_used),
            );
        }
    }
}

/// A few small characters centred on a point.
pub fn caption(id: impl Display, centre: Point, text: impl Display, label: Phrase) -> Element {
    let text = text.to_string();
    let width = 8 * text.chars().count() as i32 + 2;
    let area = Rect::new(centre.x - width / 2, centre.y - 7, width, 14);
    Element::new(id, "caption", area, Shape::None, label).glyph(text).tone(Tone::Ink)
}

/// The label of a grid's square, which holds `what`. It still needs its `slot`.
pub fn grid_cell(what: Phrase) -> Phrase {
    Phrase::new("worksheet.cell", "{slot}: {what}").with("what", what)
}
