//! Paints a scene: a row of things on land or water, and others in the sky above them.
//!
//! Nothing is stored. Each thing is a formula, drawn to whatever width and height it is given.

use puzzlewright_kit::Rng;
use puzzlewright_kit::scene::Rect;
use puzzlewright_solver::nonogram::EMPTY;

/// Whether a thing covers the cell `x` to the side of its middle and `y` down from its top.
type Figure = fn(Frame, i32, i32) -> bool;

/// A figure, and what it is called.
type Thing = (Figure, &'static str);

const ON_LAND: [Thing; 7] = [
    (house, "a house"),
    (fir, "a fir tree"),
    (tree, "an apple tree"),
    (tower, "a tower"),
    (windmill, "a windmill"),
    (mushroom, "a mushroom"),
    (flower, "a flower"),
];
const ON_WATER: [Thing; 3] =
    [(boat, "a sailing boat"), (boat, "a sailing boat"), (tower, "a tower")];
const IN_THE_SKY: [Thing; 5] =
    [(sun, "the sun"), (moon, "the moon"), (cloud, "a cloud"), (bird, "a bird"), (bird, "a bird")];

/// What every thing is called.
pub fn names() -> impl Iterator<Item = &'static str> {
    ON_LAND.into_iter().chain(ON_WATER).chain(IN_THE_SKY).map(|thing| thing.1)
}

/// The room that a thing has.
#[derive(Clone, Copy)]
struct Frame {
    /// Cells on each side of the middle column.
    half: i32,
    height: i32,
    /// Sets details, such as the spacing of windows, from 2 to 4.
    beat: i32,
}

struct Canvas {
    side: i32,
    cells: Vec<u8>,
    /// What has been drawn, each kind of thing once.
    names: Vec<&'static str>,
}

/// A picture of this `side`, in reading order, and what is in it.
pub fn paint(side: usize, has_hills: bool, rng: &mut Rng) -> (Vec<u8>, Vec<&'static str>) {
    let mut canvas =
        Canvas { side: side as i32, cells: vec![EMPTY; side * side], names: Vec::new() };
    let (side, is_sea) = (canvas.side, rng.chance(25));
    let ground = side - rng.range(1..=(side / 6).max(1)) - i32::from(is_sea);
    let (swell, wave) = (rng.range(0..=5), rng.range(4..=6));
    canvas
        .cover(Rect::new(0, ground, side, side), |x, y| !is_sea || (x + swell + 2 * y) % wave > 0);

    let mut left = rng.range(-1..=1);
    while left + 4 < side {
        let half = rng.range(3..=(side / 4).max(3));
        let height = rng.range(2 * half + 2..=3 * half + 3).min(ground);
        let figures: &[Thing] = if is_sea { &ON_WATER } else { &ON_LAND };
        canvas.draw(Rect::new(left, ground - height, 2 * half + 1, height), figures, rng);
        left += 2 * half + rng.range(1..=2);
    }
    for _ in 0..side {
        let half = rng.range(2..=(side / 6).max(2));
        let (left, top) = (rng.range(-1..=side - 2 * half), rng.range(-1..=side / 3));
        let area = Rect::new(left, top, 2 * half + 1, 2 * half + 1);
        if canvas.is_blank(area) {
            canvas.draw(area, &IN_THE_SKY, rng);
        }
    }
    if has_hills {
        canvas.hatch_hills(rng);
    }
    (canvas.cells, canvas.names)
}

impl Canvas {
    /// Each cell of `area` that is on the canvas, with its place within the area.
    fn within(&self, area: Rect) -> impl Iterator<Item = (usize, i32, i32)> + use<> {
        let (side, columns) = (self.side, area.x.max(0)..area.right().min(self.side));
        (area.y.max(0)..area.bottom().min(side)).flat_map(move |y| {
            columns.clone().map(move |x| ((y * side + x) as usize, x - area.x, y - area.y))
        })
    }

    fn is_blank(&self, area: Rect) -> bool {
        self.within(area).all(|(cell, ..)| self.cells[cell] == EMPTY)
    }

    fn cover(&mut self, area: Rect, covers: impl Fn(i32, i32) -> bool) {
        self.within(area).for_each(|(cell, x, y)| self.cells[cell] |= u8::from(covers(x, y)));
    }

    /// Shades hills behind everything, as an engraver would. Slanting strokes overlap very little
    /// along any line, which is what makes a nonogram hard.
    fn hatch_hills(&mut self, rng: &mut Rng) {
        let (side, front) =
            (self.side, Self { side: self.side, cells: self.cells.clone(), names: Vec::new() });
        let (mut ridge, mut slope, slant) =
            (rng.range(side / 6..=side / 3), rng.sign(), rng.sign());
        for x in 0..side {
            if rng.chance(20) || !(side / 6..side / 2).contains(&(ridge + slope)) {
                slope = -slope;
            }
            ridge += slope;
            self.cover(Rect::new(x, 0, 1, side), |_, y| {
                let is_stroke = y == ridge || y > ridge && (x + slant * y).rem_euclid(4) < 2;
                is_stroke
                    && front.is_blank(Rect::new(x - 1, y, 3, 1))
                    && front.is_blank(Rect::new(x, y - 1, 1, 3))
            });
        }
    }

