//! With a pseudo-translation loaded, nothing that a player reads is left in English.

#![cfg(all(feature = "cli", feature = "all-genres"))]

use std::collections::BTreeSet;
use std::process::Command;
use std::sync::LazyLock;

use puzzlewright::presentation::{Spelling, Translation, to_fluent};
use puzzlewright::protocol::Request;
use puzzlewright::puzzles::theme::Theme;
use puzzlewright::puzzles::{Phrase, Rng, catalogue, phrasebook, words};
use puzzlewright::{Engine, Options};
use serde_json::{Value, json};

/// The fields that a player reads. The others are for programs.
const SHOWN: [&str; 18] = [
    "title",
    "goal",
    "notes",
    "line",
    "label",
    "text",
    "glyph",
    "glossary",
    "remark",
    "caption",
    "error",
    "journal",
    "lore",
    "progress",
    "name",
    "character",
    "description",
    "quest",
];

fn phrases(flags: &[&str]) -> String {
    let listing =
        Command::new(env!("CARGO_BIN_EXE_puzzlewright")).arg("phrases").args(flags).output();
    String::from_utf8(listing.unwrap().stdout).unwrap()
}

struct Reader {
    engine: Engine,
    /// Each English word that got through, with where.
    english: BTreeSet<String>,
}

impl Reader {
    fn new() -> Self {
        static PSEUDO: LazyLock<String> = LazyLock::new(|| phrases(&["--pseudo"]));
        let mut engine = Engine::new(Options::default());
        let reply =
            engine.ask(Request::Language { fluent: Some(PSEUDO.clone()), locale: None }).to_json();
        assert!(reply["phrases"].as_u64() > Some(16_000), "{reply}");
        engine.ask_json(r#"{"do": "assist", "free_hints": true}"#);
        Self { engine, english: BTreeSet::new() }
    }

    fn ask(&mut self, message: Value) -> Value {
        let reply = self.engine.ask_json(&message.to_string()).to_json();
        self.read(&reply, false);
        reply
    }

    fn read(&mut self, value: &Value, is_shown: bool) {
        match value {
            Value::Array(items) => items.iter().for_each(|item| self.read(item, is_shown)),
            // An icon's and a sound's names are keys for a game's own art.
            Value::Object(fields) => fields
                .iter()
                .filter(|(key, _)| {
                    *key != "icon" && (*key != "name" || !fields.contains_key("effect"))
                })
                .for_each(|(key, it)| self.read(it, is_shown || SHOWN.contains(&key.as_str()))),
            // Capitals are the letters of a word puzzle, which stay English as its answers do.
            Value::String(text) if is_shown => {
                let is_english = |word: &&str| {
                    word.len() > 2
                        && word.is_ascii()
                        && *word != word.to_uppercase()
                        && words::common(&word.to_lowercase()).is_some()
                        || ["the", "and", "a", "of", "to", "is"].contains(word) && word.len() > 1
                };
                let prose: String = text.split('`').step_by(2).collect();
                let left = prose.split(|it: char| !it.is_alphanumeric()).find(is_english);
                self.english.extend(left.map(|word| format!("{word} in {text:.70}")));
            }
            _ => {}
        }
    }

    /// Some random moves, and then every rung of the hints to the end.
    fn play(&mut self, mut reply: Value, rng: &mut Rng) {
        for _ in 0..4 {
            let elements = reply["scene"]["elements"]
                .as_array()
                .into_iter()
                .flatten()
                .chain([&reply["scene"]]);
            let offered = elements.flat_map(|it| it["actions"].as_array().unwrap());
            let Some(action) = rng.pick(offered).cloned() else { break };
            reply = self.ask(json!({ "do": "act", "action": action }));
        }
        for nth in 0.. {
            if reply["status"] == "solved" {
                return;
            }
            let rungs = if nth < 12 { 1..=3 } else { 4..=4 };
            let hints: Vec<Value> =
                rungs.map(|rung| self.ask(json!({ "do": "hint", "rung": rung }))).collect();
            for action in hints.last().unwrap()["hint"]["actions"].as_array().unwrap() {
                reply = self.ask(json!({ "do": "act", "action": action }));
            }
        }
    }

    fn assert_no_english(&self) {
        assert!(
            self.english.is_empty(),
            "{:#?}",
            self.english.iter().take(150).collect::<Vec<_>>()
        );
    }
}

#[test]
fn no_english_is_left_in_any_scene_or_hint() {
    let (mut reader, rng) = (Reader::new(), &mut Rng::new(1.into()));
    for seed in 0..std::env::var("SEEDS").map_or(1, |count| count.parse().unwrap()) {
        for (entry, tier) in
            catalogue::all().iter().flat_map(|entry| [1, 4, 7, 10].map(|tier| (entry, tier)))
        {
            let start = reader.ask(
                json!({ "do": "start", "template": entry.facts().id, "tier": tier, "seed": seed }),
            );
            reader.play(start, rng);
        }
    }
    reader.assert_no_english();
}

#[test]
fn no_english_is_left_in_a_themed_dungeon() {
    let (mut reader, rng) = (Reader::new(), &mut Rng::new(1.into()));
    for theme in Theme::BUILT_IN {
        let mut reply =
            reader.ask(json!({ "do": "dungeon", "rooms": 8, "theme": theme, "seed": theme }));
        loop {
            match reply["tier"].as_u64() {
                Some(7) => drop(reader.ask(json!({ "do": "wait", "seconds": 9999 }))),
                _ => reader.play(reply, rng),
            }
            if reader.ask(json!({ "do": "look" }))["dungeon"]["finished"] == true {
                break;
            }
            reader.ask(json!({ "do": "map" }));
            reply = reader.ask(json!({ "do": "enter" }));
        }
    }
    reader.assert_no_english();
}

#[test]
fn the_english_listing_says_just_what_the_patterns_do() {
    let english = Translation::parse(&phrases(&["--no-clues"]), "en").unwrap();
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
    assert!(refusal("a = fine\nb = { $open\n").contains("line"));
    assert!(refusal(&format!("a = {}", "{".repeat(100_000))).contains("at most 200 brackets"));
    assert!(
        refusal(&to_fluent(&Phrase::new("a", "twice"), Spelling::English).repeat(2))
            .contains("override")
    );
}
