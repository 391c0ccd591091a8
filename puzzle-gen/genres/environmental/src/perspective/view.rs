//! The sign, the shadows as they fall now, and the fragments in oblique projection.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{Sheet, Show};
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::scene::{Element, Lattice, ORNAMENT, Point, Rect, Scene, Shape, Tone};
use puzzlewright_solver::Square;
use schemars::JsonSchema;
use serde::Serialize;

use super::rules::{Action, SHADOWS};
use super::solid::{Cube, Lamp, Solid, Twist, WALL_ROWS};
use super::{Fragment, Perspective};

const BAY: i32 = 146;
const BAYS_IN_A_ROW: usize = 4;
const WIDTH: i32 = BAY * BAYS_IN_A_ROW as i32;
const HANDLE: i32 = 44;
/// By the number of shadows on a square.
const SHADES: [Tone; 4] = [Tone::Paper, Tone::Sky, Tone::Metal, Tone::Ink];
const TONES: [Tone; 6] = [Tone::Blue, Tone::Red, Tone::Green, Tone::Gold, Tone::Violet, Tone::Wood];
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
    /// By column, and by row from the bottom: how many shadows must fall on a square. The boxes stand
    /// before rows 3 to 5.
    pub sign: Vec<[u8; WALL_ROWS as usize]>,
    /// The hook that the lamp is on.
    pub lamp: Lamp,
    /// Whether fragments can be tipped and rolled, as well as turned.
    pub can_tumble: bool,
    /// Whether the lamp can leave its middle hook.
    pub can_move_lamp: bool,
    /// Whether the shadows show.
    pub is_lit: bool,
}

/// One fragment.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Posed {
    /// Its cubes in a box of three a side: to the right, up, and toward the viewer.
    pub cubes: Vec<Cube>,
    /// The first of the three columns of the sign that it stands before.
    pub column: usize,
    /// The column and row of each square to shade from overhead, if that is asked for.
    pub on_floor: Option<Vec<[u8; 2]>>,
}

impl Show for Perspective {
    type Data = Data;

    fn data(&self, sheet: Sheet<Self>) -> Data {
        let (solids, lamp) = self.stage(&sheet.values().unwrap_or_default());
        let posed = |(index, (fragment, solid)): (usize, (&Fragment, Solid))| Posed {
            cubes: solid.cubes().collect(),
            column: self.first_column(index),
            on_floor: fragment.on_floor.map(|sign| sign.squares().collect()),
        };
        let Self { can_tumble, can_move_lamp, is_always_lit, .. } = *self;
        let is_lit = is_always_lit || sheet.has_found(SHADOWS);
        let fragments = self.fragments.iter().zip(solids).enumerate().map(posed).collect();
        Data { fragments, sign: self.sign.clone(), lamp, can_tumble, can_move_lamp, is_lit }
    }

    fn scene(&self, sheet: Sheet<Self>) -> Scene {
        let goal = Phrase::new(
            "perspective.goal",
            "Turn the blocks until their shadows, cast straight back, match the sign. Then light it.",
        );
        let mut scene = Scene::new(Phrase::new("perspective.title", "Shadow sign"), goal);
        scene.notes.extend(self.rules());
        let (solids, lamp) = self.stage(&sheet.values().unwrap_or_default());
        let is_lit = sheet.has_found(SHADOWS) || self.is_always_lit;
        self.draw_wall(&mut scene, &solids[..if is_lit { solids.len() } else { 0 }], lamp);

        let (mut top, in_a_row) = (0, solids.len().div_ceil(solids.len().div_ceil(BAYS_IN_A_ROW)));
        for (index, (fragment, &solid)) in self.fragments.iter().zip(&solids).enumerate() {
            if index % in_a_row == 0 {
                top = scene.height + 16;
            }
            let left = BAY * (index % in_a_row) as i32;
            draw_solid(&mut scene, index, solid, self.twists(), Point::new(left, top + BOX));
            self.draw_handles(&mut scene, index, Point::new(left, top + BOX + 6));
            if let Some(wanted) = fragment.on_floor {
                let floor = Lattice::new(Point::new(left, top + BOX + HANDLE + 12), 30, 30);
                let label = Phrase::new("perspective.floor", "the floor under {name}: {squares}")
                    .with("name", letter(index));
                draw_panel(
                    &mut scene,
                    &format!("floor{}", letter(index)),
                    label,
                    floor,
                    [3, 3],
                    |at| {
                        let [is_wanted, is_cast] = [wanted, solid.on_floor()]
                            .map(|it| it.squares().any(|it| it == [at.column, at.row]));
                        let marks = [(is_wanted, "◇"), (is_cast && is_lit, "•")].into_iter();
                        (
                            marks.filter(|it| it.0).map(|it| it.1).collect(),
                            if is_wanted { Tone::Gold } else { Tone::Paper },
                        )
                    },
                );
            }
        }
        self.draw_lamp(&mut scene, lamp);
        scene
    }
}

