//! A fragment in oblique projection.

use puzzlewright_kit::scene::{Element, Flag, ORNAMENT, Point, Scene, Tone};
use puzzlewright_solver::Square;

use super::solid::{Cube, Lamp, Solid};

/// A box of three cubes a side, as it is drawn.
#[derive(Clone, Copy)]
pub struct Stand {
    /// The bottom left of its back.
    pub corner: Point,
    pub edge: i32,
}

impl Stand {
    /// How far left and down each step toward the viewer is drawn.
    pub const fn step(edge: i32) -> Point {
        Point::new(edge * 3 / 8, edge * 9 / 16)
    }

    /// The face that two axes span from a corner.
    pub fn face(self, corner: Cube, [one, other]: [usize; 2]) -> Vec<Point> {
        let step = Self::step(self.edge);
        let project = |[along, across]: [u8; 2]| {
            let mut point = corner;
            point[one] += along;
            point[other] += across;
            let [x, y, z] = point.map(i32::from);
            Point::new(
                self.corner.x + self.edge * x - step.x * z,
                self.corner.y - self.edge * y + step.y * z,
            )
        };
        [[0, 0], [1, 0], [1, 1], [0, 1]].map(project).into()
    }

    /// Draws the back and the base of the box, which show where a solid's cubes are.
    pub fn draw_box(self, scene: &mut Scene) {
        for Square { row, column } in Square::all(3, 3) {
            let sides = [("base", [column, 0, row], [0, 2]), ("back", [column, row, 0], [0, 1])];
            for (name, corner, axes) in sides {
                let side = Element::polygon(
                    format_args!("{name}{row}{column}"),
                    "face",
                    self.face(corner, axes),
                    ORNAMENT,
                );
                scene.add(side.tone(Tone::Paper).flag(Flag::Faint, true));
            }
        }
    }

    /// What a solid casts on the back of the box, and on its base if there is a lamp above.
    pub fn shadows(self, solid: Solid, has_floor: bool, id: &str) -> impl Iterator<Item = Element> {
        let wall = solid.on_wall(Lamp::Level).squares().map(|[x, y]| ([x, y - 3, 0], [0, 1]));
        let floor = solid.on_floor().squares().map(|[x, z]| ([x, 0, z], [0, 2]));
        wall.chain(floor.filter(move |_| has_floor)).enumerate().map(
            move |(nth, (corner, axes))| {
                Element::fill(format_args!("{id}{nth}"), "shadow", self.face(corner, axes))
                    .tone(Tone::Ink)
            },
        )
    }

    /// Draws a solid's shadows alone, on a wall and any floor.
    pub fn draw_preview(self, scene: &mut Scene, solid: Solid, has_floor: bool, id: &str) {
        let whole = Self { edge: 3 * self.edge, ..self };
        let sides = [("wall", [0, 1]), ("floor", [0, 2])];
        for (name, axes) in sides.into_iter().take(1 + usize::from(has_floor)) {
            scene.add(Element::fill(format_args!("{id}-{name}"), "face", whole.face([0; 3], axes)));
        }
        scene.extend(self.shadows(solid, has_floor, id));
    }

    /// Draws a solid's cubes from back to front. A glaze lightens each top and dulls each side.
    pub fn draw(self, scene: &mut Scene, solid: Solid, tone: Tone, owner: &str) {
        for [x, y, z] in solid.cubes() {
            let faces = [
                ([x, y + 1, z], [0, 2], Tone::Paper, false),
                ([x, y + 1, z], [0, 2], tone, true),
                ([x + 1, y, z], [2, 1], tone, false),
                ([x + 1, y, z], [2, 1], Tone::Metal, true),
                ([x, y, z + 1], [0, 1], tone, false),
            ];
            for (nth, (corner, axes, tone, is_glaze)) in faces.into_iter().enumerate() {
                let id = format!("{owner}-{x}{y}{z}-{nth}");
                let face = Element::polygon(id, "face", self.face(corner, axes), ORNAMENT);
                scene.add(face.tone(tone).flag(Flag::Faint, is_glaze).owner(owner));
            }
        }
    }
}
