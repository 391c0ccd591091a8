//! Loading and patching.

use puzzlewright_difficulty::{Config, RawDamage, Setting};

#[test]
fn the_defaults_write_and_read_back() {
    let config = Config::default();
    assert_eq!(Config::from_toml(&config.to_toml().unwrap()), Ok(config));
}

#[test]
fn a_bad_value_is_refused_with_its_key_and_range() {
    let cases = [
        ("setting.damage_step = 1", "`damage_step` must be from 0 to 0.9, not 1"),
        ("pacing.success_rate = nan", "`pacing.success_rate` must be from 0.05 to 0.98, not NaN"),
        (
            "presets.knobs.enemy_health.values.normal.from = 9",
            "`presets.knobs.enemy_health.values.normal.from` must be from 0.1 to 4, not 9",
        ),
        (
            "presets.knobs.gold.values.hard = 2",
            "`presets.knobs.gold.values.hard` must be from 1 to 1, not 2",
        ),
        (
            "pressure.paces.frantic.thresholds = [[30, 20, 80]]",
            "`pressure.paces.frantic.thresholds` must be from 30 to 1000000, not 20",
        ),
        (
            "pressure.paces.frantik.thresholds = []",
            "there is no key `pressure.paces.frantik`; did you mean `frantic`?",
        ),
        ("start_level = 'easy'", "there is no level `easy`; choose from relaxed, normal, hard"),
        ("skill.lapse = 'low'", "invalid type: string \"low\", expected f64, in `skill.lapse`"),
    ];
    for (text, message) in cases {
        assert_eq!(Config::from_toml(text).unwrap_err().to_string(), message);
    }
}

#[test]
fn a_game_can_bring_its_own_levels() {
    let text = "Start_Level = 'Story'\n[[levels]]\nName = 'story'\nsteps = -1.5\nband = [1, 3.0]\nadapts = true";
    let setting = Config::from_toml(text).unwrap().new_setting().unwrap();
    assert_eq!((setting.levels().len(), setting.hit(RawDamage(100)).points()), (1, 25));
}

#[test]
fn the_manual_shows_the_machine_as_it_is() {
    let manual = std::fs::read_to_string("../docs/difficulty.md").unwrap();
    assert!(manual.contains(&Setting::default().diagram()), "{}", Setting::default().diagram());
}

#[test]
fn a_band_that_runs_backward_is_refused() {
    let error = Config::default().patched("levels.normal.band", [9, 2]).unwrap_err();
    assert!(error.to_string().contains("`band` runs from low to high, not from 9 to 2"), "{error}");
}

#[test]
fn the_changes_from_a_config_rebuild_the_changed_one() {
    let changes = [
        "",
        "setting.damage_step = 0.25\nlevels.hard.band = [6, 9]",
        "[[levels]]\nname = 'normal'\nsteps = 0\nband = [2, 9]\nadapts = true",
        "pressure.paces.frantic.thresholds = [[1, 2, 3], [4, 5, 6]]",
        "presets.knobs.enemy_density.values.normal = 0.75",
        "[[calibrated]]\ntemplate = 'sudoku'\ntier = 3\nplays_as = 5",
    ];
    let base = Config::default();
    for text in changes {
        let tuned = base.changed(text).unwrap();
        assert_eq!(base.changed(&tuned.changes_from(&base).unwrap()).unwrap(), tuned, "{text}");
        assert_eq!(tuned.changed(&base.changes_from(&tuned).unwrap()).unwrap(), base, "{text}");
    }
}
