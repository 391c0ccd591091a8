//! The setting's rounding, ranges and lock.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use puzzlewright_difficulty::{RawDamage, Setting, rescale_health};

fn at(level: &str) -> Setting {
    let mut setting = Setting::default();
    setting.choose(level).unwrap();
    setting
}

#[test]
fn decimal_steps_round_as_written() {
    let mut setting = at("relaxed");
    setting.tune("damage_step", 0.9).unwrap();
    assert_eq!(setting.hit(RawDamage(15)).points(), 2);
}

#[test]
fn a_refused_value_leaves_the_old_one() {
    let mut setting = at("hard");
    for value in [-0.1, 0.91, f64::NAN, f64::INFINITY] {
        assert!(setting.tune("damage_step", value).is_err());
    }
    assert!(setting.tune("min_damage", 0.0).is_err());
    assert_eq!(setting, at("hard"));
}

#[test]
fn the_lock_holds_across_save_and_load() {
    let earlier = at("relaxed").record();
    let mut setting = at("hard");
    setting.lock();
    setting.restore(&earlier).unwrap();

    let mut next_launch = Setting::default();
    next_launch.restore(&setting.record()).unwrap();
    assert_eq!(next_launch.choose("relaxed"), Ok(false));
    assert_eq!(next_launch.level().name, "hard");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn loot_has_an_exact_mean(amount in 0..10_000_u32) {
        let setting = at("hard");
        let rolls = [0.0, 0.25, 0.5, 0.75];
        let total: u32 = rolls.iter().map(|&roll| setting.loot(amount, roll).unwrap()).sum();
        prop_assert_eq!(total, amount * 3);
    }

    #[test]
    fn rescaling_neither_kills_nor_revives(health in 0..50_u32, max in 50..500_u32, new in 1..500_u32) {
        let after = rescale_health(health, max, new).unwrap();
        prop_assert_eq!(after > 0, health > 0);
        prop_assert!(after <= new);
    }
}
