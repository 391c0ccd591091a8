#![doc = include_str!("../README.md")]

use std::sync::{Mutex, PoisonError};
use std::{fmt, io};

pub use puzzlewright_telemetry as telemetry;
use puzzlewright_telemetry::{Counted, Record, Sink};
use serde_json::{Value, json};
use tracing::field::{Field, Visit};
use tracing_subscriber::layer::{Context, Layer};

/// The target of every play event.
pub const TARGET: &str = "puzzlewright::play";

/// A sink that emits each record as a `tracing` event at `INFO`, with the fields of its JSON form.
/// The engine calls its sink on a thread of its own, so the subscriber must be the global one.
#[derive(Clone, Copy, Debug, Default)]
pub struct Traced;

impl Sink for Traced {
    fn record(&mut self, record: &Record) -> io::Result<()> {
        let fields = serde_json::to_value(record)?;
        tracing::info!(
            target: TARGET,
            v = record.v,
            at = record.at,
            event = fields["event"].as_str(),
            puzzle = fields["puzzle"].as_u64(),
            template = fields["template"].as_str(),
            genre = fields["genre"].as_str(),
            tier = fields["tier"].as_u64(),
            correct = fields["correct"].as_bool(),
            rung = fields["rung"].as_u64(),
            stars = fields["stars"].as_u64(),
            seconds = fields["seconds"].as_f64(),
            moves = fields["moves"].as_u64(),
            wrong = fields["wrong"].as_u64(),
            hints = fields["hints"].as_u64(),
            pressure_tier = fields["pressure_tier"].as_u64(),
            level = fields["level"].as_str(),
            preset = fields["preset"].as_str(),
            locked = fields["locked"].as_bool(),
            count = fields["count"].as_u64(),
            skill = fields["skill"].as_str(),
            won = fields["won"].as_bool(),
            expected_seconds = fields["expected_seconds"].as_f64(),
            even_tier = fields["even_tier"].as_f64(),
            spread = fields["spread"].as_f64(),
        );
        Ok(())
    }
}

/// A layer that passes events with the target [`TARGET`] to a sink, on the thread that emits them.
/// `v` and `at` may be left out. Fields outside the schema are never recorded, and an event that
/// does not fit it is counted as dropped.
///
/// ```
/// use std::sync::{Arc, Mutex};
///
/// use puzzlewright_tracing::telemetry::Summary;
/// use puzzlewright_tracing::{EventLayer, TARGET};
/// use tracing_subscriber::prelude::*;
///
/// let summary = Arc::new(Mutex::new(Summary::default()));
/// tracing_subscriber::registry().with(EventLayer::new(summary.clone())).init();
///
/// // A game's own puzzles can join the report.
/// tracing::info!(target: TARGET, event = "puzzle-start", puzzle = 1, template = "safe", genre = "logic");
/// assert_eq!(summary.lock().unwrap().report().rows[0].started, 1);
/// ```
#[derive(Debug)]
pub struct EventLayer<S: Sink>(Mutex<Counted<S>>);

impl<S: Sink> EventLayer<S> {
    /// A layer over `sink`.
    pub const fn new(sink: S) -> Self {
        Self(Mutex::new(Counted::new(sink)))
    }
}

impl<S: Sink + 'static, Inner: tracing::Subscriber> Layer<Inner> for EventLayer<S> {
    fn on_event(&self, event: &tracing::Event<'_>, _: Context<'_, Inner>) {
        if event.metadata().target() != TARGET {
            return;
        }
        let mut fields = Fields(json!({ "v": Record::VERSION, "at": 0 }));
        event.record(&mut fields);
        let mut sink = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        match serde_json::from_value(fields.0) {
            Ok(record) => drop(sink.record(&record)),
            Err(_) => sink.lose(1),
        }
    }
}

struct Fields(Value);

impl Visit for Fields {
    fn record_bool(&mut self, field: &Field, value: bool) {
        self.0[field.name()] = value.into();
    }

    fn record_i64(&mut self, field: &Field, value: i64) {
        self.0[field.name()] = value.into();
    }

    fn record_u64(&mut self, field: &Field, value: u64) {
        self.0[field.name()] = value.into();
    }

    fn record_f64(&mut self, field: &Field, value: f64) {
        self.0[field.name()] = value.into();
    }

    fn record_str(&mut self, field: &Field, value: &str) {
        self.0[field.name()] = value.into();
    }

    fn record_debug(&mut self, field: &Field, value: &dyn fmt::Debug) {
        self.record_str(field, &format!("{value:?}"));
    }
}
