//! A grid puzzle that a game defines while it runs.

use puzzlewright::bots::Host;
use puzzlewright::puzzles::grids::DEFINITIONS;
use puzzlewright::script::replay::{Playback, Recorder, Seen};
use puzzlewright::{Executor, Options};
use serde_json::{Value, json};

use crate::game::Game;

/// One that ships, under another id.
fn towers() -> Value {
    json!({ "do": "define", "toml": DEFINITIONS[5].replace("\"futoshiki\"", "\"towers\"") })
}

fn start() -> Value {
    json!({ "do": "start", "template": "towers", "tier": 4 })
}

#[test]
fn it_lasts_through_a_save_and_its_code_says_what_is_missing_elsewhere() {
    let mut game = Game::new(0);
    assert_eq!(game.ask(towers())["template"], "towers");
    let code = game.ask(start())["code"].take();
    let (mut loaded, reply) = Game::loading(&game.save());
    assert_eq!(reply["code"], code);
    assert_eq!(loaded.finish_by_hint(&Value::Null)["status"], "solved");

    let error = Game::new(0).try_ask(json!({ "do": "start", "code": code }))["error"].to_string();
    assert!(error.contains("towers") && error.contains("definition"), "{error}");
}

#[test]
fn it_is_placed_in_dungeons() {
    let mut game = Game::new(0);
    game.ask(towers());
    let mut view =
        game.ask(json!({ "do": "dungeon", "rooms": 60, "seed": 1, "genres": ["logic"] }));
    while view["template"] != "towers" {
        game.send("skip");
        view = game.send("enter");
    }
    let (mut loaded, _) = Game::loading(&game.save());
    assert_eq!(loaded.finish_by_hint(&Value::Null)["dungeon"]["room"], view["dungeon"]["room"]);
}

#[test]
fn a_replay_brings_its_definition() {
    let mut file = Vec::new();
    let mut recorder = Recorder::new(Options::default(), &mut file);
    for message in [towers(), start(), json!({ "do": "hint" })] {
        assert_eq!(recorder.ask_json(&message.to_string()).error_kind, None);
    }
    recorder.finish().unwrap();
    let is_faithful = |seen: &Seen| matches!(seen, Seen::Step(step) if step.is_faithful);
    assert_eq!(Playback::new(&file[..], Executor::Inline).flatten().filter(is_faithful).count(), 3);
}

#[test]
fn it_cannot_take_the_id_of_a_template_that_is_no_grid_puzzle() {
    let toml = DEFINITIONS[5].replace("\"futoshiki\"", "\"sudoku\"");
    let reply = Game::new(0).try_ask(json!({ "do": "define", "toml": toml }));
    assert!(reply["error"].as_str().unwrap().contains("belongs to another"), "{reply}");
}
