//! The board, with the beams as they run now.

use puzzlewright_kit::frames::fill_in::tray::stock_of;
use puzzlewright_kit::frames::fill_in::{FillIn, Sheet, Show, grid_cell};
use puzzlewright_kit::scene::{
    CELL, Element, Flag, Gesture, Icon, Lattice, ORNAMENT, Point, Rect, Scene, Shape, Tone,
};
use puzzlewright_kit::{Phrase, naming};
use puzzlewright_solver::{Square, ones};

use super::{BARE, Cell, Hue, Mirrors, RISING, kind};

/// How a colour looks. Its crystals have a cut of their own, which its lamp bears too.
struct Look {
    tone: Tone,
    facets: Icon,
    /// The corners of the icon.
    outline: &'static [(i32, i32)],
    /// What follows its signs in plain text.
    letter: &'static str,
}

const LOOKS: [Look; 3] = [
    Look {
        tone: Tone::Red,
        facets: Icon { name: "crystal", path: "M8 4h8l8 6l-12 14L0 10zM0 10h24M8 10l4 14l4-14" },
        outline: &[(8, 4), (16, 4), (24, 10), (12, 24), (0, 10)],
        letter: "",
    },
    Look {
        tone: Tone::Blue,
        facets: Icon { name: "blue-crystal", path: "M12 0l12 20H0zM12 0v13L0 20M12 13l12 7" },
        outline: &[(12, 0), (24, 20), (0, 20)],
        letter: "b",
    },
    Look {
        tone: Tone::Green,
        facets: Icon { name: "green-crystal", path: "M8 0h8l4 4v16l-4 4H8l-4-4V4zM9 6h6v12H9z" },
        outline: &[(8, 0), (16, 0), (20, 4), (20, 20), (16, 24), (8, 24), (4, 20), (4, 4)],
        letter: "g",
    },
];

const LAMP: Icon = Icon {
    name: "beam-lamp",
    path: "M8 12a4 4 0 1 0 8 0a4 4 0 1 0-8 0M12 3v2M12 19v2M3 12h2M19 12h2M6 6l1 1M17 17l1 1M6 18l1-1M17 7l1-1",
};

impl Look {
    /// The cut, filled, at a size in twenty-fourths of its icon's.
    fn gem(&self, cell: usize, centre: Point, size: i32) -> Element {
        let place =
            |&(x, y): &(i32, i32)| centre.offset((x - 12) * size / 24, (y - 12) * size / 24);
        let corners = self.outline.iter().map(place);
        Element::fill(format_args!("gem{cell}"), "gem", corners).tone(self.tone)
    }
}

/// From the first piece on: its picture, and its sign in plain text.
const PIECES_SHOWN: [(Icon, &str); 4] = [
    (Icon { name: "rising-mirror", path: "M0 24L24 0" }, "/"),
    (Icon { name: "falling-mirror", path: "M0 0L24 24" }, "\\"),
    (Icon { name: "rising-splitter", path: "M0 24L24 0" }, "+/"),
    (Icon { name: "falling-splitter", path: "M0 0L24 24" }, "+\\"),
];

impl Show for Mirrors {
    type Data = Self;

    fn data(&self, _: Sheet<Self>) -> Self {
        self.clone()
    }

    fn scene(&self, sheet: Sheet<Self>) -> Scene {
        let hues = Vec::from_iter(Hue::ALL.into_iter().filter(|&it| self.lamps(it).count() > 0));
        let goal = match hues.len() {
            ..2 => Phrase::new(
                "mirrors.goal",
                "Press the round mounts to place at most {mirrors} {mirrors:mirror|mirrors}, so that light passes through every crystal.",
            ),
            _ => Phrase::new(
                "mirrors.goal.colours",
                "Press the round mounts to place at most {mirrors} mirrors, so that each beam lights all its own crystals.",
            ),
        };
        let mut scene =
            Scene::new(Phrase::new("mirrors.title", "Mirrors"), goal.with("mirrors", self.tray[0]));
        scene.gesture = Gesture::Cycle;
        scene.add_rulers(Lattice::RULED, self.side, self.side);
        let pieces = Vec::from_iter((0..self.slots()).map(|it| sheet.value(it).unwrap_or(BARE)));
        let lit = self.lit_by(&pieces);
        let board = Lattice::RULED.whole(self.side, self.side);
        let label = Phrase::new("mirrors.floor", "a floor of {side} by {side} squares");
        let label = label.with("side", self.side);
        scene.add(Element::new("floor", "floor", board, Shape::Block, label));
        for cell in ones(lit & self.crystals()) {
            let glow = self.area(cell).inset(1);
            scene.paint(format_args!("glow{cell}"), "glow", glow, Shape::Disc, Tone::Gold);
        }
        hues.iter().for_each(|&hue| self.add_beam(&mut scene, hue, &pieces));
        (0..self.slots())
            .for_each(|cell| self.add_cell(&mut scene, sheet, cell, lit >> cell & 1 == 1));

        let used = stock_of::<2>((0..self.slots()).filter_map(|cell| sheet.entry(cell)).map(kind));
        let words = match self.tray[1] {
            0 => Phrase::new("mirrors.tray", "Mirrors used: {mirrors} of {most}"),
            most => Phrase::new(
                "mirrors.trays",
                "Mirrors used: {mirrors} of {most}. Splitters: {splitters} of {most_splitters}",
            )
            .with("splitters", used[1])
            .with("most_splitters", most),
        };
        let corner = Point::new(board.x, board.bottom() + 20);
        let words = words.with("mirrors", used[0]).with("most", self.tray[0]);
        let tray = Element::card("tray", "tray", corner, board.width.max(200), words);
        let is_overdrawn = used[0] > self.tray[0] || used[1] > self.tray[1];
        scene.add(tray.tone(Tone::Wood).flag(Flag::Wrong, is_overdrawn));
        scene.notes.push(Phrase::new(
            "mirrors.rule",
            "Light passes over bare mounts. A second press turns a mirror.",
        ));
        scene.notes.extend((hues.len() > 1).then_some(Phrase::new(
            "mirrors.rule.colours",
            "Beams may cross, and may use both sides of one mirror. A crystal of another colour stops a beam.",
        )));
        scene.notes.extend((self.side <= 5).then_some(Phrase::new(
            "mirrors.example",
            "For example, a beam going right that meets / turns up.",
        )));
        scene.notes.extend((self.tray[1] > 0).then_some(Phrase::new(
            "mirrors.rule.splitter",
            "A splitter reflects a beam and also lets it through.",
        )));
        scene
    }
}

