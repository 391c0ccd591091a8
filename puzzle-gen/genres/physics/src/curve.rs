//! Smooth lines on whole coordinates.

use puzzlewright_kit::scene::Point;

/// The tries at each point, which lie about a unit apart.
const TRIES: i32 = 12;

/// Points along a curve of about this `length`, which runs from 0 to 1. Of each stretch it takes the
/// point that rounding moves least, since evenly spaced ones would wobble.
pub fn trace(length: i32, curve: impl Fn(f64) -> [f64; 2]) -> Vec<Point> {
    let stretches = length / TRIES + 1;
    let at = |step: i32| curve(f64::from(step) / f64::from(stretches * TRIES));
    let error = |&[x, y]: &[f64; 2]| (x - libm::round(x)).abs() + (y - libm::round(y)).abs();
    let best = (0..stretches).filter_map(|stretch| {
        let tries = (2..TRIES - 1).map(|step| at(stretch * TRIES + step));
        tries.min_by(|one, other| error(one).total_cmp(&error(other)))
    });
    let points = [curve(0.0)].into_iter().chain(best).chain([curve(1.0)]);
    points.map(|[x, y]| Point::new(libm::round(x) as i32, libm::round(y) as i32)).collect()
}
