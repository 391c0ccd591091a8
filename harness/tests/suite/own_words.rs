//! A game's own words reach `start`, `next`, dungeons and saves.

use serde_json::{Value, json};

use crate::game::Game;

const RUSSIAN: &str = include_str!("../../../puzzle-gen/tests/packs/russian.pack");
const ENGLISH_ONLY: [&str; 4] = ["encoded", "runes", "riddle", "word-chain"];

fn in_russian() -> Game {
    let mut game = Game::new(0);
    assert_eq!(
        game.ask(json!({ "do": "words", "pack": RUSSIAN }))["left_out"],
        json!(ENGLISH_ONLY)
    );
    game
}

/// Whether a puzzle is one of words. If so, it must be in Russian.
fn is_of_words(view: &Value) -> bool {
    let template = view["template"].as_str().unwrap();
    assert!(!ENGLISH_ONLY.contains(&template));
    let is_of_words = ["anagram", "crossword", "cipher"].contains(&template);
    assert!(!is_of_words || view["scene"]["input"]["alphabet"].as_str().unwrap().starts_with('а'));
    is_of_words
}

#[test]
fn a_pack_lasts_through_a_save_until_it_is_taken_away() {
    let (mut game, _) = Game::loading(&in_russian().save());
    let start = json!({ "do": "start", "template": "anagram", "tier": 3 });
    assert!(is_of_words(&game.ask(start.clone())));
    assert_eq!(game.finish_by_hint(&Value::Null)["status"], "solved");
    game.send("words");
    assert!(game.ask(start)["scene"]["input"]["alphabet"].as_str().unwrap().starts_with("abc"));
}

#[test]
fn next_and_dungeons_keep_to_the_language() {
    let mut game = in_russian();
    assert!((0..30).filter(|_| is_of_words(&game.send("next"))).count() > 0);

    let plan = json!({ "do": "dungeon", "rooms": 6, "genres": ["word", "cryptographic"] });
    let mut of_words = usize::from(is_of_words(&game.ask(plan)));
    while game.finish_by_hint(&Value::Null)["dungeon"]["finished"] == false {
        of_words += usize::from(is_of_words(&game.send("enter")));
    }
    assert!(of_words > 0);
}
