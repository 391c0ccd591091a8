//! The line around a set of cells.

use puzzlewright_kit::scene::{Lattice, Point};
use puzzlewright_solver::Square;

use crate::cells::{Cell, Cells, SIDES, shifted};

/// The closed lines around some cells and around any holes in them, drawn `inset` from their edges.
/// The outer one comes first.
pub fn outlines(cells: Cells, size: u8, lattice: Lattice, inset: i32) -> Vec<Vec<Point>> {
    let inner =
        |cell: Cell, side: usize| shifted(cell, SIDES[side % 4], size).filter(|&it| cells.has(it));
    let sides = cells.iter().flat_map(|cell| (0..4).map(move |side| (cell, side)));
    let mut edges: Vec<(Cell, usize)> =
        sides.filter(|&(cell, side)| inner(cell, side).is_none()).collect();

    let mut lines = Vec::new();
    while let Some(&(mut cell, mut side)) = edges.first() {
        let mut points = Vec::new();
        // Walks clockwise, with the cells on the right. `side + 1` is then the way ahead.
        while let Some(at) = edges.iter().position(|&edge| edge == (cell, side)) {
            edges.remove(at);
            let corner = |inward: [i32; 2]| corner(cell, side, size, lattice, inward);
            match inner(cell, side + 1).map(|ahead| (ahead, inner(ahead, side))) {
                None => {
                    points.push(corner([inset, inset]));
                    side = (side + 1) % 4;
                }
                Some((ahead, None)) => cell = ahead,
                Some((_, Some(round_the_bend))) => {
                    points.push(corner([inset, -inset]));
                    (cell, side) = (round_the_bend, (side + 3) % 4);
                }
            }
        }
        points.extend(points.first().copied());
        lines.push(points);
    }
    lines
}

/// The clockwise end of a cell's side, moved in from that side and from the next.
fn corner(cell: Cell, side: usize, size: u8, lattice: Lattice, inward: [i32; 2]) -> Point {
    let mut point = lattice.area(Square::at(cell.into(), size)).centre();
    for (side, inward) in [side, (side + 1) % 4].into_iter().zip(inward) {
        let (reach, (down, across)) = (lattice.cell_width / 2 - inward, SIDES[side]);
        point = point.offset(reach * i32::from(across), reach * i32::from(down));
    }
    point
}
