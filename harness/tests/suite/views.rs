//! `board` and `changes`, as a game with its own art reads them.

use std::collections::BTreeMap;

use puzzlewright::fuzzing::{Messages, Transcript};
use puzzlewright::puzzles::catalogue;
use serde_json::{Value, json};

use crate::game::Game;

/// What the manual tells a game to do.
fn apply(scene: &mut Value, changes: &Value) {
    let list = |value: &Value| value.as_array().cloned().unwrap_or_default();
    let mut elements = list(&scene["elements"]);
    elements.retain(|element| !list(&changes["removed"]).contains(&element["id"]));
    for changed in list(&changes["elements"]) {
        match elements.iter_mut().find(|element| element["id"] == changed["id"]) {
            Some(element) => *element = changed,
            None => elements.push(changed),
        }
    }
    let position = |element: &Value| changes["positions"][element["id"].as_str().unwrap()].as_u64();
    let mut moved: Vec<Value> = elements.extract_if(.., |it| position(it).is_some()).collect();
    moved.sort_by_key(position);
    moved.into_iter().for_each(|it| elements.insert(position(&it).unwrap() as usize, it));

    scene["elements"] = elements.into();
    for (field, value) in changes.as_object().unwrap() {
        match (field.as_str(), value) {
            ("elements" | "removed" | "positions", _) => {}
            (_, Value::Null) => drop(scene.as_object_mut().unwrap().remove(field)),
            _ => scene[field] = value.clone(),
        }
    }
}

/// One engine is asked for scenes, and its twin mostly for changes.
#[derive(Default)]
struct Scenes(BTreeMap<String, Value>);

impl Scenes {
    fn ask(&mut self, [whole, partial]: &mut [Game; 2], mut message: Value, view: &str) -> Value {
        message["view"] = "scene".into();
        let expected = whole.try_ask(message.clone());
        message["view"] = view.into();
        let reply = partial.try_ask(message.clone());
        if expected["scene"].is_object() {
            let kept = self.0.entry(reply["puzzle"].to_string()).or_insert(json!({}));
            assert!(
                reply[view].is_object() && reply["scene"].is_object() == (view == "scene"),
                "{reply}"
            );
            match view {
                "changes" => apply(kept, &reply["changes"]),
                "scene" => *kept = reply["scene"].clone(),
                _ => return expected,
            }
            assert_eq!(*kept, expected["scene"], "{message}");
        }
        expected
    }
}

#[test]
fn changes_rebuild_every_templates_scene_all_through_a_game() {
    let (games, scenes) = (&mut [0, 0].map(Game::new), &mut Scenes::default());
    for entry in catalogue::all() {
        let start = json!({ "do": "start", "template": entry.facts().id, "tier": 3 });
        scenes.ask(games, start, "changes");
        let hint = scenes.ask(games, json!({ "do": "hint", "rung": 4 }), "changes");
        let actions =
            hint["hint"]["actions"].as_array().unwrap().iter().map(|it| it.as_str().unwrap());
        for action in actions.chain(["undo", "restart"]) {
            scenes.ask(games, json!({ "do": "act", "action": action }), "changes");
        }
    }
}

#[test]
fn changes_rebuild_the_scene_after_any_messages() {
    for seed in 0..40 {
        let (games, scenes) = (&mut [0, 0].map(Game::new), &mut Scenes::default());
        let (dice, mut engine) = (Transcript::dice(seed.into()), Game::new(0));
        let mut messages = Messages::new(catalogue::built_in(), &dice);
        for turn in dice.chunks(16).skip(1) {
            for message in messages.draw(turn) {
                messages.hear(&engine.engine.ask_json(&message));
                let view = ["scene", "board"].get(usize::from(turn[15] % 8)).unwrap_or(&"changes");
                scenes.ask(games, serde_json::from_str(&message).unwrap(), view);
            }
        }
    }
}

#[test]
fn a_move_on_the_largest_nonogram_takes_two_kilobytes() {
    let mut game = Game::new(0);
    game.ask(json!({ "do": "start", "template": "nonogram", "seed": 1, "params": { "size": 25 } }));
    let hint = game.ask(json!({ "do": "hint", "rung": 3 }));
    let reply =
        game.ask(json!({ "do": "act", "action": hint["hint"]["actions"][0], "view": "changes" }));
    assert!(reply.to_string().len() <= 2_048, "{reply}");
}

#[test]
fn a_board_hides_what_other_rooms_hold() {
    let mut game = Game::new(0);
    let mut view = game.ask(json!({ "do": "dungeon", "rooms": 8, "seed": 4 }));
    while !view["code"].is_null() {
        game.send("skip");
        view = game.send("enter");
    }
    let veiled = game.ask(json!({ "do": "look", "view": "board" }))["board"].take();
    let save = puzzlewright::persistence::Format::from_bytes(&game.save());
    let save: puzzlewright::persistence::Save = save.unwrap().value;
    let whole = catalogue::open(&save.puzzles.last().unwrap().code).unwrap().play().board();
    assert!(veiled.is_object() && veiled != whole, "{veiled}");

    let map = game.ask(json!({ "do": "map", "view": "board" }))["board"].take();
    let here = map["rooms"].as_array().unwrap().iter().find(|room| room["visit"] == "here");
    assert_eq!(here.unwrap()["id"], view["dungeon"]["id"]);
}

#[test]
fn a_pushed_box_keeps_its_id() {
    let mut game = Game::new(0);
    game.ask(json!({ "do": "start", "template": "sokoban", "text": "#######\n#@$ . #\n#  $. #\n#######" }));
    let changes =
        game.ask(json!({ "do": "act", "action": "go right", "view": "changes" }))["changes"].take();
    let boxes = changes["elements"].as_array().unwrap().iter().filter(|it| it["role"] == "box");
    assert!(boxes.clone().any(|it| it["id"] == "box1") && boxes.count() == 1, "{changes}");
    assert!(
        changes["positions"].get("box1").is_none() && changes["removed"] == json!([]),
        "{changes}"
    );
}
