//! The tiles, with water in every pipe that is joined to the source.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{FillIn, Sheet, Show, grid_cell};
use puzzlewright_kit::scene::{
    CELL, Element, Flag, Gesture, Lattice, Point, Rect, Scene, Shape, Tone,
};
use puzzlewright_solver::pipes::{Network, turns};
use puzzlewright_solver::{Direction, Square};
use schemars::JsonSchema;
use serde::Serialize;

use super::{Pipes, openings};

pub fn compass(way: Direction) -> Phrase {
    match way {
        Direction::Up => Phrase::new("pipes.north", "north"),
        Direction::Right => Phrase::new("pipes.east", "east"),
        Direction::Down => Phrase::new("pipes.south", "south"),
        Direction::Left => Phrase::new("pipes.west", "west"),
    }
}

/// The network. Openings, barriers and entries add up right 1, up 2, left 4 and down 8.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Data {
    /// The cells in a row.
    pub width: u8,
    /// The cells in a column.
    pub height: u8,
    /// Whether a pipe that leaves one edge comes in at the opposite one.
    pub wraps: bool,
    /// The cell that the water comes from.
    pub source: usize,
    /// By cell: the ways that it opens now, as a sum of right 1, up 2, left 4 and down 8.
    pub openings: Vec<u8>,
    /// By cell: the walls to its right and below it, in the same numbers.
    pub barriers: Vec<u8>,
    /// By cell: whether water reaches it.
    pub watered: Vec<bool>,
}

impl Show for Pipes {
    type Data = Data;

    fn data(&self, sheet: Sheet<Self>) -> Data {
        let Network { width, height, wraps, ref tiles } = self.0;
        let openings = sheet.values().unwrap_or_default();
        let barriers = tiles.iter().map(|tile| tile.barriers).collect();
        let (source, watered) = (self.source(), self.watered(&openings));
        Data { width, height, wraps, source, openings, barriers, watered }
    }

    fn round(&self, tile: usize) -> Vec<Option<u8>> {
        let [first, turned @ ..] = turns(self.0.tiles[tile].shape);
        // Backward, they go clockwise.
        let turned = turned.into_iter().rev().take_while(|&shape| shape != first);
        [None].into_iter().chain(turned.map(Some)).collect()
    }

    fn scene(&self, sheet: Sheet<Self>) -> Scene {
        let goal = Phrase::new(
            "pipes.goal",
            "Press tiles to turn them, until the spring waters every flower with no leak and no loop.",
        );
        let mut scene = Scene::new(Phrase::new("pipes.title", "Pipes"), goal);
        scene.gesture = Gesture::Cycle;
        let (network, shapes) = (&self.0, sheet.values().unwrap_or_default());
        let watered = self.watered(&shapes);
        let (ruled, grid) = (Lattice::RULED.origin, self.lattice().origin);
        scene.add_rulers(Lattice::new(Point::new(grid.x, ruled.y), CELL, CELL), network.width, 0);
        scene.add_rulers(Lattice::new(Point::new(ruled.x, grid.y), CELL, CELL), 0, network.height);
        if network.wraps {
            (0..self.slots())
                .for_each(|it| self.add_copies(&mut scene, it, shapes[it], watered[it]));
        }
        for (tile, &shape) in shapes.iter().enumerate() {
            let what = match watered[tile] {
                true => Phrase::new("pipes.wet", "full, and open to the {sides}"),
                false => Phrase::new("pipes.dry", "open to the {sides}"),
            };
            let what = what.with_list("sides", openings(shape).map(compass));
            let element =
                sheet.element(tile, "tile", self.area(tile), Shape::Cell, grid_cell(what));
            // A tile that has been turned stands out from those that are still to be looked at.
            let dry = sheet.entry(tile).map_or(Tone::Paper, |_| Tone::Wood);
            let tone = if watered[tile] { Tone::Sky } else { dry };
            scene.add(element.tone(tone).flag(Flag::Done, watered[tile]));
        }
        (0..self.slots())
            .for_each(|tile| self.add_pipe(&mut scene, tile, shapes[tile], watered[tile]));
        for (tile, it) in network.tiles.iter().enumerate() {
            openings(it.barriers).for_each(|way| self.add_barrier(&mut scene, tile, way));
        }
        if network.wraps {
            scene.notes.push(Phrase::new(
                "pipes.wraps",
                "The grid wraps round. The grey border repeats the tiles of the opposite edge.",
            ));
        } else {
            let label = Phrase::new("pipes.edge", "the wall round the grid");
            let edge = Element::new("edge", "barrier", self.grid(), Shape::Frame, label);
            scene.add(edge.tone(Tone::Wood));
        }
        if network.tiles.iter().any(|tile| tile.barriers != 0) {
            scene.notes.push(Phrase::new(
                "pipes.walls",
                "A red bar is a wall, which no pipe may point at.",
            ));
        }
        scene.notes.extend((network.width <= 4).then_some(Phrase::new(
            "pipes.example",
            "For example, a bend in a corner can lie only one way, since no pipe may point at a wall.",
        )));
        scene
    }
}

