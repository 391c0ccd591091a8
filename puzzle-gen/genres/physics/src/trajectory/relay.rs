//! The cups, the arcs between them and the hoops on those arcs.

use puzzlewright_kit::naming::letter;
use puzzlewright_kit::scene::{Effect, Point, Rect};
use puzzlewright_kit::template::{Outcome, require};
use puzzlewright_kit::{HeapSize, Phrase};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::cover::{Cover, Set, members, set_of};
use crate::curve::trace;

pub const MAX_PLACES: usize = 11;
pub const MAX_HOOPS: usize = 9;
const MAX_THROWS: usize = 4 * MAX_PLACES;
pub const FIELD: Rect = Rect::new(0, 0, 440, 520);
/// An arc passes a hoop if it comes this near to its centre.
pub const THROUGH: i32 = 10;
/// About how far apart the points of an arc are.
const STRIDE: i32 = 8;

/// By place: where it throws to, or 0 if it is not aimed.
pub type Targets = [u8; MAX_PLACES];

/// A field of 440 by 520 with `y` downward. Places are counted from 0 and lettered from A.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Relay {
    /// The cannon, then the cups, and last the flag.
    pub places: Vec<Point>,
    /// Each possible throw, from one place to another.
    pub throws: Vec<[u8; 2]>,
    /// The centres of the hoops.
    pub hoops: Vec<Point>,
}

/// What some throw must see to.
#[derive(Clone, Copy)]
pub enum Need {
    Hoop(usize),
    From(u8),
    Into(u8),
}

/// A parabola, which is the same either way.
pub fn arc(from: Point, to: Point) -> Vec<Point> {
    let (across, down) = (to.x - from.x, to.y - from.y);
    let (rise, steps) = (rise(from, to), (across.pow(2) + down.pow(2)).isqrt() / STRIDE + 2);
    let point = |step: i32| {
        let between = |start: i32, end: i32| start * (steps - step) + end * step;
        let y = steps * between(from.y, to.y) - rise * step * (steps - step);
        Point::new(between(from.x, to.x) / steps, y / steps.pow(2))
    };
    (0..=steps).map(point).collect()
}

/// The same parabola, to be drawn.
pub fn smooth_arc(from: Point, to: Point) -> Vec<Point> {
    trace(STRIDE * arc(from, to).len() as i32, |share| {
        let between = |start: i32, end: i32| f64::from(start) + f64::from(end - start) * share;
        let lift = f64::from(rise(from, to)) * share * (1.0 - share);
        [between(from.x, to.x), between(from.y, to.y) - lift]
    })
}

const fn rise(from: Point, to: Point) -> i32 {
    (to.x - from.x).abs() + (to.y - from.y).abs() / 2
}

pub fn comes_within(path: &[Point], distance: i32, spot: Point) -> bool {
    path.iter().any(|it| it.is_within(distance, spot))
}

