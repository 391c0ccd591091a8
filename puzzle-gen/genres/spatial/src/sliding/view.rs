//! The tray of tiles, with the finished picture beside it.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::scene::{
    Arrows, Element, Flag, Gesture, Lattice, ORNAMENT, Point, Rect, Scene, Shape, Tone,
};
use puzzlewright_kit::template::View;
use puzzlewright_solver::Square;
use puzzlewright_solver::sliding::{BLOCKED, Position};
use schemars::JsonSchema;
use serde::Serialize;

use super::{Action, Sliding};

pub const TRAY: Lattice = Lattice::new(Point::new(0, 0), 80, 80);

/// A tray in play.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Board {
    /// The squares in a row.
    pub width: u8,
    /// The squares in a column.
    pub height: u8,
    /// The tiles, by their numbers.
    pub tiles: Vec<Tile>,
    /// The empty square.
    pub gap: Square,
    /// The squares that nothing can enter.
    pub blocked: Vec<Square>,
    /// The turntable's squares, clockwise from the top left.
    pub turntable: Option<[Square; 4]>,
    /// Where the gap must be to work the turntable.
    pub crank: Option<Square>,
}

/// One tile.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Tile {
    /// Its number, from 1.
    pub number: u8,
    /// Where it is.
    pub at: Square,
    /// Where it belongs.
    pub home: Square,
}

pub fn tile_id(tile: u8) -> String {
    format!("tile{tile}")
}

impl Sliding {
    /// The tiles in a position, by their numbers.
    pub fn tiles(&self, position: &Position) -> Vec<Tile> {
        let (solved, width) = (self.0.solved(), self.0.width());
        let find =
            |cells: &[u8], tile| Some(Square::at(cells.iter().position(|&it| it == tile)?, width));
        let tile = |number| {
            Some(Tile {
                number,
                at: find(position.cells(), number)?,
                home: find(solved.cells(), number)?,
            })
        };
        (1..BLOCKED).map_while(tile).collect()
    }
}

impl View for Sliding {
    type Board = Board;

    fn board(&self, position: &Position) -> Board {
        let (width, height) = (self.0.width(), self.0.height());
        let square = |cell| Square::at(cell, width);
        let is_blocked = |at: &Square| self.0.cells()[at.index(width)] == BLOCKED;
        let (tiles, gap) = (self.tiles(position), square(position.gap()));
        let blocked = Square::all(width, height).filter(is_blocked).collect();
        let turntable = self.0.turntable().map(|cells| cells.map(square));
        Board { width, height, tiles, gap, blocked, turntable, crank: self.0.crank().map(square) }
    }

    fn scene(&self, position: &Position) -> Scene {
        let Board { width, height, mut tiles, gap, blocked, turntable, crank } =
            self.board(position);
        let goal = Phrase::new(
            "sliding.goal",
            "Slide tiles into the gap until they match the small picture.",
        );
        let mut scene = Scene::new(Phrase::new("sliding.title", "Sliding tiles"), goal);
        scene.notes.extend((width <= 3).then_some(Phrase::new(
            "sliding.example",
            "Each slide is a move. For example, if 5 is just under its place and the gap is there, press 5.",
        )));
        let tray = TRAY.block(Square::default(), width, height);
        let label = Phrase::new("sliding.tray", "a tray {width} wide and {height} high");
        let label = label.with("width", width).with("height", height);
        scene.add(Element::new("tray", "tray", tray, Shape::Card, label).tone(Tone::Muted));
        let label = Phrase::new("sliding.gap", "the gap, at {place}");
        scene.add(TRAY.element("gap", "gap", gap, Shape::None, label));

        let picture = Lattice::new(Point::new(tray.right() + 40, 0), 40, 40);
        let homes = tiles.clone().into_iter().map(|Tile { number, home, .. }| {
            let (id, area) = (format!("home{number}"), picture.area(home));
            Element::new(id, "home", area, Shape::Cell, ORNAMENT).glyph(number).tone(Tone::Muted)
        });
        tiles.sort_by_key(|tile| tile.at);
        scene.gesture = Gesture::Move { arrows: Box::new(arrows(&tiles, gap)), walks: false };
        scene.extend(tiles.into_iter().map(|tile| draw_tile(tile, gap)));
        for place in blocked {
            let label = Phrase::new("sliding.block", "a fixed block, at {place}");
            scene.add(
                TRAY.element(place, "block", place, Shape::Block, label).inset(3).tone(Tone::Ink),
            );
        }
        if let Some((ring, crank)) = turntable.zip(crank) {
            let label = Phrase::new("sliding.turntable", "a turntable under {places}");
            let (area, label) = (TRAY.block(ring[0], 2, 2), label.with_list("places", ring));
            let table = Element::new("turntable", "turntable", area, Shape::Frame, label);
            let hub = Element::new("hub", "hub", area.inset(70), Shape::Disc, ORNAMENT);
            let label =
                Phrase::new("sliding.crank", "the crank, under {place}").with("place", crank);
            let area = Rect::new(TRAY.area(crank).x + 7, TRAY.area(crank).y + 11, 22, 22);
            let handle = Element::new("crank", "crank", area, Shape::Disc, label).glyph('↻');
            let handle = handle.offer_all((crank == gap).then_some(Action::Turn));
            scene.extend([table, hub, handle].map(|part| part.tone(Tone::Blue)));
            scene.notes.push(Phrase::new("sliding.turn-rule", "While the gap is on the crank ↻, one move turns the four framed tiles a step clockwise."));
        }
        scene.extend(homes);
        scene
    }
}

/// Each arrow slides the tile that would go its way.
fn arrows(tiles: &[Tile], gap: Square) -> Arrows {
    let from = |rows: i16, columns: i16| {
        let place = (i16::from(gap.row) + rows, i16::from(gap.column) + columns);
        let tile = tiles.iter().find(|it| (it.at.row.into(), it.at.column.into()) == place)?;
        Some(Action::Slide(tile.number).to_string())
    };
    Arrows { up: from(1, 0), down: from(-1, 0), left: from(0, 1), right: from(0, -1) }
}

fn draw_tile(Tile { number, at, home }: Tile, gap: Square) -> Element {
    let label = match at == home {
        true => Phrase::new("sliding.tile.home", "tile {tile}, at {place}, its home"),
        false => Phrase::new("sliding.tile", "tile {tile}, at {place}, whose home is {home}")
            .with("home", home),
    };
    let can_slide = at.row.abs_diff(gap.row) + at.column.abs_diff(gap.column) == 1;
    TRAY.element(tile_id(number), "tile", at, Shape::Tile, label.with("tile", number))
        .glyph(number)
        .tone(if at == home { Tone::Green } else { Tone::Wood })
        .flag(Flag::Done, at == home)
        .offer_all(can_slide.then_some(Action::Slide(number)))
}
