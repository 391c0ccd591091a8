//! Checks each proof by a route that shares no code with its kernel.

use puzzlewright_solver::Fuel;

use super::samples;
use crate::template::Template;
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
    pub const fn of<T: Template>() -> Self {
        Self {
            counts: |puzzle| {
                let puzzle: T = typed(puzzle);
                let variants =
                    puzzle.loosened().into_iter().filter(|variant| variant.check().is_ok());
                let both = |it: T| [it.prove(&mut Fuel::new(20_000_000)).count(), it.recount()];
                [puzzle].into_iter().chain(variants).map(both).collect()
            },
            essence: |puzzle| typed::<T>(puzzle).essence(),
            held_bytes: |puzzle| {
                let puzzle: T = typed(puzzle);
                let (state, mut copy) = (puzzle.start(), None);
                let heap =
                    allocation_counter::measure(|| copy = Some((puzzle.clone(), state.clone())));
                size_of::<T>() + size_of::<T::State>() + heap.bytes_current as usize
            },
        }
    }
}

fn typed<T: Template>(puzzle: &Puzzle) -> T {
    code::from_bytes(&puzzle.bytes()).unwrap()
}

#[test]
fn a_second_route_agrees_with_each_proof_and_both_catch_ambiguity() {
    for sample in samples() {
        let (mut confirmed, mut caught) = (0, 0);
        for puzzle in sample.tiers().flat_map(|(_, puzzles)| &puzzles[..3]) {
            let counts = (sample.entry.probe.counts)(puzzle);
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
}
