//! The sign on the wall, and under each part of it a fragment in oblique projection.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{Sheet, Show};
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::scene::{
    Element, Flag, Icon, Lattice, ORNAMENT, Point, Rect, Scene, Shape, Tone,
};
use puzzlewright_solver::Square;
use schemars::JsonSchema;
use serde::Serialize;

use super::rules::{Action, SHADOWS};
use super::solid::{Cube, Lamp, Shadow, Solid, WALL_ROWS};
use super::{Fragment, Perspective};

const BAY: i32 = 150;
const MARGIN: i32 = 70;
const SQUARE: i32 = 40;
const EDGE: i32 = 30;
/// How far up and to the right each step away from the viewer is drawn.
const RECEDE: i32 = 12;
const BOX: i32 = 3 * (EDGE + RECEDE);

pub fn fragment_id(fragment: usize) -> String {
    format!("fragment{}", letter(fragment))
}

/// The stage. The slots are the fragments and then the lamp, whose entries mean nothing alone.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Data {
    /// The fragments as they stand now.
    pub fragments: Vec<Posed>,
    /// The hook that the lamp is on.
    pub lamp: Lamp,
    /// Whether fragments can be tipped and rolled, as well as turned.
    pub can_tumble: bool,
    /// Whether the lamp can leave its middle hook.
    pub can_move_lamp: bool,
    /// Whether the shadows show.
    pub is_lit: bool,
}

/// One fragment, and its part of the sign.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Posed {
    /// Its cubes in a box of three a side: to the right, up, and toward the viewer.
    pub cubes: Vec<Cube>,
    /// The column and row of each square to shade. Rows run up, and the box is before 3 to 5.
    pub on_wall: Vec<[u8; 2]>,
    /// Those to shade from overhead, if that is asked for. Rows run toward the viewer.
    pub on_floor: Option<Vec<[u8; 2]>>,
}

impl Show for Perspective {
    type Data = Data;

    fn data(&self, sheet: Sheet<Self>) -> Data {
        let (solids, lamp) = self.stage(&sheet.values().unwrap_or_default());
        let posed = |(fragment, solid): (&Fragment, Solid)| Posed {
            cubes: solid.cubes().collect(),
            on_wall: fragment.on_wall.squares().collect(),
            on_floor: fragment.on_floor.map(|sign| sign.squares().collect()),
        };
        let Self { can_tumble, can_move_lamp, is_always_lit, .. } = *self;
        let is_lit = is_always_lit || sheet.has_found(SHADOWS);
        let fragments = self.fragments.iter().zip(solids).map(posed).collect();
        Data { fragments, lamp, can_tumble, can_move_lamp, is_lit }
    }

    fn scene(&self, sheet: Sheet<Self>) -> Scene {
        let goal = Phrase::new(
            "perspective.goal",
            "Turn each fragment until its shadow covers exactly the gold squares, and light the lamp.",
        );
        let mut scene = Scene::new(Phrase::new("perspective.title", "Shadow sign"), goal);
        scene.notes.push(Phrase::new("perspective.law", "The lamp shines from your side onto the wall behind the boxes, which is drawn above them."));
        scene.notes.push(match self.can_tumble {
            true => Phrase::new("perspective.twists", "→ turns the front to the right, ↓ tips the top toward you, and ↻ rolls it clockwise."),
            false => Phrase::new("perspective.turn-only", "→ turns the front to the right."),
        });
        let (solids, lamp) = self.stage(&sheet.values().unwrap_or_default());
        for (index, fragment) in self.fragments.iter().enumerate() {
            let (solid, left) = (solids[index], MARGIN + BAY * index as i32);
            let is_lit = sheet.has_found(SHADOWS) || self.is_always_lit;
            let rows: Vec<u8> =
                if self.can_move_lamp { (0..WALL_ROWS).rev().collect() } else { vec![5, 4, 3] };
            let wall = Panel {
                role: "wall",
                kind: Phrase::new("perspective.panel.wall", "wall"),
                index,
                corner: Point::new(left, 0),
                rows: &rows,
            };
            let top =
                wall.draw(&mut scene, fragment.on_wall, is_lit.then(|| solid.on_wall(lamp))) + 14;
            draw_solid(&mut scene, index, solid, Point::new(left, top + BOX));
            self.draw_handles(&mut scene, index, Point::new(left, top + BOX + 10));
            if let Some(sign) = fragment.on_floor {
                let floor = Panel {
                    role: "floor",
                    kind: Phrase::new("perspective.panel.floor", "floor"),
                    index,
                    corner: Point::new(left, top + BOX + 60),
                    rows: &[0, 1, 2],
                };
                floor.draw(&mut scene, sign, is_lit.then(|| solid.on_floor()));
            }
        }
        self.draw_lamp(&mut scene, lamp);
        if self.fragments.iter().any(|fragment| fragment.on_floor.is_some()) {
            scene.notes.push(Phrase::new("perspective.overhead", "A second lamp shines straight down. The floor is drawn below, with its near edge at the bottom."));
        }
        scene
    }
}

