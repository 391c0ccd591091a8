//! A threaded session replays faithfully inline, and a refused request changes nothing.

#![no_main]

mod common;

use arbitrary::{Arbitrary, Unstructured};
use libfuzzer_sys::fuzz_target;
use puzzlewright::Executor;
use puzzlewright::bots::Host;
use puzzlewright::protocol::Answer;
use puzzlewright::puzzles::catalogue;
use puzzlewright::script::replay::{Playback, Recorder, Seen};
use serde_json::{Value, json};

const BARE: [&str; 15] = [
    "map",
    "undo",
    "redo",
    "restart",
    "skip",
    "hint",
    "lock",
    "next",
    "simplify",
    "enter",
    "profile",
    "run-start",
    "run-end",
    "knobs",
    "wallet",
];

#[derive(Arbitrary, Debug)]
enum Op {
    Start { template: u8, tier: u8 },
    Dungeon { rooms: u8 },
    Offered(u8),
    Bare(u8),
    Hint { puzzle: u8, rung: u8 },
    Wait(f32),
    Room { number: u32, is_frantic: bool },
    Choose(u8),
    Assist { free_hints: bool, time_scale: f32 },
    Price { coins: Option<u8>, add: i8 },
    Stored { is_save: bool, slot: bool },
}

fn messages(op: Op, before: &Answer) -> Vec<Value> {
    vec![match op {
        Op::Start { template, tier } => {
            let entry = &catalogue::all()[usize::from(template) % catalogue::all().len()];
            json!({ "do": "start", "template": entry.facts().id, "tier": tier % 5 })
        }
        Op::Dungeon { rooms } => json!({ "do": "dungeon", "rooms": rooms % 4 }),
        Op::Offered(index) => {
            let Answer::Puzzle(view) = before else { return Vec::new() };
            json!({ "do": "act", "action": view.scene.offered().cycle().nth(index.into()) })
        }
        Op::Bare(verb) => json!({ "do": BARE[usize::from(verb) % BARE.len()] }),
        Op::Hint { puzzle, rung } => {
            json!({ "do": "hint", "puzzle": puzzle % 4, "rung": rung % 5 })
        }
        Op::Wait(seconds) => json!({ "do": "wait", "seconds": seconds }),
        Op::Room { number, is_frantic } => {
            json!({ "do": "room", "number": number, "pace": is_frantic.then_some("frantic") })
        }
        Op::Choose(level) => {
            json!({ "do": "choose", "level": (["relaxed", "normal", "hard"][usize::from(level % 3)]) })
        }
        Op::Assist { free_hints, time_scale } => {
            json!({ "do": "assist", "free_hints": free_hints, "time_scale": time_scale })
        }
        Op::Price { coins, add } => {
            return vec![
                json!({ "do": "delivery", "coins": coins }),
                json!({ "do": "wallet", "add": add }),
            ];
        }
        Op::Stored { is_save, slot } => {
            json!({ "do": if is_save { "save" } else { "load" }, "path": slot.to_string() })
        }
    }]
}

/// Each op has a slot of its own, so that a mutation changes one and leaves the rest.
const OP_BYTES: usize = 9;

fuzz_target!(|bytes: &[u8]| {
    let mut replay = Vec::new();
    let mut threaded = Recorder::new(common::in_memory(Executor::Threaded), &mut replay);
    let mut ask = |message: Value| {
        let reply = threaded.ask_json(&message.to_string());
        common::assert_no_crash(&reply);
        reply.answer
    };
    let mut before = ask(json!({ "do": "look" }));
    for op in bytes.chunks(OP_BYTES).take(16).flat_map(|slot| Unstructured::new(slot).arbitrary()) {
        for message in messages(op, &before) {
            let is_refused = matches!(ask(message), Answer::Error { .. });
            let after = ask(json!({ "do": "look" }));
            assert!(!is_refused || after == before);
            before = after;
        }
    }
    // What was learnt of the player shows in no other reply.
    ask(json!({ "do": "profile" }));
    threaded.finish().unwrap();
    for seen in Playback::new(&replay[..], Executor::Inline) {
        assert!(!matches!(seen.unwrap(), Seen::Step(step) if !step.is_faithful));
    }
});
