//! A fragment in oblique projection, between a floor and a wall that show where its cubes are.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::scene::{Element, Flag, ORNAMENT, Point, Rect, Scene, Shape, Tone};
use puzzlewright_solver::Square;

use super::solid::{Cube, Lamp, Solid};
use super::view::{TONES, fragment_id};

const EDGE: i32 = 37;
/// How far up and to the right each step away from the viewer is drawn.
const RECEDE: i32 = 16;
pub const BOX: i32 = 3 * (EDGE + RECEDE);

/// Draws a box with its near bottom left at `origin`, and its cubes from back to front.
pub fn draw_solid(scene: &mut Scene, index: usize, solid: Solid, is_lit: bool, origin: Point) {
    let project = |[x, y, z]: Cube| {
        let away = RECEDE * (3 - i32::from(z));
        Point::new(origin.x + EDGE * i32::from(x) + away, origin.y - EDGE * i32::from(y) - away)
    };
    let name = letter(index);
    let places = solid.cubes().map(|[x, y, z]| format!("({} {} {})", x + 1, y + 1, z + 1));
    let label = Phrase::new(
        "perspective.fragment",
        "block {name}, with cubes at {places}, counted right, up and forward",
    )
    .with("name", name)
    .with_list("places", places);
    let fragment_area = Rect::new(origin.x, origin.y - BOX, BOX, BOX);
    scene.add(Element::new(fragment_id(index), "fragment", fragment_area, Shape::None, label));

    let area = Rect::new(origin.x + BOX - 24, origin.y - 24, 24, 24);
    scene.add(
        Element::new(format_args!("name{name}"), "name", area, Shape::None, ORNAMENT).glyph(name),
    );
    // Each face is spanned by two axes from a corner.
    let mut face = |id: String, corner: Cube, [one, other]: [usize; 2], tone, is_glaze| {
        let corners = [[0, 0], [1, 0], [1, 1], [0, 1]].map(|[along, across]| {
            let mut point = corner;
            point[one] += along;
            point[other] += across;
            project(point)
        });
        scene.add(
            Element::polygon(id, "face", corners.into(), ORNAMENT)
                .tone(tone)
                .flag(Flag::Faint, is_glaze),
        );
    };
    let (wall, floor) = (solid.on_wall(Lamp::Level), solid.on_floor());
    for Square { row, column } in Square::all(3, 3) {
        let shade = |is_dark| if is_lit && is_dark { Tone::Metal } else { Tone::Paper };
        let (x, y) = (usize::from(column), usize::from(row));
        face(format!("base{name}{y}{x}"), [column, 0, row], [0, 2], shade(floor.has(x, y)), false);
        let tone = shade(wall.has(x, y + 3));
        face(format!("back{name}{y}{x}"), [column, row, 0], [0, 1], tone, false);
    }
    // A glaze lightens each top and dulls each side.
    for [x, y, z] in solid.cubes() {
        let (cube, tone) = (format!("{name}{x}{y}{z}"), TONES[index]);
        face(format!("top{cube}"), [x, y + 1, z], [0, 2], Tone::Paper, false);
        face(format!("top-glaze{cube}"), [x, y + 1, z], [0, 2], tone, true);
        face(format!("right{cube}"), [x + 1, y, z], [2, 1], tone, false);
        face(format!("right-glaze{cube}"), [x + 1, y, z], [2, 1], Tone::Metal, true);
        face(format!("front{cube}"), [x, y, z + 1], [0, 1], tone, false);
    }
}