impl Relay {
    pub(super) fn check(&self) -> Result<(), &'static str> {
        let fits = (2..=MAX_PLACES).contains(&self.places.len())
            && self.hoops.len() <= MAX_HOOPS
            && self.throws.len() <= MAX_THROWS
            && self.places.iter().chain(&self.hoops).all(|&it| FIELD.has(it))
            && self.throws.is_sorted_by(|one, other| one < other)
            && self.throws.iter().all(|&[from, to]| {
                from < self.flag() && from != to && (1..=self.flag()).contains(&to)
            });
        require(fits, "its cups, throws and hoops do not fit the field")
    }

    pub(super) fn flag(&self) -> u8 {
        self.places.len() as u8 - 1
    }

    pub(super) fn path(&self, [from, to]: [u8; 2]) -> Vec<Point> {
        arc(self.places[usize::from(from)], self.places[usize::from(to)])
    }

    /// The throws of cups that have no choice, which are aimed from the start.
    pub(super) fn fixed(&self) -> Set {
        set_of(&self.throws, |one| self.throws.iter().all(|it| it == one || it[0] != one[0]))
    }

    pub(super) fn chosen(&self, targets: &Targets) -> Set {
        set_of(&self.throws, |&[from, to]| targets[usize::from(from)] == to) | self.fixed()
    }

    /// By hoop: the throws that pass it.
    pub(super) fn passers(&self) -> Vec<Set> {
        let paths: Vec<_> = self.throws.iter().map(|&it| self.path(it)).collect();
        self.hoops
            .iter()
            .map(|&hoop| set_of(&paths, |it| comes_within(it, THROUGH, hoop)))
            .collect()
    }

    /// The hoops come first, then the throwers, and then the catchers.
    pub(super) fn need(&self, need: usize) -> Need {
        match need.checked_sub(self.hoops.len()).map(|it| it as u8) {
            None => Need::Hoop(need),
            Some(place) if place < self.flag() => Need::From(place),
            Some(past) => Need::Into(past - self.flag() + 1),
        }
    }

    /// The throws that start or end where this one does, or that come straight back.
    pub(super) fn clashes(&self, [from, to]: [u8; 2]) -> Set {
        set_of(&self.throws, |it| it[0] == from || it[1] == to || *it == [to, from])
    }

    /// Whether the `chosen` throws bring the ball back to where this one starts.
    pub(super) fn loops(&self, chosen: Set, throw: usize) -> bool {
        let [from, to] = self.throws[throw];
        self.course(chosen, to).any(|[_, end]| end == from)
    }

    pub(super) fn cover(&self, mut needs: Vec<Set>) -> Cover<impl Fn(Set, usize) -> bool> {
        let mut by_end = [[0; MAX_PLACES]; 2];
        for (throw, &[from, to]) in self.throws.iter().enumerate() {
            by_end[0][usize::from(from)] |= 1 << throw;
            by_end[1][usize::from(to)] |= 1 << throw;
        }
        let ([leaving, landing], flag) = (by_end, usize::from(self.flag()));
        needs.extend(leaving[..flag].iter().chain(&landing[1..=flag]));
        let clashes = self.throws.iter().map(|it| it.map(usize::from));
        let clashes = clashes
            .map(|[from, to]| leaving[from] | landing[to] | leaving[to] & landing[from])
            .collect();
        Cover { needs, clashes, loops: |chosen, throw| self.loops(chosen, throw) }
    }

    /// The `chosen` throws that a ball makes from a place. No cup throws twice.
    fn course(&self, chosen: Set, mut holder: u8) -> impl Iterator<Item = [u8; 2]> {
        let mut left = chosen;
        std::iter::from_fn(move || {
            let next = members(left).find(|&it| self.throws[it][0] == holder)?;
            (left, holder) = (left & !(1 << next), self.throws[next][1]);
            Some(self.throws[next])
        })
    }

    /// What a ball from the cannon leaves out.
    pub(super) fn fault(&self, chosen: Set) -> Option<Phrase> {
        let is_reached = |&place: &u8| self.course(chosen, 0).any(|it| it[1] == place);
        if let Some(place) = (1..=self.flag()).find(|it| !is_reached(it)) {
            let words = Phrase::new("trajectory.unreached", "The ball never reaches {name}.");
            return Some(words.with("name", letter(place)));
        }
        let missed = self.passers().iter().position(|it| it & chosen == 0)?;
        let words = Phrase::new("trajectory.missed", "The ball misses {hoop}.");
        Some(words.with("hoop", self.hoop_name(missed)))
    }

    /// A miss costs nothing until every throw is chosen.
    pub(super) fn fire(&self, chosen: Set) -> Outcome {
        let mut path: Vec<Point> = self.course(chosen, 0).flat_map(|it| self.path(it)).collect();
        if path.is_empty() {
            let cannon = self.places[0];
            path.extend(
                (0..=10).map(|step| Point { y: cannon.y - 2 * step * (10 - step), ..cannon }),
            );
        }
        let outcome = match self.fault(chosen) {
            None => Outcome::remark(Phrase::new("trajectory.hit", "Clean through!")),
            Some(fault) if chosen.count_ones() < self.flag().into() => Outcome::remark(fault),
            Some(fault) => Outcome::wrong(fault),
        };
        outcome.with(Effect::Motion { element: "ball".into(), path })
    }
}
