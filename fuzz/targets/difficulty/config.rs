//! Whatever config loads or is patched can be written and read back, and gives finite answers.
//!
//! The input is a config's text, and then after a zero byte the patches.

#![no_main]

use arbitrary::{Arbitrary, Unstructured};
use libfuzzer_sys::fuzz_target;
use puzzlewright_difficulty::presets::{Moment, Profile, RunKind};
use puzzlewright_difficulty::{Config, Genre, skill};
use serde_json::Value;

/// The dotted key of every number in a config.
fn keys(path: &str, value: &Value) -> Vec<String> {
    let inside = |name: &str, child| keys(&format!("{path}{name}."), child);
    match value {
        Value::Object(fields) => fields.iter().flat_map(|(key, it)| inside(key, it)).collect(),
        Value::Array(items) => (0..)
            .zip(items)
            .flat_map(|(at, it)| inside(it["name"].as_str().unwrap_or(&at.to_string()), it))
            .collect(),
        Value::Number(_) => vec![path.trim_end_matches('.').into()],
        _ => Vec::new(),
    }
}

fuzz_target!(|bytes: &[u8]| {
    let (text, rest) = bytes.split_at(bytes.iter().position(|&it| it == 0).unwrap_or(bytes.len()));
    let Ok(mut config) = Config::from_toml(&String::from_utf8_lossy(text)) else { return };
    let patches =
        <Vec<(u16, f32)>>::arbitrary_take_rest(Unstructured::new(rest.get(1..).unwrap_or(rest)));
    let known = keys("", &serde_json::to_value(&config).unwrap());
    for (key, value) in patches.into_iter().flatten().take(3) {
        config = config.patched(&known[usize::from(key) % known.len()], value).unwrap_or(config);
    }
    assert_eq!(Config::from_toml(&config.to_toml().unwrap()).as_ref(), Ok(&config));
    // A replay's header holds it as JSON.
    assert_eq!(
        serde_json::from_value::<Config>(serde_json::to_value(&config).unwrap()).unwrap(),
        config
    );

    let (set, pressure) = (&config.presets, &config.pressure);
    let run = Profile::new(set).start(set, "survival", RunKind::Solo).unwrap();
    let mut factors = set.factors(&run, Moment { seconds: 30.0, player_level: 2 });
    assert!(factors.all(|(_, factor)| factor.is_finite()));
    assert!((0.0..=1.0).contains(&pressure.intrusion.chance(40)));
    let standing = pressure.percentiles.standing(&[pressure.tier(99)], 60.0).unwrap();
    assert!((0.0..=100.0).contains(&standing.faster_than));
    let level = config.new_setting().unwrap().level().clone();
    let (_, tier) = skill::Player::default().next(&config, &level, &Genre::ALL, 0).unwrap();
    assert_eq!(level.band.clamp(tier), tier);
});
