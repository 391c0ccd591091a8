//! Plain lines and shapes, which only draw what another element's label tells.

use std::fmt::Display;

use super::{Element, ORNAMENT, Point, Rect, Scene, Shape, Tone};

impl Element {
    /// An ornament with no outline, which shows only the glyph, picture or words that it is given.
    pub fn overlay(id: impl Display, role: &'static str, area: Rect) -> Self {
        Self::new(id, role, area, Shape::None, ORNAMENT)
    }

    /// An ornament that belongs to the element `owner`, and moves with it.
    ///
    /// ```
    /// use puzzlewright_gen::scene::{Element, Rect, Shape};
    ///
    /// let lid = Element::part("box1", "lid", "panel", Rect::new(0, 0, 40, 8), Shape::Block);
    /// assert_eq!((&*lid.id, &*lid.owner), ("box1-lid", "box1"));
    /// ```
    pub fn part(
        owner: &str,
        name: impl Display,
        role: &'static str,
        area: Rect,
        shape: Shape,
    ) -> Self {
        Self::new(format_args!("{owner}-{name}"), role, area, shape, ORNAMENT).owner(owner)
    }

    /// A small disc for a number or a sign, as an ornament. It may lie across other elements' edges.
    pub fn badge(id: impl Display, centre: Point, radius: i32) -> Self {
        Self::disc(id, "badge", centre, radius, ORNAMENT)
    }

    /// A line through `points`, as an ornament.
    pub fn stroke(
        id: impl Display,
        role: &'static str,
        points: impl IntoIterator<Item = Point>,
        thickness: i32,
    ) -> Self {
        Self::line(id, role, points.into_iter().collect(), thickness, ORNAMENT)
    }

    /// A filled outline through `corners`, as an ornament.
    pub fn fill(
        id: impl Display,
        role: &'static str,
        corners: impl IntoIterator<Item = Point>,
    ) -> Self {
        Self::polygon(id, role, corners.into_iter().collect(), ORNAMENT)
    }
}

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
        self.add(Element::stroke(id, role, points, thickness).tone(tone));
    }

    /// Adds a filled circle, as an ornament.
    pub fn disc(
        &mut self,
        id: impl Display,
        role: &'static str,
        centre: Point,
        radius: i32,
        tone: Tone,
    ) {
        self.add(Element::disc(id, role, centre, radius, ORNAMENT).tone(tone));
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
