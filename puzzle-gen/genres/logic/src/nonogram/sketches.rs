//! Draws one thing on a grid: a sketch, with some of its details, stretched to fit.

use std::sync::LazyLock;

use puzzlewright_kit::Rng;
use puzzlewright_kit::scene::Tone;

/// A sketch of one of these sides fills grids up to the other.
const SIDES: [(usize, usize); 4] = [(5, 6), (7, 8), (9, 13), (15, 16)];
/// From this side, a picture has room for stars around it.
const STARRY_SIDE: usize = 15;
const MOST_STARS: i32 = 3;

/// The colour that a finished picture takes, by a word of its name.
const TONES: [(Tone, &str); 6] = [
    (
        Tone::Red,
        "heart crab tulip apple mushroom rooster fox car kite house lighthouse balloon flag flower",
    ),
    (Tone::Green, "tree cactus frog tortoise dinosaur dragon bicycle snake"),
    (Tone::Gold, "crown bell trophy key padlock duck giraffe candle hourglass seahorse moon ring"),
    (Tone::Blue, "whale fish boat anchor rocket teapot cup aeroplane umbrella snowman"),
    (Tone::Violet, "octopus butterfly grapes hat"),
    (Tone::Wood, "dog cat owl horse camel rabbit squirrel snail guitar chair boot windmill stag"),
];

type Rows = Vec<Vec<u8>>;
/// A name, and the rows of a picture.
pub type Sketch = (&'static str, &'static str);

pub fn all() -> impl Iterator<Item = Sketch> {
    let lines = include_str!("sketches.txt").lines().filter(|line| !line.starts_with('#'));
    lines.filter_map(|line| line.split_once(": "))
}

/// One of the sketches that fill a grid of this `side`, if there are any.
pub fn pick(side: usize, rng: &mut Rng) -> Option<Sketch> {
    static BY_SIDE: LazyLock<[Vec<Sketch>; SIDES.len()]> = LazyLock::new(|| {
        SIDES.map(|(own, _)| all().filter(|(_, rows)| rows.find(' ') == Some(own)).collect())
    });
    let fitting = SIDES.iter().position(|&(own, most)| (own..=most).contains(&side))?;
    rng.pick(&BY_SIDE[fitting]).copied()
}

/// A picture of this `side` in reading order, from a sketch's `rows`.
pub fn draw(rows: &str, side: usize, rng: &mut Rng) -> Vec<u8> {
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
    if side >= STARRY_SIDE {
        add_stars(&mut rows, rng);
    }
    rows.concat()
}

/// The colour of a thing, which is ink unless it has another.
pub fn tone(name: &str) -> Tone {
    let has = |words: &str| name.split(' ').any(|word| words.split(' ').any(|it| it == word));
    TONES.into_iter().find(|(_, words)| has(words)).map_or(Tone::Ink, |(tone, _)| tone)
}

/// A square picture without its blank margins, and its width then.
pub fn cropped(picture: &[u8], side: usize) -> Option<(Vec<u8>, usize)> {
    let painted = || (0..picture.len()).filter(|&cell| picture[cell] != 0);
    let rows = painted().next()? / side..=painted().next_back()? / side;
    let columns = || painted().map(|cell| cell % side);
    let columns = columns().min()?..=columns().max()?;
    let cells = rows.flat_map(|row| &picture[row * side..][columns.clone()]);
    Some((cells.copied().collect(), columns.count()))
}

/// A cell and those of its eight neighbours that are on the grid.
fn around(rows: &Rows, row: usize, column: usize) -> impl Iterator<Item = u8> {
    let near = |at: usize| at.saturating_sub(1)..(at + 2).min(rows.len());
    rows[near(row)].iter().flat_map(move |row| row[near(column)].iter().copied())
}

/// Lone cells give a line little to hold on to, so the same picture is another puzzle.
fn add_stars(rows: &mut Rows, rng: &mut Rng) {
    let (side, wanted) = (rows.len(), rng.range(2..=MOST_STARS));
    let mut stars = 0;
    for _ in 0..side * side / 2 {
        let (row, column) = (rng.below(side), rng.below(side));
        if stars < wanted && around(rows, row, column).all(|it| it == 0) {
            (rows[row][column], stars) = (1, stars + 1);
        }
    }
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
