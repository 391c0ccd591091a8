//! A tab for each fragment, and the handles that turn the one in hand.

use std::fmt::Display;

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::scene::{Element, Lattice, ORNAMENT, Point, Rect, Scene, Shape, Tone};
use puzzlewright_solver::Square;

use super::block::BOX;
use super::solid::{Lamp, Solid};
use super::view::{TONES, WIDTH, fragment_id};
use super::{Action, Perspective};

/// The size of a tab or a handle.
const HANDLE: i32 = 74;
const HANDLE_WIDTH: i32 = 108;

impl Perspective {
    pub(super) fn draw_tabs(&self, scene: &mut Scene, solids: &[Solid], in_hand: usize) {
        let (top, count) = (scene.height + 8, solids.len() as i32);
        let left = (WIDTH - (HANDLE_WIDTH + 8) * count).max(0) / 2 + 4;
        for (index, &solid) in solids.iter().enumerate() {
            let places = solid.cubes().map(|[x, y, z]| format!("({} {} {})", x + 1, y + 1, z + 1));
            let label = Phrase::new(
                "perspective.fragment",
                "block {name}, with cubes at {places}, counted right, up and forward",
            );
            let label = label.with("name", letter(index)).with_list("places", places);
            let area =
                Rect::new(left + (HANDLE_WIDTH + 8) * index as i32, top, HANDLE_WIDTH, HANDLE);
            let tab = Element::new(fragment_id(index), "fragment", area, Shape::Card, label);
            let tab = tab.tone(TONES[index]).selected(index == in_hand);
            let tab = tab.offer_all((index != in_hand).then_some(Action::Pick(index.into())));
            self.draw_button(scene, tab, letter(index), solid, Tone::Ink);
        }
    }

    /// The handles stand in pairs, on either side of the fragment in hand.
    pub(super) fn draw_handles(&self, scene: &mut Scene, index: usize, solid: Solid, top: i32) {
        let top = top + (BOX - HANDLE * self.twists().len() as i32) / 2;
        for (slot, &twist) in (0..).zip(self.handles()) {
            let left = slot % 2 * (WIDTH - HANDLE_WIDTH);
            let area = Rect::new(left, top + HANDLE * (slot / 2), HANDLE_WIDTH, HANDLE);
            let label = Phrase::new("perspective.handle", "a handle to {twist} {name}")
                .with("twist", twist.name())
                .with("name", letter(index));
            let handle = Element::new(twist, "handle", area, Shape::Tile, label).tone(Tone::Muted);
            let handle = handle.offer(Action::Twist(twist, index.into()));
            self.draw_button(scene, handle, twist.arrow(), solid.twisted(twist), TONES[index]);
        }
    }

    /// Adds a button with a sign on it and, unless the stage is dark, a solid's level shadow.
    fn draw_button(
        &self,
        scene: &mut Scene,
        button: Element,
        sign: char,
        solid: Solid,
        dark: Tone,
    ) {
        let (id, area, shadow) = (button.id.clone(), button.area, solid.on_wall(Lamp::Level));
        scene.add(button);
        let part = |name: &dyn Display, area, shape| {
            Element::new(format_args!("{id}-{name}"), "outline", area, shape, ORNAMENT).owner(&id)
        };
        scene.add(
            part(&"sign", Rect::new(area.x + 5, area.y + 14, 38, 44), Shape::None).glyph(sign),
        );
        let grid = Lattice::new(Point::new(area.x + 44, area.y + 9), 18, 18);
        for at in Square::all(3, 3).filter(|_| self.is_always_lit) {
            let is_dark = shadow.has(at.column.into(), 5 - usize::from(at.row));
            scene.add(part(&at, grid.area(at), Shape::Cell).tone(if is_dark {
                dark
            } else {
                Tone::Paper
            }));
        }
    }
}
