//! Draws each exhibit, and tells it in words.

use std::fmt::Display;

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::{heading, spaced};
use puzzlewright_kit::scene::{Element, ORNAMENT, Point, Rect, Scene, Shape, Tone};
use puzzlewright_solver::Direction;

use super::exhibit::{BRIDGES, Exhibit, Pieces, cross};

const TONES: [Tone; 6] = [Tone::Red, Tone::Blue, Tone::Gold, Tone::Green, Tone::Violet, Tone::Sky];
/// The digits 1 to 7 as pen strokes, each standing against a mirror on its left.
const STROKES: [&[(i32, i32)]; 7] = [
    &[(0, 16), (12, 0), (12, 44)],
    &[(0, 10), (4, 2), (11, 0), (16, 6), (15, 16), (0, 44), (17, 44)],
    &[(0, 0), (10, 1), (14, 10), (10, 19), (0, 21), (12, 23), (16, 33), (11, 43), (0, 44)],
    &[(13, 44), (13, 0), (0, 30), (18, 30)],
    &[(15, 0), (1, 0), (0, 19), (10, 18), (16, 30), (11, 42), (0, 44)],
    &[(14, 0), (5, 8), (0, 30), (4, 43), (13, 42), (16, 31), (11, 21), (1, 26)],
    &[(0, 0), (17, 0), (3, 44)],
];

/// The digits that can be read upside down, each as one stroke round the corners of two squares.
const BARS: [(u8, &[(i32, i32)]); 6] = [
    (1, &[(1, 0), (1, 2)]),
    (2, &[(0, 0), (2, 0), (2, 1), (0, 1), (0, 2), (2, 2)]),
    (5, &[(2, 0), (0, 0), (0, 1), (2, 1), (2, 2), (0, 2)]),
    (6, &[(2, 0), (0, 0), (0, 2), (2, 2), (2, 1), (0, 1)]),
    (8, &[(0, 1), (0, 0), (2, 0), (2, 2), (0, 2), (0, 1), (2, 1)]),
    (9, &[(0, 2), (2, 2), (2, 0), (0, 0), (0, 1), (2, 1)]),
];

/// Draws an exhibit in a panel, where it has a space about 280 wide and 150 high.
pub struct Easel<'a> {
    pub scene: &'a mut Scene,
    pub id: &'a str,
    pub panel: Rect,
}

