//! All that one line's runs show, with every position of a run tried at once as bits.
//!
//! The line is given one more cell, always empty, so that every run is followed by a gap. A
//! *boundary* is a place where the next run could begin: bit `n` is the one before cell `n`.

use std::ops::{Add, BitAnd, BitOr, BitXor, Shl, Shr};

use arrayvec::ArrayVec;
use tinyvec::TinyVec;

use super::{EMPTY, MAX_SIDE, PAINTED};
use crate::deduce::{Contradiction, Domain, Rule};

const MAX_RUNS: usize = MAX_SIDE.div_ceil(2) as usize;

/// The rule that a line has these runs.
#[derive(Clone, Debug)]
pub struct Line(pub(super) TinyVec<[u8; 16]>);

impl Rule for Line {
    fn narrow(&self, cells: &mut [Domain]) -> Result<(), Contradiction> {
        match cells.len() + 2 {
            ..=32 => narrow::<u32, 5>(&self.0, cells),
            _ => narrow::<u128, 7>(&self.0, cells),
        }
    }

    fn cost(&self, scope: usize) -> u64 {
        (1 + scope / 8 + self.0.len()) as u64
    }
}

/// A word that holds a line.
trait Bits:
    Copy
    + PartialEq
    + From<Domain>
    + Into<u128>
    + Add<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<u8, Output = Self>
    + Shr<u8, Output = Self>
{
}

impl Bits for u32 {}
impl Bits for u128 {}

/// The word has 2 to the power of `DOUBLINGS` bits.
fn narrow<B: Bits, const DOUBLINGS: usize>(
    runs: &[u8],
    cells: &mut [Domain],
) -> Result<(), Contradiction> {
    let [zero, one] = [0, 1].map(B::from);
    let (may_be_empty, may_be_painted) =
        cells.iter().rev().fold((one, zero), |(empty, painted), &cell| {
            (empty << 1 | B::from(cell >> EMPTY & 1), painted << 1 | B::from(cell >> PAINTED & 1))
        });

    // Forward: the boundaries that the runs so far can reach, and where each run can start. A
    // carry walks across the cells that may be empty.
    let skip_forward = |from: B| from | ((from & may_be_empty) + may_be_empty) ^ may_be_empty;
    let (mut reached, mut boundaries) = (ArrayVec::<_, MAX_RUNS>::new(), skip_forward(one));
    for &run in runs {
        let room = over(may_be_painted, run, |bits, by| bits & bits >> by) & may_be_empty >> run;
        reached.push((boundaries, boundaries & room));
        boundaries = skip_forward((boundaries & room) << (run + 1));
    }
    let end = one << (cells.len() as u8 + 1);
    if boundaries & end == zero {
        return Err(Contradiction);
    }

    // Backward: keep only what lets the remaining runs fit. No carry runs this way, so it takes
    // strides of 1, 2, 4 and so on, each where that many cells in a row may be empty.
    let mut strides = [may_be_empty; DOUBLINGS];
    for at in 1..DOUBLINGS {
        strides[at] = strides[at - 1] & strides[at - 1] >> (1 << (at - 1));
    }
    let skip_back =
        |from: B| (0..DOUBLINGS).fold(from, |from, at| from | from >> (1 << at) & strides[at]);
    let mut onward = skip_back(end);
    let (mut empty, mut painted) = (boundaries & onward >> 1, zero);
    for (&(boundaries, starts), &run) in reached.iter().zip(runs).rev() {
        let starts = starts & onward >> (run + 1);
        painted = painted | over(starts, run, |bits, by| bits | bits << by);
        onward = skip_back(starts);
        empty = empty | starts << run | boundaries & onward >> 1;
    }

    if (empty | end >> 1) & may_be_empty != may_be_empty || painted != may_be_painted {
        for cell in cells {
            *cell &= ((empty & one) << EMPTY | (painted & one) << PAINTED).into() as Domain;
            (empty, painted) = (empty >> 1, painted >> 1);
        }
    }
    Ok(())
}

/// Combines `bits` with their shifts by everything below `span`, doubling each time.
#[inline]
fn over<B: Bits>(mut bits: B, span: u8, combine: impl Fn(B, u8) -> B) -> B {
    let mut covered = 1;
    while covered < span {
        let by = covered.min(span - covered);
        (bits, covered) = (combine(bits, by), covered + by);
    }
    bits
}
