//! All 729 candidates of a 9×9 grid in three vectors, and the rules that narrow them.
//!
//! A 32-bit lane holds one digit's places in one band of three rows. A row takes ten bits: nine
//! cells, then a guard bit that stops carries. Four lanes make a block, which is one digit's three
//! bands and a spare; a vector has three digits' blocks and a spare. Spare lanes stay zero.

use fearless_simd::prelude::*;
use fearless_simd::{u8x64, u32x16};

/// A 9-bit pattern, repeated in the three rows of a lane.
pub const fn rows(pattern: u32) -> u32 {
    pattern | pattern << 10 | pattern << 20
}

pub const CELLS: u32 = rows(0o777);
const GUARDS: u32 = rows(0o1000);
const FIRST_OF_EACH_BOX: u32 = rows(0o111);
const FIRST_ROW: u32 = 0o777;

/// One digit's places, or any other set of cells, by band.
pub type Bands = [u32; 4];
/// A board in memory: three vectors of four blocks.
pub type Blocks = [[Bands; 4]; 3];

/// The vector and block of a digit counted from 0.
pub const fn home(digit: usize) -> (usize, usize) {
    (digit % 3, digit / 3)
}

#[derive(Clone, Copy)]
pub struct Board<S: Simd>(pub [u32x16<S>; 3]);

/// For each cell, in every block: whether it has at least one, two and three candidates.
pub struct Census<S: Simd> {
    pub one: u32x16<S>,
    pub two: u32x16<S>,
    pub three: u32x16<S>,
}

impl<S: Simd> Board<S> {
    #[inline(always)]
    pub fn load(simd: S, blocks: &Blocks) -> Self {
        let [a, b, c] = blocks;
        Self([
            u32x16::from_slice(simd, a.as_flattened()),
            u32x16::from_slice(simd, b.as_flattened()),
            u32x16::from_slice(simd, c.as_flattened()),
        ])
    }

    #[inline(always)]
    pub fn store(self) -> Blocks {
        let mut blocks = Blocks::default();
        for (vector, stored) in self.0.iter().zip(&mut blocks) {
            vector.store_slice(stored.as_flattened_mut());
        }
        blocks
    }

    /// Applies the rules until nothing changes, and says whether a solution may remain.
    #[inline(always)]
    pub fn settle(&mut self) -> bool {
        let simd = self.0[0].simd;
        let live = u32x16::from_fn(simd, |lane| if lane < 12 && lane % 4 < 3 { CELLS } else { 0 });
        loop {
            let before = self.0;
            let census = self.census();
            for places in &mut self.0 {
                *places = claim_rows(*places, *places & !census.two);
            }
            self.0 = fit_stacks(fit_bands(self.0));
            let mut placed = self.0;
            for places in &mut placed {
                *places = alone_in_row(*places);
            }
            let taken = Self(placed).census();
            for (places, placed) in self.0.iter_mut().zip(placed) {
                *places &= !taken.one | placed;
            }

            let [a, b, c] = self.0;
            let lacking = a.min(b).min(c).simd_eq(0) & live.simd_ne(0);
            if (lacking | (live & !census.one | taken.two).simd_ne(0)).any_true() {
                return false;
            }
            if ((a ^ before[0]) | (b ^ before[1]) | (c ^ before[2])).simd_eq(0).all_true() {
                return true;
            }
        }
    }

    #[inline(always)]
    pub fn census(&self) -> Census<S> {
        let [a, b, c] = self.0;
        let block = Census { one: a | b | c, two: a & b | (a | b) & c, three: a & b & c };
        let pair = block.plus(&block.rotated::<4>());
        pair.plus(&pair.rotated::<8>())
    }
}

impl<S: Simd> Census<S> {
    #[inline(always)]
    fn rotated<const LANES: usize>(&self) -> Self {
        Self {
            one: self.one.rotate_elements_left::<LANES>(),
            two: self.two.rotate_elements_left::<LANES>(),
            three: self.three.rotate_elements_left::<LANES>(),
        }
    }

    #[inline(always)]
    fn plus(&self, other: &Self) -> Self {
        Self {
            one: self.one | other.one,
            two: self.two | other.two | self.one & other.one,
            three: self.three | other.three | self.two & other.one | self.one & other.two,
        }
    }
}

