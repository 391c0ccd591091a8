//! All that one line's runs show, with every position of a run tried at once as bits.
//!
//! The line is given one more cell, always empty, so that every run is followed by a gap. A
//! *boundary* is a place where the next run could begin: bit `n` is the one before cell `n`.

use super::{EMPTY, MAX_SIDE, PAINTED};
use crate::deduce::{Contradiction, Domain, Rule};

const MAX_RUNS: usize = MAX_SIDE.div_ceil(2) as usize;

/// The rule that a line has these runs.
#[derive(Clone, Debug)]
pub struct Line(pub(super) Box<[u8]>);

impl Rule for Line {
    fn narrow(&self, cells: &mut [Domain]) -> Result<(), Contradiction> {
        let length = cells.len();
        let (may_be_empty, may_be_painted) =
            cells.iter().rev().fold((1, 0), |(empty, painted): (u128, u128), &cell| {
                (
                    empty << 1 | u128::from(cell >> EMPTY & 1),
                    painted << 1 | u128::from(cell >> PAINTED & 1),
                )
            });

        // Forward: the boundaries that the runs so far can reach, and where each run can start.
        let (mut reached, mut boundaries) = ([(0, 0); MAX_RUNS], skip_forward(1, may_be_empty));
        for (entry, &run) in reached.iter_mut().zip(&self.0) {
            let room =
                over(may_be_painted, run, |bits, by| bits & bits >> by) & may_be_empty >> run;
            *entry = (boundaries, boundaries & room);
            boundaries = skip_forward((boundaries & room) << (run + 1), may_be_empty);
        }
        let end = 1 << (length + 1);
        if boundaries & end == 0 {
            return Err(Contradiction);
        }

        // Backward: keep only what lets the remaining runs fit.
        let mut onward = skip_back(end, may_be_empty);
        let (mut empty, mut painted) = (boundaries & onward >> 1, 0);
        for (&(boundaries, starts), &run) in reached.iter().zip(&self.0).rev() {
            let starts = starts & onward >> (run + 1);
            painted |= over(starts, run, |bits, by| bits | bits << by);
            onward = skip_back(starts, may_be_empty);
            empty |= starts << run | boundaries & onward >> 1;
        }
        for cell in cells {
            *cell &= (empty as Domain & 1) << EMPTY | (painted as Domain & 1) << PAINTED;
            (empty, painted) = (empty >> 1, painted >> 1);
        }
        Ok(())
    }

    fn cost(&self, scope: usize) -> u64 {
        (1 + scope / 8 + self.0.len()) as u64
    }
}

/// Combines `bits` with their shifts by everything below `span`, doubling each time.
fn over(mut bits: u128, span: u8, combine: impl Fn(u128, u8) -> u128) -> u128 {
    let mut covered = 1;
    while covered < span {
        let by = covered.min(span - covered);
        (bits, covered) = (combine(bits, by), covered + by);
    }
    bits
}

/// Adds the boundaries that lie ahead across cells that may be empty. A carry does the walking.
const fn skip_forward(boundaries: u128, may_be_empty: u128) -> u128 {
    boundaries | ((boundaries & may_be_empty) + may_be_empty) ^ may_be_empty
}

fn skip_back(mut boundaries: u128, mut passable: u128) -> u128 {
    for by in [1, 2, 4, 8, 16, 32, 64] {
        boundaries |= boundaries >> by & passable;
        passable &= passable >> by;
    }
    boundaries
}
