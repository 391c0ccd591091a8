//! The tray of tiles, each of which carries its piece of the picture.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::scene::{
    Arrows, Element, Flag, Gesture, Lattice, ORNAMENT, Point, Rect, Scene, Shape, Tone,
};
use puzzlewright_kit::template::View;
use puzzlewright_solver::Square;
use puzzlewright_solver::sliding::{BLOCKED, Position};
use schemars::JsonSchema;
use serde::Serialize;

use super::picture::Picture;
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
            "Slide tiles into the gap to mend the picture. Dark numbers are out of reading order.",
        );
        let mut scene = Scene::new(Phrase::new("sliding.title", "Sliding tiles"), goal);
        scene.notes.extend((width <= 4).then_some(Phrase::new(
            "sliding.example",
            "For example, take the gap once round a 2×2 block, and its three tiles trade places. Take it back the way that it came, and the rest go home.",
        )));
        scene.notes.extend(
            (!blocked.is_empty())
                .then_some(Phrase::new("sliding.block-rule", "Nailed pieces never move.")),
        );
        let tray = TRAY.block(Square::default(), width, height);
        let label = Phrase::new("sliding.tray", "a tray {width} wide and {height} high");
        let label = label.with("width", width).with("height", height);
        scene.add(Element::new("tray", "tray", tray, Shape::Card, label).tone(Tone::Muted));
        let label = Phrase::new("sliding.gap", "the gap, at {place}");
        scene.add(TRAY.element("gap", "gap", gap, Shape::None, label));

        let number =
            self.0.cells().iter().enumerate().map(|(cell, &it)| cell * usize::from(it) / 3).sum();
        let picture = Picture::new(number, tray.width, tray.height);
        for &Tile { number, home, .. } in &tiles {
            scene.paint(
                format_args!("home{number}"),
                "home",
                TRAY.area(home),
                Shape::None,
                Tone::Muted,
            );
        }
        tiles.sort_by_key(|tile| tile.at);
        scene.gesture = Gesture::Move { arrows: Box::new(arrows(&tiles, gap)), walks: false };
        tiles.iter().for_each(|&tile| draw_tile(&mut scene, &picture, tile, gap));
        if tiles.iter().all(|tile| tile.at == tile.home) {
            draw_piece(&mut scene, &picture, "gap", gap, gap);
        }
        blocked.into_iter().for_each(|place| draw_block(&mut scene, &picture, place));
        if let Some((ring, crank)) = turntable.zip(crank) {
            draw_turntable(&mut scene, ring, crank, crank == gap);
        }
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

fn draw_tile(scene: &mut Scene, picture: &Picture, Tile { number, at, home }: Tile, gap: Square) {
    let label = match at == home {
        true => Phrase::new("sliding.tile.home", "tile {tile}, at {place}, its home"),
        false => Phrase::new("sliding.tile", "tile {tile}, at {place}, whose home is {home}")
            .with("home", home),
    };
    let can_slide = at.row.abs_diff(gap.row) + at.column.abs_diff(gap.column) == 1;
    let (id, tone) = (tile_id(number), if at == home { Tone::Green } else { Tone::Wood });
    let tile = TRAY.element(&id, "tile", at, Shape::Tile, label.with("tile", number)).glyph(number);
    let tile = tile.tone(tone).flag(Flag::Done, at == home);
    scene.add(tile.offer_all(can_slide.then_some(Action::Slide(number))));
    draw_piece(scene, picture, &id, home, at);
    let corner = Rect::new(TRAY.area(at).x + 3, TRAY.area(at).y + 3, 22, 22);
    let badge = Element::new(format_args!("{id}-number"), "badge", corner, Shape::Disc, ORNAMENT);
    scene
        .add(badge.glyph(number).tone(if at == home { Tone::Paper } else { Tone::Ink }).owner(&id));
}

fn draw_block(scene: &mut Scene, picture: &Picture, place: Square) {
    let label = Phrase::new("sliding.block", "a fixed block, at {place}");
    scene.add(TRAY.element(place, "block", place, Shape::Block, label).tone(Tone::Ink));
    draw_piece(scene, picture, &place.to_string(), place, place);
    for corner in 0..4 {
        let head =
            Rect::around(TRAY.area(place).centre().polar(42, 0.125 + 0.25 * f64::from(corner)), 5);
        scene.paint(format_args!("{place}-nail{corner}"), "nail", head, Shape::Disc, Tone::Ink);
    }
}

/// A wheel over the tiles that it turns, with a rod to its crank.
fn draw_turntable(scene: &mut Scene, ring: [Square; 4], crank: Square, can_turn: bool) {
    let (hub, handle) = (TRAY.block(ring[0], 2, 2).centre(), TRAY.area(crank).centre());
    let label = Phrase::new("sliding.turntable", "a turntable under {places}");
    let (area, label) = (Rect::around(hub, 46), label.with_list("places", ring));
    let wheel = Element::new("turntable", "turntable", area, Shape::Ring { thickness: 4 }, label);
    scene.add(wheel.tone(Tone::Ink));
    for quarter in 0..4 {
        let corners = [(36, -0.03), (52, -0.03), (44, 0.03)];
        let corners = corners.map(|(out, on)| hub.polar(out, 0.25 * f64::from(quarter) + on));
        let arrow =
            Element::polygon(format_args!("arrow{quarter}"), "arrow", corners.into(), ORNAMENT);
        scene.add(arrow.tone(Tone::Ink));
    }
    let (side, grip) = ((handle.x - hub.x).signum(), Point::new(handle.x, handle.y + 20));
    scene.stroke("rod", "rod", [Point::new(hub.x + 40 * side, grip.y), grip], 4, Tone::Ink);
    let label = Phrase::new("sliding.crank", "the crank, under {place}").with("place", crank);
    let button =
        Element::new("crank", "crank", Rect::around(grip, 17), Shape::Disc, label).glyph('↻');
    let button = button.tone(if can_turn { Tone::Gold } else { Tone::Ink });
    scene.add(button.offer_all(can_turn.then_some(Action::Turn)));
    scene.notes.push(Phrase::new(
        "sliding.turn-rule",
        "While the gap is on the crank ↻, press it to move the turntable's four tiles a step clockwise.",
    ));
}

/// Paints the piece of the picture that belongs at `home` on the element `id`, which is `at` a square.
fn draw_piece(scene: &mut Scene, picture: &Picture, id: &str, home: Square, at: Square) {
    let [window, shown] = [home, at].map(|it| TRAY.area(it).inset(1));
    for (nth, (tone, corners)) in picture.piece(window, shown).enumerate() {
        let patch = Element::polygon(format_args!("{id}-patch{nth}"), "paint", corners, ORNAMENT);
        scene.add(patch.tone(tone).owner(id));
    }
}
