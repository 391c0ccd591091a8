//! The polygons and dots that the pattern templates draw.

use puzzlewright_kit::scene::{Element, ORNAMENT, Point, Rect, Shape, Tone};

const RADIUS: i32 = 42;

/// A regular polygon that stands on one side, as part of the figure `id`.
pub fn polygon(id: &str, centre: Point, sides: u8) -> Element {
    let corner = |at: u8| centre.polar(RADIUS, 0.5 + (f64::from(at) + 0.5) / f64::from(sides));
    Element::polygon(
        format_args!("{id}-shape"),
        "shape",
        (0..sides).map(corner).collect(),
        ORNAMENT,
    )
}

/// Up to six dots, as on a die, that fit inside any [`polygon`].
pub fn dots(id: &str, centre: Point, count: u8) -> impl Iterator<Item = Element> {
    let faces: [&[(i32, i32)]; 7] = [
        &[],
        &[(0, 0)],
        &[(-1, 0), (1, 0)],
        &[(0, -1), (-1, 1), (1, 1)],
        &[(-1, -1), (1, -1), (-1, 1), (1, 1)],
        &[(-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)],
        &[(-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)],
    ];
    faces[usize::from(count)].iter().enumerate().map(move |(at, (across, down))| {
        let area = Rect::around(Point::new(centre.x + 10 * across, centre.y + 11 * down), 4);
        Element::new(format_args!("{id}-dot{at}"), "dot", area, Shape::Disc, ORNAMENT)
            .tone(Tone::Ink)
    })
}