impl Pipes {
    /// A grid that wraps leaves room for a border.
    fn lattice(&self) -> Lattice {
        let border = CELL * i32::from(self.0.wraps);
        Lattice::new(Lattice::RULED.origin.offset(border, border), CELL, CELL)
    }

    fn grid(&self) -> Rect {
        self.lattice().whole(self.0.width, self.0.height)
    }

    fn area(&self, tile: usize) -> Rect {
        self.lattice().area(Square::at(tile, self.0.width))
    }

    /// Where a point lies in the next copy of a grid that wraps.
    fn wrapped(&self, point: Point, way: Direction) -> Point {
        let Rect { width, height, .. } = self.grid();
        point.toward(way, if way.offset().0 == 0 { height } else { width })
    }

    /// The wall to the right of a tile, or below it.
    fn add_barrier(&self, scene: &mut Scene, tile: usize, way: Direction) {
        let [_, top_right, end, bottom_left] = self.area(tile).corners();
        let ends = [if way == Direction::Right { top_right } else { bottom_left }, end];
        let id = format!("wall{tile}-{}", way as u8);
        // A wall on the edge of a grid that wraps stands on the opposite edge too.
        let copy = ends.map(|end| self.wrapped(end, way.opposite()));
        if self.0.wraps && self.grid().has(copy[0]) {
            scene.stroke(format_args!("{id}-copy"), "copy", copy, 5, Tone::Red);
        }
        let label = Phrase::new("pipes.barrier", "a wall to the {side} of {tile}");
        let label = label.with("side", compass(way)).with("tile", self.name(tile));
        scene.add(Element::line(id, "barrier", ends.into(), 5, label).tone(Tone::Red));
    }

    /// Shows a tile of the edge again, beyond the opposite edge.
    fn add_copies(&self, scene: &mut Scene, tile: usize, shape: u8, is_wet: bool) {
        let tone = if is_wet { Tone::Blue } else { Tone::Metal };
        for way in Direction::ALL {
            let centre = self.wrapped(self.area(tile).centre(), way);
            let (id, copy) = (format!("copy{tile}-{}", way as u8), Rect::around(centre, CELL / 2));
            if self.grid().inset(-CELL).contains(copy) {
                scene.paint(&id, "copy", copy, Shape::Cell, Tone::Muted);
                scene.stroke(format_args!("{id}-pipe"), "copy", path(centre, shape), 3, tone);
                if shape.is_power_of_two() {
                    scene.disc(format_args!("{id}-end"), "copy", centre, 5, tone);
                }
            }
        }
    }

    fn add_pipe(&self, scene: &mut Scene, tile: usize, shape: u8, is_wet: bool) {
        let centre = self.area(tile).centre();
        let (tone, thickness) = if is_wet { (Tone::Blue, 9) } else { (Tone::Metal, 6) };
        scene.stroke(format_args!("pipe{tile}"), "pipe", path(centre, shape), thickness, tone);
        if tile == self.source() {
            let label =
                Phrase::new("pipes.source", "the spring, at {tile}").with("tile", self.name(tile));
            let source = Element::disc("source", "source", centre, 15, label);
            scene.add(source.tone(Tone::Blue).glyph('≈'));
        } else if shape.is_power_of_two() {
            // A dry flower is small and pale.
            let bloom = [Tone::Red, Tone::Violet, Tone::Gold][tile * 7 / 3 % 3];
            let (colour, spread, size) = if is_wet { (bloom, 9, 6) } else { (Tone::Paper, 7, 5) };
            for petal in 0..5 {
                let at = centre.polar(spread, f64::from(petal) / 5.0);
                scene.disc(format_args!("petal{tile}-{petal}"), "petal", at, size, colour);
            }
            let (radius, tone) = if is_wet { (5, Tone::Gold) } else { (4, Tone::Green) };
            scene.disc(format_args!("end{tile}"), "end", centre, radius, tone);
        }
    }
}

/// From the middle of a tile out to each of its openings, and back.
fn path(centre: Point, shape: u8) -> impl Iterator<Item = Point> {
    openings(shape).flat_map(move |way| [centre, centre.toward(way, CELL / 2)]).chain([centre])
}
