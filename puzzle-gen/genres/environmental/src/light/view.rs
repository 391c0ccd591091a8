//! The room, bright wherever a lamp shines.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{Sheet, Show, grid_cell};
use puzzlewright_kit::scene::{Flag, Gesture, Icon, Lattice, Scene, Shape, Tone};
use puzzlewright_solver::Square;
use puzzlewright_solver::light::{Cell, LAMP, Room};
use schemars::JsonSchema;
use serde::Serialize;

use super::Light;

const BULB: Icon = Icon {
    name: "lamp",
    path: "M9.5 18c0-3-3-4-3-7.5a5.5 5.5 0 0 1 11 0c0 3.5-3 4.5-3 7.5zM10 21h4M12 0v2M3 3l2 2M21 3l-2 2M1 11h2.5M23 11h-2.5",
};

/// The room. An entry is 1 for a lamp and 0 for a dot.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Data {
    /// The cells in a row.
    pub width: u8,
    /// The cells in a column.
    pub height: u8,
    /// By cell: whether it is a wall.
    pub walls: Vec<bool>,
    /// By cell: the number on it.
    pub numbers: Vec<Option<u8>>,
    /// By cell: whether a lamp in another shines on it.
    pub lit: Vec<bool>,
}

impl Show for Light {
    type Data = Data;

    fn data(&self, sheet: Sheet<Self>) -> Data {
        let (Room { width, height, cells }, lamps) = (&self.0, sheet.values().unwrap_or_default());
        let number = |cell: &Cell| if let Cell::Numbered(it) = *cell { Some(it) } else { None };
        let is_lit = |at: usize| cells[at] == Cell::Open && self.sees_lamp(at, &lamps);
        Data {
            width: *width,
            height: *height,
            walls: cells.iter().map(|&cell| cell != Cell::Open).collect(),
            numbers: cells.iter().map(number).collect(),
            lit: (0..cells.len()).map(is_lit).collect(),
        }
    }

    fn scene(&self, sheet: Sheet<Self>) -> Scene {
        let goal = Phrase::new(
            "light.goal",
            "Place lamps so that every square is lit, and no lamp shines on another.",
        );
        let mut scene = Scene::new(Phrase::new("light.title", "Light up"), goal);
        scene.gesture = Gesture::Cycle;
        let (room, lamps) = (&self.0, sheet.values().unwrap_or_default());
        scene.add_rulers(Lattice::RULED, room.width, room.height);
        for (cell, &kind) in room.cells.iter().enumerate() {
            let area = Lattice::RULED.area(Square::at(cell, room.width));
            let square =
                |role, shape, what| sheet.element(cell, role, area, shape, grid_cell(what));
            let is_lit = kind == Cell::Open && self.sees_lamp(cell, &lamps);
            scene.add(match (kind, sheet.entry(cell)) {
                (Cell::Wall, _) => {
                    square("wall", Shape::Block, Phrase::new("light.wall", "a wall"))
                        .tone(Tone::Ink)
                }
                (Cell::Numbered(number), _) => {
                    let what = Phrase::new("light.numbered", "a wall numbered {number}");
                    let wall = square("wall", Shape::Block, what.with("number", number));
                    let beside = self.lamps_beside(cell, &lamps);
                    wall.tone(if beside == number && number > 0 { Tone::Green } else { Tone::Ink })
                        .glyph(number)
                        .flag(Flag::Wrong, beside > number)
                        .flag(Flag::Done, beside == number)
                }
                (Cell::Open, Some(LAMP)) => {
                    square("floor", Shape::Cell, Phrase::new("light.lamp", "a lamp"))
                        .icon(BULB)
                        .glyph('☼')
                        .tone(Tone::Gold)
                        .flag(Flag::Wrong, is_lit)
                }
                (Cell::Open, entry) => {
                    let is_barred = !is_lit && self.is_by_full_wall(cell, &lamps);
                    let dot = entry.map(|_| "•").or(is_barred.then_some("·"));
                    let (what, tone, marks) = match is_lit {
                        true => (Phrase::new("light.lit", "lit"), Tone::Gold, "+"),
                        false => (Phrase::new("light.dark", "dark"), Tone::Paper, ""),
                    };
                    let what = match entry {
                        None if is_barred => {
                            Phrase::new("light.barred", "dark, beside a number that is met")
                        }
                        Some(_) => {
                            Phrase::new("light.dotted", "{what}, with a dot").with("what", what)
                        }
                        None => what,
                    };
                    let mut floor =
                        square("floor", Shape::Cell, what).tone(tone).glyph(dot.unwrap_or(""));
                    floor.marks = marks.into();
                    floor
                }
            });
        }
        scene.notes.push(Phrase::new(
            "light.rule",
            "A lamp lights its row and column up to a wall. A number counts the lamps right beside it.",
        ));
        scene.notes.push(match room.width <= 5 {
            true => Phrase::new("light.marks", "A + means lit. A dot means no lamp fits."),
            false => Phrase::new(
                "light.dots",
                "A + means lit. A dot means no lamp fits. Press twice to add your own.",
            ),
        });
        scene.notes.extend((room.width <= 5).then_some(Phrase::new(
            "light.example",
            "For example, a 2 with just two free squares beside it has a lamp in both.",
        )));
        scene
    }
}
