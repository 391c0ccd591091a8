//! Passes events to the game's sink. It never answers, so it can never change a transcript.

use std::mem::replace;

use puzzlewright_telemetry::{Counted, Record, Sink};

use super::{Actor, Outbox};

pub struct Telemetry {
    sink: Counted<Box<dyn Sink + Send>>,
    is_flushed: bool,
    /// Whether the sink has a record that it has not yet taken or refused.
    is_recording: bool,
    is_failing: bool,
}

impl Telemetry {
    pub const fn new(sink: Box<dyn Sink + Send>) -> Self {
        Self { sink: Counted::new(sink), is_flushed: true, is_recording: false, is_failing: false }
    }
}

impl Actor for Telemetry {
    const NAME: &str = "telemetry";
    type Message = Record;

    fn handle(&mut self, record: Record, _: &mut Outbox) {
        (self.is_flushed, self.is_recording) = (false, true);
        let result = self.sink.record(&record);
        self.is_recording = false;
        if let (false, Err(cause)) = (replace(&mut self.is_failing, result.is_err()), result) {
            tracing::warn!(%cause, "events are being lost");
        }
    }

    fn work(&mut self, _: &mut Outbox) -> bool {
        let has_work = !replace(&mut self.is_flushed, true);
        if has_work && let Err(cause) = self.sink.flush() {
            tracing::warn!(%cause, "events could not be flushed");
        }
        has_work
    }

    fn recover(&mut self, _: &mut Outbox) {
        self.sink.lose(replace(&mut self.is_recording, false).into());
    }
}
