//! A long session runs in flat memory, even while its telemetry sink takes nothing. It measures the
//! whole process, which is why this file holds one test. `MESSAGES` sets its length.

#![cfg(target_os = "linux")]

use std::sync::{Arc, Mutex};

use puzzlewright::persistence::MemoryStorage;
use puzzlewright::protocol::Answer;
use puzzlewright::telemetry::Summary;
use puzzlewright::{Engine, Executor, Options};

/// Enough rounds to fill the table of puzzles and the queue of events.
const WARM_UP_ROUNDS: usize = 900;
const SLACK_KIB: u64 = 1_024;

/// With `SAVE` it reaches every actor, and never looks back at the puzzles that it opens.
const ROUND: [&str; 19] = [
    r#"{"do": "start", "template": "sudoku", "tier": 1}"#,
    r#"{"do": "rate", "stars": 3}"#,
    r#"{"do": "skip"}"#,
    r#"{"do": "run-start"}"#,
    r#"{"do": "room", "number": 3}"#,
    r#"{"do": "start", "template": "sliding", "text": "2x2:1,2,0,3"}"#,
    r#"{"do": "wait", "seconds": 9}"#,
    r#"{"do": "hint"}"#,
    r#"{"do": "undo"}"#,
    r#"{"do": "act", "action": "slide 3"}"#,
    r#"{"do": "choose", "level": "hard"}"#,
    r#"{"do": "hit", "damage": 4}"#,
    r#"{"do": "spawn", "health": 4}"#,
    r#"{"do": "loot", "amount": 4, "roll": 0.5}"#,
    r#"{"do": "choose", "level": "normal"}"#,
    r#"{"do": "percentile", "pressure_tier": 1, "seconds": 30}"#,
    r#"{"do": "wallet", "add": 1}"#,
    r#"{"do": "run-end"}"#,
    r#"{"do": "look"}"#,
];
/// A save holds the whole table, so it takes as long as ten rounds.
const SAVE: &str = r#"{"do": "save", "path": "slot"}"#;

fn resident_kib() -> u64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap();
    line.trim_end_matches("kB").trim().parse().unwrap()
}

#[test]
fn memory_stays_flat() {
    let messages = std::env::var("MESSAGES").map_or(20_000, |count| count.parse().unwrap());
    let cases = [(Executor::Inline, true), (Executor::Threaded, true), (Executor::Threaded, false)];
    for (executor, is_stalled) in cases {
        let summary = Arc::new(Mutex::new(Summary::default()));
        let (storage, sink) = (Box::new(MemoryStorage::default()), Box::new(summary.clone()));
        let mut engine = Engine::new(Options {
            seed: 0.into(),
            executor,
            storage,
            sink: Some(sink),
            ..Options::default()
        });
        let stall = is_stalled.then(|| summary.lock().unwrap());
        let lap = [&ROUND.repeat(10)[..], &[SAVE]].concat();
        let mut script = lap.iter().cycle();
        let mut play = |messages| {
            for message in script.by_ref().take(messages) {
                let answer = engine.ask_json(message).answer;
                assert!(!matches!(answer, Answer::Error { .. }), "{message}: {answer:?}");
            }
            resident_kib()
        };
        let (before, after) = (play(WARM_UP_ROUNDS * ROUND.len()), play(messages));
        drop((stall, engine));

        let dropped = summary.lock().unwrap().report().dropped;
        println!("{executor:?}: {before} KiB, then {after} KiB; {dropped} events dropped");
        assert!(after <= before + SLACK_KIB);
        assert!(dropped > 0 || !is_stalled);
    }
}
