//! Plain lines and shapes, which only draw what another element's label tells.

use std::fmt::Display;

use super::{Element, ORNAMENT, Point, Rect, Scene, Shape, Tone};

impl Scene {
    /// Adds a line through `points`, as an ornament.
    pub fn stroke(
        &mut self,
        id: impl Display,
        role: &'static str,
        points: impl IntoIterator<Item = Point>,
        thickness: i32,
        tone: Tone,
    ) {
        let points = points.into_iter().collect();
        self.add(Element::line(id, role, points, thickness, ORNAMENT).tone(tone));
    }

    /// Adds a shape, as an ornament.
    pub fn paint(
        &mut self,
        id: impl Display,
        role: &'static str,
        area: Rect,
        shape: Shape,
        tone: Tone,
    ) {
        self.add(Element::new(id, role, area, shape, ORNAMENT).tone(tone));
    }
}
