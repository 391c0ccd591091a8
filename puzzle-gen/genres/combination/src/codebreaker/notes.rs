//! What is known of the code, and what one step of reasoning adds to it.

use puzzlewright_solver::deduce::Domain;
use tinyvec::ArrayVec;

use super::{ANY_DIGIT, MAX_DIGITS};

/// Dials, or cards, as a set.
pub type Set = u32;

#[derive(Clone, Copy)]
pub struct Notes {
    pub dials: ArrayVec<[Option<u8>; MAX_DIGITS]>,
    /// The digits that are not in the code.
    pub crossed: Domain,
    /// The digits that are in it somewhere.
    pub ringed: Domain,
}

#[derive(Clone, Copy)]
pub enum Finding {
    Out(Domain),
    In(Domain),
    /// A dial, and its digit.
    At(usize, u8),
}

impl Notes {
    pub fn with(mut self, finding: Finding) -> Self {
        match finding {
            Finding::Out(digits) => self.crossed |= digits,
            Finding::In(digits) => self.ringed |= digits,
            Finding::At(dial, digit) => self.dials[dial] = Some(digit),
        }
        self
    }

    pub fn free_dials(&self) -> Set {
        (0..self.dials.len()).filter(|&dial| self.dials[dial].is_none()).map(|it| 1 << it).sum()
    }

    pub fn dialled(&self) -> Domain {
        self.dials.iter().flatten().fold(0, |set, digit| set | 1 << digit)
    }

    /// The digits that are known to be in the code.
    pub fn present(&self) -> Domain {
        self.ringed | self.dialled()
    }

    /// How many of the code's digits are still unknown.
    pub fn missing(&self) -> i32 {
        self.dials.len() as i32 - size(self.present())
    }

    /// The digits that may or may not be in the code.
    pub fn doubtful(&self) -> Domain {
        if self.missing() > 0 { ANY_DIGIT & !self.present() & !self.crossed } else { 0 }
    }

    /// The digits that a free dial might take.
    pub fn loose(&self) -> Domain {
        self.doubtful() | self.ringed & !self.dialled()
    }
}

pub const fn size(set: u32) -> i32 {
    set.count_ones() as i32
}
