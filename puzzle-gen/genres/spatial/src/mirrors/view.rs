//! The board, with the beams as they run now.

use puzzlewright_kit::frames::fill_in::tray::stock_of;
use puzzlewright_kit::frames::fill_in::{FillIn, Sheet, Show, grid_cell};
use puzzlewright_kit::scene::{
    CELL, Element, Flag, Gesture, Icon, Lattice, ORNAMENT, Point, Rect, Scene, Shape, Tone,
};
use puzzlewright_kit::{Phrase, naming};
use puzzlewright_solver::{Square, ones};

use super::{Cell, Mirrors, RISING, kind};

const CRYSTAL: Icon =
    Icon { name: "crystal", path: "M7 4h10l5 6l-10 12L2 10zM2 10h20M9 4l-1 6l4 12l4-12l-1-6" };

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
        let goal = Phrase::new(
            "mirrors.goal",
            "Place mirrors on the round mounts so that light passes through every crystal.",
        );
        let mut scene = Scene::new(Phrase::new("mirrors.title", "Mirrors"), goal);
        scene.gesture = Gesture::Cycle;
        scene.add_rulers(Lattice::RULED, self.side, self.side);
        let mut rays = Vec::new();
        let lit = self
            .shine(
                &self.lamps(),
                |cell| sheet.value(cell),
                |cell, heading| rays.push((cell, heading)),
            )
            .lit;
        let board = Lattice::RULED.block(Square::default(), self.side, self.side);
        let label = Phrase::new(
            "mirrors.floor",
            "a floor of {side} by {side} squares, where light crosses {lit}",
        )
        .with("side", self.side)
        .with_list("lit", ones(lit).map(|cell| self.name(cell)));
        scene.add(Element::new("floor", "floor", board, Shape::Block, label));
        for (cell, heading) in rays {
            let (start, (across, down)) = (self.area(cell).centre(), heading.offset());
            let is_stopped = self
                .next(cell, heading)
                .is_none_or(|next| matches!(self.cells[next], Cell::Wall | Cell::Lamp(_)));
            let length = if is_stopped { CELL / 2 } else { CELL };
            let end = Point::new(
                start.x + length * i32::from(across),
                start.y + length * i32::from(down),
            );

            let id = format_args!("beam{cell}-{}", heading as u8);
            scene.stroke(id, "beam", [start, end], 3, Tone::Red);
        }
        (0..self.slots())
            .for_each(|cell| self.add_cell(&mut scene, sheet, cell, lit >> cell & 1 == 1));

        let used = stock_of::<2>((0..self.slots()).filter_map(|cell| sheet.entry(cell)).map(kind));
        let words = match self.tray[1] {
            0 => Phrase::new("mirrors.tray", "Mirrors: {mirrors} of {most}"),
            most => Phrase::new(
                "mirrors.trays",
                "Mirrors: {mirrors} of {most}. Splitters: {splitters} of {most_splitters}",
            )
            .with("splitters", used[1])
            .with("most_splitters", most),
        };
        let corner = Point::new(board.x, board.bottom() + 20);
        let words = words.with("mirrors", used[0]).with("most", self.tray[0]);
        let tray = Element::card("tray", "tray", corner, board.width.max(200), words);
        scene.add(
            tray.tone(Tone::Wood)
                .flag(Flag::Wrong, used[0] > self.tray[0] || used[1] > self.tray[1]),
        );
        scene.notes.push(Phrase::new("mirrors.rule", "A mirror shines on both sides. Light passes over a bare mount, and must reach every piece that you place."));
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

    fn add_cell(&self, scene: &mut Scene, sheet: Sheet<Self>, cell: usize, is_lit: bool) {
        let (name, area) = (self.name(cell), self.area(cell));
        let fixture = |role, area, shape, what| {
            Element::new(&name, role, area, shape, grid_cell(what).with("slot", name.clone()))
        };
        scene.add(match self.cells[cell] {
            Cell::Floor => {
                Element::new(&name, "floor", Rect::around(area.centre(), 1), Shape::Disc, ORNAMENT)
                    .tone(if is_lit { Tone::Red } else { Tone::Paper })
            }
            Cell::Wall => {
                fixture("wall", area, Shape::Block, Phrase::new("mirrors.wall", "a wall"))
                    .tone(Tone::Ink)
            }
            Cell::Lamp(heading) => {
                let what = Phrase::new("mirrors.lamp", "a lamp that shines {way}")
                    .with("way", naming::heading(heading));
                fixture("lamp", area, Shape::Tile, what)
                    .glyph(['▲', '▶', '▼', '◀'][heading as usize])
                    .tone(Tone::Red)
            }
            Cell::Crystal if is_lit => fixture(
                "crystal",
                area.inset(3),
                Shape::Disc,
                Phrase::new("mirrors.lit", "a lit crystal"),
            )
            .icon(CRYSTAL)
            .glyph('◆')
            .tone(Tone::Gold)
            .flag(Flag::Done, true),
            Cell::Crystal => fixture(
                "crystal",
                area,
                Shape::None,
                Phrase::new("mirrors.unlit", "a dark crystal"),
            )
            .icon(CRYSTAL)
            .glyph('◇')
            .tone(Tone::Violet),
            Cell::Mount => {
                let what = Phrase::new("mirrors.mount", "a mount that holds {piece}")
                    .with("piece", sheet.shown(cell));
                let mount = sheet.element(
                    cell,
                    "mount",
                    area.inset(6),
                    Shape::Ring { thickness: 4 },
                    grid_cell(what),
                );
                let mount = sheet.entry(cell).into_iter().fold(mount, |mount, piece| {
                    let (icon, sign) = PIECES_SHOWN[usize::from(piece - RISING)];
                    mount.icon(icon).glyph(sign)
                });
                mount.tone(Tone::Metal).flag(Flag::Wrong, sheet.entry(cell).is_some() && !is_lit)
            }
        });
        if let Some(piece) = sheet.entry(cell) {
            let (centre, rise) = (area.centre(), if piece % 2 == RISING { 13 } else { -13 });
            let ends = vec![
                Point::new(centre.x - 13, centre.y + rise),
                Point::new(centre.x + 13, centre.y - rise),
            ];

            let glass = Element::line(format_args!("piece{cell}"), "mirror", ends, 5, ORNAMENT);
            scene.add(glass.tone(Tone::Blue).flag(Flag::Faint, kind(piece) == 1));
        }
    }
}
