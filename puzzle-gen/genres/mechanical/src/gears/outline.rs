//! The shapes of gears, rails and belts.

use puzzlewright_kit::scene::Point;

/// The share of a turn, clockwise from straight up, at which `to` lies from `from`.
pub fn bearing(from: Point, to: Point) -> f64 {
    libm::atan2((to.x - from.x).into(), (from.y - to.y).into()) / std::f64::consts::TAU
}

/// A loop round two points, at `radius` from them.
pub fn band([from, to]: [Point; 2], radius: i32) -> Vec<Point> {
    let round = |end: Point, start: f64| {
        (0..=8).map(move |step| end.polar(radius, start + f64::from(step) / 16.0))
    };
    let way = bearing(from, to);
    round(from, way + 0.25).chain(round(to, way - 0.25)).collect()
}

/// The rim of a gear whose teeth meet others at `radius`, with one tooth at `phase` of a turn.
pub fn outline(centre: Point, radius: i32, teeth: i32, phase: f64) -> Vec<Point> {
    let depth = (radius / teeth).clamp(2, 4).max(radius.min(20) / 6);
    let corners = [(-0.3, -depth), (-0.14, depth), (0.14, depth), (0.3, -depth)];
    let corner = |tooth: i32, (along, out): (f64, i32)| {
        centre.polar(radius + out, phase + (f64::from(tooth) + along) / f64::from(teeth))
    };
    (0..teeth).flat_map(|tooth| corners.map(|it| corner(tooth, it))).collect()
}
