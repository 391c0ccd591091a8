//! A panic in any actor costs one request, and no saved data.
//!
//! Each actor logs the mail that it sends, so a subscriber that panics can strike any of them in the
//! middle of its work. It has to be the global one, which is why this file holds one test.

#![cfg(feature = "cli")]

use std::cell::RefCell;
use std::sync::{Arc, Mutex};
use std::{fmt, io};

use puzzlewright::persistence::MemoryStorage;
use puzzlewright::protocol::{Answer, Reply};
use puzzlewright::telemetry::{Event, Record, Sink};
use puzzlewright::{Engine, Executor, Options};
use tracing::field::Field;
use tracing::span::{Attributes, Id};
use tracing_subscriber::layer::{Context, Layer};
use tracing_subscriber::prelude::*;

/// The actor to strike, and how many of its sends to let through first.
static FUSE: Mutex<Option<(&str, u32)>> = Mutex::new(None);

thread_local!(static ACTING: RefCell<String> = RefCell::default());

fn burn_fuse(actor: &str) {
    let mut fuse = FUSE.lock().unwrap();
    if fuse.take_if(|fuse| *fuse == (actor, 0)).is_some() {
        drop(fuse);
        std::panic::resume_unwind(Box::new("planted fault"));
    }
    fuse.iter_mut().filter(|(target, _)| *target == actor).for_each(|(_, left)| *left -= 1);
}

struct Saboteur;

impl<S: tracing::Subscriber> Layer<S> for Saboteur {
    fn on_new_span(&self, span: &Attributes<'_>, _: &Id, _: Context<'_, S>) {
        if span.metadata().name() == "actor" {
            span.record(&mut |_: &Field, name: &dyn fmt::Debug| ACTING.set(format!("{name:?}")));
        }
    }

    fn on_event(&self, event: &tracing::Event<'_>, _: Context<'_, S>) {
        if event.fields().any(|field| field.name() == "to") {
            burn_fuse(ACTING.with_borrow(String::clone).trim_matches('"'));
        }
    }
}

/// Telemetry sends no mail, so its sink is what panics.
struct Fused(Vec<Record>);

impl Sink for Fused {
    fn record(&mut self, record: &Record) -> io::Result<()> {
        burn_fuse("telemetry");
        self.0.record(record)
    }
}

const OPENING: [&str; 4] = [
    r#"{"do": "wallet", "add": 40}"#,
    r#"{"do": "start", "template": "sudoku", "text": "1..4.41.2.4343.1"}"#,
    r#"{"do": "act", "action": "set r2c1 3"}"#,
    r#"{"do": "save", "path": "slot"}"#,
];

/// None of these needs another to have worked.
const PLAY: [&str; 8] = [
    r#"{"do": "save", "path": "slot"}"#,
    r#"{"do": "hint", "rung": 1}"#,
    r#"{"do": "choose", "level": "relaxed"}"#,
    r#"{"do": "start", "template": "sliding", "tier": 1}"#,
    r#"{"do": "skip"}"#,
    r#"{"do": "dungeon", "rooms": 1}"#,
    r#"{"do": "save", "path": "another"}"#,
    r#"{"do": "load", "path": "slot"}"#,
];

/// The errors in play, what a load gives afterwards, and how many events were kept or counted.
fn play(executor: Executor, fuse: Option<(&'static str, u32)>) -> (Vec<String>, [Reply; 2], u64) {
    let log = Arc::new(Mutex::new(Fused(Vec::new())));
    let (storage, sink) = (Box::new(MemoryStorage::default()), Box::new(log.clone()));
    let mut engine = Engine::new(Options {
        seed: 0.into(),
        executor,
        storage,
        sink: Some(sink),
        ..Options::default()
    });
    // Telemetry runs behind, so its fuse is lit before anything is queued for it.
    *FUSE.lock().unwrap() = fuse.filter(|(actor, _)| *actor == "telemetry");
    OPENING.iter().for_each(|message| drop(engine.ask_json(message)));
    let is_for_play = |(actor, _): &(&str, u32)| *actor != "telemetry";
    fuse.filter(is_for_play).into_iter().for_each(|fuse| *FUSE.lock().unwrap() = Some(fuse));

    let refusal = |message| match engine.ask_json(message).answer {
        Answer::Error { error } => Some(error),
        _ => None,
    };
    let errors = PLAY.into_iter().filter_map(refusal).collect();
    FUSE.lock().unwrap().take_if(|fuse| is_for_play(fuse));
    let saved = [PLAY[7], r#"{"do": "wallet"}"#].map(|message| engine.ask_json(message));
    drop(engine);

    let records = &log.lock().unwrap_or_else(|poisoned| poisoned.into_inner()).0;
    let weight = |it: &Record| if let Event::Dropped { count } = it.event { count } else { 1 };
    (errors, saved, records.iter().map(weight).sum())
}

#[test]
fn a_panic_at_any_send_of_any_actor_costs_one_request_and_no_saved_data() {
    tracing_subscriber::registry().with(Saboteur).init();
    for executor in [Executor::Inline, Executor::Threaded] {
        let (errors, saved, events) = play(executor, None);
        assert!(errors.is_empty() && saved[1].to_json()["coins"] == 40, "{errors:?}");

        for actor in ["session", "difficulty", "generator", "solver", "hints", "persistence"] {
            let crash = format!("the {actor} actor failed on this request and was restarted");
            let runs = (0..).map(|sends| play(executor, Some((actor, sends))));
            let struck = runs.take_while(|(errors, ..)| !errors.is_empty()).inspect(|run| {
                assert_eq!((&run.0[..], &run.1), (std::slice::from_ref(&crash), &saved));
            });
            let strikes = struck.count();
            println!("{executor:?}: {actor} was struck at {strikes} places");
            assert!(strikes > 0, "{actor} was never struck");
        }
        for sends in 0..events as u32 {
            let run = play(executor, Some(("telemetry", sends)));
            assert_eq!((run, *FUSE.lock().unwrap()), ((Vec::new(), saved.clone(), events), None));
        }
    }
}