    /// Draws one of `figures`, facing either way.
    fn draw(&mut self, area: Rect, figures: &[Thing], rng: &mut Rng) {
        let frame = Frame { half: area.width / 2, height: area.height, beat: rng.range(2..=4) };
        let ((figure, name), facing) = (figures[rng.below(figures.len())], rng.sign());
        self.names.extend((!self.names.contains(&name)).then_some(name));
        self.cover(area, |x, y| figure(frame, facing * (x - frame.half), y));
    }
}

const fn in_disc(radius: i32, x: i32, y: i32) -> bool {
    x * x + y * y <= radius * radius + radius / 2
}

const fn house(Frame { half, height, beat }: Frame, x: i32, y: i32) -> bool {
    let is_chimney = x == half - 2 && y >= 1;
    let is_door = y >= height - 3 && (x == -1 || x == 0);
    let is_window = y < height - 4 && y > half + 1 && (y - half) % 3 != 1 && x.abs() == half / 2;
    match y <= half {
        true => x.abs() <= y || is_chimney,
        false if beat == 2 => x.abs() < half && !is_door && !is_window,
        false => x.abs() == half - 1 || is_door || is_window,
    }
}

const fn fir(Frame { height, beat, .. }: Frame, x: i32, y: i32) -> bool {
    let bough = if beat == 2 { 3 } else { beat };
    x == 0 || y < height - 2 && x.abs() <= y % bough + y / bough
}

const fn tree(Frame { half, height, beat }: Frame, x: i32, y: i32) -> bool {
    let is_fruit = in_disc(half - 1, x, y - half) && (x + beat * y) % 7 == 0;
    let is_root = y == height - 1 && x.abs() <= 1;
    in_disc(half, x, y - half) && !is_fruit || y > half && x == 0 || is_root
}

const fn tower(Frame { half, height, beat }: Frame, x: i32, y: i32) -> bool {
    let is_gate = y >= height - 3 && x.abs() <= half / 4;
    let is_slit = y < height - 4 && y % (beat + 1) > 1 && x.abs() == half / 2 - 1;
    match y {
        0 => (x + half) % 2 == 0,
        1 | 2 => true,
        _ => x.abs() < half && !is_gate && !is_slit,
    }
}

const fn windmill(Frame { half, height, .. }: Frame, x: i32, y: i32) -> bool {
    let down = y - half;
    let is_sail = down <= half && (x.abs() == down.abs() || x.abs() == down.abs() - 1);
    let is_door = y >= height - 2 && x == 0;
    is_sail || down > 0 && x.abs() <= down / 3 && !is_door
}

const fn mushroom(Frame { half, beat, .. }: Frame, x: i32, y: i32) -> bool {
    let is_spot =
        y % 2 == 0 && y < half && in_disc(half - 1, x, y - half) && (x + y / 2) % (beat + 1) == 0;
    if y <= half { in_disc(half, x, y - half) && !is_spot } else { x.abs() == half / 3 }
}

const fn flower(Frame { half, height, beat }: Frame, x: i32, y: i32) -> bool {
    let (bloom, up) = (half - 1, height - 1 - y);
    let is_petal = in_disc(bloom, x, y - bloom) && !in_disc(bloom / 2, x, y - bloom);
    let is_leaf = y > 2 * bloom && x.abs() < half && (up == x.abs() || x > 0 && up == x + beat - 2);
    is_petal || is_leaf || x == 0 && (y == bloom || y > 2 * bloom)
}

const fn boat(Frame { half, height, beat }: Frame, x: i32, y: i32) -> bool {
    let (deck, billow) = (height - 2, y * half / (height - 1));
    let is_mainsail = x > 0 && x <= billow + 1 && (y % (beat + 1) > 0 || x == billow + 1);
    let is_jib = x < -1 && -x <= billow;
    if y >= deck {
        x.abs() <= half + deck - y
    } else {
        x == 0 || y < deck - 1 && (is_mainsail || is_jib)
    }
}

const fn sun(Frame { half, .. }: Frame, x: i32, y: i32) -> bool {
    let down = y - half;
    let is_ray = x == 0 || down == 0 || x.abs() == down.abs();
    in_disc(half / 2, x, down) || is_ray && in_disc(half + 1, x, down)
}

const fn moon(Frame { half, .. }: Frame, x: i32, y: i32) -> bool {
    in_disc(half, x, y - half) && !in_disc(half, x - 2, y - half)
}

const fn cloud(Frame { half, .. }: Frame, x: i32, y: i32) -> bool {
    y <= half && (in_disc(half - 1, x + 1, y - half) || y >= half - 1)
}

const fn bird(Frame { half, .. }: Frame, x: i32, y: i32) -> bool {
    y == match x.abs() {
        0 => half + 1,
        1 => half,
        _ => half - 1,
    }
}
