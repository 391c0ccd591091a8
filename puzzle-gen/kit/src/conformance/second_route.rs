//! Checks each proof by a route that shares no code with its kernel.

use puzzlewright_solver::Fuel;

use super::Sample;
use crate::template::{Model, Rules, StateOf, Template};
use crate::{Puzzle, code};

/// What the suite needs from each template, and only the suite.
pub trait CrossCheck: Sized {
    /// 0, 1, or 2 for "several", by brute force over the rules or by SAT. Nothing, if this puzzle
    /// is too big for that.
    fn recount(&self) -> Option<u8>;

    /// Well-formed variants that are often ambiguous.
    fn loosened(&self) -> Vec<Self>;

    /// The same for puzzles that differ only by rotation, reflection or renaming.
    fn essence(&self) -> String;
}

/// A template's typed checks, behind its catalogue entry.
#[derive(Clone, Copy)]
pub struct Probe {
    /// The kernel's count and the second route's, for the puzzle and then for its variants.
    counts: fn(&Puzzle) -> Vec<[Option<u8>; 2]>,
    pub(super) essence: fn(&Puzzle) -> String,
    /// What the puzzle and its first state really take in memory.
    pub(super) held_bytes: fn(&Puzzle) -> usize,
}

impl Probe {
    pub const fn of<T: Template + CrossCheck>() -> Self {
        Self {
            counts: |puzzle| {
                let puzzle: T = typed(puzzle);
                let variants = puzzle
                    .loosened()
                    .into_iter()
                    .filter(|variant| T::Rules::from(variant.clone()).check().is_ok());
                let both = |it: T| {
                    [
                        T::Rules::from(it.clone()).prove(&mut Fuel::new(20_000_000)).count(),
                        it.recount(),
                    ]
                };
                [puzzle].into_iter().chain(variants).map(both).collect()
            },
            essence: |puzzle| typed::<T>(puzzle).essence(),
            held_bytes: |puzzle| {
                let rules = T::Rules::from(typed(puzzle));
                let state = rules.start();
                size_of::<T>() + size_of::<StateOf<T>>() + heap_of_a_copy(&(rules, state))
            },
        }
    }
}

#[cfg(feature = "count-allocations")]
fn heap_of_a_copy(value: &impl Clone) -> usize {
    let mut copy = None;
    allocation_counter::measure(|| copy = Some(value.clone())).bytes_current as usize
}

/// Without a counting allocator, the declared size is taken on trust.
#[cfg(not(feature = "count-allocations"))]
const fn heap_of_a_copy<T>(_: &T) -> usize {
    0
}

fn typed<T: Template>(puzzle: &Puzzle) -> T {
    code::from_bytes(&puzzle.bytes()).unwrap()
}

pub fn a_second_route_agrees_with_each_proof_and_both_catch_ambiguity(sample: &Sample) {
    let (mut confirmed, mut caught) = (0, 0);
    for puzzle in sample.tiers().flat_map(|(_, puzzles)| &puzzles[..3]) {
        let counts = (sample.probe.counts)(puzzle);
        assert_eq!(counts[0][0], Some(1), "{puzzle:?}");
        for (variant, &[kernel, second]) in counts.iter().enumerate() {
            assert!(
                second.is_none() || kernel == second,
                "{puzzle:?}, variant {variant}: {kernel:?} but {second:?}"
            );
            confirmed += usize::from(variant == 0 && second == Some(1));
            caught += usize::from(second == Some(2));
        }
    }
    assert!(confirmed >= 9, "{}: the second route confirmed only {confirmed}", sample.id());
    assert!(caught >= 1, "{}: no loosened puzzle was ambiguous", sample.id());
}
