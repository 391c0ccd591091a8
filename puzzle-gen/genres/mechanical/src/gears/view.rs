//! A frame of rails on a plate, to scale, above the tray.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{Sheet, Show};
use puzzlewright_kit::scene::{Element, Flag, Point, Rect, Scene, Shape, Tone};

use super::machine::Frame;
use super::outline::outline;
use super::picture::Picture;
use super::{Gears, SCALE};

const TRAY_SIDE: i32 = 40;
/// A machine is enlarged until it is this wide, or this tall.
const ROOM: Point = Point::new(450, 470);
/// Beyond the largest gear at the edge, for its teeth.
const RIM: i32 = 6;

impl Show for Gears {
    type Data = Self;

    fn data(&self, _: Sheet<Self>) -> Self {
        self.clone()
    }

    fn scene(&self, sheet: Sheet<Self>) -> Scene {
        let goal = Phrase::new(
            "gears.goal",
            "Fit gears so the red handle turns each drum the way its arrow points.",
        );
        let mut scene = Scene::new(Phrase::new("gears.title", "Gear train"), goal);
        self.add_notes(&mut scene);

        // There is room for the largest gears, so that fitting one never moves the picture.
        let spread = Rect::holding(&Vec::from_iter(self.parts.iter().map(|it| it.peg())));
        let spread = spread.inset(-SCALE * i32::from(self.largest().max(3)));
        let unit = (SCALE * ROOM.x / spread.width).min(SCALE * ROOM.y / spread.height);
        let unit = unit.clamp(if self.is_layered() { SCALE } else { 20 }, 30);
        let zoomed = |length: i32| length * unit / SCALE;
        let width = (zoomed(spread.width) + 2 * RIM).max(ROOM.x);
        let left = (width - zoomed(spread.width)) / 2;
        let pegs = self.parts.iter().map(|it| it.peg());
        let pegs = pegs
            .map(|it| Point::new(left + zoomed(it.x - spread.x), RIM + zoomed(it.y - spread.y)));
        let machine = Frame::of(self).machine(&self.fitted(|part| sheet.value(part)));
        let picture =
            Picture { gears: self, machine, pegs: pegs.collect(), unit, is_won: sheet.is_won() };

        let plate = Rect::new(0, 0, width, zoomed(spread.height) + 2 * RIM);
        scene.paint("plate", "plate", plate, Shape::Block, Tone::Wood);
        for (index, [x, y]) in [[0, 0], [0, 1], [1, 0], [1, 1]].into_iter().enumerate() {
            let at = Point::new(14 + x * (plate.width - 28), 14 + y * (plate.height - 28));
            scene.disc(format_args!("screw{index}"), "screw", at, 5, Tone::Metal);
        }
        self.gaps.iter().for_each(|&gap| picture.add_rail(&mut scene, gap));
        self.followers().for_each(|part| scene.extend(picture.belt(part)));
        picture.add_wheels(&mut scene);
        self.all().for_each(|part| picture.add_fixtures(&mut scene, part));
        self.gaps.iter().for_each(|&gap| picture.add_length(&mut scene, gap));
        self.all().for_each(|part| scene.extend(picture.signs(part)));
        let seats = self.all().filter(|&part| !(sheet.is_won() && picture.is_dead(part)));
        scene.extend(seats.map(|part| picture.seat(sheet, part)));
        sheet.add_tray(&mut scene, &self.tray, TRAY_SIDE, |size, piece| {
            let radius = 11 + 9 * i32::from(size) / i32::from(self.largest());
            let points = outline(piece.area.centre(), radius, radius * 2 / 3, 0.0);
            let tone = if piece.is(Flag::Faint) { Tone::Muted } else { Tone::Metal };
            Element { shape: Shape::Polygon { points }, tone, ..piece.glyph(size) }
        });
        scene
    }
}

impl Gears {
    /// Whether a drum's speed depends on its chain.
    pub(super) fn has_speeds(&self) -> bool {
        self.followers().next().is_some()
    }

    fn add_notes(&self, scene: &mut Scene) {
        let (is_layered, has_speeds) = (self.is_layered(), self.has_speeds());
        scene.notes.push(Phrase::new(
                    "gears.mesh",
                    "Gears mesh, and turn opposite ways, if their sizes add up to the rail between them. They cannot overlap.",
                ));
        scene.notes.extend((!has_speeds).then_some(Phrase::new(
            "gears.mesh.example",
            "For example, a rail of 5 takes a 2 and a 3.",
        )));
        scene.notes.extend(has_speeds.then_some(Phrase::new(
            "gears.law.speed",
            "Match each drum’s speed too. The handle’s is ×1. A 2 drives a 1 twice as fast.",
        )));
        scene.notes.extend((has_speeds && !is_layered).then_some(Phrase::new(
            "gears.law.joined",
            "Belted gears share one speed and direction.",
        )));
        scene.notes.extend(is_layered.then_some(Phrase::new(
            "gears.law.layered",
            "Gears sharing a peg turn together. A crossed belt reverses.",
        )));
    }
}
