//! The tray and its tiles.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::scene::{
    Arrows, Element, Flag, Gesture, Lattice, Point, Rect, Scene, Shape, Tone,
};
use puzzlewright_kit::template::View;
use puzzlewright_solver::Square;
use puzzlewright_solver::sliding::{BLOCKED, Position};
use schemars::JsonSchema;
use serde::Serialize;

use super::scenery::{MARGIN, draw_land, draw_pond, draw_track, draw_train, train_centre};
use super::{Action, Railway, Sliding, State};

pub const TILE: i32 = 100;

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
    /// The track, and the train where it stands now. Without it, the tiles must be brought home.
    pub railway: Option<Railway>,
}

/// One tile.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Tile {
    /// Its number, from 1.
    pub number: u8,
    /// Where it is.
    pub at: Square,
    /// Where it belongs, if there is no railway.
    pub home: Square,
}

pub fn tile_id(tile: u8) -> String {
    format!("tile{tile}")
}

impl Sliding {
    /// A railway has land all round it, for the station.
    pub(super) const fn grid(&self) -> Lattice {
        let margin = if self.railway.is_some() { MARGIN } else { 0 };
        Lattice::new(Point::new(margin, margin), TILE, TILE)
    }

    /// Whether no tile has two lines, as in the first tiers.
    fn is_plain(&self) -> bool {
        self.railway.iter().flat_map(|it| &it.tracks).all(|it| it.lines().len() < 2)
    }

    /// The tiles in a position, by their numbers.
    pub fn tiles(&self, position: &Position) -> Vec<Tile> {
        let (solved, width) = (self.tray.solved(), self.tray.width());
        let find =
            |cells: &[u8], tile| Some(Square::at(cells.iter().position(|&it| it == tile)?, width));
        let tile = |number| {
            let (at, home) = (find(position.cells(), number)?, find(solved.cells(), number)?);
            Some(Tile { number, at, home })
        };
        (1..BLOCKED).map_while(tile).collect()
    }
}

impl View for Sliding {
    type Board = Board;

    fn board(&self, State { position, train }: &State) -> Board {
        let (width, height) = (self.tray.width(), self.tray.height());
        let square = |cell| Square::at(cell, width);
        let is_blocked = |at: &Square| self.tray.cells()[at.index(width)] == BLOCKED;
        let (tiles, gap) = (self.tiles(position), square(position.gap()));
        let blocked = Square::all(width, height).filter(is_blocked).collect();
        let turntable = self.tray.turntable().map(|cells| cells.map(square));
        let railway = self.railway.clone().zip(*train).map(|(it, train)| Railway { train, ..it });
        let crank = self.tray.crank().map(square);
        Board { width, height, tiles, gap, blocked, turntable, crank, railway }
    }

