//! Adaptation that behaves.

use puzzlewright_difficulty::skill::{Outcome, Pacing, Player};
use puzzlewright_difficulty::{Config, Genre, Level, Tier};

fn level(name: &str) -> Level {
    Level::defaults().into_iter().find(|level| level.name == name).unwrap()
}

fn outcome(tier: Tier, won: bool, seconds: f64) -> Outcome {
    Outcome { genre: Genre::Logic, tier, won, seconds, expected_seconds: 60.0, hints: 0 }
}

fn flat() -> Config {
    Config::from_toml("pacing = { start_offset = 0, peak_offset = 0, end_offset = 0 }").unwrap()
}

/// Plays logic puzzles, each won if `wins` says so, and returns their tiers.
fn play(
    player: &mut Player,
    config: &Config,
    count: usize,
    seconds: f64,
    wins: impl Fn(u8) -> bool,
) -> Vec<u8> {
    let turn = |_| {
        let (_, tier) = player.next(config, &level("normal"), &[Genre::Logic], 0).unwrap();
        player.learn(config, &outcome(tier, wins(tier.get()), seconds));
        tier.get()
    };
    (0..count).map(turn).collect()
}

fn skill_after(outcomes: &[Outcome]) -> f64 {
    let (config, mut player) = (Config::default(), Player::default());
    outcomes.iter().for_each(|outcome| player.learn(&config, outcome));
    player.estimate(&config).skill(Genre::Logic)
}

#[test]
fn one_result_moves_one_tier_at_most_and_the_band_holds() {
    for (wins, seconds, edge) in [(false, 60.0, 2), (true, 2.0, 9)] {
        let tiers = play(&mut Player::default(), &Config::default(), 30, seconds, |_| wins);
        assert!(tiers.windows(2).all(|pair| pair[0].abs_diff(pair[1]) <= 1), "{tiers:?}");
        assert!(tiers.iter().all(|tier| (2..=9).contains(tier)) && tiers[29] == edge, "{tiers:?}");
    }
}

#[test]
fn time_counts_hints_count_against_and_idling_or_throwing_does_not() {
    let win = outcome(Tier::MIDDLE, true, 60.0);
    assert!(skill_after(&[Outcome { seconds: 20.0, ..win }]) > skill_after(&[win]));
    assert!(skill_after(&[Outcome { hints: 3, ..win }]) < skill_after(&[win]));
    assert!(skill_after(&[Outcome { seconds: 36_000.0, ..win }]) > 0.0);
    assert_eq!(skill_after(&[win, outcome(Tier::MIN, false, 1.0)]), skill_after(&[win]));
}

#[test]
fn a_slow_player_who_keeps_winning_is_slow_and_not_weak() {
    let (config, mut player) = (flat(), Player::default());
    play(&mut player, &config, 60, 120.0, |tier| tier <= 7);
    let estimate = player.estimate(&config);
    assert!(estimate.skill(Genre::Logic) > 1.0 && estimate.pace() < -2.0, "{estimate:?}");
    assert!(estimate.uncertainty(Genre::Logic) < estimate.uncertainty(Genre::Word));
}

#[test]
fn ten_thrown_games_are_mended_by_ten_honest_ones() {
    for (history, thrown_seconds) in [(10, 3.0), (10, 60.0), (60, 60.0)] {
        let (config, mut player) = (flat(), Player::default());
        let honest = |player: &mut Player, count| {
            *play(player, &config, count, 40.0, |tier| tier <= 6).last().unwrap()
        };
        let before = honest(&mut player, history);
        play(&mut player, &config, 10, thrown_seconds, |_| false);
        let after = honest(&mut player, 11);
        assert!(after + 1 >= before, "from {before} to {after}");
    }
}

#[test]
fn coin_flips_leave_the_estimate_bounded() {
    let (config, mut player) = (Config::default(), Player::default());
    let mut coin = 1_u64;
    for _ in 0..300_000 {
        coin = coin.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        let (genre, tier) =
            player.next(&config, &level("normal"), &Genre::ALL, coin >> 32).unwrap();
        player.learn(&config, &Outcome { genre, ..outcome(tier, coin >> 63 == 0, 60.0) });
    }
    let estimate = player.estimate(&config);
    assert!(player.is_sound() && Genre::ALL.iter().all(|&genre| estimate.uncertainty(genre) < 1.0));
}

#[test]
fn the_hardest_level_does_not_adapt_unless_asked() {
    let (config, hard, mut loser) = (Config::default(), level("hard"), Player::default());
    (0..20).for_each(|_| loser.learn(&config, &outcome(Tier::MIDDLE, false, 60.0)));
    let next = |player: &Player| player.clone().next(&config, &hard, &[Genre::Logic], 0);
    assert!(!loser.adapts(&hard) && next(&loser) == next(&Player::default()));
    loser.wants_adaptation = Some(true);
    assert_eq!(next(&loser), Some((Genre::Logic, Tier::MIDDLE)));
}

#[test]
fn no_genre_comes_twice_in_a_row() {
    let (config, mut player) = (Config::default(), Player::default());
    let genres: Vec<_> = (0..100)
        .map(|roll| {
            player.next(&config, &level("normal"), &Genre::ALL[..3], roll * roll).unwrap().0
        })
        .collect();
    assert!(genres.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn a_session_climbs_to_a_late_peak_and_then_eases() {
    let pacing = Pacing::default();
    for length in 10..60 {
        let offsets: Vec<f64> = (0..length).map(|index| pacing.offset(index, length)).collect();
        let peak = pacing.peak(length) as usize;
        assert!((0.7..=0.8).contains(&((peak + 1) as f64 / f64::from(length))), "{length}");
        assert!(
            offsets[..=peak].is_sorted_by(|a, b| a < b)
                && offsets[peak..].is_sorted_by(|a, b| a > b)
        );
    }
}

/// The tiers dealt over all ten genres to a player for whom `ending` says how each puzzle goes.
fn session(player: &mut Player, count: u64, ending: impl Fn(Tier) -> Outcome) -> Vec<u8> {
    let config = Config::default();
    let turn = |roll| {
        let (genre, tier) = player.next(&config, &level("normal"), &Genre::ALL, roll).unwrap();
        player.learn(&config, &Outcome { genre, ..ending(tier) });
        tier.get()
    };
    (0..count).map(turn).collect()
}

#[test]
fn skipping_or_being_shown_answers_lowers_tiers_and_honest_play_restores_them() {
    let honest = |tier: Tier| outcome(tier, tier.get() <= 7, 40.0);
    let mean = |tiers: &[u8]| f64::from(tiers.iter().sum::<u8>()) / tiers.len() as f64;
    for history in [0, 24, 240] {
        for (seconds, hints) in [(0.0, 0), (3.0, 0), (60.0, 0), (10.0, 1)] {
            let mut player = Player::default();
            session(&mut player, history, honest);
            let usual = session(&mut player.clone(), 24, honest);

            let lost =
                session(&mut player, 10, |tier| Outcome { hints, ..outcome(tier, false, seconds) });
            let case = format!("after {history}, at {seconds} s: {lost:?} against {usual:?}");
            assert!(lost[9] + 2 <= usual[9] && lost[9] <= lost[0].max(4) - 2, "{case}");

            let restored = session(&mut player, 14, honest);
            if history > 0 {
                assert!(
                    mean(&restored[10..]) >= mean(&usual[20..]) - 1.5,
                    "{case}, then {restored:?}"
                );
            }
        }
    }
}
