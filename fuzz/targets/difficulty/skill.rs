//! Whatever is reported, the estimate stays finite and bounded, and tiers move one at a time.

#![no_main]

use libfuzzer_sys::fuzz_target;
use puzzlewright_difficulty::skill::{Outcome, Player};
use puzzlewright_difficulty::{Config, Genre, Setting, Tier};

fuzz_target!(|results: Vec<(u8, u8, bool, f64, f64, u32)>| {
    let (config, setting, mut player) = (Config::default(), Setting::default(), Player::default());
    let mut last: Option<Tier> = None;
    for (genre, tier, won, seconds, expected_seconds, hints) in results {
        let (genre, tier) =
            (Genre::ALL[usize::from(genre % 10)], Tier::nearest((tier % 11).into()));
        player.learn(&config, &Outcome { genre, tier, won, seconds, expected_seconds, hints });
        let estimate = player.estimate(&config);
        assert!(
            player.is_sound()
                && estimate.skill(genre).abs() <= 10.0
                && estimate.uncertainty(genre) < 2.0
        );

        let (_, next) = player.next(&config, setting.level(), &[Genre::Logic], 0).unwrap();
        assert!(
            (2..=9).contains(&next.get())
                && last.is_none_or(|last| last.get().abs_diff(next.get()) <= 1)
        );
        last = Some(next);
    }
});