impl Perspective {
    fn draw_handles(&self, scene: &mut Scene, index: usize, corner: Point) {
        for (slot, &twist) in (0..).zip(self.twists()) {
            let action = Action::Twist(twist, index.into());
            let area = Rect::new(corner.x + 34 * slot, corner.y, 34, 36);
            let label = Phrase::new("perspective.handle", "a handle to {twist} {name}")
                .with("twist", twist.name())
                .with("name", letter(index));
            let id = format_args!("{}{}", twist.word(), letter(index));
            let handle = Element::new(id, "handle", area, Shape::Tile, label);
            scene.add(handle.ornament().glyph(['→', '↓', '↻'][twist as usize]).offer(action));
        }
    }

    fn draw_lamp(&self, scene: &mut Scene, lamp: Lamp) {
        const LAMP: Icon = Icon {
            name: "lamp",
            path: "M12 8a4 4 0 1 0 0 8a4 4 0 1 0 0-8M12 2v3M12 19v3M2 12h3M19 12h3M5 5l2 2M17 17l2 2M19 5l-2 2M7 17l-2 2",
        };
        let spacing = 3 * SQUARE;
        for (slot, &hook) in (0..).zip(self.hooks()) {
            let area = Rect::around(Point::new(24, spacing / 2 + spacing * slot), 20);
            let element = |label: Phrase| {
                Element::new(
                    format_args!("lamp-{hook}"),
                    "lamp",
                    area,
                    Shape::Disc,
                    label.with("hook", hook.name()),
                )
            };
            scene.add(match hook == lamp {
                true => element(Phrase::new("perspective.lamp", "the lamp, on the {hook} hook"))
                    .icon(LAMP)
                    .tone(Tone::Gold),
                false => element(Phrase::new("perspective.empty-hook", "the {hook} hook"))
                    .glyph('○')
                    .tone(Tone::Muted)
                    .offer(Action::Lamp(hook)),
            });
        }
        scene.notes.extend(self.can_move_lamp.then_some(Phrase::new(
            "perspective.slant-law",
            "The boxes stand against the wall's middle three rows. From the high hook, a cube shades two squares: from its own row downward if it is at the back, and one lower for each step nearer. The low hook does the same upward.",
        )));
    }
}

/// A stretch of wall or floor, three squares wide.
struct Panel<'a> {
    role: &'static str,
    kind: Phrase,
    index: usize,
    corner: Point,
    /// The shadow's rows, from the top of the picture.
    rows: &'a [u8],
}

