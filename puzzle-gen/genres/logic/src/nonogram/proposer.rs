//! Paints a scene or blurs noise into shapes, and gives away cells until reasoning finds the rest.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_solver::{Fuel, nonogram};

use super::{
    LOOK_AHEAD, MIRRORED, Nonogram, PAINT_PERCENT, PICTURE, REACH, SIZE, SMOOTHING, scenery,
};

/// Sparse scenes are too easy for their size, so the busiest of this many is kept.
const SKETCHES: usize = 3;
const HILL_SKETCHES: usize = 10;
/// What the largest tier's kilobyte leaves for runs and givens.
const MOST_BYTES: usize = 600;

impl Proposer for Nonogram {
    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let side = params.count(&SIZE);
        let runs = |picture: &Vec<u8>| -> usize {
            let starts = |stride| {
                picture.iter().zip(&picture[stride..]).filter(|(one, next)| one < next).count()
            };
            starts(1) + starts(side)
        };
        let picture = match params.get(&PICTURE) {
            0 => blobs(side, params, rng),
            1 => (0..SKETCHES).map(|_| scenery::paint(side, false, rng)).max_by_key(runs)?,
            _ => (0..HILL_SKETCHES).map(|_| scenery::paint(side, true, rng)).max_by_key(runs)?,
        };
        let mut puzzle = nonogram::Nonogram::of_picture(side as u8, side as u8, &picture).ok()?;
        let reach = if params.is_on(&LOOK_AHEAD) { REACH } else { 0 };
        puzzle.make_fair(&picture, reach, |open| rng.below(open), fuel);
        (params.is_custom() || puzzle.heap_bytes() <= MOST_BYTES).then_some(Nonogram(puzzle))
    }
}

fn blobs(side: usize, params: &Params, rng: &mut Rng) -> Vec<u8> {
    let mut heights: Vec<i32> = (0..side * side).map(|_| rng.range(0..=9_999)).collect();
    for _ in 0..params.get(&SMOOTHING) {
        for stride in [1, side] {
            heights = blur(&heights, side, stride);
        }
    }
    if params.is_on(&MIRRORED) {
        heights
            .chunks_mut(side)
            .for_each(|row| (0..side / 2).for_each(|at| row[side - 1 - at] = row[at]));
    }
    let (_, &mut level, _) =
        heights.clone().select_nth_unstable(side * side * params.count(&PAINT_PERCENT) / 100);
    heights.into_iter().map(|height| u8::from(height < level)).collect()
}

/// Averages each height with the two that lie `stride` cells before and after it in its line.
fn blur(heights: &[i32], side: usize, stride: usize) -> Vec<i32> {
    let average = |cell: usize| {
        let along = cell / stride % side;
        let before = if along > 0 { cell - stride } else { cell };
        let after = if along + 1 < side { cell + stride } else { cell };
        (heights[before] + heights[cell] + heights[after]) / 3
    };
    (0..heights.len()).map(average).collect()
}
