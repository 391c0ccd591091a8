//! Phrases go out as Fluent, and translations come back by key.

use puzzlewright::presentation::{Spelling, Translation, to_fluent};
use puzzlewright::protocol::Request;
use puzzlewright::puzzles::{Phrase, phrasebook};
use puzzlewright::{Engine, Options};

#[test]
fn the_english_listing_says_just_what_the_patterns_do() {
    let listing: String =
        phrasebook::all().iter().map(|it| to_fluent(it, Spelling::English)).collect();
    let english = Translation::parse(&listing, "en").unwrap();
    for phrase in phrasebook::all() {
        for count in [1, 2] {
            let names = phrase
                .pattern()
                .split('{')
                .skip(1)
                .filter_map(|slot| slot.split([':', '}']).next());
            let names: Vec<&'static str> = names.map(|name| &*name.to_lowercase().leak()).collect();
            let filled = names
                .into_iter()
                .fold(phrase.clone(), |it, name| it.with_list(name, vec!["x"; count]));
            let mut translated = filled.clone();
            english.translate(&mut translated, &[]);
            assert_eq!(
                (translated.pattern(), translated.to_string()),
                ("{text}", filled.to_string()),
                "{}",
                phrase.key()
            );
        }
    }
}

#[test]
fn a_translation_can_give_a_theme_its_own_nouns_and_a_bad_one_is_refused() {
    let mut engine = Engine::new(Options::default());
    let fluent =
        "sokoban_goal = Schiebe { $theme ->\n [pirate] jedes Fass\n *[other] jede Kiste\n }.";
    engine.ask(Request::Language { fluent: Some(fluent.into()), locale: Some("de".into()) });
    let start = r#"{"do": "start", "template": "sokoban"}"#;
    assert_eq!(engine.ask_json(start).to_json()["scene"]["goal"], "Schiebe jede Kiste.");
    engine.ask_json(r#"{"do": "theme", "name": "pirate"}"#);
    assert_eq!(engine.ask_json(start).to_json()["scene"]["goal"], "Schiebe jedes Fass.");

    let refusal = |fluent: &str| Translation::parse(fluent, "de").err().unwrap().to_string();
    assert!(refusal("a = {\"\\u0é1\"}").contains("four hex digits"));
    assert!(refusal("# Nothing yet\n").contains("no messages"));
    assert!(refusal("b = { $open\n").contains("line 1: `b` is left out"));
    assert!(refusal(&format!("a = {}", "{".repeat(100_000))).contains("at most 200 brackets"));
}

#[test]
fn a_bad_message_costs_only_itself_and_is_named() {
    let fluent = "\u{feff}sudoku_goal = Ziffern 1 bis { NUMBER($side) }.\nlock_goal = Kaputt {\n\
        sliding_goal = Auch gut.\nstray words\nsudoku_goal = Noch einmal.\n";
    let mut engine = Engine::new(Options::default());
    let reply =
        engine.ask(Request::Language { fluent: Some(fluent.into()), locale: None }).to_json();
    let faults = reply["faults"].as_array().unwrap().iter().map(|it| it.as_str().unwrap());
    let named: Vec<_> = faults.map(|fault| fault.split(" is left out").next().unwrap()).collect();
    assert_eq!(named, ["line 2: `lock_goal`", "line 4", "line 5: `sudoku_goal`"]);
    assert_eq!(reply["phrases"], 2);
    for (template, text, goal) in [
        ("sudoku", "1..4..1..1..4..1", "Ziffern 1 bis 4."),
        ("sliding", "2x2:1,2,0,3", "Auch gut."),
    ] {
        let start = serde_json::json!({ "do": "start", "template": template, "text": text });
        assert_eq!(engine.ask_json(&start.to_string()).to_json()["scene"]["goal"], goal);
    }
}

#[test]
fn plurals_follow_the_locale_which_is_asked_for() {
    let fluent = "a = { NUMBER($n) ->\n [one] ход\n [few] хода\n *[other] ходов\n }\n\
        b = { NUMBER($n, minimumFractionDigits: 99999999999) }";
    let said = |key, number: u32| {
        let mut phrase = Phrase::new(key, "{n}").with("n", number);
        Translation::parse(fluent, "ru").unwrap().translate(&mut phrase, &[]);
        phrase.to_string()
    };
    assert_eq!([said("a", 21), said("a", 3), said("b", 3)], ["ход", "хода", "3.000000000"]);
    for locale in [None, Some("russian")] {
        let refusal = Translation::parse(fluent, locale).err().unwrap().to_string();
        assert!(refusal.contains("`a` has plurals, which need a `locale`"), "{refusal}");
    }
}
