//! A corrupt save behind a valid checksum is refused and changes nothing, or else it can be played
//! on, saved and loaded. The input is a save's payload.

#![no_main]

mod common;

use libfuzzer_sys::fuzz_target;
use puzzlewright::persistence::{Format, Save};
use puzzlewright::protocol::Answer;
use puzzlewright::{Engine, Executor};
use serde_json::json;

fuzz_target!(|payload: &[u8]| {
    let Ok(save) = Save::decode(Save::VERSION, payload) else { return };
    let mut options = common::in_memory(Executor::Inline);
    options.storage.write("slot", &save.value.to_bytes().unwrap()).unwrap();
    let mut engine = Engine::new(options);
    let mut ask = |verb: &str| {
        let mut message = json!({ "do": verb });
        match verb {
            "save" | "load" => message["path"] = "slot".into(),
            "wait" => message["seconds"] = 30.into(),
            _ => {}
        }
        let reply = engine.ask_json(&message.to_string());
        common::assert_no_crash(&reply);
        reply.answer
    };
    let is_error = |answer| matches!(answer, Answer::Error { .. });

    let before = ["profile", "wallet", "look"].map(&mut ask);
    if is_error(ask("load")) {
        return assert_eq!(["profile", "wallet", "look"].map(ask), before);
    }
    for verb in ["profile", "run-start", "wait", "run-end", "hint", "undo", "skip", "enter"] {
        ask(verb);
    }
    assert!(!is_error(ask("save")) && !is_error(ask("load")));
});
