//! A square frame of hinged bars. However it leans, the uprights of a row stay parallel, and so do the
//! crossbars of a column. So a rope in one bay holds its whole row against its whole column.

use std::ops::Range;

use puzzlewright_kit::HeapSize;
use puzzlewright_solver::{Square, ones};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub const MAX_SIZE: u8 = 7;

/// Some of the bays, a bit each.
pub type Bays = u64;
/// Some of the lines, a bit each. The lines are the rows and then the columns.
pub type Lines = u16;

/// The frame. Its slots are its bays.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Lattice {
    /// The bays along a side.
    pub size: u8,
    /// In reading order: how a rope would lie in each bay, or nothing for a window.
    pub bays: Vec<Option<Slant>>,
}

/// How a rope crosses its bay, from left to right.
#[derive(Clone, Copy, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Slant {
    /// `/`, which stops the row from leaning to the right.
    Rising,
    /// `\`, which stops it from leaning to the left.
    Falling,
}

impl Slant {
    pub(super) const BOTH: [Self; 2] = [Self::Rising, Self::Falling];
}

/// A line's need for one rope of a slant.
#[derive(Clone, Copy)]
pub struct Need {
    pub line: usize,
    pub slant: Slant,
    /// Where that rope could go.
    pub bays: Bays,
}

/// The bays that have a rope, given a value for each.
pub fn ropes(values: &[u8]) -> Bays {
    values.iter().rev().fold(0, |set, &value| set << 1 | Bays::from(value))
}

impl Lattice {
    pub(super) fn lines(&self) -> Range<usize> {
        0..2 * usize::from(self.size)
    }

    pub(super) const fn square(&self, bay: usize) -> Square {
        Square::at(bay, self.size)
    }

    /// A bay's row and column, as lines.
    pub(super) fn lines_of(&self, bay: usize) -> [usize; 2] {
        let Square { row, column } = self.square(bay);
        [row, self.size + column].map(usize::from)
    }

    /// Two for each line, in order.
    pub(super) fn needs(&self) -> Vec<Need> {
        let of_line = |line| Slant::BOTH.map(|slant| Need { line, slant, bays: 0 });
        let mut needs: Vec<Need> = self.lines().flat_map(of_line).collect();
        for (bay, &slant) in self.bays.iter().enumerate() {
            let Some(slant) = slant else { continue };
            for line in self.lines_of(bay) {
                needs[2 * line + slant as usize].bays |= 1 << bay;
            }
        }
        needs
    }

    /// Each rising rope with each falling one in its row or column.
    pub(super) fn links(&self, ropes: Bays) -> Vec<[usize; 2]> {
        let of_line = |needs: &[Need]| {
            let [rising, falling] = [0, 1].map(|it| needs[it].bays & ropes);
            ones(rising).flat_map(move |one| ones(falling).map(move |other| [one, other]))
        };
        self.needs().chunks(2).flat_map(of_line).collect()
    }

    /// The lines that ropes tie to `line`, itself included.
    pub(super) fn tied(&self, line: usize, ropes: Bays) -> Lines {
        self.spread(line, ropes, |bay| {
            let [row, column] = self.lines_of(bay);
            [[row, column], [column, row]]
        })
    }

    /// The lines that would turn with `line` if it turned clockwise. A slack rope drags nothing.
    pub(super) fn dragged(&self, line: usize, ropes: Bays) -> Lines {
        self.spread(line, ropes, |bay| {
            let [row, column] = self.lines_of(bay);
            [if self.bays[bay] == Some(Slant::Rising) { [row, column] } else { [column, row] }]
        })
    }

    fn spread<const WAYS: usize>(
        &self,
        line: usize,
        ropes: Bays,
        ways: impl Fn(usize) -> [[usize; 2]; WAYS],
    ) -> Lines {
        let (mut reached, mut before): (Lines, Lines) = (1 << line, 0);
        while std::mem::replace(&mut before, reached) != reached {
            for [from, to] in ones(ropes).flat_map(&ways) {
                reached |= (reached >> from & 1) << to;
            }
        }
        reached
    }

    /// The ropes that are linked to the one in `bay`, itself included.
    pub(super) fn chain(&self, bay: usize, ropes: Bays) -> Bays {
        let lines = self.tied(self.lines_of(bay)[0], ropes);
        ones(ropes).filter(|&it| lines >> self.lines_of(it)[0] & 1 == 1).map(|it| 1 << it).sum()
    }

    /// The ropes of each loop that leaves some line out.
    pub(super) fn short_loops(&self, ropes: Bays) -> Bays {
        let is_in_one = |&bay: &usize| {
            let [row, column] = self.lines_of(bay);
            let tied = self.tied(row, ropes ^ 1 << bay);
            tied >> column & 1 == 1 && (tied.count_ones() as usize) < self.lines().len()
        };
        ones(ropes).filter(is_in_one).map(|bay| 1 << bay).sum()
    }

    /// Whether each line has one rope of each slant, and all are tied together.
    pub(super) fn is_rigged(&self, ropes: Bays) -> bool {
        self.needs().iter().all(|need| (need.bays & ropes).count_ones() == 1)
            && self.tied(0, ropes).count_ones() as usize == self.lines().len()
    }
}
