//! The time of each per-frame query, and of a skill update.

use std::hint::black_box;
use std::time::Instant;

use puzzlewright_difficulty::presets::{Moment, Profile, RunKind};
use puzzlewright_difficulty::pressure::Zone;
use puzzlewright_difficulty::skill::{Outcome, Player};
use puzzlewright_difficulty::{Assists, Config, Error, Genre, RawDamage, Tier};

fn time<T>(name: &str, mut query: impl FnMut(u32) -> T) {
    const CALLS: u32 = 2_000;
    let batch = |_| {
        let started = Instant::now();
        (0..CALLS).for_each(|call| drop(black_box(query(black_box(call)))));
        started.elapsed()
    };
    let best = (0..50).map(batch).min().unwrap_or_default();
    println!("{name:<14}{:>8.1} ns", best.as_nanos() as f64 / f64::from(CALLS));
}

fn main() -> Result<(), Error> {
    let (config, assists) = (black_box(Config::default()), Assists::default());
    let (setting, set) = (config.new_setting()?, &config.presets);
    let (run, knob) =
        (Profile::new(set).start(set, "survival", RunKind::Solo)?, set.knob("enemy_health")?);
    let room = config.pressure.room(7, "progression", "dark")?;
    let mut player = Player::default();

    time("hit", |call| setting.hit(RawDamage(call)));
    time("spawn", |call| setting.spawn(call));
    time("loot", |call| setting.loot(call, 0.5));
    time("knob", |call| {
        set.factor(
            black_box(&run),
            knob,
            Moment { seconds: f64::from(call % 120), player_level: 1 },
        )
    });
    time("zone", |_| black_box(&room).zone(&assists));
    time("bark", |call| config.pressure.bark(Zone::Red, call % 5, "dark"));
    time("intrusion", |call| config.pressure.intrusion.chance(call % 100));
    time("percentile", |call| {
        config.pressure.percentiles.standing(&[2], f64::from(call % 200 + 1))
    });
    time("skill update", |call| {
        let (genre, won) = (Genre::ALL[call as usize % 10], call % 4 != 0);
        player.learn(
            &config,
            &Outcome {
                genre,
                tier: Tier::MIDDLE,
                won,
                seconds: 50.0,
                expected_seconds: 60.0,
                hints: 0,
            },
        );
    });
    Ok(())
}
