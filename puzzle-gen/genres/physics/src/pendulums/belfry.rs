//! The pins and bells on their grid, and the room that each swing takes.

use puzzlewright_kit::template::require;
use puzzlewright_kit::{HeapSize, Phrase};
use puzzlewright_solver::Square;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::cover::{Cover, MAX_OPTIONS, Set};

pub const MAX_BOBS: usize = 12;
pub const MAX_SPARE: usize = 4;
pub const MAX_WIDTH: u8 = 10;

/// Some squares, a bit each.
pub type Squares = u128;

/// Pins and bells, on a grid that is two squares taller than it is wide. Squares are counted
/// from 0 in reading order. A bob's entry is the square of its bell.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Belfry {
    /// The squares across.
    pub width: u8,
    /// By bob: the square that it hangs from.
    pub pins: Vec<u8>,
    /// The squares that a bob can swing out to. There may be more than there are bobs.
    pub bells: Vec<u8>,
    /// The entry of the first bob, if it is hung already.
    pub sample: Option<u8>,
}

/// One way to hang a bob.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Swing {
    pub bob: usize,
    pub bell: u8,
    /// The squares from its pin down to its path.
    pub drop: u8,
    /// The squares that it swings to each side.
    pub reach: u8,
    /// The squares of its pin, its cord and its path.
    pub room: Squares,
}

/// What some swing must see to.
#[derive(Clone, Copy)]
pub enum Need {
    Bell(Square),
    Bob(usize),
}

impl Swing {
    /// How far its bell is from its pin.
    #[inline]
    pub const fn distance(self) -> u8 {
        self.drop + self.reach
    }

    /// Another bob's swing that it runs into.
    pub fn collision(self, hung: &[Self]) -> Option<Self> {
        hung.iter().copied().find(|it| it.bob != self.bob && it.room & self.room != 0)
    }
}

/// The squares that a bob passes along its row.
#[inline]
pub const fn path(middle: u8, reach: u8) -> Squares {
    ((1 << (2 * reach + 1)) - 1) << (middle - reach)
}

/// How far it is from an empty column to the first wall or solid square on its left, and on its right.
#[inline]
const fn gaps(row: u32, column: u8) -> (u8, u8) {
    let left = ((row << 1 | 1) << (30 - column)).leading_zeros();
    (left as u8, (row >> column).trailing_zeros() as u8)
}

fn squares(list: &[u8]) -> Squares {
    list.iter().fold(0, |set, at| set | 1 << at)
}

impl Belfry {
    pub(super) const fn empty(width: u8) -> Self {
        Self { width, pins: Vec::new(), bells: Vec::new(), sample: None }
    }

    pub(super) const fn height(&self) -> u8 {
        self.width + 2
    }

    pub(super) fn square(&self, at: u8) -> Square {
        Square::at(at.into(), self.width)
    }

