//! The tray of tiles, with the finished picture beside it.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::scene::{Element, Flag, Lattice, ORNAMENT, Point, Rect, Scene, Shape, Tone};
use puzzlewright_kit::template::View;
use puzzlewright_solver::Square;
use puzzlewright_solver::sliding::{BLOCKED, GAP, Move, Position};

use super::Sliding;

const TRAY: Lattice = Lattice::new(Point::new(0, 0), 80, 80);

pub fn tile_id(tile: u8) -> String {
    format!("tile{tile}")
}

impl View for Sliding {
    type Board = ();

    fn board(&self, _: &Self::State) {}

    fn scene(&self, position: &Position) -> Scene {
        let goal = Phrase::new(
            "sliding.goal",
            "Slide tiles into the gap until they match the small picture.",
        );
        let mut scene = Scene::new(Phrase::new("sliding.title", "Sliding tiles"), goal);
        let (width, solved) = (self.0.width(), self.0.solved());
        let tray = TRAY.block(Square::default(), width, self.0.height());
        let label = Phrase::new("sliding.tray", "a tray {width} wide and {height} high");
        let label = label.with("width", width).with("height", self.0.height());
        scene.add(Element::new("tray", "tray", tray, Shape::Card, label).tone(Tone::Muted));

        let gap = position.gap();
        let label =
            Phrase::new("sliding.gap", "the gap, at {place}").with("place", Square::at(gap, width));
        scene.add(Element::new("gap", "gap", self.area(gap), Shape::None, label));
        for (cell, tile) in self.tiles(position) {
            let (square, is_home) = (Square::at(cell, width), solved.cells()[cell] == tile);
            let home = solved.cells().iter().position(|&it| it == tile).unwrap_or(cell);
            let label = match is_home {
                true => Phrase::new("sliding.tile.home", "tile {tile}, at {place}, its home"),
                false => {
                    Phrase::new("sliding.tile", "tile {tile}, at {place}, whose home is {home}")
                        .with("home", Square::at(home, width))
                }
            };
            let label = label.with("tile", tile).with("place", square);
            let is_movable = self.0.neighbours(gap).any(|beside| beside == cell);
            let element = Element::new(tile_id(tile), "tile", self.area(cell), Shape::Tile, label)
                .glyph(tile)
                .tone(if is_home { Tone::Green } else { Tone::Wood })
                .flag(Flag::Done, is_home);
            scene.add(element.offer_all(is_movable.then_some(Move::Slide(tile))));
        }
        for cell in (0..solved.cells().len()).filter(|&cell| solved.cells()[cell] == BLOCKED) {
            let square = Square::at(cell, width);
            let label =
                Phrase::new("sliding.block", "a fixed block, at {place}").with("place", square);
            scene.add(
                Element::new(square, "block", self.area(cell).inset(3), Shape::Block, label)
                    .tone(Tone::Ink),
            );
        }
        if let Some((ring, crank)) = self.0.turntable().zip(self.0.crank()) {
            let label = Phrase::new("sliding.turntable", "a turntable under {places}");
            let label = label.with_list("places", ring.map(|cell| Square::at(cell, width)));
            let corner = Square::at(ring[0], width);
            let area = TRAY.block(corner, 2, 2);
            let table =
                Element::new("turntable", "turntable", area, Shape::Frame, label).tone(Tone::Blue);
            scene.add(table);
            let hub =
                Element::new("hub", "hub", Rect::around(area.centre(), 10), Shape::Disc, ORNAMENT);
            scene.add(hub.tone(Tone::Blue));

            let label = Phrase::new("sliding.crank", "the crank, under {place}")
                .with("place", Square::at(crank, width));
            let corner = Point::new(self.area(crank).x + 18, self.area(crank).y + 22);
            let handle =
                Element::new("crank", "crank", Rect::around(corner, 11), Shape::Disc, label);
            scene.add(
                handle.glyph('↻').tone(Tone::Blue).offer_all((crank == gap).then_some(Move::Turn)),
            );
            scene.notes.push(Phrase::new("sliding.turn-rule", "While the gap is on the crank ↻, one move turns the four framed tiles a step clockwise."));
        }

        let picture = Lattice::new(Point::new(tray.right() + 40, 0), 40, 40);
        for (cell, tile) in self.tiles(&solved.start()) {
            let square = Square::at(cell, width);
            let home = Element::new(
                format_args!("home{tile}"),
                "home",
                picture.area(square),
                Shape::Cell,
                ORNAMENT,
            );
            scene.add(home.glyph(tile).tone(Tone::Muted));
        }
        scene
    }
}

impl Sliding {
    pub(super) const fn area(&self, cell: usize) -> Rect {
        TRAY.area(Square::at(cell, self.0.width()))
    }

    /// Each tile's cell and number.
    pub(super) fn tiles(&self, position: &Position) -> impl Iterator<Item = (usize, u8)> {
        let cells = position.cells().iter().copied().enumerate();
        cells.filter(|(_, tile)| ![GAP, BLOCKED].contains(tile))
    }
}
