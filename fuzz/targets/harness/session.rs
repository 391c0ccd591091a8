//! A threaded session replays faithfully inline, and a refused request changes nothing.

#![no_main]

mod common;

use libfuzzer_sys::fuzz_target;
use puzzlewright::Executor;
use puzzlewright::bots::Host;
use puzzlewright::fuzzing::Messages;
use puzzlewright::protocol::{Answer, Bytes};
use puzzlewright::puzzles::catalogue;
use puzzlewright::script::replay::{Playback, Recorder, Seen};

/// The whole session as a save.
fn state(host: &mut dyn Host) -> Option<Bytes> {
    match host.ask_json(r#"{"do": "save"}"#).answer {
        Answer::Bytes { bytes, .. } => bytes,
        refusal => panic!("{refusal:?}"),
    }
}

fuzz_target!(|bytes: &[u8]| {
    let mut replay = Vec::new();
    let mut threaded = Recorder::new(common::in_memory(Executor::Threaded), &mut replay);
    let mut turns = bytes.chunks(16).take(12);
    let mut messages = Messages::new(catalogue::built_in(), turns.next().unwrap_or_default());
    for turn in turns {
        let drawn = messages.draw(turn);
        // Saving takes longer than most messages, so it is left out of a run of moves.
        let before = (drawn.len() == 1).then(|| state(&mut threaded));
        for message in drawn {
            let reply = threaded.ask_json(&message);
            common::assert_no_crash(&reply);
            messages.hear(&reply);
            if let (Some(before), Some(_)) = (&before, reply.error_kind) {
                assert_eq!(&state(&mut threaded), before, "{message}");
            }
        }
    }
    threaded.finish().unwrap();
    for seen in Playback::new(&replay[..], Executor::Inline) {
        assert!(!matches!(seen.unwrap(), Seen::Step(step) if !step.is_faithful));
    }
});
