//! A fragment in oblique projection, between a floor and a wall that show where its cubes are.

use puzzlewright_kit::scene::{Element, Flag, ORNAMENT, Point, Scene, Tone};
use puzzlewright_solver::Square;

use super::solid::{Cube, Solid};

const EDGE: i32 = 52;
/// How far up and to the right each step away from the viewer is drawn.
const RECEDE: i32 = 21;
pub const BOX: i32 = 3 * (EDGE + RECEDE);

/// Draws a box with its near bottom left at `origin`, and its cubes from back to front.
pub fn draw_solid(scene: &mut Scene, solid: Solid, tone: Tone, origin: Point) {
    let project = |[x, y, z]: Cube| {
        let away = RECEDE * (3 - i32::from(z));
        Point::new(origin.x + EDGE * i32::from(x) + away, origin.y - EDGE * i32::from(y) - away)
    };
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
    for Square { row, column } in Square::all(3, 3) {
        face(format!("base{row}{column}"), [column, 0, row], [0, 2], Tone::Muted, false);
        face(format!("back{row}{column}"), [column, row, 0], [0, 1], Tone::Paper, false);
    }
    // A glaze lightens each top and dulls each side.
    for [x, y, z] in solid.cubes() {
        let cube = format!("{x}{y}{z}");
        face(format!("top{cube}"), [x, y + 1, z], [0, 2], Tone::Paper, false);
        face(format!("top-glaze{cube}"), [x, y + 1, z], [0, 2], tone, true);
        face(format!("right{cube}"), [x + 1, y, z], [2, 1], tone, false);
        face(format!("right-glaze{cube}"), [x + 1, y, z], [2, 1], Tone::Metal, true);
        face(format!("front{cube}"), [x, y, z + 1], [0, 1], tone, false);
    }
}
