//! A grid of characters that can be drawn on with rules, Braille dots and text.

use super::{CHARACTER_WIDTH, LINE_HEIGHT};
use crate::scene::{Point, Rect};

/// Scene units between Braille dots, which lie two across and four down in a character.
const DOT: i32 = 5;

const UP: u8 = 1;
const RIGHT: u8 = 2;
const DOWN: u8 = 4;
const LEFT: u8 = 8;

/// Junctions by their arms: all light, heavy across, heavy down, and all heavy.
const JUNCTIONS: [&str; 4] =
    [" │─└││┌├─┘─┴┐┤┬┼", " │━┕││┍┝━┙━┷┑┥┯┿", " ┃─┖┃┃┎┠─┚─┸┒┨┰╂", " ┃━┗┃┃┏┣━┛━┻┓┫┳╋"];

/// One character's layers. Text hides rules, and rules hide dots.
#[derive(Clone, Copy, Default)]
struct Spot {
    text: Option<char>,
    arms: u8,
    heavy_arms: u8,
    dots: u8,
}

pub struct Canvas {
    columns: i32,
    spots: Vec<Spot>,
}

/// The column and row of the character that a point falls in.
pub const fn locate(point: Point) -> (i32, i32) {
    (point.x / CHARACTER_WIDTH, point.y / LINE_HEIGHT)
}

impl Canvas {
    pub fn new(width: i32, height: i32) -> Self {
        let (columns, rows) = locate(Point::new(width.clamp(0, 10_000), height.clamp(0, 10_000)));
        Self {
            columns: columns + 2,
            spots: vec![Spot::default(); ((columns + 2) * (rows + 1)) as usize],
        }
    }

    fn spot(&mut self, column: i32, row: i32) -> Option<&mut Spot> {
        let index = usize::try_from(row.checked_mul(self.columns)?.checked_add(column)?).ok()?;
        self.spots.get_mut(index).filter(|_| (0..self.columns).contains(&column))
    }

    pub fn write(&mut self, column: i32, row: i32, text: &str) {
        for (column, character) in (column..).zip(text.chars()) {
            if let Some(spot) = self.spot(column, row) {
                spot.text = Some(if character.is_control() { ' ' } else { character });
            }
        }
    }

    pub fn fill(&mut self, area: Rect, character: char) {
        let (left, top) = locate(area.top_left());
        let (right, bottom) = locate(area.bottom_right().offset(-1, -1));
        let line = character.to_string().repeat((right - left + 1).max(0) as usize);
        (top..=bottom).for_each(|row| self.write(left, row, &line));
    }

    pub fn outline(&mut self, area: Rect, heavy: bool) {
        let (left, top) = locate(area.top_left());
        let (right, bottom) = locate(area.bottom_right());
        let mut join = |column, row, arm| {
            if let Some(spot) = self.spot(column, row) {
                spot.text = None;
                spot.arms |= arm;
                spot.heavy_arms |= if heavy { arm } else { 0 };
            }
        };
        for (column, row) in (left..right).flat_map(|column| [(column, top), (column, bottom)]) {
            join(column, row, RIGHT);
            join(column + 1, row, LEFT);
        }
        for (column, row) in (top..bottom).flat_map(|row| [(left, row), (right, row)]) {
            join(column, row, DOWN);
            join(column, row + 1, UP);
        }
    }

    /// Blanks what lies inside an area's outline.
    pub fn clear(&mut self, area: Rect) {
        let (left, top) = locate(area.top_left());
        let (right, bottom) = locate(area.bottom_right());
        for (column, row) in
            (top + 1..bottom).flat_map(|row| (left + 1..right).map(move |it| (it, row)))
        {
            self.spot(column, row).into_iter().for_each(|spot| *spot = Spot::default());
        }
    }

    /// Takes away the dots that a polygon covers, so that a solid hides what is behind it.
    pub fn hide(&mut self, corners: &[Point]) {
        let area = Rect::holding(corners);
        let along = |from: i32, to: i32| (from / DOT..=to / DOT).map(|dot| dot * DOT + DOT / 2);
        for (x, y) in along(area.y, area.bottom())
            .flat_map(|y| along(area.x, area.right()).map(move |x| (x, y)))
        {
            if encloses(corners, x, y) {
                self.mark(Point::new(x, y), false);
            }
        }
    }

    /// Takes away the rules inside a closed line, so that the cells which it joins read as one.
    pub fn join_within(&mut self, corners: &[Point]) {
        let area = Rect::holding(corners);
        let (left, top) = locate(area.top_left());
        let (right, bottom) = locate(area.bottom_right());
        for (column, row) in (top..=bottom).flat_map(|row| (left..=right).map(move |it| (it, row)))
        {
            let is_inside = encloses(corners, column * CHARACTER_WIDTH, row * LINE_HEIGHT);
            self.spot(column, row).filter(|_| is_inside).into_iter().for_each(|spot| spot.arms = 0);
        }
    }

    pub fn dot(&mut self, point: Point) {
        self.mark(point, true);
    }

    fn mark(&mut self, point: Point, is_on: bool) {
        const BITS: [[u8; 2]; 4] = [[1, 8], [2, 16], [4, 32], [64, 128]];
        let (column, row) = locate(point);
        let bit =
            BITS[(point.y / DOT).rem_euclid(4) as usize][(point.x / DOT).rem_euclid(2) as usize];
        if let Some(spot) = self.spot(column, row) {
            spot.dots = if is_on { spot.dots | bit } else { spot.dots & !bit };
        }
    }

    pub fn stroke(&mut self, points: &[Point]) {
        for (from, to) in points.iter().zip(points.iter().skip(1)) {
            let (across, down) = (to.x - from.x, to.y - from.y);
            let steps = (across.abs().max(down.abs()) / DOT + 1).min(2_000);
            for step in 0..=steps {
                self.dot(Point::new(from.x + across * step / steps, from.y + down * step / steps));
            }
        }
    }

    pub fn lines(&self) -> impl Iterator<Item = String> {
        let rows = self.spots.chunks(self.columns as usize);
        rows.map(|row| row.iter().map(Spot::character).collect::<String>().trim_end().into())
    }
}

fn encloses(corners: &[Point], x: i32, y: i32) -> bool {
    let edges = corners.iter().zip(corners.iter().cycle().skip(1));
    let crossed = edges.filter(|(from, to)| {
        (from.y > y) != (to.y > y) && x < from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y)
    });
    crossed.count() % 2 == 1
}

impl Spot {
    fn character(&self) -> char {
        let is_heavy = |arms| usize::from(self.heavy_arms & arms != 0);
        let junctions = JUNCTIONS[is_heavy(LEFT | RIGHT) + 2 * is_heavy(UP | DOWN)];
        let rule = junctions.chars().nth(self.arms.into()).filter(|_| self.arms != 0);
        let dots = char::from_u32(0x2800 + u32::from(self.dots)).filter(|_| self.dots != 0);
        self.text.or(rule).or(dots).unwrap_or(' ')
    }
}