/// Every cell of each row that has any of `cells`.
#[inline(always)]
fn whole_rows<S: Simd>(cells: u32x16<S>) -> u32x16<S> {
    let carried = (cells + CELLS) & GUARDS;
    carried - (carried >> 9)
}

/// A digit that is some cell's last candidate leaves the rest of that row. If two cells of a row
/// claim it, the first wins, and the second is left with no candidate.
#[inline(always)]
fn claim_rows<S: Simd>(places: u32x16<S>, last_candidates: u32x16<S>) -> u32x16<S> {
    let below_first = (last_candidates | GUARDS) - rows(1);
    places & (last_candidates & !below_first | !whole_rows(last_candidates))
}

/// The places that are a digit's last in their row.
#[inline(always)]
fn alone_in_row<S: Simd>(places: u32x16<S>) -> u32x16<S> {
    places & !whole_rows(places & (places - rows(1)))
}

/// In a band, a digit pairs the three rows with the three boxes. Keeps the places where some such
/// pairing exists. That needs one bit of the three where a row meets a box, so the three vectors
/// take a bit each and are worked on as one.
#[inline(always)]
fn fit_bands<S: Simd>([a, b, c]: [u32x16<S>; 3]) -> [u32x16<S>; 3] {
    let held = (a | a >> 1 | a >> 2) & FIRST_OF_EACH_BOX
        | (b << 1 | b | b >> 1) & FIRST_OF_EACH_BOX << 1
        | (c << 2 | c << 1 | c) & FIRST_OF_EACH_BOX << 2;
    let beside = next_box(held);
    let fitting = next_row(next_box(held & next_row(beside) | beside & next_row(held)));
    [a & whole_boxes(fitting), b & whole_boxes(fitting >> 1), c & whole_boxes(fitting >> 2)]
}

/// In a stack, a digit likewise pairs the three bands with the three columns. Here the three
/// vectors take a row each.
#[inline(always)]
fn fit_stacks<S: Simd>([a, b, c]: [u32x16<S>; 3]) -> [u32x16<S>; 3] {
    let held = (a | a >> 10 | a >> 20) & FIRST_ROW
        | (b << 10 | b | b >> 10) & FIRST_ROW << 10
        | (c << 20 | c << 10 | c) & FIRST_ROW << 20;
    let beside = next_column(held);
    let fitting = next_band(next_column(held & next_band(beside) | beside & next_band(held)));
    [
        a & whole_columns(fitting & FIRST_ROW),
        b & whole_columns(fitting >> 10 & FIRST_ROW),
        c & whole_columns(fitting >> 20),
    ]
}

/// Spreads the first cell of each box along its row of that box.
#[inline(always)]
fn whole_boxes<S: Simd>(cells: u32x16<S>) -> u32x16<S> {
    let firsts = cells & FIRST_OF_EACH_BOX;
    (firsts << 3) - firsts
}

#[inline(always)]
fn whole_columns<S: Simd>(first_row: u32x16<S>) -> u32x16<S> {
    first_row * rows(1)
}

#[inline(always)]
fn next_box<S: Simd>(cells: u32x16<S>) -> u32x16<S> {
    cells >> 3 & rows(0o077) | cells << 6 & rows(0o700)
}

/// Within each box.
#[inline(always)]
fn next_column<S: Simd>(cells: u32x16<S>) -> u32x16<S> {
    cells >> 1 & rows(0o333) | cells << 2 & rows(0o444)
}

/// It leaves stray bits above the last row.
#[inline(always)]
fn next_row<S: Simd>(cells: u32x16<S>) -> u32x16<S> {
    cells >> 10 | cells << 20
}

#[inline(always)]
fn next_band<S: Simd>(cells: u32x16<S>) -> u32x16<S> {
    let sources = const {
        let (mut sources, mut byte) = ([0; 64], 0);
        while byte < 64 {
            sources[byte] = ((byte % 16 + 4) % 12) as u8;
            byte += 1;
        }
        sources
    };
    cells.swizzle_dyn_within_blocks(u8x64::from_slice(cells.simd, &sources))
}
