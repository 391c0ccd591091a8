//! The runtime: order, bounds, pools, supervision and telemetry.

use std::io;
use std::sync::mpsc::{Receiver, Sender, channel};

use puzzlewright::persistence::{Format, MemoryStorage, Save, SavedPuzzle, Storage};
use puzzlewright::protocol::{Answer, Call, Notice, Request, Start};
use puzzlewright::telemetry::{Event, Record, Sink};
use puzzlewright::{Engine, Executor, Options, Tier};

const EXECUTORS: [Executor; 2] = [Executor::Threaded, Executor::Inline];

fn options(executor: Executor) -> Options {
    Options {
        seed: 0.into(),
        executor,
        storage: Box::new(MemoryStorage::default()),
        ..Options::default()
    }
}

#[test]
fn replies_come_in_order_and_a_full_queue_hands_the_request_back() {
    for executor in EXECUTORS {
        let mut engine = Engine::new(options(executor));
        let call = |id: u32| {
            let request = if id.is_multiple_of(50) {
                Request::Start(Start::generated("sudoku", Tier::MAX))
            } else {
                Request::Lock
            };
            Call { id: Some(id.into()), ..request.into() }
        };
        let sent = (0..).take_while(|&id| engine.send(call(id)).is_ok()).count();
        let ids =
            std::iter::repeat_with(|| engine.poll()).flatten().map(|reply| reply.id).take(sent);
        assert!(ids.eq((0..256).map(|id| Some(id.into()))));
    }
}

#[test]
fn a_pooled_puzzle_is_the_one_that_would_be_made_on_demand() {
    let codes = |idle_frames| {
        let mut engine = Engine::new(options(Executor::Inline));
        [(); 3].map(|()| {
            (0..idle_frames).for_each(|_| assert_eq!(engine.poll(), None));
            engine.ask(Request::Start(Start::generated("sudoku", Tier::MAX))).to_json()["code"]
                .clone()
        })
    };
    let [first, second, _] = codes(0);
    assert!(first.is_string() && first != second);
    assert_eq!(codes(0), codes(200));
}

#[test]
fn a_long_job_can_be_cancelled_between_slices() {
    let mut engine = Engine::new(options(Executor::Inline));
    let impossible = Start {
        params: [("size".into(), 4.into())].into(),
        ..Start::generated("sudoku", Tier::MAX)
    };
    engine.send(Request::Start(impossible)).unwrap();
    assert_eq!(engine.poll(), None);
    engine.cancel();
    assert_eq!(engine.poll().unwrap().answer, Answer::error("cancelled"));
}

/// Holds one save, and panics when asked for any other.
struct Fragile(Vec<u8>, Sender<Vec<u8>>);

impl Storage for Fragile {
    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        assert_eq!(name, "slot", "planted fault");
        Ok(Some(self.0.clone()))
    }
    fn write(&mut self, _: &str, bytes: &[u8]) -> io::Result<()> {
        self.1.send(bytes.into()).map_err(io::Error::other)
    }
    fn rename(&mut self, _: &str, _: &str) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn a_panic_costs_one_request_and_shutdown_drains_a_save_that_carries_what_it_cannot_open() {
    for executor in EXECUTORS {
        let stranger =
            SavedPuzzle { handle: 7, code: "unheard-of_AAAA".into(), ..SavedPuzzle::default() };
        let old = Save { gold: 9, puzzles: vec![stranger], ..Save::default() };
        let (sender, written) = channel();
        let mut engine = Engine::new(Options {
            storage: Box::new(Fragile(old.to_bytes().unwrap(), sender)),
            ..options(executor)
        });

        let crash = engine.ask(Request::Load { path: "other".into() });
        assert_eq!(
            crash.answer,
            Answer::error("the persistence actor failed on this request and was restarted")
        );
        let loaded = engine.ask(Request::Load { path: "slot".into() });
        assert!(matches!(loaded.events[..], [Notice::Carried { puzzle: 7, .. }]));

        engine.send(Request::Save { path: "slot".into() }).unwrap();
        drop(engine);
        let new = Save::from_bytes(&written.iter().last().unwrap()).unwrap().value;
        assert!(new.setting.is_some());
        assert_eq!((new.gold, new.puzzles), (old.gold, old.puzzles));
    }
}

/// Takes nothing until its gate is dropped.
struct Gated(Receiver<()>, Sender<Event>);

impl Sink for Gated {
    fn record(&mut self, record: &Record) -> io::Result<()> {
        let _ = self.0.recv();
        self.1.send(record.event.clone()).map_err(io::Error::other)
    }
}

#[test]
fn a_stalled_sink_never_stalls_play_and_what_it_misses_is_counted() {
    for executor in EXECUTORS {
        let ((gate, wait), (sender, events)) = (channel(), channel());
        let mut engine =
            Engine::new(Options { sink: Some(Box::new(Gated(wait, sender))), ..options(executor) });
        for level in ["hard", "relaxed"].into_iter().cycle().take(10_000) {
            engine.ask(Request::Choose { level: level.into() });
        }
        drop((gate, engine));
        let counts: Vec<u64> = events
            .iter()
            .map(|event| if let Event::Dropped { count } = event { count } else { 1 })
            .collect();
        assert!(counts.len() < 10_000);
        assert_eq!(counts.iter().sum::<u64>(), 10_000);
    }
}

#[test]
fn a_sink_that_never_returns_cannot_hold_up_shutdown() {
    let ((_gate, wait), (sender, events)) = (channel(), channel());
    let sink = Box::new(Gated(wait, sender));
    let mut engine = Engine::new(Options { sink: Some(sink), ..options(Executor::Inline) });
    engine.ask(Request::Lock);
    drop(engine);
    assert_eq!(events.try_iter().count(), 0);
}
