//! The one suite that holds every template to the contract.
//!
//! It makes 24 puzzles of each tier. `SEEDS=200` in the environment gives the full count for variety,
//! and `ONLY_RATES=1` keeps to the checks that gain from more seeds.

mod boards;
pub mod brute_force;
mod contract;
mod depth;
mod essence;
mod formula;
mod play;
mod scenes;
mod second_route;
mod stored;

pub use batsat::Lit;
pub use depth::{DepthCheck, DepthFault, DepthRule, depth_faults};
pub use essence::{least_image, sorted};
pub use formula::Formula;
use second_route::Probe;
pub use second_route::{CrossCheck, Recount};
pub use stored::check_stored;

use crate::catalogue::{Catalogue, Entry};
use crate::template::Template;
use crate::{Error, Puzzle, Tier};

/// These measure a share of a tier's puzzles.
const RATES: &[fn(&Sample)] =
    &[contract::seeds_give_different_puzzles, play::the_random_player_rarely_wins];

const CHECKS: &[fn(&Sample)] = &[
    contract::each_puzzle_measures_its_tier_from_its_code_alone,
    contract::ladders_rise_and_knobs_are_in_range,
    contract::the_ends_of_each_knob_give_a_sound_puzzle_or_a_rejection,
    contract::state_fits_in_a_kilobyte_and_says_so_honestly,
    contract::a_seed_always_gives_the_same_puzzle,
    contract::standard_text_reads_back,
    contract::a_changed_code_is_refused_and_changed_bytes_are_harmless,
    play::hints_finish_each_puzzle_in_its_graded_steps,
    play::hints_finish_from_wherever_random_play_ends,
    play::a_resumed_game_gives_the_same_advice,
    play::an_action_that_is_out_of_range_is_harmless,
    boards::a_board_changes_whenever_the_picture_does,
    boards::a_board_can_leave_out_each_secret,
    scenes::a_description_follows_play_and_says_nothing_twice,
    scenes::a_description_tells_whatever_the_picture_shows,
    scenes::scenes_are_sound_at_every_step,
    second_route::a_second_route_confirms_every_proof_of_every_tier,
    second_route::both_routes_catch_a_puzzle_made_ambiguous,
];

/// Runs the whole suite on a template. Call it from a test.
///
/// # Panics
///
/// At the first part of the contract that the template breaks, naming the puzzle that shows it.
pub fn check<T: Template + CrossCheck>() {
    Sample::new(Entry::of::<T>(), Probe::of::<T>()).check();
}

/// [`check`], and the [rules of depth](DepthRule) on the same puzzles.
///
/// # Panics
///
/// As `check` does, or with every rule of depth that the template breaks.
pub fn check_with_depth<T: CrossCheck + DepthCheck>() {
    check_entry::<T>(Entry::of::<T>());
}

/// The whole suite, for one of the [defined](Entry::defined) templates that share the type `T`.
///
/// # Panics
///
/// If the template breaks the contract, or a rule of depth.
pub fn check_entry<T: CrossCheck + DepthCheck>(entry: Entry) {
    let sample = Sample::new(entry, Probe::of::<T>());
    let typed =
        |tier: Tier| sample.by_tier[tier.index()].iter().filter_map(Puzzle::typed).collect();
    let faults: Vec<String> =
        depth::faults_among::<T>(&entry, typed).iter().map(ToString::to_string).collect();
    assert!(faults.is_empty(), "{} lacks depth:\n{}", sample.id(), faults.join("\n"));
    sample.check();
}

fn seeds() -> u64 {
    std::env::var("SEEDS").map_or(24, |count| count.parse().expect("SEEDS is a number"))
}

/// One template's puzzles. The checks share them, since making them is most of the work.
struct Sample {
    entry: Entry,
    probe: Probe,
    /// By tier and then seed.
    by_tier: Vec<Vec<Puzzle>>,
}

impl Sample {
    fn new(entry: Entry, probe: Probe) -> Self {
        let make = |tier, seed: u64| {
            let (id, made) = (entry.facts().id, entry.generate(tier, seed.into()));
            made.unwrap_or_else(|error| panic!("{id} tier {tier} seed {seed}: {error}"))
        };
        let of_tier = |tier| (0..seeds()).map(|seed| make(tier, seed)).collect();
        Self { entry, probe, by_tier: Tier::all().map(of_tier).collect() }
    }

    fn check(&self) {
        let others = if std::env::var_os("ONLY_RATES").is_some() { &[] } else { CHECKS };
        others.iter().chain(RATES).for_each(|check| check(self));
    }

    fn id(&self) -> &'static str {
        self.entry.facts().id
    }

    fn tiers(&self) -> impl Iterator<Item = (Tier, &[Puzzle])> {
        Tier::all().zip(self.by_tier.iter().map(Vec::as_slice))
    }

    /// The first few puzzles of every tier.
    fn each_puzzle(&self, per_tier: usize) -> impl Iterator<Item = &Puzzle> {
        self.by_tier.iter().flat_map(move |puzzles| puzzles.iter().take(per_tier))
    }

    fn open(&self, code: &str) -> Result<Puzzle, Error> {
        Catalogue::from_iter([self.entry]).open(code)
    }
}
