//! A player's progress is never lost, counted twice, or earned by a known answer.

use puzzlewright::persistence::{Format, Save, Section};
use puzzlewright::puzzles::catalogue;
use puzzlewright::{Engine, Options};
use serde_json::{Value, json};

use crate::game::Game;

const LATEST: &Value = &Value::Null;

/// How a player ends the puzzle that a reply shows.
type Ending<'a> = &'a dyn Fn(&mut Game, &Value);

fn start(game: &mut Game, template: &str, tier: u8) -> Value {
    game.ask(json!({ "do": "start", "template": template, "tier": tier, "seed": 1 }))
}

/// The actions that solve a puzzle, found with no hint from the engine.
fn solution(view: &Value) -> Value {
    let mut game = catalogue::open(view["code"].as_str().unwrap()).unwrap().play();
    let advice = game.advise_to_the_end().unwrap();
    json!([advice.step, advice.rest].concat())
}

fn totals(game: &mut Game, field: &str) -> f64 {
    let profile = game.send("profile");
    profile["genres"].as_array().unwrap().iter().map(|it| it[field].as_f64().unwrap()).sum()
}

#[test]
fn a_save_made_after_next_loads_and_deals_on_as_before() {
    for seed in 0..20 {
        let mut game = Game::new(seed);
        (0..=seed % 12).for_each(|_| drop(game.send("next")));
        let (mut resumed, _) = Game::loading(&game.save());
        (0..3).for_each(|_| assert_eq!(resumed.send("next"), game.send("next")));
    }
}

#[test]
fn the_zone_and_the_run_are_saved() {
    let mut game = Game::new(0);
    start(&mut game, "lock", 3);
    game.send("run-start");
    game.wait(300);
    let (mut game, _) = Game::loading(&game.save());
    assert_eq!(game.wait(0)["zone"], "critical");
    assert_eq!(game.send("run-end")["seconds"], 300.0);
}

#[test]
fn a_solve_counts_once_through_any_number_of_saves() {
    let mut game = Game::new(0);
    let view = start(&mut game, "lock", 3);
    game.wait(8);
    game.play(LATEST, &solution(&view));
    let profile = game.send("profile");
    for _ in 0..10 {
        game.send("undo");
        game = Game::loading(&game.save()).0;
        assert_eq!(game.send("redo")["status"], "solved");
    }
    assert_eq!((totals(&mut game, "solved"), game.send("profile")), (1.0, profile));
}

#[test]
fn a_load_refunds_no_hint_and_a_known_answer_earns_nothing() {
    for rung in [3, 4] {
        let mut game = Game::new(0);
        let view = start(&mut game, "sudoku", 5);
        game.ask(json!({ "do": "save", "path": "a" }));
        game.ask(json!({ "do": "hint", "rung": rung }));
        game.ask(json!({ "do": "load", "path": "a" }));
        game.wait(3);
        let result = game.play(LATEST, &solution(&view))["result"].take();
        assert_eq!([&result["badge"], &result["new_best"]], [false; 2]);
        assert_eq!([result["answer_known"] == true, result["faster_than"] == 0.0], [rung == 4; 2]);
        assert_eq!(totals(&mut game, "skill") > 0.0, rung == 3);
    }

    let mut game = Game::new(0);
    let view = start(&mut game, "sudoku", 3);
    game.wait(100);
    assert_eq!(game.play(LATEST, &solution(&view))["result"]["new_best"], true);
    let profile = game.send("profile");
    for _ in 0..9 {
        game.ask(json!({ "do": "start", "code": view["code"] }));
        game.wait(2);
        let result = game.play(LATEST, &solution(&view))["result"].take();
        assert_eq!((&result["badge"], &result["best_seconds"]), (&json!(false), &json!(100.0)));
    }
    assert_eq!(game.send("profile"), profile);
}

