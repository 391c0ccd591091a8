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

/// Each bit of a word. Loops that read these from a table become vector code, as shifts do not.
const BITS: &[u32; 32] = &{
    let (mut bits, mut at) = ([1; 32], 1);
    while at < 32 {
        bits[at] = 1 << at;
        at += 1;
    }
    bits
};

/// The rule that a line has these runs.
#[derive(Clone, Debug)]
pub struct Line(pub(super) TinyVec<[u8; 16]>);

impl Rule for Line {
    fn narrow(&self, cells: &mut [Domain]) -> Result<(), Contradiction> {
        match cells.len() + 2 {
            ..=32 => narrow::<u32, 5>(&self.0, cells),
            33..=64 => narrow::<u64, 6>(&self.0, cells),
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
impl Bits for u64 {}
impl Bits for u128 {}

/// The word has 2 to the power of `DOUBLINGS` bits.
fn narrow<B: Bits, const DOUBLINGS: usize>(
    runs: &[u8],
    cells: &mut [Domain],
) -> Result<(), Contradiction> {
    let [zero, one] = [0, 1].map(B::from);
    let may_be_empty = gather::<B>(cells, EMPTY) | one << cells.len() as u8;
    let may_be_painted = gather::<B>(cells, PAINTED);
    // Any run is two stretches of a power of two, overlapping: which power, and how far apart.
    let halves = |run: u8| (run.ilog2() as usize, run - (1 << run.ilog2()));
    let stretches = doublings::<B, DOUBLINGS>(may_be_painted);

    // Forward: the boundaries that the runs so far can reach, and where each run can start. A
    // carry walks across the cells that may be empty.
    let skip_forward = |from: B| from | ((from & may_be_empty) + may_be_empty) ^ may_be_empty;
    let (mut reached, mut boundaries) = (ArrayVec::<_, MAX_RUNS>::new(), skip_forward(one));
    for &run in runs {
        let (power, apart) = halves(run);
        let room = stretches[power] & stretches[power] >> apart & may_be_empty >> run;
        reached.push((boundaries, boundaries & room));
        boundaries = skip_forward((boundaries & room) << (run + 1));
    }
    let end = one << (cells.len() as u8 + 1);
    if boundaries & end == zero {
        return Err(Contradiction);
    }

    // Backward: keep only what lets the remaining runs fit. No carry runs this way, so it takes
    // strides of 1, 2, 4 and so on, each where that many cells in a row may be empty.
    let strides = doublings::<B, DOUBLINGS>(may_be_empty);
    let skip_back =
        |from: B| (0..DOUBLINGS).fold(from, |from, at| from | from >> (1 << at) & strides[at]);
    let mut onward = skip_back(end);
    let (mut empty, mut covers) = (boundaries & onward >> 1, [zero; DOUBLINGS]);
    for (&(boundaries, starts), &run) in reached.iter().zip(runs).rev() {
        let starts = starts & onward >> (run + 1);
        let (power, apart) = halves(run);
        covers[power] = covers[power] | starts | starts << apart;
        onward = skip_back(starts);
        empty = empty | starts << run | boundaries & onward >> 1;
    }
    let painted =
        (0..DOUBLINGS).rev().fold(zero, |longer, at| covers[at] | longer | longer << (1 << at));

    for (word, cells) in (0..).zip(cells.chunks_mut(BITS.len())) {
        let [empty, painted] = [empty, painted].map(|set| (set >> (32 * word)).into() as u32);
        for (cell, bit) in cells.iter_mut().zip(BITS) {
            *cell &= Domain::from(empty & bit != 0) << EMPTY
                | Domain::from(painted & bit != 0) << PAINTED;
        }
    }
    Ok(())
}

/// The cells that may take `value`.
#[inline]
fn gather<B: Bits>(cells: &[Domain], value: u8) -> B {
    (0..).zip(cells.chunks(BITS.len())).fold(B::from(0), |set, (word, cells)| {
        let bits =
            cells.iter().zip(BITS).map(|(cell, bit)| (cell >> value & 1).wrapping_neg() & bit);
        set | B::from(bits.fold(0, BitOr::bitor)) << (32 * word)
    })
}

/// Where 1, 2, 4 and so on of the `cells` begin in a row.
#[inline]
fn doublings<B: Bits, const DOUBLINGS: usize>(cells: B) -> [B; DOUBLINGS] {
    let mut starts = [cells; DOUBLINGS];
    for at in 1..DOUBLINGS {
        starts[at] = starts[at - 1] & starts[at - 1] >> (1 << (at - 1));
    }
    starts
}
