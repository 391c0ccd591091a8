//! Both executors give the same replies, and a refused request changes nothing.

#![no_main]

use arbitrary::Arbitrary;
use libfuzzer_sys::fuzz_target;
use puzzlewright::persistence::MemoryStorage;
use puzzlewright::protocol::Answer;
use puzzlewright::puzzles::catalogue;
use puzzlewright::script::Script;
use puzzlewright::{Engine, Executor, Options};
use serde_json::json;

#[derive(Arbitrary, Debug)]
enum Op {
    Start(u8, u8),
    Offered(u8),
    Bare(u8),
    Wait(f32),
    Stored(bool, bool),
    Raw(String),
}

fuzz_target!(|ops: Vec<Op>| {
    let start = |executor| {
        Engine::new(Options {
            executor,
            storage: Box::new(MemoryStorage::default()),
            ..Options::default()
        })
    };
    let (mut inline, mut threaded) = (start(Executor::Inline), start(Executor::Threaded));
    let mut ask = |message: &str| {
        let reply = inline.ask_json(message);
        assert_eq!(reply, threaded.ask_json(message));
        reply.answer
    };
    for op in ops.into_iter().take(24) {
        let before = ask(r#"{"do": "look"}"#);
        let message = match op {
            Op::Start(template, tier) => {
                let entry = &catalogue::all()[usize::from(template) % catalogue::all().len()];
                json!({ "do": "start", "template": entry.facts().id, "tier": tier % 12 })
                    .to_string()
            }
            Op::Offered(index) => {
                let Answer::Puzzle(view) = &before else { continue };
                json!({ "do": "act", "action": view.scene.offered().cycle().nth(index.into()) })
                    .to_string()
            }
            Op::Bare(verb) => {
                let verb =
                    ["undo", "redo", "restart", "skip", "hint", "lock"][usize::from(verb % 6)];
                json!({ "do": verb }).to_string()
            }
            Op::Wait(seconds) => json!({ "do": "wait", "seconds": seconds }).to_string(),
            Op::Stored(is_save, slot) => {
                json!({ "do": if is_save { "save" } else { "load" }, "path": slot.to_string() })
                    .to_string()
            }
            Op::Raw(text) => {
                assert!(text.parse::<Script>().err().is_none_or(|error| error.line >= 1));
                text
            }
        };
        if matches!(ask(&message), Answer::Error { .. }) {
            assert_eq!(ask(r#"{"do": "look"}"#), before);
        }
    }
});
