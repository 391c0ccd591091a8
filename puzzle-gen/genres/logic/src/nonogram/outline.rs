//! Tells a thing from its background, to draw it in outline.

use puzzlewright_solver::nonogram::{EMPTY, PAINTED};
use puzzlewright_solver::search::flood;
use puzzlewright_solver::{Direction, Square};

/// By cell: whether it is blank, and joined to an edge by other blanks.
fn background(cells: &[u8], side: u8) -> Vec<bool> {
    let mut is_outside = vec![false; cells.len()];
    let mut take_if_new = |it: &Square| {
        cells[it.index(side)] == EMPTY && !std::mem::replace(&mut is_outside[it.index(side)], true)
    };
    let edge = Square::all(side, side).filter(|it| it.neighbours(side, side).count() < 4);
    flood(Vec::from_iter(edge.filter(&mut take_if_new)), |square, reached| {
        reached.extend(square.neighbours(side, side).filter(&mut take_if_new));
    });
    is_outside
}

/// A square silhouette as a line drawing: its rim stays, and its eyes and folds turn from blank to paint.
/// The rim is thicker by `shadow` cells on the sides that are given.
pub fn trace(cells: &[u8], side: u8, shadow: [(Direction, usize); 2]) -> Vec<u8> {
    let is_outside = background(cells, side);
    let is_near_rim = |square: Square, way: Direction| {
        let depth = shadow.iter().find(|it| it.0 == way).map_or(0, |it| it.1);
        let mut at = Some(square);
        (0..=depth).any(|_| {
            at = at.and_then(|it| it.step(way, side, side));
            at.is_none_or(|it| is_outside[it.index(side)])
        })
    };
    let is_line = |square: Square| match cells[square.index(side)] {
        PAINTED => Direction::ALL.into_iter().any(|way| is_near_rim(square, way)),
        _ => !is_outside[square.index(side)],
    };
    Square::all(side, side).map(|square| u8::from(is_line(square))).collect()
}
