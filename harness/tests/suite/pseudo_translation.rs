//! With an accent on every letter of every phrase, any plain English word has escaped translation.

use std::collections::BTreeSet;
use std::process::Command;

use puzzlewright::puzzles::{catalogue, words};
use puzzlewright::{Engine, Options};
use serde_json::{Value, json};

/// The fields of a reply that a player reads.
const READ: &[&str] = &[
    "title", "goal", "notes", "line", "label", "glyph", "marks", "text", "caption", "remark",
    "name", "journal", "lore", "progress", "ending", "glossary",
];
/// Parts of a reply whose `name` is an id.
const UNREAD: &[&str] = &["icon", "sign", "palette"];

struct Reader {
    engine: Engine,
    english: BTreeSet<String>,
}

impl Reader {
    fn new(theme: Option<&str>) -> Self {
        let listing = Command::new(env!("CARGO_BIN_EXE_puzzlewright"))
            .args(["phrases", "--pseudo"])
            .output()
            .unwrap();
        let mut reader = Self {
            engine: Engine::new(Options { seed: 0.into(), ..Options::default() }),
            english: BTreeSet::new(),
        };
        let fluent = String::from_utf8(listing.stdout).unwrap();
        reader.ask(json!({"do": "language", "fluent": fluent, "locale": "en"}));
        reader.ask(json!({"do": "assist", "free_hints": true, "audio_cues": true}));
        reader.engine.ask_json(&json!({"do": "theme", "name": theme}).to_string());
        reader
    }

    fn ask(&mut self, request: Value) -> Value {
        let reply = self.engine.ask_json(&request.to_string()).to_json();
        assert!(reply.get("error").is_none(), "{reply}");
        self.read(&reply, false);
        reply
    }

    fn read(&mut self, value: &Value, is_read: bool) {
        match value {
            // Capitals are the letters of a word puzzle or a cipher.
            Value::String(text) if is_read => self.english.extend(
                text.split(|letter: char| !letter.is_alphabetic())
                    .filter(|word| {
                        word.is_ascii() && word.len() > 2 && *word != word.to_uppercase()
                    })
                    .filter(|word| words::is_known(&word.to_lowercase()))
                    .map(|word| format!("{word:?} in {text:?}")),
            ),
            Value::Array(items) => items.iter().for_each(|item| self.read(item, is_read)),
            Value::Object(fields) => {
                let is_sound = fields.contains_key("effect");
                for (key, field) in fields.iter().filter(|it| !UNREAD.contains(&&**it.0)) {
                    let is_prose = READ.contains(&&**key) && !(is_sound && key == "name");
                    self.read(field, is_read || is_prose);
                }
            }
            _ => {}
        }
    }

    /// Takes every rung of the first few hints, and then the whole solution.
    fn play(&mut self) -> Value {
        let mut view = self.ask(json!({"do": "look"}));
        let puzzle = view["puzzle"].clone();
        for rung in [1, 2, 3, 1, 2, 3, 1, 2, 3, 4] {
            if view["status"] == "playing" && view["puzzle"] == puzzle {
                let hint = self.ask(json!({"do": "hint", "rung": rung}));
                for action in hint["hint"]["actions"].as_array().unwrap() {
                    view = self.ask(json!({"do": "act", "action": action}));
                }
            }
        }
        view
    }
}

#[test]
fn no_template_leaves_english_in_a_scene_or_a_hint() {
    for (theme, tiers) in [(None, [1, 7]), (Some("pirate"), [4, 9])] {
        let mut reader = Reader::new(theme);
        for (entry, tier) in catalogue::all().iter().flat_map(|it| tiers.map(|tier| (it, tier))) {
            reader.ask(json!({"do": "start", "template": entry.facts().id, "tier": tier}));
            assert_eq!(reader.play()["status"], "solved");
        }
        assert_eq!(reader.english, BTreeSet::new());
    }
}

#[test]
fn nor_does_a_dungeon_with_its_story_and_map() {
    let mut reader = Reader::new(Some("mansion"));
    reader.ask(json!({"do": "dungeon", "rooms": 8, "seed": 3}));
    let finished = (0..30).any(|_| {
        let view = reader.play();
        reader.ask(json!({"do": "map"}));
        let place = &view["dungeon"];
        if view["status"] == "solved" && place["finished"] == false {
            reader.ask(json!({"do": "enter"}));
        }
        place["finished"] == true
    });
    assert!(finished);
    assert_eq!(reader.english, BTreeSet::new());
}

#[test]
fn a_phrase_that_the_translation_lacks_is_noticed() {
    let mut reader = Reader::new(None);
    reader.ask(json!({"do": "language", "fluent": "sudoku_title = Šúđóķú", "locale": "en"}));
    reader.ask(json!({"do": "start", "template": "sudoku", "tier": 1}));
    assert!(!reader.english.is_empty());
}