impl Panel<'_> {
    /// Draws the sign and any shadow on it, and returns the bottom edge.
    fn draw(&self, scene: &mut Scene, sign: Shadow, cast: Option<Shadow>) -> i32 {
        let (grid, name) = (Lattice::new(self.corner, SQUARE, SQUARE), letter(self.index));
        let rows = self.rows.len() as u8;
        let covered = |shadow: Shadow| {
            Square::all(3, rows).filter(move |at| {
                shadow.squares().any(|it| it == [at.column, self.rows[usize::from(at.row)]])
            })
        };
        let label = match cast {
            Some(cast) => Phrase::new(
                "perspective.shaded",
                "{panel} {name}, of {rows} rows: gold at {gold}; shadow at {shadow}",
            )
            .with_list("shadow", covered(cast)),
            None => {
                Phrase::new("perspective.unlit", "{panel} {name}, of {rows} rows: gold at {gold}")
            }
        };
        let label = label
            .with("panel", self.kind.clone())
            .with("name", name)
            .with("rows", rows)
            .with_list("gold", covered(sign));
        let area = grid.block(Square::default(), 3, rows);
        let panel_id = format_args!("{}{name}", self.role);
        scene.add(Element::new(panel_id, "panel", area, Shape::None, label));

        for place in Square::all(3, rows) {
            let id = format!("{}{name}-{place}", self.role);
            let square = Element::new(&id, self.role, grid.area(place), Shape::Cell, ORNAMENT);
            scene.add(match self.rows[usize::from(place.row)] / 3 {
                _ if covered(sign).any(|gold| gold == place) => square.glyph('◇').tone(Tone::Gold),
                1 => square,
                _ => square.tone(Tone::Muted),
            });
        }
        for place in cast.into_iter().flat_map(covered) {
            let (id, area) =
                (format_args!("{}{name}-{place}-shadow", self.role), grid.area(place).inset(7));
            let shadow = Element::new(id, "shadow", area, Shape::Block, ORNAMENT);
            scene.add(shadow.tone(Tone::Ink).flag(Flag::Faint, true));
        }
        area.bottom()
    }
}

/// Draws a box with its near bottom left at `origin`, and its cubes from back to front.
fn draw_solid(scene: &mut Scene, index: usize, solid: Solid, origin: Point) {
    let project = |[x, y, z]: Cube| {
        let away = RECEDE * (3 - i32::from(z));
        Point::new(origin.x + EDGE * i32::from(x) + away, origin.y - EDGE * i32::from(y) - away)
    };
    let name = letter(index);
    let places = solid.cubes().map(|[x, y, z]| format!("({} {} {})", x + 1, y + 1, z + 1));
    let label = Phrase::new(
        "perspective.fragment",
        "fragment {name}, with cubes at {places}, counted right, up and forward",
    )
    .with("name", name)
    .with_list("places", places);
    let fragment_area = Rect::new(origin.x, origin.y - BOX, BOX, BOX);
    scene.add(Element::new(fragment_id(index), "fragment", fragment_area, Shape::None, label));

    let area = Rect::new(origin.x + BOX - 22, origin.y + 14, 24, 26);
    scene.add(Element::new(name, "name", area, Shape::None, ORNAMENT).glyph(name));

    // Each face is spanned by two axes from a corner.
    let mut face = |id: String, corner: Cube, [one, other]: [usize; 2], tone| {
        let corners = [[0, 0], [1, 0], [1, 1], [0, 1]].map(|[along, across]| {
            let mut point = corner;
            point[one] += along;
            point[other] += across;
            project(point)
        });
        scene.add(Element::polygon(id, "face", corners.into(), ORNAMENT).tone(tone));
    };
    for Square { row, column } in Square::all(3, 3) {
        face(format!("back{name}{row}{column}"), [column, row, 0], [0, 1], Tone::Paper);
        face(format!("side{name}{row}{column}"), [0, row, column], [2, 1], Tone::Paper);
        face(format!("base{name}{row}{column}"), [column, 0, row], [0, 2], Tone::Muted);
    }
    for [x, y, z] in solid.cubes() {
        face(format!("top{name}{x}{y}{z}"), [x, y + 1, z], [0, 2], Tone::Sky);
        face(format!("right{name}{x}{y}{z}"), [x + 1, y, z], [2, 1], Tone::Metal);
        face(format!("front{name}{x}{y}{z}"), [x, y, z + 1], [0, 1], Tone::Blue);
    }
}
