//! Draws one thing on a small grid: a sketch, with some of its details, stretched to fit.

use puzzlewright_kit::Rng;

/// The largest grid that a sketch can fill.
pub const LARGEST: usize = 13;
/// A sketch is stretched by at most this many rows and columns, unless it is one of the largest.
const MOST_STRETCH: usize = 1;
const LARGEST_SKETCH: usize = 9;

type Rows = Vec<Vec<u8>>;

/// Each sketch's name, and its rows.
pub fn all() -> impl Iterator<Item = (&'static str, &'static str)> {
    let lines = include_str!("sketches.txt").lines().filter(|line| !line.starts_with('#'));
    lines.filter_map(|line| line.split_once(": "))
}

/// A picture of this `side` in reading order, and what it is of.
pub fn draw(side: usize, rng: &mut Rng) -> Option<(Vec<u8>, &'static str)> {
    let fits = |(_, rows): &(&str, &str)| {
        let own = rows.split(' ').count();
        own <= side && (side - own <= MOST_STRETCH || own == LARGEST_SKETCH)
    };
    let (name, rows) = rng.pick(Vec::from_iter(all().filter(fits)))?;
    let details: Vec<u8> = b"abc".iter().copied().filter(|_| rng.chance(50)).collect();
    let paint =
        |row: &str| row.bytes().map(|it| u8::from(it == b'#' || details.contains(&it))).collect();
    let mut rows: Rows = rows.split(' ').map(paint).collect();
    for _ in 0..2 {
        stretch(&mut rows, side, rng);
        rows = (0..rows[0].len()).map(|at| rows.iter().map(|row| row[at]).collect()).collect();
    }
    if rng.chance(50) {
        rows.iter_mut().for_each(|row| row.reverse());
    }
    Some((rows.concat(), name))
}

/// Adds rows, by repeating those that are most like a neighbour or else by leaving a margin. What is
/// the same at both ends stays so.
fn stretch(rows: &mut Rows, side: usize, rng: &mut Rng) {
    while rows.len() < side {
        let (last, is_symmetric) = (rows.len() - 1, rows.iter().eq(rows.iter().rev()));
        let change = |at: usize, other: usize| {
            rows[at].iter().zip(&rows[other]).filter(|(one, other)| one != other).count()
        };
        let roughness =
            |&at: &usize| change(at, at.saturating_sub(1)) + change(at, last.min(at + 1));
        let mut inner = rng.shuffled(1..last);
        inner.sort_by_key(roughness);
        let at = inner[rng.below(inner.len().min(4))];
        if is_symmetric && side - rows.len() > 1 {
            [at.max(last - at), at.min(last - at)]
                .into_iter()
                .for_each(|at| rows.insert(at, rows[at].clone()));
        } else if is_symmetric || rng.chance(20) {
            rows.insert(rng.below(2) * rows.len(), vec![0; rows[0].len()]);
        } else {
            rows.insert(at, rows[at].clone());
        }
    }
}
