//! The blocks as tabs, and every shadow that the one in hand can cast.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::Sheet;
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::scene::{Element, Flag, ORNAMENT, Point, Rect, Scene, Shape, Tone};
use puzzlewright_solver::Square;

use super::Perspective;
use super::rules::Action;
use super::solid::{Lamp, Shadow, Solid};
use super::view::{BOX, TONES, WIDTH, draw_solid, fragment_id};

const TAB_HEIGHT: i32 = 52;
const TILE: i32 = 56;
const TILES_IN_A_ROW: i32 = 6;

pub fn shadow_id(nth: usize) -> String {
    format!("shadow{}", nth + 1)
}

impl Perspective {
    /// Whether the player picks each block's shadow, and none is cast until then.
    pub(super) fn has_palette(&self) -> bool {
        self.stride < 3
            && self.is_always_lit
            && !self.can_move_lamp
            && self.fragments.iter().all(|it| it.on_floor.is_none())
    }

    /// A fragment's different shadows, each with a pose that casts it. Those with the same left
    /// column come together.
    pub(super) fn shadows(&self, fragment: usize) -> Vec<(u8, Shadow)> {
        let cast = self.poses(fragment).into_iter().map(|it| it.on_wall(Lamp::Level));
        let mut shadows = Vec::from_iter((0..).zip(cast));
        shadows.sort_by_cached_key(|(_, shadow)| {
            let mut squares = Vec::from_iter(shadow.squares());
            squares.sort_unstable();
            squares
        });
        shadows.dedup_by_key(|it| it.1);
        shadows
    }

    /// The squares of the sign that a fragment's shadow falls on, in reading order.
    pub(super) fn covered(&self, fragment: usize, shadow: Shadow) -> Vec<Square> {
        let first = self.first_column(fragment) as u8;
        let mut squares =
            Vec::from_iter(shadow.squares().map(|[x, y]| Square { row: 5 - y, column: first + x }));
        squares.sort_unstable();
        squares
    }

    /// Whether a shadow falls where the sign has no ring at all.
    fn spills(&self, fragment: usize, shadow: Shadow) -> bool {
        let first = self.first_column(fragment);
        shadow.squares().any(|[x, y]| self.sign[first + usize::from(x)][usize::from(y)] == 0)
    }

    pub(super) fn draw_palette(&self, scene: &mut Scene, sheet: Sheet<Self>, solids: &[Solid]) {
        let (in_hand, top) = (self.in_hand(sheet), scene.height + 8);
        let width = WIDTH / solids.len() as i32;
        let left = (WIDTH - width * solids.len() as i32) / 2;
        let cast = |it: usize| sheet.entry(it).map(|_| solids[it].on_wall(Lamp::Level));
        for (index, &tone) in TONES.iter().enumerate().take(solids.len()) {
            let (id, area) = (
                fragment_id(index),
                Rect::new(left + width * index as i32, top, width, TAB_HEIGHT),
            );
            let label = Phrase::new("perspective.tab", "block {name}").with("name", letter(index));
            let tab = Element::new(&id, "tab", area, Shape::Tile, label).tone(tone);
            let pick = (index != in_hand).then_some(Action::Pick(index.into()));
            scene.add(tab.selected(index == in_hand).offer_all(pick));
            let name = Rect::new(area.centre().x - 34, top + 8, 30, 32);
            let name = Element::new(format_args!("{id}-name"), "name", name, Shape::None, ORNAMENT);
            scene.add(name.glyph(letter(index)).owner(&id));
            let corner = Point::new(area.centre().x, top + 9);
            draw_shadow(scene, &id, cast(index).unwrap_or_default(), corner, 10, Tone::Ink);
        }

        let top = scene.height + 8;
        draw_solid(scene, "block", in_hand, solids[in_hand], Point::new(0, top + BOX));
        for (nth, (_, shadow)) in self.shadows(in_hand).into_iter().enumerate() {
            let (column, row) = (nth as i32 % TILES_IN_A_ROW, nth as i32 / TILES_IN_A_ROW);
            let area = Rect::new(BOX + 6 + TILE * column, top + TILE * row, TILE, TILE);
            let squares = self.covered(in_hand, shadow);
            let label = Phrase::new("perspective.shadow", "shadow {number}, on {squares}");
            let label = label.with("number", nth + 1).with_list("squares", squares);
            let (is_cast, spills) = (cast(in_hand) == Some(shadow), self.spills(in_hand, shadow));
            let action = match is_cast {
                true => Action::Clear(in_hand.into()),
                false => Action::Cast(in_hand.into(), nth.into()),
            };
            let tile = Element::new(shadow_id(nth), "handle", area, Shape::Tile, label);
            let tone = if is_cast { TONES[in_hand] } else { Tone::Paper };
            scene.add(tile.tone(tone).selected(is_cast).flag(Flag::Faint, spills).offer(action));
            let (corner, ink) =
                (Point::new(area.x + 8, area.y + 6), if spills { Tone::Muted } else { Tone::Ink });
            draw_shadow(scene, &shadow_id(nth), shadow, corner, 13, ink);
        }
        // The board keeps its size, whichever block is in hand.
        let most = (0..solids.len()).map(|it| self.shadows(it).len()).max().unwrap_or(0);
        scene.height = scene.height.max(top + TILE * most.div_ceil(TILES_IN_A_ROW as usize) as i32);
    }
}

/// Draws a shadow from the level lamp, in squares of this `side`.
pub fn draw_shadow(
    scene: &mut Scene,
    owner: &str,
    shadow: Shadow,
    corner: Point,
    side: i32,
    tone: Tone,
) {
    for [x, y] in shadow.squares() {
        let (left, top) = (side * i32::from(x), side * (5 - i32::from(y)));
        let area = Rect::new(corner.x + left, corner.y + top, side, side);
        let square =
            Element::new(format_args!("{owner}-{x}{y}"), "outline", area, Shape::Cell, ORNAMENT);
        scene.add(square.tone(tone).owner(owner));
    }
}
