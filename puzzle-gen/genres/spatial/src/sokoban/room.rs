//! A warehouse as sets of squares, which is quick enough to search backward from its goals many times.

use puzzlewright_kit::Rng;
use puzzlewright_solver::search::flood;
use puzzlewright_solver::{Direction, Square, ones};

/// A bit for each square inside the outer wall, [`STRIDE`] to a row.
pub type Cells = u64;
/// The boxes, and all that the keeper can walk to.
pub type Layout = (Cells, Cells);

/// The floor is never wider than this, so that it fits in one machine word.
pub const STRIDE: u8 = 8;
const FIRST_COLUMN: Cells = 0x0101_0101_0101_0101;
/// How often the digger changes direction, and how often it widens its tunnel.
const TURN_PERCENT: i32 = 40;
const WIDEN_PERCENT: i32 = 35;

#[derive(Clone, Copy, PartialEq)]
pub struct Room {
    /// The squares along a side that may be dug.
    span: u8,
    pub floor: Cells,
    pub goals: Cells,
}

impl Room {
    pub fn dig(side: u8, squares: usize, boxes: usize, rng: &mut Rng) -> Option<Self> {
        let inner = STRIDE.min(side - 2);
        let (mut at, mut way) = (Square { row: inner / 2, column: inner / 2 }, Direction::Up);
        let mut floor: Cells = bit(at);
        while (floor.count_ones() as usize) < squares.min(usize::from(inner * (inner - 1))) {
            if rng.chance(TURN_PERCENT) {
                way = rng.pick(Direction::ALL)?;
            }
            at = at.step(way, inner, inner).unwrap_or(at);
            let aside = at.step(rng.pick(Direction::ALL)?, inner, inner);
            floor |= bit(at) | aside.filter(|_| rng.chance(WIDEN_PERCENT)).map_or(0, bit);
        }
        let room = Self { span: inner, floor, goals: 0 };
        let places = rng.shuffled(ones(room.places_for_goals()));
        Some(Self { goals: places.get(..boxes)?.iter().map(|cell| 1 << cell).sum(), ..room })
    }

    /// The same with one goal moved, or one square dug or filled, unless that spoils it.
    pub fn altered(mut self, rng: &mut Rng) -> Option<Self> {
        if rng.chance(35) {
            self.goals ^= 1 << rng.pick(ones(self.goals))?
                | 1 << rng.pick(ones(self.places_for_goals() & !self.goals))?;
        } else {
            let inner: Cells = Square::all(self.span, self.span).map(bit).sum();
            let edge = if rng.chance(50) {
                self.floor & !self.goals
            } else {
                around(self.floor) & inner & !self.floor
            };
            self.floor ^= 1 << rng.pick(ones(edge))?;
        }
        let is_whole = self.layout(0, 1 << self.goals.trailing_zeros()).1 == self.floor;
        (is_whole && self.goals & !self.places_for_goals() == 0).then_some(self)
    }

    /// The squares from which a lone box can reach one of `goals`; and by direction, those from which a push
    /// takes it nearer to one.
    pub fn slopes(&self, goals: Cells) -> (Cells, [Cells; 4]) {
        let (mut live, mut front, mut nearer) = (goals, goals, [0; 4]);
        while front != 0 {
            let pulled = Direction::ALL.map(|way| {
                self.beside(front, way.opposite()) & self.beside(self.floor, way) & !live
            });
            nearer.iter_mut().zip(pulled).for_each(|(all, more)| *all |= more);
            front = pulled.into_iter().fold(0, |all, more| all | more);
            live |= front;
        }
        (live, nearer)
    }

    /// The boxes that the keeper can push in `way`, onto a `live` square.
    pub const fn movable(&self, (boxes, reach): Layout, live: Cells, way: Direction) -> Cells {
        boxes & self.beside(reach, way) & self.beside(live & !boxes, way.opposite())
    }

    /// Whether a box off its goal is in a 2×2 block of boxes and walls.
    pub fn is_jammed(&self, boxes: Cells) -> bool {
        let free = self.floor & !boxes;
        let has_room = [Direction::Left, Direction::Right].map(|way| {
            let pairs = free | shifted(free, way);
            pairs | shifted(pairs, Direction::Up) & shifted(pairs, Direction::Down)
        });
        boxes & !self.goals & !(has_room[0] & has_room[1]) != 0
    }

    /// The same puzzle with walls in place of each box that can never move, and of the floor that
    /// some box always shuts off.
    pub fn trimmed(self, (boxes, start): Layout) -> (Self, Cells) {
        let (mut fixed, mut reach) = (boxes, start);
        loop {
            // A box that can be pushed at all is taken to get out of the way.
            reach = self.layout(fixed, reach).1;
            let pushable = Direction::ALL.map(|way| self.movable((fixed, reach), self.floor, way));
            match pushable.into_iter().fold(0, |all, more| all | more) {
                0 => break,
                freed => fixed ^= freed,
            }
        }
        let open = Self { floor: reach, ..self };
        let floor = ones(boxes & reach).fold(reach, |all, it| all & open.in_use(1 << it, start));
        (Self { floor, goals: self.goals & floor, ..self }, boxes & floor)
    }

    /// Wherever a lone box or its keeper can get to.
    fn in_use(&self, lone: Cells, keeper: Cells) -> Cells {
        let layouts = flood([self.layout(lone, keeper)], |(from, reach), layouts| {
            for way in Direction::ALL {
                let to = self.beside(self.movable((from, reach), self.floor, way), way);
                if to != 0 && !layouts.iter().any(|it| it.0 == to && it.1 & from != 0) {
                    layouts.push(self.layout(to, from));
                }
            }
        });
        layouts.into_iter().fold(0, |all, (lone, reach)| all | lone | reach)
    }

    fn places_for_goals(&self) -> Cells {
        Direction::ALL
            .into_iter()
            .fold(0, |all, way| all | self.beside(self.beside(self.floor, way), way))
    }

    /// The floor that is one step in `way` from any of `cells`.
    #[inline]
    pub const fn beside(&self, cells: Cells, way: Direction) -> Cells {
        self.floor & shifted(cells, way)
    }

    pub fn layout(&self, boxes: Cells, mut reach: Cells) -> Layout {
        loop {
            match around(reach) & self.floor & !boxes & !reach {
                0 => return (boxes, reach),
                more => reach |= more,
            }
        }
    }
}

const fn bit(at: Square) -> Cells {
    1 << at.index(STRIDE)
}

const fn shifted(cells: Cells, way: Direction) -> Cells {
    match way {
        Direction::Up => cells >> STRIDE,
        Direction::Right => cells << 1 & !FIRST_COLUMN,
        Direction::Down => cells << STRIDE,
        Direction::Left => (cells & !FIRST_COLUMN) >> 1,
    }
}

fn around(cells: Cells) -> Cells {
    Direction::ALL.into_iter().fold(0, |all, way| all | shifted(cells, way))
}
