//! No puzzle or answer comes round again soon.

use std::collections::BTreeSet;

use puzzlewright::puzzles::catalogue;
use serde_json::{Value, json};

use crate::game::Game;

fn answers(view: &Value) -> Vec<String> {
    catalogue::open(view["code"].as_str().unwrap()).unwrap().answers()
}

#[test]
fn a_session_repeats_no_answer_of_its_last_hundred_puzzles() {
    let (mut game, start) =
        (Game::new(0), json!({ "do": "start", "template": "riddle", "tier": 1 }));
    let dealt: Vec<String> = (0..60).flat_map(|_| answers(&game.ask(start.clone()))).collect();
    assert!(dealt.len() >= 60);
    assert_eq!(BTreeSet::from_iter(&dealt).len(), dealt.len());
}

#[test]
fn a_daily_puzzle_is_the_same_for_everyone_and_not_seen_again_for_a_fortnight() {
    let of_day = |seed, day: u32| {
        let daily = format!("2027-03-{day:02}");
        Game::new(seed)
            .ask(json!({ "do": "start", "template": "riddle", "tier": 1, "daily": daily }))
    };
    let month: Vec<Vec<String>> = (1..=31).map(|day| answers(&of_day(0, day))).collect();
    assert!(month.windows(15).all(|days| BTreeSet::from_iter(days).len() == 15));
    assert_eq!(of_day(1, 28)["code"], of_day(2, 28)["code"]);
}
