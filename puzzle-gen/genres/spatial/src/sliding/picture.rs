//! The pictures that are painted across the tiles, and how a piece of one is cut out.

use Patch::{Disc, Outline};
use puzzlewright_kit::scene::Tone::{self, Blue, Gold, Green, Paper, Red, Sky, Violet, Wood};
use puzzlewright_kit::scene::{Point, Rect};

/// An area of one colour, on a canvas of 100 by 100.
enum Patch {
    /// The x and y of each corner in turn.
    Outline(Tone, &'static [u8]),
    /// The x and y of its centre, and its radius.
    Disc(Tone, [u8; 3]),
}

const CANVAS: &[u8] = &[0, 0, 100, 0, 100, 100, 0, 100];
const BOAT: &[Patch] = &[
    Outline(Sky, CANVAS),
    Disc(Gold, [82, 18, 13]),
    Outline(Paper, &[4, 22, 8, 13, 16, 12, 21, 6, 30, 9, 35, 22]),
    Outline(Blue, &[0, 72, 14, 67, 30, 74, 50, 68, 70, 74, 86, 67, 100, 72, 100, 100, 0, 100]),
    Outline(Red, &[57, 6, 57, 62, 8, 62]),
    Outline(Green, &[61, 20, 93, 62, 61, 62]),
    Outline(Wood, &[8, 66, 94, 66, 76, 89, 21, 89]),
    Disc(Paper, [37, 81, 4]),
    Disc(Paper, [60, 81, 4]),
];
const FISH: &[Patch] = &[
    Outline(Sky, CANVAS),
    Outline(Wood, &[0, 86, 35, 92, 70, 88, 100, 80, 100, 100, 0, 100]),
    Outline(Green, &[7, 96, 3, 70, 11, 82, 17, 68, 17, 96]),
    Outline(Red, &[30, 28, 46, 6, 70, 14, 62, 46, 66, 84, 42, 72]),
    Outline(Red, &[70, 48, 97, 16, 89, 48, 97, 78]),
    Outline(Gold, &[4, 48, 16, 31, 36, 21, 58, 27, 80, 48, 58, 69, 36, 77, 16, 67]),
    Outline(Violet, &[38, 44, 62, 36, 58, 62]),
    Disc(Paper, [18, 42, 6]),
    Disc(Blue, [17, 42, 3]),
    Disc(Blue, [12, 14, 7]),
];
const OWL: &[Patch] = &[
    Outline(Violet, CANVAS),
    Disc(Gold, [92, 10, 14]),
    Outline(Green, &[0, 80, 100, 88, 100, 97, 0, 94]),
    Outline(Wood, &[14, 4, 36, 15, 64, 15, 82, 4, 84, 36, 93, 62, 70, 90, 30, 90, 7, 62, 16, 36]),
    Outline(Red, &[16, 44, 36, 68, 22, 84, 7, 62]),
    Outline(Red, &[84, 44, 93, 62, 78, 84, 64, 68]),
    Disc(Paper, [34, 35, 15]),
    Disc(Paper, [66, 35, 15]),
    Disc(Blue, [37, 36, 6]),
    Disc(Blue, [63, 36, 6]),
    Outline(Gold, &[50, 44, 59, 53, 50, 70, 41, 53]),
];
const ROCKET: &[Patch] = &[
    Outline(Blue, CANVAS),
    Disc(Violet, [17, 17, 14]),
    Disc(Green, [92, 92, 32]),
    Outline(Gold, &[22, 62, 8, 74, 3, 97, 26, 92, 38, 78]),
    Outline(Red, &[42, 32, 18, 34, 4, 52, 30, 54, 46, 70, 48, 96, 66, 82, 68, 58]),
    Outline(Paper, &[20, 60, 42, 26, 66, 9, 91, 34, 74, 58, 40, 80]),
    Outline(Red, &[66, 9, 96, 4, 91, 34]),
    Disc(Sky, [59, 41, 11]),
];
const PICTURES: [&[Patch]; 4] = [BOAT, FISH, OWL, ROCKET];

/// A picture, as outlines from back to front.
pub struct Picture(Vec<(Tone, Vec<Point>)>);

impl Picture {
    /// The picture that any number stands for, stretched to `width` and `height`.
    pub fn new(number: usize, width: i32, height: i32) -> Self {
        let outline = |patch: &Patch| match *patch {
            Outline(tone, corners) => {
                (tone, corners.chunks(2).map(|it| fine(it[0], it[1])).collect::<Vec<_>>())
            }
            Disc(tone, [x, y, radius]) => {
                let rim = |step| fine(x, y).polar(10 * i32::from(radius), f64::from(step) / 24.0);
                (tone, (0..24).map(rim).collect())
            }
        };
        let stretch = |Point { x, y }| Point::new(x * width / 1000, y * height / 1000);
        let outlines = PICTURES[number % PICTURES.len()].iter().map(outline);
        Self(outlines.map(|(tone, it)| (tone, it.into_iter().map(stretch).collect())).collect())
    }

    /// What shows through `window`, moved to where `shown` is.
    pub fn piece(&self, window: Rect, shown: Rect) -> impl Iterator<Item = (Tone, Vec<Point>)> {
        let cut = move |corners: &[Point]| {
            let corners = clip(corners, |it| it.x - window.x);
            let corners = clip(&corners, |it| window.right() - it.x);
            let corners = clip(&corners, |it| it.y - window.y);
            let corners = clip(&corners, |it| window.bottom() - it.y).into_iter();
            corners
                .map(|it| Point::new(it.x - window.x + shown.x, it.y - window.y + shown.y))
                .collect()
        };
        let pieces = self.0.iter().map(move |(tone, corners)| (*tone, cut(corners)));
        pieces.filter(|(_, corners): &(_, Vec<_>)| corners.len() > 2)
    }
}

/// A point of the canvas in tenths, which keeps a disc round.
fn fine(x: u8, y: u8) -> Point {
    Point::new(10 * i32::from(x), 10 * i32::from(y))
}

/// The part of an outline that is on the inner side of a line, given how far `inside` a point is.
fn clip(corners: &[Point], inside: impl Fn(Point) -> i32) -> Vec<Point> {
    let mut kept = Vec::new();
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let (here, there) = (inside(from), inside(to));
        kept.extend((here >= 0).then_some(from));
        if here * there < 0 {
            let between = |one: i32, other: i32| one + (other - one) * here / (here - there);
            kept.push(Point::new(between(from.x, to.x), between(from.y, to.y)));
        }
    }
    kept
}