#[test]
fn being_shown_every_answer_or_skipping_everything_lowers_what_is_dealt() {
    let tenth_tier = |seed, history, end: Ending| {
        let mut game = Game::new(seed);
        let mut turn = |turn| {
            let view = game.send("next");
            if turn < history {
                win(&mut game, &view)
            } else {
                end(&mut game, &view)
            }
            view["tier"].as_u64().unwrap()
        };
        (0..history + 10).map(&mut turn).last().unwrap()
    };
    fn win(game: &mut Game, view: &Value) {
        let facts = catalogue::find(view["template"].as_str().unwrap()).unwrap().facts();
        game.wait(facts.ladder.seconds[view["tier"].as_u64().unwrap() as usize - 1]);
        game.play(LATEST, &solution(view));
    }
    let shown = |game: &mut Game, _: &Value| {
        game.wait(10);
        game.finish_by_hint(LATEST);
    };
    let skip = |seconds| {
        move |game: &mut Game, _: &Value| {
            game.wait(seconds);
            game.send("skip");
        }
    };
    for (seed, history) in [(1, 0), (2, 0), (3, 12)] {
        let unadapted = if history == 0 { 5 } else { 6 };
        let ends: [Ending; 3] = [&shown, &skip(0), &skip(3)];
        let tiers = ends.map(|end| tenth_tier(seed, history, end));
        println!("after {history} wins: {tiers:?}");
        assert!(tiers.iter().all(|tier| tier + 2 <= unadapted), "{tiers:?}");
    }
}

#[test]
fn an_engine_with_no_seed_has_a_fresh_one_that_can_be_read_back() {
    let first_deal = |options| {
        let mut engine = Engine::new(options);
        [r#"{"do": "profile"}"#, r#"{"do": "next"}"#].map(|it| engine.ask_json(it).to_json())
    };
    let [one, other] = [Options::default(), Options::default()].map(first_deal);
    assert_ne!(one[0]["seed"], other[0]["seed"]);
    let seed = one[0]["seed"].as_str().unwrap().into();
    assert_eq!(first_deal(Options { seed, ..Options::default() }), one);
}

#[test]
fn a_part_that_cannot_be_read_costs_only_itself_and_is_carried_along() {
    let mut game = Game::new(0);
    game.ask(json!({ "do": "wallet", "add": 7 }));
    start(&mut game, "sudoku", 1);
    start(&mut game, "maze", 1);
    let mut save = Save::from_bytes(&game.save()).unwrap().value;
    let newer = Section { version: 99, bytes: vec![1, 2, 3] };
    save.sections.insert("adaptation".into(), newer.clone());
    save.puzzles[0].progress.truncate(1);

    let (mut game, reply) = Game::loading(&save.to_bytes().unwrap());
    let unread = game.events_of("unread").into_iter().map(|it| json!([it["part"], it["kind"]]));
    assert_eq!(
        json!(unread.collect::<Vec<_>>()),
        json!([["puzzle.1", "damaged"], ["adaptation", "newer"]])
    );
    assert_eq!((&reply["template"], &game.send("wallet")["coins"]), (&json!("maze"), &json!(7)));
    let again = Save::from_bytes(&game.save()).unwrap().value;
    assert_eq!(
        (&again.sections["adaptation.unread"], &again.puzzles[0]),
        (&newer, &save.puzzles[0])
    );
}

#[test]
fn each_refusal_has_a_kind() {
    let mut game = Game::new(0);
    let cases = [
        (json!({ "do": "look" }), "not-open"),
        (json!({ "do": "lok" }), "bad-request"),
        (json!({ "do": "save-bytes" }), "bad-request"),
        (json!({ "do": "start", "template": "chess" }), "unknown-name"),
        (json!({ "do": "start", "code": "sudoku_AAAAAAAA" }), "damaged"),
        (json!({ "do": "start", "template": "sudoku", "text": "hello" }), "unreadable"),
        (json!({ "do": "start", "template": "sliding", "text": "2x2:2,1,3,0" }), "unsolvable"),
        (json!({ "do": "tune", "key": "levels.normal.band", "value": [9, 2] }), "bad-value"),
        (json!({ "do": "wallet", "add": -1 }), "cannot-pay"),
        (json!({ "do": "run-end" }), "not-now"),
        (json!({ "do": "load", "path": "nothing" }), "no-save"),
        (json!({ "do": "load", "bytes": "AAAA".repeat(1 << 20) }), "damaged"),
    ];
    for (message, kind) in cases {
        let reply = game.try_ask(message);
        assert!(reply["kind"] == kind && reply["error"].is_string(), "{reply}");
    }
    start(&mut game, "sudoku", 1);
    assert_eq!(game.try_ask(json!({ "do": "act", "action": "fly" }))["kind"], "illegal-action");
}