    pub(super) fn check(&self) -> Result<(), &'static str> {
        let things = [&self.pins[..], &self.bells].concat();
        let fits = (3..=MAX_WIDTH).contains(&self.width)
            && (1..=MAX_BOBS).contains(&self.pins.len())
            && (self.pins.len()..=self.pins.len() + MAX_SPARE).contains(&self.bells.len())
            && things.iter().all(|&at| at < self.width * self.height())
            && squares(&things).count_ones() as usize == things.len();
        require(fits, "its pins and bells do not fit its grid")?;
        let swings = self.swings();
        let can_swing = (0..self.pins.len()).all(|bob| swings.iter().any(|it| it.bob == bob));
        require(can_swing && swings.len() <= MAX_OPTIONS, "a bob has no bell, or too many")
    }

    pub(super) fn given(&self, bob: usize) -> Option<u8> {
        self.sample.filter(|_| bob == 0)
    }

    /// Bob by bob, the swings that end at a bell and touch no other bell or pin.
    pub(super) fn swings(&self) -> Vec<Swing> {
        let mut swings = Vec::new();
        self.list_swings(&mut swings);
        swings
    }

    pub(super) fn list_swings(&self, swings: &mut Vec<Swing>) {
        swings.clear();
        let [bells, solid] = self.rows();
        for (bob, &pin) in self.pins.iter().enumerate() {
            let (top, column) = (usize::from(pin / self.width), pin % self.width);
            let leeway = column.min(self.width - 1 - column);
            let (mut row, mut middle, mut cord) = (top + 1, pin, 1 << pin);
            while solid[row] >> column & 1 == 0 {
                middle += self.width;
                cord |= 1 << middle;
                let (left, right) = gaps(solid[row], column);
                let (reach, is_left) = if left < right { (left, true) } else { (right, false) };
                if left != right && reach <= leeway {
                    let end = if is_left { column - reach } else { column + reach };
                    let bell = middle - column + end;
                    if bells[row] >> end & 1 == 1 && self.given(bob).is_none_or(|it| it == bell) {
                        let (drop, room) = ((row - top) as u8, cord | path(middle, reach));
                        swings.push(Swing { bob, bell, drop, reach, room });
                    }
                }
                row += 1;
            }
        }
    }

    /// By bob: the squares on which it could ring one more bell.
    pub(super) fn sights(&self) -> impl Iterator<Item = Squares> {
        let [_, solid] = self.rows();
        self.pins.iter().map(move |&pin| {
            let (mut row, column, mut sight) = (pin / self.width + 1, pin % self.width, 0);
            while solid[usize::from(row)] >> column & 1 == 0 {
                let (left, right) = gaps(solid[usize::from(row)], column);
                let middle = row * self.width + column;
                sight |= path(middle, left.min(right) - 1) ^ 1 << middle;
                row += 1;
            }
            sight
        })
    }

    /// Row by row, a bit to a column: the bells, and all that is solid, with the right wall and floor.
    fn rows(&self) -> [[u32; MAX_WIDTH as usize + 3]; 2] {
        let (mut bells, mut solid) = ([0; _], [1 << self.width; _]);
        solid[usize::from(self.height())] = u32::MAX;
        for &at in &self.bells {
            let (row, bit) = (usize::from(at / self.width), 1 << (at % self.width));
            bells[row] |= bit;
            solid[row] |= bit;
        }
        for &at in &self.pins {
            solid[usize::from(at / self.width)] |= 1 << (at % self.width);
        }
        [bells, solid]
    }

    /// The bells that are sure to ring: all of them, unless some are spare.
    pub(super) fn due_bells(&self) -> &[u8] {
        if self.bells.len() == self.pins.len() { &self.bells } else { &[] }
    }

    /// The bells come first, and then the bobs.
    pub(super) fn need(&self, need: usize) -> Need {
        match self.due_bells().get(need) {
            Some(&bell) => Need::Bell(self.square(bell)),
            None => Need::Bob(need - self.due_bells().len()),
        }
    }

    pub(super) fn cover(&self, swings: &[Swing]) -> Cover {
        let bells = self.due_bells();
        let (mut needs, mut clashes) =
            (vec![0; bells.len() + self.pins.len()], vec![0; swings.len()]);
        for (one, swing) in swings.iter().enumerate() {
            needs[bells.len() + swing.bob] |= 1 << one;
            if let Some(bell) = bells.iter().position(|&it| it == swing.bell) {
                needs[bell] |= 1 << one;
            }
            let (mut met, mut other) = (1 << one, 0);
            while other < one {
                let meets = Set::from(swing.room & swings[other].room != 0);
                met |= meets << other;
                clashes[other] |= meets << one;
                other += 1;
            }
            clashes[one] = met;
        }
        Cover { needs, clashes }
    }

    /// Two bobs that share a bell collide there.
    pub(super) fn fault(&self, bells: &[u8]) -> Option<Phrase> {
        let mut hung = self.swings();
        hung.retain(|it| bells[it.bob] == it.bell);
        hung.iter().find_map(|&it| Some(self.clash(it, it.collision(&hung)?)))
    }
}
