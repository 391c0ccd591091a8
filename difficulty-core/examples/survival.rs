//! A new-player bot under each preset of a wave-survival game. The results are simulated.

use puzzlewright_difficulty::presets::{PresetSet, Profile, RunKind};
use puzzlewright_difficulty::{Error, arena};

const SEEDS: u64 = 40;

fn main() -> Result<(), Error> {
    let set = PresetSet::survival();
    let mut profile = Profile::new(&set);
    for preset in ["normal", "hard"] {
        profile.choose(&set, preset)?;
        let run = profile.start(&set, "survival", RunKind::Solo)?;
        let arena::Summary { median_seconds, met_boss, gold_per_minute } =
            arena::probe(&set, &run, SEEDS);
        let unchanged = (0..SEEDS).filter(|&seed| {
            arena::play(seed, Some((&set, &run))).checksum == arena::play(seed, None).checksum
        });
        println!(
            "{preset:>8}: median {median_seconds:.0} s, {:.0}% meet the boss, {gold_per_minute:.1} gold a minute, {} of {SEEDS} checksums as with no presets",
            100.0 * met_boss,
            unchanged.count(),
        );
    }

    profile.choose(&set, "adaptive")?;
    for seed in 0..8 {
        let run = profile.start(&set, "survival", RunKind::Solo)?;
        let (position, seconds) = (profile.position, arena::play(seed, Some((&set, &run))).seconds);
        let best = if profile.finish(&set, run, seconds)? { ", a new best" } else { "" };
        println!("adaptive: {:.0}% of the way to hard, {seconds:.0} s{best}", 100.0 * position);
    }
    Ok(())
}