impl Perspective {
    fn rules(&self) -> impl Iterator<Item = Phrase> {
        let rules = [
            (
                self.stride < 3,
                Phrase::new(
                    "perspective.overlap-rule",
                    "Each block shades the three columns above its bar. The numbers count the shadows that must overlap.",
                ),
            ),
            (
                self.can_move_lamp,
                Phrase::new(
                    "perspective.slant-law",
                    "A high lamp throws a nearer cube's shadow further down, and a low one further up.",
                ),
            ),
            (
                self.fragments.iter().any(|it| it.on_floor.is_some()),
                Phrase::new(
                    "perspective.overhead",
                    "Seen from above, each must also cover its gold floor.",
                ),
            ),
            (
                self.fragments.len() == 1,
                Phrase::new(
                    "perspective.example",
                    "For example, three cubes in a row shade three squares, but only one when they point at you.",
                ),
            ),
        ];
        rules.into_iter().filter(|(applies, _)| *applies).map(|(_, rule)| rule)
    }

    /// Draws the sign, with a bar under each fragment's columns, and the shadows of the `lit` solids.
    fn draw_wall(&self, scene: &mut Scene, lit: &[Solid], lamp: Lamp) {
        let (columns, (top_row, rows)) =
            (self.sign.len() as i32, if self.can_move_lamp { (8, WALL_ROWS) } else { (5, 3) });
        let (side, size) = ((WIDTH / columns).min(40), [columns as u8, rows]);
        let square = |at: Square| (usize::from(at.column), top_row - at.row);
        let wanted = |at| self.sign[square(at).0][usize::from(square(at).1)];
        let casters = |at| {
            let (column, row) = square(at);
            let shades = move |&index: &usize| {
                lit[index]
                    .on_wall(lamp)
                    .squares()
                    .any(|[x, y]| (self.first_column(index) + usize::from(x), y) == (column, row))
            };
            (0..lit.len()).filter(shades).map(letter).collect::<String>()
        };

        // The two grids look alike, so each is named.
        let headed = |scene: &mut Scene, id, Point { x, y }, name| {
            let area = Rect::new(x, y, side * columns, 24);
            scene.add(Element::new(id, "heading", area, Shape::None, ORNAMENT).word(name));
            Lattice::new(Point::new(x, area.bottom()), side, side)
        };
        let name = Phrase::new("perspective.sign.heading", "The sign");
        let sign = headed(scene, "heading-sign", Point::default(), name);
        draw_panel(
            scene,
            "sign",
            Phrase::new("perspective.sign", "the sign: {squares}"),
            sign,
            size,
            |at| {
                let wanted = wanted(at);
                (
                    if wanted == 0 { String::new() } else { wanted.to_string() },
                    SHADES[usize::from(wanted).min(3)],
                )
            },
        );
        let below = scene.height;
        for (index, &tone) in TONES.iter().enumerate().take(self.fragments.len()) {
            let (name, first, lane) = (
                letter(index),
                self.first_column(index),
                index as i32 % (4 - i32::from(self.stride)),
            );
            let label = Phrase::new(
                "perspective.bar",
                "the bar of {name}, under columns {first} to {last}",
            );
            let label = label.with("name", name).with("first", first + 1).with("last", first + 3);
            let area = Rect::new(side * first as i32 + 2, below + 4 + 20 * lane, 3 * side - 4, 18);
            scene.add(
                Element::new(format_args!("bar{name}"), "bar", area, Shape::Block, label)
                    .glyph(name)
                    .tone(tone),
            );
        }
        let beside = Point::new(side * columns + 24, 0);
        let corner = if 2 * beside.x - 24 <= WIDTH { beside } else { scene.next_row(8) };
        let label = Phrase::new("perspective.shadows", "the shadows: {squares}");
        let name = Phrase::new("perspective.shadows.heading", "Your shadows");
        let shadows = headed(scene, "heading-shadows", corner, name);
        draw_panel(scene, "shadows", label, shadows, size, |at| {
            let casters = casters(at);
            let tone = if casters.len() > wanted(at).into() {
                Tone::Red
            } else {
                SHADES[casters.len().min(3)]
            };
            (casters, tone)
        });
    }