impl Easel<'_> {
    /// A point that is measured from the middle of the panel's top.
    const fn at(&self, x: i32, y: i32) -> Point {
        Point::new(self.panel.centre().x + x, self.panel.y + y)
    }

    fn next_id(&self) -> String {
        format!("{}-part{}", self.id, self.scene.elements.len())
    }

    fn line(&mut self, points: impl IntoIterator<Item = Point>, thickness: i32, tone: Tone) {
        self.scene.stroke(self.next_id(), "exhibit", points, thickness, tone);
    }

    /// A shape whose top left is measured as in [`Self::at`].
    fn tile(
        &mut self,
        [x, y, width, height]: [i32; 4],
        shape: Shape,
        tone: Tone,
        glyph: impl Display,
    ) {
        let Point { x, y } = self.at(x, y);
        let tile = Element::new(
            self.next_id(),
            "exhibit",
            Rect::new(x, y, width, height),
            shape,
            ORNAMENT,
        );
        self.scene.add(tile.tone(tone).glyph(glyph));
    }

    fn disc(&mut self, centre: Point, radius: i32, tone: Tone, glyph: impl Display) {
        let disc = Element::disc(self.next_id(), "exhibit", centre, radius, ORNAMENT);
        self.scene.add(disc.tone(tone).glyph(glyph));
    }

    pub fn draw(&mut self, exhibit: Exhibit, pieces: &Pieces) {
        let (front, back) = pieces.split_at(6);
        match exhibit {
            Exhibit::Books => {
                for (at, (digit, &rank)) in (0..).zip(front.iter().zip(back)) {
                    let height = 118 - 15 * i32::from(rank % 6);
                    let spine = [34 * at - 102, 134 - height, 32, height];
                    self.tile(spine, Shape::Block, TONES[at as usize], digit);
                }
                self.line([self.at(-112, 137), self.at(112, 137)], 5, Tone::Wood);
            }
            Exhibit::Shapes => {
                (0..10).zip(pieces).for_each(|(at, &corners)| self.shape(at, corners))
            }
            Exhibit::Threads => {
                for (thread, digit) in (0..6).zip(front) {
                    let x = |place: u8| 44 * i32::from(place) - 110;
                    let mut place = thread;
                    for (row, crossings) in (0..).zip(back.chunks(2)) {
                        let next = crossings.iter().fold(place, cross);
                        self.strand(x(place), x(next), 33 + 28 * row);
                        place = next;
                    }
                    self.disc(self.at(x(thread), 20), 15, Tone::Paper, thread + 1);
                    self.tile([x(thread) - 15, 117, 30, 30], Shape::Block, Tone::Gold, digit);
                }
            }
            Exhibit::Keypad => {
                for (at, key) in (0..9).zip(pieces) {
                    let area = [at % 3 * 42 - 110, 12 + at / 3 * 42, 40, 40];
                    self.tile(area, Shape::Cell, Tone::Metal, key);
                }
                for (at, &arrow) in (0..).zip(&pieces[9..11]) {
                    let sign = ['↑', '→', '↓', '←'][usize::from(arrow % 4)];
                    self.tile([32 + 44 * at, 53, 44, 44], Shape::None, Tone::Ink, sign);
                }
            }
            Exhibit::Clock => {
                self.tile([-90, 6, 180, 140], Shape::Card, Tone::Wood, "");
                self.tile([-80, 13, 160, 126], Shape::Block, Tone::Sky, "");
                for glint in [0, 12] {
                    self.line([self.at(-75, 34 + glint), self.at(-59 + glint, 18)], 2, Tone::Sky);
                }
                let middle = self.at(0, 75);
                self.disc(middle, 58, Tone::Paper, "");
                for hour in 0..12 {
                    let (turns, inner) =
                        (f64::from(hour) / 12.0, if hour % 3 == 0 { 44 } else { 49 });
                    self.line([middle.polar(inner, turns), middle.polar(55, turns)], 2, Tone::Ink);
                }
                // A backward 3 where the 9 would be gives the mirror away.
                let three = STROKES[2].iter().map(|&(x, y)| self.at(-33 - x / 2, 64 + y / 2));
                self.line(three.collect::<Vec<_>>(), 2, Tone::Ink);
                self.line([middle, middle.polar(42, 0.0)], 3, Tone::Ink);
                self.line([middle, middle.polar(31, -f64::from(pieces[0]) / 12.0)], 6, Tone::Red);
            }
            Exhibit::Signs => {
                for (at, &digit) in (0..).zip(front) {
                    let (left, top) = (at % 3 * 90 - 132, 12 + at / 3 * 70);
                    for side in [-1, 1] {
                        let stroke = STROKES[usize::from(digit.clamp(1, 7) - 1)].iter();
                        let place = |&(x, y): &(i32, i32)| {
                            self.at(left + 55 + side * (3 + x * 5 / 4), top + y * 5 / 4)
                        };
                        self.line(Vec::from_iter(stroke.map(place)), 3, Tone::Violet);
                    }
                    self.tile([left, top + 8, 30, 40], Shape::None, Tone::Muted, at + 1);
                }
            }
            Exhibit::Die => {
                let flaps = [(i32::from(back[0] % 4), 0), (i32::from(back[1] % 4), 2)];
                for ((column, row), face) in
                    (0..4).map(|column| (column, 1)).chain(flaps).zip(front)
                {
                    let area = [42 * column - 84, 12 + 42 * row, 42, 42];
                    self.tile(area, Shape::Cell, Tone::Gold, face);
                }
            }
            Exhibit::Islands => self.islands(pieces),
            Exhibit::Wheel => self.wheel(pieces),
            Exhibit::Ticket => {
                self.tile([-130, 30, 260, 90], Shape::Card, Tone::Red, "");
                self.tile([-120, 40, 240, 70], Shape::Block, Tone::Paper, "");
                for (at, digit) in (0..).zip(front) {
                    let bars = BARS.iter().filter(|it| it.0 == *digit).flat_map(|it| it.1);
                    let points = bars.map(|&(x, y)| self.at(37 * at - 102 + 10 * x, 54 + 21 * y));
                    self.line(Vec::from_iter(points), 4, Tone::Ink);
                }
            }
        }
    }

    /// One row of a thread. One that goes left passes under, so it has a break.
    fn strand(&mut self, from: i32, to: i32, top: i32) {
        let eased = (0..).zip([0, 5, 19, 36, 64, 81, 95, 100]);
        let points = Vec::from_iter(
            eased.map(|(at, share)| self.at(from + (to - from) * share / 100, top + 4 * at)),
        );
        for piece in points.chunks(if to < from { 4 } else { 8 }) {
            self.line(piece.iter().copied(), 3, Tone::Red);
        }
    }

    fn islands(&mut self, pieces: &Pieces) {
        self.tile([-136, 8, 272, 138], Shape::Card, Tone::Sky, "");
        let places = [(-96, 44), (2, 36), (98, 46), (-90, 112), (-4, 116), (92, 110)];
        let places = places.map(|(x, y)| self.at(x, y));
        for (ends, _) in BRIDGES.iter().zip(pieces).filter(|it| *it.1 > 0) {
            self.line(ends.map(|it| places[usize::from(it)]), 7, Tone::Wood);
        }
        for (number, centre) in (1..).zip(places) {
            self.disc(centre, 21, Tone::Green, number);
        }
    }

    fn wheel(&mut self, pieces: &Pieces) {
        let hub = self.at(0, 77);
        // The arrow is on the left, and the star is across from it, where there is room.
        let out = |radius, place: u8| hub.polar(radius, 0.75 + f64::from(place) / 7.0);
        self.disc(hub, 66, Tone::Wood, "");
        for (place, digit) in (0..7).zip(pieces) {
            self.line([hub, out(46, place)], 3, Tone::Wood);
            self.disc(out(46, place), 17, Tone::Paper, digit);
        }
        self.line([self.at(-108, 77), self.at(-70, 77)], 4, Tone::Ink);
        self.line([self.at(-82, 67), self.at(-70, 77), self.at(-82, 87)], 4, Tone::Ink);
        let star = out(82, pieces[7] % 7);
        let ray =
            |at: u8| star.polar(if at.is_multiple_of(2) { 17 } else { 7 }, f64::from(at) / 10.0);
        self.polygon((0..10).map(ray).collect(), Tone::Gold);
    }

    fn shape(&mut self, at: i32, corners: u8) {
        let (middle, corners) = (self.at(at % 5 * 53 - 106, 44 + at / 5 * 64), corners.max(3));
        let corner =
            |it: u8| middle.polar(22, f64::from(it) / f64::from(corners) + f64::from(at % 2) / 2.0);
        self.polygon((0..corners).map(corner).collect(), TONES[usize::from(corners - 3) % 6]);
        for dot in (0..corners).map(corner) {
            self.disc(dot, 3, Tone::Ink, "");
        }
    }

    fn polygon(&mut self, points: Vec<Point>, tone: Tone) {
        self.scene.add(Element::fill(self.next_id(), "exhibit", points).tone(tone));
    }
}

