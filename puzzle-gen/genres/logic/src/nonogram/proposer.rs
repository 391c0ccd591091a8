//! Paints a thing or a scene, and gives away cells until reasoning finds the rest.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_solver::{Direction, Fuel, nonogram};

use super::sketches::Sketch;
use super::{LOOK_AHEAD, Nonogram, PICTURE, REACH, SIZE, outline, scenery, sketches};

/// The tries at one sketch, so that the likeliest to pass do not crowd out the rest.
const DRAWINGS: usize = 8;
/// Sparse scenes are too easy for their size, so the busiest of this many is kept.
const SKETCHES: usize = 3;
const HILL_SKETCHES: usize = 10;
/// What the largest tier's kilobyte leaves for runs and givens.
const MOST_BYTES: usize = 560;
const MOST_NAMES: usize = 3;
/// Nothing can be drawn on a smaller grid, so it gets specks.
const SMALLEST_SKETCH: usize = 5;
/// From this side, a picture may not be its own mirror image.
const LARGE_SIDE: usize = 10;
/// Only a few lines may be all paint or all blank, since those ask for no thought.
const MOST_FREE_LINES: usize = 2;
/// With more paint than this, a picture is a slab. A small one has less room for background.
const MOST_PERCENT: usize = 64;
const MOST_PERCENT_IF_SMALL: usize = 68;
/// An outline that needs more givens than this is too thin to get a hold on.
const MOST_OUTLINE_GIVENS: usize = 2;

const SHAPES: i32 = 0;
const HILLS: i32 = 2;
const OUTLINE: i32 = 3;

impl Proposer for Nonogram {
    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let is_thing = [SHAPES, OUTLINE].contains(&params.get(&PICTURE));
        let sketch = is_thing.then(|| sketches::pick(params.count(&SIZE), rng)).flatten();
        (0..sketch.map_or(1, |_| DRAWINGS)).find_map(|_| Self::drawn(sketch, params, rng, fuel))
    }
}

impl Nonogram {
    /// From a sketch, or else of a scene.
    fn drawn(
        sketch: Option<Sketch>,
        params: &Params,
        rng: &mut Rng,
        fuel: &mut Fuel,
    ) -> Option<Self> {
        let side = params.count(&SIZE);
        let runs = |(picture, _): &(Vec<u8>, _)| -> usize {
            let starts = |stride| {
                picture.iter().zip(&picture[stride..]).filter(|(one, next)| one < next).count()
            };
            starts(1) + starts(side)
        };
        let style = params.get(&PICTURE);
        let thing = sketch.map(|(name, rows)| (sketches::draw(rows, side, rng), name));
        let (picture, names) = match thing {
            Some((cells, name)) if style == OUTLINE => {
                let flank = if rng.chance(50) { Direction::Left } else { Direction::Right };
                let shadow = [(Direction::Down, 1 + rng.below(2)), (flank, rng.below(2))];
                (outline::trace(&cells, side as u8, shadow), vec![name])
            }
            Some((cells, name)) => (cells, vec![name]),
            None if side < SMALLEST_SKETCH => {
                ((0..side * side).map(|_| rng.chance(60).into()).collect(), Vec::new())
            }
            None if style == HILLS => {
                (0..HILL_SKETCHES).map(|_| scenery::paint(side, true, rng)).max_by_key(runs)?
            }
            None => (0..SKETCHES).map(|_| scenery::paint(side, false, rng)).max_by_key(runs)?,
        };
        // A size that is asked for by hand is kept, margins and all.
        let (picture, width) =
            if params.is_custom() { (picture, side) } else { sketches::cropped(&picture, side)? };
        if style != HILLS && !params.is_custom() && is_plain(&picture, width, side >= LARGE_SIDE) {
            return None;
        }
        let height = picture.len() / width;
        let mut puzzle =
            nonogram::Nonogram::of_picture(width as u8, height as u8, &picture).ok()?;
        let reach = if params.is_on(&LOOK_AHEAD) { REACH } else { 0 };
        puzzle.make_fair(&picture, reach, |open| rng.below(open), fuel);
        let givens = (0..picture.len()).filter_map(|cell| puzzle.given(cell));
        let is_thin = style == OUTLINE && givens.count() > MOST_OUTLINE_GIVENS;
        (params.is_custom() || !is_thin && puzzle.heap_bytes() <= MOST_BYTES)
            .then(|| Nonogram(puzzle, names[..names.len().min(MOST_NAMES)].join(",")))
    }
}

/// Whether too much of a picture could be filled in without thought.
fn is_plain(picture: &[u8], width: usize, is_large: bool) -> bool {
    let rows = picture.chunks(width).filter(|row| row.iter().all(|&it| it == row[0]));
    let is_even = |&at: &usize| picture[at..].iter().step_by(width).all(|&it| it == picture[at]);
    let free_lines = rows.count() + (0..width).filter(is_even).count();
    // Half of a mirrored picture is only copying.
    let is_mirrored = picture.chunks(width).all(|row| row.iter().eq(row.iter().rev()));
    let painted = picture.iter().filter(|&&it| it != 0).count();
    let most = if is_large { MOST_PERCENT } else { MOST_PERCENT_IF_SMALL };
    free_lines > MOST_FREE_LINES || is_large && is_mirrored || 100 * painted > most * picture.len()
}
