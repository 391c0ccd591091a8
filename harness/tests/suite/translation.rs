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
    assert!(refusal("a = fine\nb = { $open\n").contains("line"));
    assert!(refusal(&format!("a = {}", "{".repeat(100_000))).contains("at most 200 brackets"));
    assert!(
        refusal(&to_fluent(&Phrase::new("a", "twice"), Spelling::English).repeat(2))
            .contains("override")
    );
}
