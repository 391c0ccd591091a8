//! Presets, their knobs, and the survival game's figures.

use puzzlewright_difficulty::presets::{Moment, PresetSet, Profile, Run, RunKind, Tap};
use puzzlewright_difficulty::{Config, arena};

fn run_of(set: &PresetSet, choice: &str) -> Run {
    Profile { choice: choice.into(), position: 0.5, ..Profile::new(set) }
        .start(set, "survival", RunKind::Solo)
        .unwrap()
}

fn factor(set: &PresetSet, run: &Run, key: &str, seconds: f64, player_level: u32) -> f64 {
    set.factor(run, set.knob(key).unwrap(), Moment { seconds, player_level })
}

#[test]
fn knobs_ramp_step_and_blend() {
    let set = &PresetSet::survival();
    let (normal, adaptive) = (&run_of(set, "normal"), &run_of(set, "adaptive"));
    assert_eq!(
        [0.0, 60.0, 120.0, 999.0].map(|at| factor(set, normal, "enemy_density", at, 1)),
        [0.5, 0.75, 1.0, 1.0]
    );
    assert_eq!([0.0, 120.0].map(|at| factor(set, normal, "enemy_health", at, 1)), [0.35, 1.0]);
    assert_eq!([5, 6].map(|level| factor(set, normal, "experience", 0.0, level)), [1.5, 1.0]);
    assert_eq!(factor(set, adaptive, "enemy_density", 0.0, 1), 0.75);

    let richer = Config::default().patched("presets.knobs.gold.values.normal", 2).unwrap().presets;
    assert_eq!([normal, adaptive].map(|run| factor(&richer, run, "gold", 0.0, 1)), [2.0, 1.5]);
}

#[test]
fn scope_hosts_and_attract_mode_override_the_choice() {
    let set = &PresetSet::survival();
    let mut profile = Profile { choice: "adaptive".into(), ..Profile::new(set) };
    let story = profile.start(set, "story", RunKind::Solo).unwrap();
    assert!(set.factors(&story, Moment::default()).all(|(_, factor)| factor == 1.0));
    assert_eq!(
        profile.start(set, "survival", RunKind::Guest(&run_of(set, "hard"))).unwrap().preset(),
        "hard"
    );

    let attract = profile.start(set, "survival", RunKind::Attract).unwrap();
    assert_eq!(attract.preset(), "normal");
    assert_eq!([story, attract].map(|run| profile.finish(set, run, 500.0)), [Ok(false), Ok(false)]);
}

#[test]
fn a_run_keeps_its_preset_and_bests_are_compared_within_it() {
    let set = &PresetSet::survival();
    let mut profile = Profile::new(set);
    let begun = profile.start(set, "survival", RunKind::Solo).unwrap();
    profile.tap(set, Tap::Left);
    assert_eq!((begun.preset(), &*profile.choice), ("normal", "adaptive"));
    let results = [("normal", 200.0), ("hard", 50.0), ("hard", 50.0), ("normal", 60.0)];
    assert_eq!(
        results.map(|(choice, seconds)| profile.finish(set, run_of(set, choice), seconds).unwrap()),
        [true, true, false, false]
    );
}

#[test]
fn the_adaptive_choice_moves_only_between_its_own_runs() {
    let set = &PresetSet::survival();
    let mut profile = Profile::new(set);
    let mut after = |choice, seconds| {
        profile.finish(set, run_of(set, choice), seconds).map(|_| profile.position).unwrap()
    };
    assert_eq!(
        [after("normal", 900.0), after("adaptive", 300.0), after("adaptive", 300.0)],
        [0.0, 0.2, 0.4]
    );
    assert_eq!([10.0; 5].map(|seconds| after("adaptive", seconds))[4], 0.0);
}

#[test]
fn normal_reaches_the_boss_and_hard_is_the_game_as_it_was() {
    let set = &PresetSet::survival();
    let (normal, hard) = (run_of(set, "normal"), run_of(set, "hard"));
    let summary = arena::probe(set, &normal, 40);
    assert!(summary.median_seconds >= 150.0 && summary.met_boss > 0.5, "{summary:?}");
    assert!(arena::probe(set, &hard, 40).median_seconds < 120.0);
    assert!((0..40).all(|seed| arena::play(seed, Some((set, &hard))) == arena::play(seed, None)));
}

#[test]
fn every_knob_acts_on_the_game_and_gold_stays_out_of_its_checksum() {
    let config = Config::default();
    let run = run_of(&config.presets, "normal");
    let play = |set| [1, 2, 3, 4, 5].map(|seed| arena::play(seed, Some((&set, &run))));
    let before = play(config.presets.clone());
    for knob in &config.presets.knobs {
        let patched =
            config.patched(&format!("presets.knobs.{}.values.normal", knob.name), 0.3).unwrap();
        let after = play(patched.presets);
        let is_same_game = after.map(|it| it.checksum) == before.map(|it| it.checksum);
        assert!(after != before && is_same_game == (knob.name == "gold"), "{}", knob.name);
    }
}
