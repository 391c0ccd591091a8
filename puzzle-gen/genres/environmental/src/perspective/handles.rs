//! A tab for each fragment, and the handles that turn the one in hand or move the lamp.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::scene::{Element, ORNAMENT, Point, Rect, Scene, Shape, Tone};

use super::block::Stand;
use super::solid::{Lamp, Solid};
use super::view::{TONES, fragment_id};
use super::{Action, Perspective};

pub const TAB_WIDTH: i32 = 84;
const TAB_HEIGHT: i32 = 112;
const HANDLE_HEIGHT: i32 = 56;
/// The side of a square in the shadows over a handle.
const PREVIEW: i32 = 11;

impl Perspective {
    /// Each tab shows its fragment as it stands, and the columns that it reaches.
    pub(super) fn draw_tabs(&self, scene: &mut Scene, solids: &[Solid], in_hand: usize) {
        for (index, &solid) in solids.iter().enumerate() {
            let places = solid.cubes().map(|[x, y, z]| format!("({} {} {})", x + 1, y + 1, z + 1));
            let label = Phrase::new(
                "perspective.fragment",
                "block {name}, from column {first}, with cubes at {places}, counted right, up and forward",
            );
            let (id, name, first) =
                (fragment_id(index), letter(index), self.first_column(index) + 1);
            let label = label.with("name", name).with("first", first).with_list("places", places);
            let area = Rect::new(0, (TAB_HEIGHT + 6) * index as i32, TAB_WIDTH, TAB_HEIGHT);
            let tab = Element::new(&id, "fragment", area, Shape::Card, label);
            let tab = tab.tone(Tone::Paper).selected(index == in_hand);
            scene.add(tab.offer_all((index != in_hand).then_some(Action::Pick(index.into()))));
            let stand = Stand { corner: Point::new(27, area.y + 80), edge: 16 };
            stand.draw(scene, solid, TONES[index], &id);
            let area = Rect::new(5, area.y + 5, TAB_WIDTH - 10, 24);
            let title =
                Element::new(format_args!("{id}-name"), "badge", area, Shape::Block, ORNAMENT);
            scene.add(
                title
                    .glyph(format_args!("{name} {first}–{}", first + 2))
                    .tone(TONES[index])
                    .owner(&id),
            );
        }
    }

    pub(super) fn draw_handles(&self, scene: &mut Scene, index: usize, solid: Solid, lamp: Lamp) {
        let width = scene.width / self.handles().len() as i32;
        if self.shows_outlines() {
            let foot = scene.height + 8 + 3 * PREVIEW;
            for (slot, &twist) in (0..).zip(self.handles()) {
                let corner = Point::new(width * slot + (width - 3 * PREVIEW) / 2, foot);
                let (stand, id) = (Stand { corner, edge: PREVIEW }, format!("{twist}-gives"));
                stand.draw_preview(scene, solid.twisted(twist), self.has_floor, &id);
            }
        }
        let top = scene.height + 4;
        for (slot, &twist) in (0..).zip(self.handles()) {
            let area = Rect::new(width * slot, top, width - 4, HANDLE_HEIGHT);
            let label = Phrase::new("perspective.handle", "a handle to {twist} {name}")
                .with("twist", twist.name())
                .with("name", letter(index));
            let handle = Element::new(twist, "handle", area, Shape::Tile, label).tone(TONES[index]);
            scene.add(handle.glyph(twist.arrow()).offer(Action::Twist(twist, index.into())));
        }
        for (slot, &hook) in (0..).zip(self.hooks()).filter(|_| self.can_move_lamp) {
            let label =
                Phrase::new("perspective.lamp", "the lamp's {hook} hook").with("hook", hook.name());
            let area = Rect::new(100 * slot, top + HANDLE_HEIGHT + 10, 96, HANDLE_HEIGHT);
            let button =
                Element::new(format_args!("lamp-{hook}"), "lamp", area, Shape::Tile, label);
            let button = button.word(hook.name()).tone(Tone::Gold).selected(hook == lamp);
            scene.add(button.offer_all((hook != lamp).then_some(Action::Lamp(hook))));
        }
    }
}
