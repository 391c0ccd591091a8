//! The pins and bells on their grid, and the room that each swing takes.

use puzzlewright_kit::naming::letter;
use puzzlewright_kit::template::require;
use puzzlewright_kit::{HeapSize, Phrase};
use puzzlewright_solver::Square;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::cover::{Cover, MAX_OPTIONS, Set, members, set_of};

pub const MAX_BOBS: usize = 9;
pub const MAX_WIDTH: u8 = 9;
const MAX_REACH: u8 = 4;

/// Pins and bells on a grid that is one square taller than it is wide. Squares are counted from 0 in
/// reading order. A bob's entry is 4 × (its drop − 1) + (its reach − 1).
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Belfry {
    /// The squares across.
    pub width: u8,
    /// By bob: the square that it hangs from.
    pub pins: Vec<u8>,
    /// The squares that a bob must swing through.
    pub bells: Vec<u8>,
    /// The entry of the first bob, if it is hung already.
    pub sample: Option<u8>,
}

/// One way to hang a bob.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Swing {
    pub bob: usize,
    /// The squares from its pin down to its path.
    pub drop: u8,
    /// The squares that it swings to each side.
    pub reach: u8,
}

/// What some swing must see to.
#[derive(Clone, Copy)]
pub enum Need {
    Bell(Square),
    Bob(usize),
}

impl Swing {
    pub const fn of(bob: usize, entry: u8) -> Self {
        Self { bob, drop: entry / MAX_REACH + 1, reach: entry % MAX_REACH + 1 }
    }

    pub const fn entry(self) -> u8 {
        (self.drop - 1) * MAX_REACH + self.reach - 1
    }
}

fn squares(list: &[u8]) -> Set {
    list.iter().fold(0, |set, at| set | 1 << at)
}

impl Belfry {
    pub(super) const fn height(&self) -> u8 {
        self.width + 1
    }

    pub(super) fn square(&self, at: u8) -> Square {
        Square::at(at.into(), self.width)
    }

    pub(super) fn check(&self) -> Result<(), &'static str> {
        let things = [&self.pins[..], &self.bells].concat();
        let fits = (3..=MAX_WIDTH).contains(&self.width)
            && (1..=MAX_BOBS).contains(&self.pins.len())
            && things.iter().all(|&at| at < self.width * self.height())
            && squares(&things).count_ones() as usize == things.len()
            && (0..self.pins.len()).all(|bob| self.swings_of(bob).next().is_some())
            && self.swings().len() <= MAX_OPTIONS;
        require(fits, "its pins and bells do not fit its grid")
    }

    /// Whether a swing stays on the grid.
    pub(super) fn holds(&self, Swing { bob, drop, reach }: Swing) -> bool {
        let Square { row, column } = self.square(self.pins[bob]);
        row + drop < self.height() && reach <= column && column + reach < self.width
    }

    /// The squares that the bob passes.
    pub(super) fn path(&self, Swing { bob, drop, reach }: Swing) -> Set {
        ((1 << (2 * reach + 1)) - 1) << (self.pins[bob] + drop * self.width - reach)
    }

    /// The squares of its path, its cord and its pin.
    pub(super) fn room(&self, swing: Swing) -> Set {
        let cord = (0..swing.drop).map(|down| self.pins[swing.bob] + down * self.width);
        cord.fold(self.path(swing), |set, at| set | 1 << at)
    }

    /// A bob's swings that hit no pin, and whose cords pass no bell.
    pub(super) fn swings_of(&self, bob: usize) -> impl Iterator<Item = Swing> {
        let pins = squares(&self.pins);
        let solid = pins | squares(&self.bells);
        let is_clear = move |down: u8| solid >> (self.pins[bob] + down * self.width) & 1 == 0;
        let drops = 1..self.height() - self.square(self.pins[bob]).row;
        let drops = drops.take_while(move |&drop| drop == 1 || is_clear(drop - 1));
        let swings = drops.flat_map(move |drop| {
            let swings = (1..=MAX_REACH).map(move |reach| Swing { bob, drop, reach });
            swings.take_while(move |&it| self.holds(it) && self.path(it) & pins == 0)
        });
        swings.filter(move |it| self.given(bob).is_none_or(|entry| entry == it.entry()))
    }

    pub(super) fn given(&self, bob: usize) -> Option<u8> {
        self.sample.filter(|_| bob == 0)
    }

    pub(super) fn swings(&self) -> Vec<Swing> {
        (0..self.pins.len()).flat_map(|bob| self.swings_of(bob)).collect()
    }

    /// The bells come first, and then the bobs.
    pub(super) fn need(&self, need: usize) -> Need {
        match self.bells.get(need) {
            Some(&bell) => Need::Bell(self.square(bell)),
            None => Need::Bob(need - self.bells.len()),
        }
    }

    pub(super) fn cover(&self, swings: &[Swing]) -> Cover<impl Fn(Set, usize) -> bool + use<>> {
        let rooms: Vec<Set> = swings.iter().map(|&it| self.room(it)).collect();
        let mut users = [0; MAX_OPTIONS];
        for (option, &room) in rooms.iter().enumerate() {
            members(room).for_each(|at| users[at] |= 1 << option);
        }
        Cover {
            needs: self.bells.iter().chain(&self.pins).map(|&at| users[usize::from(at)]).collect(),
            clashes: rooms
                .iter()
                .map(|&it| members(it).fold(0, |all, at| all | users[at]))
                .collect(),
            loops: |_, _| false,
        }
    }

    /// The others among `hung` that a swing runs into.
    pub(super) fn collisions(&self, swing: Swing, hung: &[Swing]) -> Set {
        set_of(hung, |&it| it != swing && self.room(it) & self.room(swing) != 0)
    }

    pub(super) fn ringer(&self, bell: u8, hung: &[Swing]) -> Option<usize> {
        hung.iter().find(|&&it| self.path(it) >> bell & 1 == 1).map(|it| it.bob)
    }

    pub(super) fn fault(&self, hung: &[Swing]) -> Option<Phrase> {
        for &swing in hung {
            if let Some(other) = members(self.collisions(swing, hung)).next() {
                let words = Phrase::new("pendulums.collide", "Bob {name} runs into {other}.");
                return Some(words.with("name", letter(swing.bob)).with("other", letter(other)));
            }
        }
        let &silent = self.bells.iter().find(|&&bell| self.ringer(bell, hung).is_none())?;
        let words = Phrase::new("pendulums.silent", "Nothing rings the bell at {bell}.");
        Some(words.with("bell", self.square(silent)))
    }
}