/// All that the picture of an exhibit shows.
pub fn describe(exhibit: Exhibit, pieces: &Pieces) -> Phrase {
    let (front, back) = pieces.split_at(6);
    let words = match exhibit {
        Exhibit::Books => Phrase::new("lock.books.label", "books marked {digits}, whose heights are {heights}")
            .with("heights", spaced(back.iter().map(|rank| 6 - rank % 6))),
        Exhibit::Shapes => Phrase::new("lock.shapes.label", "shapes with these corners: {corners}").with("corners", spaced(&pieces[..10])),
        Exhibit::Threads => Phrase::new(
            "lock.threads.label",
            "threads that hang from 1 to 6 above {digits}; on the way down, the one in each of these places crosses the next: {places}",
        )
        .with("places", spaced(back.iter().map(|left| left.min(&4) + 1))),
        Exhibit::Keypad => Phrase::new("lock.keypad.label", "keys in rows of three, {keys}, and arrows {arrows}")
            .with("keys", spaced(&pieces[..9]))
            .with_list("arrows", pieces[9..11].iter().map(|&it| heading(Direction::ALL[usize::from(it % 4)]))),
        Exhibit::Clock => Phrase::new("lock.clock.label", "a clock in a mirror, which looks like {hour} o'clock").with("hour", 12 - pieces[0] % 12),
        Exhibit::Signs => Phrase::new("lock.signs.label", "signs 1 to 6, each a digit beside its reflection: {digits}"),
        Exhibit::Die => Phrase::new("lock.die.label", "an unfolded cube: a strip of {strip}, with {top} above face {over} and {bottom} below face {under}")
            .with("strip", spaced(&front[..4]))
            .with("top", front[4])
            .with("over", back[0] % 4 + 1)
            .with("bottom", front[5])
            .with("under", back[1] % 4 + 1),
        Exhibit::Islands => {
            let built = BRIDGES.iter().zip(pieces).filter(|it| *it.1 > 0);
            Phrase::new("lock.islands.label", "islands 1 to 6, with bridges {bridges}")
                .with("bridges", spaced(built.map(|([one, other], _)| format!("{}–{}", one + 1, other + 1))))
        }
        Exhibit::Wheel => Phrase::new("lock.wheel.label", "a wheel that reads {rim} clockwise from an arrow, with a star beside place {place}")
            .with("rim", spaced(&pieces[..7]))
            .with("place", pieces[7] % 7 + 1),
        Exhibit::Ticket => Phrase::new("lock.ticket.label", "a ticket with the square digits {digits}"),
    };
    words.with("digits", spaced(front))
}
