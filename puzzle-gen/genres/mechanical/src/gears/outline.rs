//! The shapes of gears.

use puzzlewright_kit::scene::Point;

/// The share of a turn, clockwise from straight up, at which `to` lies from `from`.
pub fn bearing(from: Point, to: Point) -> f64 {
    let progress = |&degrees: &i32| {
        let way = Point::default().polar(100_000, f64::from(degrees) / 360.0);
        way.x * (to.x - from.x) + way.y * (to.y - from.y)
    };
    f64::from((0..360).max_by_key(progress).unwrap_or(0)) / 360.0
}

/// The rim of a gear whose teeth meet others at `radius`, with one tooth at `phase` of a turn.
pub fn outline(centre: Point, radius: i32, teeth: i32, phase: f64) -> Vec<Point> {
    let depth = (radius / 6).clamp(2, 4);
    let corners = [(-0.3, -depth), (-0.14, depth), (0.14, depth), (0.3, -depth)];
    let corner = |tooth: i32, (along, out): (f64, i32)| {
        centre.polar(radius + out, phase + (f64::from(tooth) + along) / f64::from(teeth))
    };
    (0..teeth).flat_map(|tooth| corners.map(|it| corner(tooth, it))).collect()
}
