//! Any text, taken as a script, a replay and lines of messages, is played or refused with a cause.
//! Messages carry maps, profiles and patches, so this reaches their readers too.

#![no_main]

mod common;

use libfuzzer_sys::fuzz_target;
use puzzlewright::bots::Host;
use puzzlewright::protocol::{Call, Reply, Request};
use puzzlewright::script::Script;
use puzzlewright::script::replay::{Playback, Seen};
use puzzlewright::{Engine, Executor};

/// Passes on all but the requests that rightly take long, which other targets have.
struct Hurried(Engine);

impl Host for Hurried {
    fn ask_json(&mut self, message: &str) -> Reply {
        let is_long = |call: Call| match call.request {
            Request::Dungeon(plan) => plan.map.is_none(),
            Request::Start(start) => {
                !start.params.is_empty() || start.text.is_some_and(|it| it.len() > 40)
            }
            request => matches!(request, Request::Next | Request::Define { .. }),
        };
        let reply =
            self.0.ask_json(if Call::from_json(message).is_ok_and(is_long) { "" } else { message });
        common::assert_no_crash(&reply);
        reply
    }
}

fuzz_target!(|text: &str| {
    let host = &mut Hurried(Engine::new(common::in_memory(Executor::Inline)));
    let is_real_line = |line| (1..=text.lines().count() + 1).contains(&line);
    match text.parse::<Script>() {
        Ok(script) => {
            script.play(host, |turn| is_real_line(turn.line).then_some(()).ok_or(())).unwrap()
        }
        Err(error) => assert!(is_real_line(error.line)),
    }
    for line in text.lines() {
        let id = Call::from_json(line).map_or_else(|bad| bad.id.map(|id| *id), |call| call.id);
        assert!(host.ask_json(line).id.is_none_or(|echoed| Some(echoed) == id));
    }
    if !text.contains("dungeon") {
        for seen in Playback::new(text.as_bytes(), Executor::Inline) {
            match seen {
                Ok(Seen::Step(step)) => common::assert_no_crash(&step.reply),
                seen => assert!(seen.err().is_none_or(|error| is_real_line(error.line))),
            }
        }
    }
});