    fn scene(&self, state: &State) -> Scene {
        let Board { width, height, mut tiles, gap, blocked, turntable, crank, railway } =
            self.board(state);
        let goal =
            Phrase::new("sliding.goal", "Slide tiles into the gap to put their numbers in order.");
        let mut scene = Scene::new(Phrase::new("sliding.title", "Sliding tiles"), goal);
        let grid = self.grid();
        let tray = grid.whole(width, height);
        if let Some(railway) = &railway {
            draw_land(&mut scene, grid, tray, railway.station);
            scene.goal = Phrase::new(
                "sliding.train.goal",
                "Slide the tiles to bring the train to the station.",
            );
            scene.notes.push(Phrase::new(
                "sliding.train.rule",
                "The train rolls on whenever track joins up in front of it, and never backs. The tile under it cannot slide.",
            ));
            scene.notes.extend(self.is_plain().then_some(Phrase::new(
                "sliding.example",
                "For example, let it roll one tile and wait, while you fetch the next.",
            )));
        }
        let label = Phrase::new("sliding.tray", "a tray {width} wide and {height} high");
        let label = label.with("width", width).with("height", height);
        scene.add(Element::new("tray", "tray", tray, Shape::Block, label).tone(Tone::Muted));
        let label = Phrase::new("sliding.gap", "the gap, at {place}");
        scene.add(grid.element("gap", "gap", gap, Shape::None, label));
        for place in blocked {
            let label = Phrase::new("sliding.block", "a fixed block, at {place}");
            let block = grid.element(place, "block", place, Shape::Block, label).tone(Tone::Ink);
            match railway {
                Some(_) => draw_pond(&mut scene, block, place),
                None => scene.add(block),
            }
        }

        tiles.sort_by_key(|tile| tile.at);
        let is_free = |tile: &&Tile| state.train.is_none_or(|train| train.at != tile.at);
        let free: Vec<Tile> = tiles.iter().filter(is_free).copied().collect();
        scene.gesture = Gesture::Move { arrows: Box::new(arrows(&free, gap)), walks: false };
        let train = state.train.and_then(|stop| train_centre(self, &state.position, stop));
        for tile @ &Tile { number, at, .. } in &tiles {
            let is_beside = at.steps_to(gap) == 1;
            let label =
                Phrase::new("sliding.tile.at", "tile {tile}, at {place}").with("tile", number);
            let face = grid
                .element(tile_id(number), "tile", at, Shape::Tile, label)
                .offer_all((is_beside && is_free(&tile)).then_some(Action::Slide(number)));
            match &railway {
                Some(it) => {
                    draw_track(&mut scene, face, number, it.tracks[usize::from(number) - 1], train)
                }
                None => draw_number(&mut scene, grid, face, *tile),
            }
        }
        if let Some((ring, crank)) = turntable.zip(crank) {
            draw_turntable(&mut scene, grid, ring, crank, crank == gap);
        }
        draw_train(&mut scene, self, state);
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

fn draw_number(scene: &mut Scene, grid: Lattice, face: Element, Tile { number, at, home }: Tile) {
    let (label, tone) = match at == home {
        true => (Phrase::new("sliding.tile.home", "{tile}, its home"), Tone::Green),
        false => (
            Phrase::new("sliding.tile", "{tile}, whose home is {home}").with("home", home),
            Tone::Wood,
        ),
    };
    scene.paint(format_args!("home{number}"), "home", grid.area(home), Shape::None, Tone::Muted);
    let face = Element { label: label.with("tile", face.label.clone()), ..face };
    scene.add(face.glyph(number).tone(tone).flag(Flag::Done, at == home));
}

/// A wheel over the tiles that it turns, with a rod to its crank.
fn draw_turntable(
    scene: &mut Scene,
    grid: Lattice,
    ring: [Square; 4],
    crank: Square,
    can_turn: bool,
) {
    let (hub, handle) = (grid.block(ring[0], 2, 2).centre(), grid.area(crank).centre());
    let label = Phrase::new("sliding.turntable", "a turntable under {places}");
    let (area, label) = (Rect::around(hub, 46), label.with_list("places", ring));
    let wheel = Element::new("turntable", "turntable", area, Shape::Ring { thickness: 4 }, label);
    scene.add(wheel.tone(Tone::Ink));
    for quarter in 0..4 {
        let corners = [(36, -0.03), (52, -0.03), (44, 0.03)];
        let corners = corners.map(|(out, on)| hub.polar(out, 0.25 * f64::from(quarter) + on));
        let arrow = Element::fill(format_args!("arrow{quarter}"), "arrow", corners);
        scene.add(arrow.tone(Tone::Ink));
    }
    let (side, grip) = ((handle.x - hub.x).signum(), Point::new(handle.x, handle.y + 31));
    scene.stroke("rod", "rod", [Point::new(hub.x + 40 * side, grip.y), grip], 4, Tone::Ink);
    let label = Phrase::new("sliding.crank", "the crank, under {place}").with("place", crank);
    let button = Element::disc("crank", "crank", grip, 17, label).glyph('↻');
    let button = button.tone(if can_turn { Tone::Gold } else { Tone::Ink });
    scene.add(button.offer_all(can_turn.then_some(Action::Turn)));
    scene.notes.push(Phrase::new(
        "sliding.turn-rule",
        "While the gap is on the crank ↻, press it to move the turntable's four tiles a step clockwise.",
    ));
}