impl Mirrors {
    fn area(&self, cell: usize) -> Rect {
        Lattice::RULED.area(Square::at(cell, self.side))
    }

    fn add_beam(&self, scene: &mut Scene, hue: Hue, pieces: &[u8]) {
        let rays = self.rays(hue, pieces);
        let mut label = Some(
            Phrase::new("mirrors.beam", "the {hue} beam, through {squares}")
                .with("hue", hue.name())
                .with_list("squares", rays.iter().map(|ray| self.name(ray.0))),
        );
        for (cell, heading) in rays {
            // Each colour keeps to a lane of its own, so that none hides another.
            let lane = [0, -3, 3][hue as usize];
            let start = self.area(cell).centre().offset(lane, lane);
            let length = if self.enters(hue, cell, heading).is_some() { CELL } else { CELL / 2 };
            let end = start.toward(heading, length);
            let id = format_args!("beam{cell}-{}{}", heading as u8, LOOKS[hue as usize].letter);
            let ray = Element::line(id, "beam", vec![start, end], 3, label.take());
            scene.add(ray.tone(LOOKS[hue as usize].tone));
        }
    }

    fn add_cell(&self, scene: &mut Scene, sheet: Sheet<Self>, cell: usize, is_lit: bool) {
        let (name, area) = (self.name(cell), self.area(cell));
        let fixture = |role, area, shape, what| {
            Element::new(&name, role, area, shape, grid_cell(what).with("slot", name.clone()))
        };
        if let Some((hue, heading)) = self.cells[cell].lamp() {
            let look = &LOOKS[hue as usize];
            let what = Phrase::new("mirrors.lamp", "a {hue} lamp that shines {way}");
            let what = what.with("hue", hue.name()).with("way", naming::heading(heading));
            let sign = format_args!("{}{}", ['▲', '▶', '▼', '◀'][heading as usize], look.letter);
            let nozzle = [area.centre(), area.centre().toward(heading, CELL / 2 + 3)];
            scene.stroke(format_args!("nozzle{cell}"), "nozzle", nozzle, 13, look.tone);
            let lamp = fixture("lamp", area, Shape::Tile, what).icon(LAMP);
            scene.add(lamp.glyph(sign).tone(look.tone));
            return scene.add(look.gem(cell, Point::new(area.x + 7, area.y + 7), 13));
        } else if let Some(hue) = self.cells[cell].crystal() {
            let look = &LOOKS[hue as usize];
            let (what, sign) = match is_lit {
                true => (Phrase::new("mirrors.lit", "a lit {hue} crystal"), '◆'),
                false => (Phrase::new("mirrors.unlit", "an unlit {hue} crystal"), '◇'),
            };
            scene.add(look.gem(cell, area.centre(), 27));
            let crystal =
                fixture("crystal", area.inset(2), Shape::None, what.with("hue", hue.name()));
            let crystal = crystal.icon(look.facets).glyph(format_args!("{sign}{}", look.letter));
            return scene.add(crystal.tone(look.tone).flag(Flag::Done, is_lit));
        }
        scene.add(match self.cells[cell] {
            Cell::Floor => Element::disc(&name, "floor", area.centre(), 1, ORNAMENT),
            Cell::Wall => {
                fixture("wall", area, Shape::Block, Phrase::new("mirrors.wall", "a wall"))
                    .tone(Tone::Ink)
            }
            _ => {
                let what = Phrase::new("mirrors.mount", "a mount that holds {piece}")
                    .with("piece", sheet.shown(cell));
                let ring = Shape::Ring { thickness: 4 };
                let mut mount = sheet.element(cell, "mount", area.inset(6), ring, grid_cell(what));
                if let Some(piece) = sheet.entry(cell) {
                    let (icon, sign) = PIECES_SHOWN[usize::from(piece - RISING)];
                    mount = mount.icon(icon).glyph(sign);
                }
                mount.tone(Tone::Metal)
            }
        });
        if let Some(piece) = sheet.entry(cell) {
            let rise = if piece % 2 == RISING { 13 } else { -13 };
            let ends = area.centre().offsets([(-13, rise), (13, -rise)]);
            let glass = Element::stroke(format_args!("piece{cell}"), "mirror", ends, 5);
            scene.add(glass.tone(Tone::Ink).flag(Flag::Faint, kind(piece) == 1));
        }
    }
}
