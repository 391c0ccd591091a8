//! The one suite that holds every template to the contract.
//!
//! `TEMPLATES=sudoku,sliding` narrows it, and `SEEDS=200` gives the full count for variety.

pub mod brute_force;
mod contract;
mod essence;
mod formula;
mod play;
mod scenes;
mod second_route;

use std::sync::{LazyLock, OnceLock};

pub use essence::{least_image, sorted};
pub use formula::Formula;
pub use second_route::{CrossCheck, Probe};

use crate::catalogue::{self, Entry};
use crate::{Puzzle, Tier};

fn seeds() -> u64 {
    std::env::var("SEEDS").map_or(24, |count| count.parse().expect("SEEDS is a number"))
}

/// One template's puzzles, by tier and then seed.
struct Sample {
    entry: &'static Entry,
    by_tier: OnceLock<Vec<Vec<Puzzle>>>,
}

impl Sample {
    fn id(&self) -> &'static str {
        self.entry.facts().id
    }

    fn tiers(&self) -> impl Iterator<Item = (Tier, &[Puzzle])> {
        let make = |tier, seed: u64| {
            let made = self.entry.generate(tier, seed.into());
            made.unwrap_or_else(|error| panic!("{} tier {tier} seed {seed}: {error}", self.id()))
        };
        let by_tier = self.by_tier.get_or_init(|| {
            Tier::all().map(|tier| (0..seeds()).map(|seed| make(tier, seed)).collect()).collect()
        });
        Tier::all().zip(by_tier.iter().map(Vec::as_slice))
    }
}

/// The tests share their puzzles, since making them is most of the work.
fn samples() -> &'static [Sample] {
    static SAMPLES: LazyLock<Vec<Sample>> = LazyLock::new(|| {
        let entries: Vec<&Entry> = match std::env::var("TEMPLATES") {
            Ok(ids) => ids.split(',').map(|id| catalogue::find(id).unwrap()).collect(),
            Err(_) => catalogue::all().iter().collect(),
        };
        entries.into_iter().map(|entry| Sample { entry, by_tier: OnceLock::new() }).collect()
    });
    &SAMPLES
}

/// The first few puzzles of every template and tier.
fn each_puzzle(per_tier: usize) -> impl Iterator<Item = &'static Puzzle> {
    samples()
        .iter()
        .flat_map(Sample::tiers)
        .flat_map(move |(_, puzzles)| puzzles.iter().take(per_tier))
}
