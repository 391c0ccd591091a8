//! Zones, costs, barks, intrusions and percentiles.

use puzzlewright_difficulty::presets::{Moment, Profile, RunKind};
use puzzlewright_difficulty::pressure::{Basis, Pressure, Zone};
use puzzlewright_difficulty::{Assists, Config, RawDamage};

#[test]
fn each_pressure_tier_is_tighter() {
    let pressure = Pressure::default();
    assert_eq!([1, 2, 3, 10, 11, 500].map(|room| pressure.tier(room)), [0, 0, 1, 4, 5, 5]);
    let rows = &pressure.paces[0].thresholds;
    assert_eq!((rows[1], rows[3][0]), ([75.0, 120.0, 180.0], 50.0));
    assert!(rows.windows(2).all(|pair| (0..3).all(|zone| pair[1][zone] < pair[0][zone])));
}

#[test]
fn modifiers_and_assists_stretch_the_thresholds() {
    let amber = |modifier, assists| {
        Pressure::default()
            .room(1, "progression", modifier)
            .unwrap()
            .thresholds(&assists)
            .map(|it| it.amber)
    };
    let plain = Assists::default();
    assert_eq!(
        ["clean", "sparse", "locked", "noisy", "dark"].map(|it| amber(it, plain).unwrap()),
        [90.0, 99.0, 99.0, 108.0, 117.0]
    );
    assert_eq!(amber("clean", Assists { time_scale: 2.0, ..plain }), Some(180.0));
    assert_eq!(amber("clean", Assists { no_timer: true, ..plain }), None);
}

#[test]
fn costs_rise_with_the_zone() {
    let (pressure, zones) =
        (Pressure::default(), [Zone::Green, Zone::Amber, Zone::Red, Zone::Critical]);
    assert_eq!(zones.map(|zone| pressure.wrong_guess.at(zone)), [10.0, 15.0, 20.0, 30.0]);
    assert_eq!(zones.map(|zone| pressure.hint.at(zone)), [5.0, 5.0, 7.5, 10.0]);
}

#[test]
fn barks_follow_zone_streak_and_modifier_and_repeat_when_critical() {
    let pressure = Pressure::default();
    let cases = [
        (Zone::Green, 0, "clean"),
        (Zone::Amber, 0, "clean"),
        (Zone::Amber, 3, "clean"),
        (Zone::Amber, 0, "dark"),
    ];
    let said = cases.map(|(zone, streak, modifier)| {
        pressure.bark(zone, streak, modifier).map(|bark| &*bark.name)
    });
    assert_eq!(said, [None, Some("amber"), Some("amber-streak"), Some("amber-dark")]);

    let mut room = pressure.room(1, "frantic", "clean").unwrap();
    let due = (1..=110).filter(|_| {
        let earlier = room;
        room.advance(1.0).unwrap();
        room.is_bark_due(&earlier, pressure.bark_repeat_seconds, &Assists::default())
    });
    assert_eq!(due.collect::<Vec<_>>(), [30, 50, 80, 95, 110]);
}

#[test]
fn intrusions_follow_the_curve_and_always_and_never_are_values_of_it() {
    let per_mille = |text: &str| {
        let intrusion = Config::from_toml(text).unwrap().pressure.intrusion;
        [9, 10, 40, 100].map(|room| (1e3 * intrusion.chance(room)).round())
    };
    assert_eq!(per_mille(""), [0.0, 29.0, 175.0, 347.0]);
    assert_eq!(per_mille("pressure.intrusion.ceiling = 0"), [0.0; 4]);
    assert_eq!(
        per_mille("pressure.intrusion = { ceiling = 1, midpoint = -1000, first_room = 0 }"),
        [1e3; 4]
    );
}

#[test]
fn a_run_rests_on_its_weakest_evidence() {
    let mut percentiles = Pressure::default().percentiles;
    assert_eq!((percentiles.tiers[5].median_seconds, percentiles.tiers[5].sigma), (180.0, 0.7));
    percentiles.tiers[0].basis = Basis::Players;
    assert_eq!(percentiles.standing(&[0], 1.0).unwrap().basis, Basis::Players);
    // One sigma, the mean of 0.5 and 0.7, under the summed medians.
    let run = percentiles.standing(&[0, 5], 225.0 * libm::exp(-0.6)).unwrap();
    assert!((run.faster_than - 84.134).abs() < 1e-3 && !run.badge && run.basis == Basis::Prior);
    assert!(percentiles.standing(&[6], 1.0).is_err());
}

#[test]
fn no_per_frame_query_allocates() {
    let (config, assists) = (Config::default(), Assists::default());
    let (setting, set) = (config.new_setting().unwrap(), &config.presets);
    let run = Profile::new(set).start(set, "survival", RunKind::Solo).unwrap();
    let room = config.pressure.room(3, "frantic", "dark").unwrap();
    let measured = allocation_counter::measure(|| {
        std::hint::black_box((
            setting.hit(RawDamage(3)),
            setting.spawn(3),
            setting.loot(3, 0.5).ok(),
            room.zone(&assists),
        ));
        std::hint::black_box(
            set.knob("gold").map(|knob| set.factor(&run, knob, Moment::default())).ok(),
        );
        let pressure = &config.pressure;
        std::hint::black_box((
            pressure.bark(Zone::Red, 1, "dark"),
            pressure.intrusion.chance(20),
            pressure.percentiles.standing(&[1], 9.0).ok(),
        ));
    });
    assert_eq!(measured.count_total, 0);
}
