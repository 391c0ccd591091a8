//! What each release stored still opens, and plays to its end. `corpus/record.py` adds a release.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use puzzlewright::Executor;
use puzzlewright::script::replay::{Playback, Seen};
use puzzlewright::telemetry::Record;
use serde_json::{Value, json};

use crate::game::Game;

fn releases() -> Vec<PathBuf> {
    let paths = fs::read_dir("tests/corpus").unwrap().map(|entry| entry.unwrap().path());
    let releases: Vec<_> = paths.filter(|path| path.is_dir()).collect();
    assert!(!releases.is_empty());
    releases
}

fn lines(path: PathBuf) -> Vec<Value> {
    let text = fs::read_to_string(path).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn loaded(path: PathBuf) -> (Game, Value) {
    let (game, reply) = Game::loading(&fs::read(&path).unwrap());
    assert_eq!(reply["events"], json!([]), "{path:?}");
    (game, reply)
}

#[test]
fn every_share_code_is_solved_by_the_actions_that_solved_it_then() {
    for release in releases() {
        let (puzzles, mut game) = (lines(release.join("puzzles.jsonl")), Game::new(0));
        assert!(puzzles.len() >= 380);
        for puzzle in puzzles {
            game.ask(json!({ "do": "start", "code": puzzle["code"] }));
            let end = game.play(&Value::Null, &puzzle["solution"]);
            assert_eq!(end["status"], "solved", "{}", puzzle["code"]);
        }
    }
}

#[test]
fn every_saved_puzzle_goes_on_from_where_it_stood() {
    for release in releases() {
        let puzzles = lines(release.join("puzzles.jsonl"));
        for puzzles in puzzles.chunk_by(|one, other| one["save"] == other["save"]) {
            let (mut old, _) = loaded(release.join(puzzles[0]["save"].as_str().unwrap()));
            // Saving it again must lose nothing either.
            let (mut game, _) = Game::loading(&old.save());
            for then in puzzles {
                let (puzzle, code) = (&then["puzzle"], &then["code"]);
                let now = game.ask(json!({ "do": "look", "puzzle": puzzle }));
                for field in ["template", "counters", "elapsed_seconds"] {
                    assert_eq!(now[field], then[field], "{code}");
                }
                assert_eq!(game.play(puzzle, &then["rest"])["status"], "solved", "{code}");
                assert_eq!(old.finish_by_hint(puzzle)["status"], "solved", "{code}");
            }
        }
    }
}

#[test]
fn every_saved_dungeon_is_played_to_its_end() {
    for release in releases() {
        for theme in ["ruins", "tower", "pirate", "lab", "mansion"] {
            let (mut game, view) = loaded(release.join(format!("dungeon-{theme}.save")));
            assert!(
                view["dungeon"]["room"].as_u64() > Some(2) && view["scene"]["banner"].is_object()
            );
            while game.finish_by_hint(&Value::Null)["dungeon"]["finished"] == false {
                game.send("enter");
            }
            assert_eq!(game.events_of("escaped").len(), 1);
        }
    }
}

#[test]
fn a_player_who_was_dealt_puzzles_keeps_their_skill_lock_and_coins() {
    for release in releases() {
        let (mut game, _) = loaded(release.join("player.save"));
        assert_eq!(game.send("profile")["genres"], lines(release.join("profile.json"))[0]);
        assert_eq!(game.ask(json!({ "do": "choose", "level": "hard" }))["level"], "relaxed");
        assert_eq!(game.send("wallet")["coins"], 120);
        assert_eq!(game.send("run-start")["preset"], "adaptive");
        assert_eq!(game.send("next")["status"], "playing");
    }
}

#[test]
fn a_replay_plays_to_its_end_and_every_event_is_read() {
    for release in releases() {
        let replay = fs::read(release.join("session.replay")).unwrap();
        let mut steps = 0;
        for seen in Playback::new(&replay[..], Executor::Inline) {
            let Seen::Step(step) = seen.unwrap() else { continue };
            assert_eq!(step.reply.error_kind, None, "line {}: {:?}", step.line, step.reply.answer);
            steps += 1;
        }
        assert_eq!(steps, lines(release.join("session.replay")).len() - 1);

        let events = lines(release.join("events.jsonl"));
        let read = |line: &Value| json!(serde_json::from_value::<Record>(line.clone()).unwrap());
        assert!(events.iter().all(|line| read(line) == *line));
        assert!(
            events.iter().map(|line| line["event"].as_str()).collect::<BTreeSet<_>>().len() >= 9
        );
    }
}
