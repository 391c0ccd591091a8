//! How far up its rail each lift is, in one word, since searches copy and hash it at every step.

use puzzlewright_kit::HeapSize;
use serde::{Deserialize, Serialize};

use super::MAX_LIFTS;

const BITS: usize = 4;
const MOST: u8 = (1 << BITS) - 1;

/// By lift: a number of levels. It is stored as a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, HeapSize, Serialize, Deserialize)]
#[serde(from = "[u8; MAX_LIFTS]", into = "[u8; MAX_LIFTS]")]
pub struct Heights(u64);

impl Heights {
    #[inline]
    pub const fn of(self, lift: usize) -> u8 {
        (self.0 >> (BITS * lift)) as u8 & MOST
    }

    #[inline]
    pub const fn with(self, lift: usize, height: u8) -> Self {
        Self(self.0 ^ ((self.of(lift) ^ height) as u64) << (BITS * lift))
    }
}

/// A height that does not fit is kept too great for any rail.
impl From<[u8; MAX_LIFTS]> for Heights {
    fn from(heights: [u8; MAX_LIFTS]) -> Self {
        (0..MAX_LIFTS).fold(Self(0), |all, lift| all.with(lift, heights[lift].min(MOST)))
    }
}

impl From<Heights> for [u8; MAX_LIFTS] {
    fn from(heights: Heights) -> Self {
        std::array::from_fn(|lift| heights.of(lift))
    }
}
