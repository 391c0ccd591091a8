//! A warehouse as sets of squares, which is quick enough to search backward from its goals many times.

use puzzlewright_kit::Rng;
use puzzlewright_solver::{Direction, Square, ones};

/// A bit for each square of the grid.
pub type Cells = u128;
/// The boxes, and all that the keeper can walk to.
pub type Layout = (Cells, Cells);

/// How often the digger changes direction, and how often it widens its tunnel.
const TURN_PERCENT: i32 = 40;
const WIDEN_PERCENT: i32 = 35;

#[derive(Clone, Copy, PartialEq)]
pub struct Room {
    pub side: u8,
    pub floor: Cells,
    pub goals: Cells,
}

impl Room {
    pub fn dig(side: u8, squares: usize, boxes: usize, rng: &mut Rng) -> Option<Self> {
        let inner = side - 2;
        let bit = |at: Square| 1 << (at.index(side) + usize::from(side) + 1);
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
        let room = Self { side, floor, goals: 0 };
        let places = rng.shuffled(ones(room.places_for_goals()));
        Some(Self { goals: places.get(..boxes)?.iter().map(|cell| 1 << cell).sum(), ..room })
    }

    /// The same with one goal moved, or one square dug or filled, unless that spoils it.
    pub fn altered(mut self, rng: &mut Rng) -> Option<Self> {
        if rng.chance(35) {
            self.goals ^= 1 << rng.pick(ones(self.goals))?
                | 1 << rng.pick(ones(self.places_for_goals() & !self.goals))?;
        } else {
            let inner = Square::all(self.side - 2, self.side - 2);
            let inner = inner
                .map(|at| 1 << (at.index(self.side) + usize::from(self.side) + 1))
                .sum::<Cells>();
            let edge = if rng.chance(50) {
                self.floor & !self.goals
            } else {
                self.around(self.floor) & inner & !self.floor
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
    pub const fn is_jammed(&self, boxes: Cells) -> bool {
        let solid = !self.floor | boxes;
        let pairs = solid & solid >> 1;
        let corners = pairs & pairs >> self.stride();
        let tops = corners | corners << 1;
        (tops | tops << self.stride()) & boxes & !self.goals != 0
    }

    /// The mask changes nothing, but lets shifts compile to fewer instructions.
    const fn stride(&self) -> u8 {
        self.side & 15
    }

    fn places_for_goals(&self) -> Cells {
        Direction::ALL
            .into_iter()
            .fold(0, |all, way| all | self.beside(self.beside(self.floor, way), way))
    }

    /// The floor that is one step in `way` from any of `cells`.
    #[inline]
    pub const fn beside(&self, cells: Cells, way: Direction) -> Cells {
        self.floor
            & match way {
                Direction::Up => cells >> self.stride(),
                Direction::Right => cells << 1,
                Direction::Down => cells << self.stride(),
                Direction::Left => cells >> 1,
            }
    }

    const fn around(&self, cells: Cells) -> Cells {
        cells << 1 | cells >> 1 | cells << self.stride() | cells >> self.stride()
    }

    pub fn layout(&self, boxes: Cells, mut reach: Cells) -> Layout {
        loop {
            match self.around(reach) & self.floor & !boxes & !reach {
                0 => return (boxes, reach),
                more => reach |= more,
            }
        }
    }
}
