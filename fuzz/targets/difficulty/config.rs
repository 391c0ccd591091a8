//! Whatever config loads or is patched can be written and read back, and gives finite answers.

#![no_main]

use libfuzzer_sys::fuzz_target;
use puzzlewright_difficulty::presets::{Moment, Profile, RunKind};
use puzzlewright_difficulty::{Config, Genre, skill};

/// The dotted key of every number in the defaults.
fn keys(path: &str, value: &serde_json::Value, found: &mut Vec<String>) {
    match value {
        serde_json::Value::Object(fields) => {
            fields.iter().for_each(|(key, it)| keys(&format!("{path}{key}."), it, found))
        }
        serde_json::Value::Array(items) => items.iter().enumerate().for_each(|(at, it)| {
            keys(
                &format!("{path}{}.", it["name"].as_str().map_or(at.to_string(), String::from)),
                it,
                found,
            );
        }),
        serde_json::Value::Number(_) => found.push(path.trim_end_matches('.').into()),
        _ => {}
    }
}

fuzz_target!(|input: (Vec<(u8, f32)>, &str)| {
    let (patches, text) = input;
    let mut config = Config::from_toml(text).unwrap_or_default();
    let mut known = Vec::new();
    keys("", &serde_json::to_value(&config).unwrap(), &mut known);
    for (key, value) in patches.into_iter().take(4) {
        config = config.patched(&known[usize::from(key) % known.len()], value).unwrap_or(config);
    }
    assert_eq!(Config::from_toml(&config.to_toml().unwrap()).as_ref(), Ok(&config));

    let (set, pressure) = (&config.presets, &config.pressure);
    let run = Profile::new(set).start(set, "survival", RunKind::Solo).unwrap();
    assert!(
        set.factors(&run, Moment { seconds: 30.0, player_level: 2 })
            .all(|(_, factor)| factor.is_finite())
    );
    assert!((0.0..=1.0).contains(&pressure.intrusion.chance(40)));
    assert!(
        (0.0..=100.0).contains(
            &pressure.percentiles.standing(&[pressure.tier(99)], 60.0).unwrap().faster_than
        )
    );
    let level = config.new_setting().unwrap().level().clone();
    let (_, tier) = skill::Player::default().next(&config, &level, &Genre::ALL, 0).unwrap();
    assert_eq!(level.band.clamp(tier), tier);
});
