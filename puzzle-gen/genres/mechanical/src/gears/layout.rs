//! Sets out pegs so that a gear on each would mesh with a few others, and no rails cross.

use std::ops::RangeInclusive;

use puzzlewright_kit::Rng;
use puzzlewright_kit::scene::Point;
use tinyvec::ArrayVec;

use super::{Gap, Gears, Kind, MAX_PARTS, Part, SCALE};

pub const SIZES: RangeInclusive<u8> = 1..=3;
/// Long enough that a belt's gears stand plainly apart.
const BELT: i32 = 13 * SCALE / 2;
const TRIES_PER_PEG: usize = 70;
/// The share of tries that join a peg to only one other, which opens up the web.
const OUTPOST_PERCENT: i32 = 4;
/// The share of pegs whose later rails suit another size than their first ones do.
const TWO_FACED_PERCENT: i32 = 8;
/// How often a peg is allowed where its gear would overlap another.
const CROWDED_PERCENT: i32 = 15;

#[derive(Default)]
struct Layout {
    parts: ArrayVec<[Part; MAX_PARTS]>,
    /// By peg: the size that its next rails will suit.
    sizes: ArrayVec<[u8; MAX_PARTS]>,
    /// The rails and belts.
    lines: Vec<[Point; 2]>,
    /// The most that the pegs may spread, across or down.
    side: i32,
}

/// What lies between two pegs.
#[derive(PartialEq)]
enum Span {
    Rail(u8),
    Clear,
    /// They are too near, or their gears would all but mesh.
    Unclear,
}

/// Up to `count` bare pegs. The belts come first, and so lie in the midst of the rest.
pub fn pegs(count: usize, mut belts: usize, rng: &mut Rng) -> Vec<Part> {
    let side = 7 * SCALE + count as i32 * SCALE * 21 / 40;
    let mut layout = Layout { side, ..Layout::default() };
    layout.add(Point::default(), 2, Kind::Peg);
    for _ in 0..TRIES_PER_PEG * count {
        let (last, size) = (layout.parts.len() - 1, 1 + rng.below(3) as u8);
        if last + 1 >= count.min(MAX_PARTS) {
            break;
        }
        let is_belted = belts > 0 && layout.parts[last].kind == Kind::Peg && last % 4 == 0;
        let at = if is_belted || last == 0 || rng.chance(OUTPOST_PERCENT) {
            let from = if is_belted { last } else { rng.below(last + 1) };
            let distance = if is_belted { Some(BELT) } else { layout.reach(from, size) };
            distance.map(|it| layout.parts[from].peg().polar(it, rng.below(360) as f64 / 360.0))
        } else {
            layout.between([rng.below(last + 1), rng.below(last + 1)], size, rng.sign())
        };
        let overlaps = |at: &Point| {
            let mut gears = layout.parts.iter().zip(layout.sizes);
            gears.any(|(it, other)| at.is_within(SCALE * i32::from(size + other) - 3, it.peg()))
        };
        let at = at.filter(|at| !overlaps(at) || rng.chance(CROWDED_PERCENT));
        let size = if rng.chance(TWO_FACED_PERCENT) { 1 + rng.below(3) as u8 } else { size };
        let kind = if is_belted { Kind::Shaft } else { Kind::Peg };
        if at.and_then(|at| layout.add(at, size, kind)).is_some() {
            belts -= usize::from(is_belted);
        }
    }
    layout.parts.to_vec()
}

/// Some pegs, with a rail wherever two are a whole number apart.
pub fn railed(parts: &[Part], tray: [u8; 8]) -> Option<Gears> {
    let mut gaps = ArrayVec::new();
    for (other, far) in (0..).zip(parts) {
        for (one, near) in (0..other).zip(parts) {
            if let Span::Rail(length) = span(near.peg(), far.peg()) {
                gaps.try_push(Gap { ends: [one, other], length }).is_none().then_some(())?;
            }
        }
    }
    Some(Gears { parts: parts.try_into().ok()?, gaps, tray })
}

impl Layout {
    fn add(&mut self, at: Point, size: u8, kind: Kind) -> Option<()> {
        let spots = self.parts.iter().map(Part::peg);
        let is_near = |it: Point| (it.x - at.x).abs().max((it.y - at.y).abs()) <= self.side;
        spots.clone().all(|it| is_near(it) && span(it, at) != Span::Unclear).then_some(())?;
        let belted = spots.clone().next_back().filter(|_| kind == Kind::Shaft);
        let ends = spots.filter(|&it| span(it, at) != Span::Clear).chain(belted);
        let lines = ends.map(|end| [end, at]);
        lines.clone().all(|line| !self.lines.iter().any(|&it| cross(it, line))).then_some(())?;
        self.lines.extend(lines);
        self.parts.push(Part { at: [at.x as i16, at.y as i16], kind, ..Part::default() });
        self.sizes.push(size);
        Some(())
    }

    /// How far from a peg a gear of this size meshes with its own.
    fn reach(&self, peg: usize, size: u8) -> Option<i32> {
        let length = i32::from(self.sizes[peg] + size);
        (3..=5).contains(&length).then_some(length * SCALE)
    }

    /// Where a gear would mesh with those of two pegs, on one `side` of them.
    fn between(&self, pegs: [usize; 2], size: u8, side: i32) -> Option<Point> {
        let [from, to] = pegs.map(|it| self.parts[it].peg());
        let [near, far] =
            [self.reach(pegs[0], size)?, self.reach(pegs[1], size)?].map(|it| f64::from(it * it));
        let (across, down) = (f64::from(to.x - from.x), f64::from(to.y - from.y));
        let apart = across * across + down * down;
        let along = (near - far + apart) / (2.0 * apart);
        let aside =
            Some(near / apart - along * along).filter(|&it| it > 0.0)?.sqrt() * f64::from(side);
        let [x, y] = [along * across - aside * down, along * down + aside * across];
        Some(Point::new(from.x + x.round() as i32, from.y + y.round() as i32))
    }
}

fn span(one: Point, other: Point) -> Span {
    let squared = (one.x - other.x).pow(2) + (one.y - other.y).pow(2);
    if squared > (7 * SCALE).pow(2) {
        return Span::Clear;
    }
    // In twelfths of a size, rounded down.
    match f64::from(squared).sqrt() as i32 {
        34..=37 => Span::Rail(3),
        46..=49 => Span::Rail(4),
        58..=61 => Span::Rail(5),
        40..=44 | 52..=56 | 64..=68 | 76.. => Span::Clear,
        _ => Span::Unclear,
    }
}

fn cross(one: [Point; 2], other: [Point; 2]) -> bool {
    let parts = |[from, to]: [Point; 2], ends: [Point; 2]| {
        let side = |it: Point| {
            ((to.x - from.x) * (it.y - from.y) - (to.y - from.y) * (it.x - from.x)).signum()
        };
        side(ends[0]) * side(ends[1]) < 0
    };
    parts(one, other) && parts(other, one)
}
