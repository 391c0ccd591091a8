//! Checks each proof by a route that shares no code with its kernel or its model.

use puzzlewright_solver::{Fuel, Verdict};

use super::Sample;
use crate::Puzzle;
use crate::template::{Model, Rules, StateOf, Template};

/// The puzzles of each tier whose variants are counted too.
const LOOSENED_PER_TIER: usize = 5;

/// What the suite needs from each template, and only the suite.
pub trait CrossCheck: Sized {
    /// Counts the answers of a puzzle of any tier, by brute force or by SAT. It states the rules
    /// afresh from the puzzle's data, since a rule that it shared with the proof could be wrong in
    /// both.
    fn recount(&self) -> Recount;

    /// Well-formed variants that are often ambiguous.
    fn loosened(&self) -> Vec<Self>;

    /// Text that is equal for puzzles that differ only by rotation, reflection or renaming.
    fn essence(&self) -> String;
}

/// What one route finds out about a puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Recount {
    /// 0, 1, or 2 for "several".
    answers: usize,
    par: Option<u32>,
}

impl Recount {
    /// This many answers. Counting may stop at two.
    pub fn of(answers: usize) -> Self {
        Self { answers: answers.min(2), par: None }
    }

    /// Adds the fewest moves, which a template that has a par must do. They are compared only where
    /// there is one answer.
    pub fn with_par(self, par: u32) -> Self {
        Self { par: (self.answers == 1).then_some(par), ..self }
    }

    fn of_proof(puzzle: &impl Model) -> Self {
        match puzzle.prove(&mut Fuel::new(20_000_000)) {
            Verdict::None => Self::of(0),
            Verdict::Unique(answer) => Self { answers: 1, par: puzzle.par(&answer) },
            Verdict::Several(..) => Self::of(2),
            Verdict::Unknown => panic!("the proof of {puzzle:?} ran out of fuel"),
        }
    }
}

/// A template's typed checks, behind its catalogue entry.
#[derive(Clone, Copy)]
pub struct Probe {
    /// What the proof finds, and what the second route does.
    counts: fn(&Puzzle) -> [Recount; 2],
    /// The two routes' findings for each variant of the puzzle.
    loosened_counts: fn(&Puzzle) -> Vec<[Recount; 2]>,
    pub(super) essence: fn(&Puzzle) -> String,
    /// What the puzzle and its first state really take in memory.
    pub(super) held_bytes: fn(&Puzzle) -> usize,
}

impl Probe {
    pub const fn of<T: Template + CrossCheck>() -> Self {
        Self {
            counts: |puzzle| count_twice(&typed::<T>(puzzle)),
            loosened_counts: |puzzle| {
                let variants = typed::<T>(puzzle).loosened();
                let is_sound = |variant: &&T| T::Rules::from(T::clone(variant)).check().is_ok();
                variants.iter().filter(is_sound).map(count_twice).collect()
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
    T::clone(&puzzle.typed().unwrap())
}

fn count_twice<T: Template + CrossCheck>(puzzle: &T) -> [Recount; 2] {
    [Recount::of_proof(&T::Rules::from(puzzle.clone())), puzzle.recount()]
}

pub fn a_second_route_confirms_every_proof_of_every_tier(sample: &Sample) {
    for (tier, puzzles) in sample.tiers() {
        for puzzle in puzzles {
            let [proof, second] = (sample.probe.counts)(puzzle);
            assert_eq!(second.answers, 1, "tier {tier}: {puzzle:?}");
            assert_eq!(proof, second, "tier {tier}: {puzzle:?}");
        }
    }
}

pub fn both_routes_catch_a_puzzle_made_ambiguous(sample: &Sample) {
    let mut caught = 0;
    for puzzle in sample.each_puzzle(LOOSENED_PER_TIER) {
        let counts = (sample.probe.loosened_counts)(puzzle);
        for (variant, [proof, second]) in counts.into_iter().enumerate() {
            assert_eq!(proof, second, "variant {variant} of {puzzle:?}");
            caught += usize::from(second.answers == 2);
        }
    }
    assert!(caught >= 1, "{}: no loosened puzzle was ambiguous", sample.id());
}