    fn draw_handles(&self, scene: &mut Scene, index: usize, corner: Point) {
        for (slot, &twist) in (0..).zip(self.twists()) {
            let area = Rect::new(corner.x + HANDLE * slot, corner.y, HANDLE, HANDLE);
            let label = Phrase::new("perspective.handle", "a handle to {twist} {name}")
                .with("twist", twist.name())
                .with("name", letter(index));
            let id = format_args!("{}{}", twist.word(), letter(index));
            let handle = Element::new(id, "handle", area, Shape::Tile, label).tone(TONES[index]);
            scene.add(
                handle
                    .ornament()
                    .glyph(['→', '↓', '↻'][twist as usize])
                    .offer(Action::Twist(twist, index.into())),
            );
        }
    }

    fn draw_lamp(&self, scene: &mut Scene, lamp: Lamp) {
        let top = scene.height + 10;
        for (slot, &hook) in (0..).zip(self.hooks()).filter(|_| self.can_move_lamp) {
            let label =
                Phrase::new("perspective.lamp", "the lamp's {hook} hook").with("hook", hook.name());
            let area = Rect::new(100 * slot, top, 96, HANDLE);
            let button =
                Element::new(format_args!("lamp-{hook}"), "lamp", area, Shape::Tile, label)
                    .word(hook.name());
            scene.add(
                button
                    .tone(Tone::Gold)
                    .selected(hook == lamp)
                    .offer_all((hook != lamp).then_some(Action::Lamp(hook))),
            );
        }
    }
}

/// Draws a grid in which `fill` gives each square its glyph and tone. `label` gets those as `squares`.
fn draw_panel(
    scene: &mut Scene,
    id: &str,
    label: Phrase,
    grid: Lattice,
    [columns, rows]: [u8; 2],
    fill: impl Fn(Square) -> (String, Tone),
) {
    let mut told = Vec::new();
    for at in Square::all(columns, rows) {
        let (glyph, tone) = fill(at);
        told.extend((!glyph.is_empty()).then(|| format!("{at} {glyph}")));
        let square =
            Element::new(format_args!("{id}-{at}"), "wall", grid.area(at), Shape::Cell, ORNAMENT);
        scene.add(square.glyph(glyph).tone(tone));
    }
    let area = grid.block(Square::default(), columns, rows);
    scene.add(Element::new(id, "panel", area, Shape::Frame, label.with_list("squares", told)));
}

/// Draws a box with its near bottom left at `origin`, and its cubes from back to front.
fn draw_solid(scene: &mut Scene, index: usize, solid: Solid, twists: &[Twist], origin: Point) {
    let project = |[x, y, z]: Cube| {
        let away = RECEDE * (3 - i32::from(z));
        Point::new(origin.x + EDGE * i32::from(x) + away, origin.y - EDGE * i32::from(y) - away)
    };
    let name = letter(index);
    let places = solid.cubes().map(|[x, y, z]| format!("({} {} {})", x + 1, y + 1, z + 1));
    let label = Phrase::new(
        "perspective.fragment",
        "block {name}, with cubes at {places}, counted right, up and forward; it can {twists}",
    )
    .with("name", name)
    .with_list("places", places)
    .with_list("twists", twists.iter().map(|it| it.name()));
    let fragment_area = Rect::new(origin.x, origin.y - BOX, BOX, BOX);
    scene.add(Element::new(fragment_id(index), "fragment", fragment_area, Shape::None, label));

    let area = Rect::new(origin.x, origin.y - BOX - 4, 22, 22);
    scene.add(
        Element::new(format_args!("name{name}"), "name", area, Shape::None, ORNAMENT).glyph(name),
    );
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
        face(format!("front{name}{x}{y}{z}"), [x, y, z + 1], [0, 1], TONES[index]);
    }
}
