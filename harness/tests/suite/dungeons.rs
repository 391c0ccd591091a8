//! A dungeon has one outcome for each room and one ending, and gives nothing away.

use serde_json::{Value, json};

use crate::game::Game;

const LATEST: &Value = &Value::Null;

/// A dungeon, and its first puzzle. If it `is_timed`, every puzzle has a time limit.
fn begin(rooms: u8, seed: u8, is_timed: bool) -> (Game, Value) {
    let mut game = Game::new(0);
    game.ask(json!({ "do": "assist", "free_hints": true }));
    if is_timed {
        game.ask(json!({ "do": "tune", "key": "levels.normal.band", "value": [7, 8] }));
    }
    let view =
        game.ask(json!({ "do": "dungeon", "rooms": rooms, "seed": seed, "theme": "pirate" }));
    (game, view)
}

/// Solves each room until the one before the player is `wanted`.
fn advance_to(game: &mut Game, wanted: impl Fn(&Value) -> bool) -> Value {
    let mut view = game.send("look");
    while !wanted(&view) {
        game.finish_by_hint(LATEST);
        view = game.send("enter");
    }
    view
}

fn is_last(view: &Value) -> bool {
    let place = &view["dungeon"];
    place["room"] == place["rooms"] && place["stage"] == place["stages"]
}

/// The events that a player reads from the last puzzle's solving on.
fn ending(game: &mut Game) -> Vec<Value> {
    advance_to(game, is_last);
    game.events.clear();
    assert_eq!(game.finish_by_hint(LATEST)["dungeon"]["finished"], true);
    game.events.iter().map(|event| json!([event["event"], event["text"]])).collect()
}

#[test]
fn the_rooms_puzzle_stays_however_many_others_are_opened() {
    let (mut game, room) = begin(3, 1, false);
    for _ in 0..300 {
        game.ask(json!({ "do": "start", "template": "sliding", "text": "2x2:1,2,0,3" }));
    }
    assert_eq!(game.finish_by_hint(&room["puzzle"])["status"], "solved");
    assert_eq!(game.send("enter")["dungeon"]["room"], 2);
}

#[test]
fn skipping_a_required_room_gives_one_ending_and_no_victory() {
    let won = ending(&mut begin(5, 1, false).0);
    let (mut game, _) = begin(5, 1, false);
    game.send("skip");
    game.send("enter");
    let left = ending(&mut game);
    let kinds = |events: &[Value]| json!(events.iter().map(|it| &it[0]).collect::<Vec<_>>());
    assert_eq!(
        [kinds(&won), kinds(&left)],
        [json!(["lore", "quest", "escaped"]), json!(["quest", "escaped"])]
    );
    assert_ne!(won[1], left[0]);
    assert!(!game.send("look")["dungeon"]["lore"].as_array().unwrap().contains(&won[0][1]));
}

#[test]
fn a_failed_room_that_is_restarted_and_solved_counts_as_solved() {
    let won = ending(&mut begin(3, 1, true).0);
    for is_at_exit in [false, true] {
        let (mut game, _) = begin(3, 1, true);
        advance_to(&mut game, |view| !is_at_exit || is_last(view));
        game.wait(100_000);
        assert_eq!((game.events_of("consequence").len(), game.events_of("escaped").len()), (1, 0));
        game.send("restart");
        assert_eq!(ending(&mut game), won);
    }
}

#[test]
fn a_room_that_is_left_unsolved_stays_so() {
    let (mut game, first) = begin(3, 1, true);
    for _ in 0..4 {
        game.wait(100_000);
        game.send("enter");
    }
    assert_eq!(
        (game.send("look")["dungeon"]["finished"].take(), game.events_of("escaped").len()),
        (json!(true), 1)
    );
    for puzzle in [&first["puzzle"], LATEST] {
        assert_eq!(game.try_ask(json!({ "do": "restart", "puzzle": puzzle }))["kind"], "not-now");
    }
}

#[test]
fn a_chained_puzzle_has_no_code_and_once_simplified_no_clues() {
    let (mut game, _) = begin(8, 4, false);
    let chained = advance_to(&mut game, |view| view["code"].is_null());
    let clues = |view: &Value| view["dungeon"]["journal"].as_array().unwrap().len();
    assert!(clues(&chained) > 0 && game.send("save")["code"].is_null());

    let simpler = game.send("simplify");
    assert!(simpler["code"].is_string() && clues(&simpler) == 0, "{}", simpler["dungeon"]);
    assert_eq!(Game::loading(&game.save()).1["dungeon"], simpler["dungeon"]);
}

#[test]
fn a_puzzle_outside_the_dungeon_has_a_fresh_clock_and_leaves_the_rooms_alone() {
    let (mut game, room) = begin(3, 1, false);
    assert_eq!(game.wait(300)["zone"], "critical");
    game.send("next");
    assert_eq!(game.wait(0)["zone"], "green");
    game.ask(json!({ "do": "look", "puzzle": room["puzzle"] }));
    assert_eq!(game.wait(0)["zone"], "critical");
}
