//! Passes events to the game's sink. It never answers, so it can never change a transcript.

use puzzlewright_telemetry::{Event, Record, Sink};

use super::{Actor, Outbox};

pub struct Telemetry {
    sink: Option<Box<dyn Sink + Send>>,
    /// Events that the sink refused or panicked on, not yet owned up to.
    lost: u64,
    is_flushed: bool,
}

impl Telemetry {
    pub const fn new(sink: Option<Box<dyn Sink + Send>>) -> Self {
        Self { sink, lost: 0, is_flushed: true }
    }
}

impl Actor for Telemetry {
    const NAME: &str = "telemetry";
    type Message = Record;

    fn handle(&mut self, record: Record, _: &mut Outbox) {
        let Some(sink) = &mut self.sink else { return };
        if self.lost > 0
            && sink.record(&Record::new(record.at, Event::Dropped { count: self.lost })).is_ok()
        {
            self.lost = 0;
        }
        if let Err(cause) = sink.record(&record) {
            if self.lost == 0 {
                tracing::warn!(%cause, "events are being lost");
            }
            self.lost += 1;
        }
        self.is_flushed = false;
    }

    fn work(&mut self, _: &mut Outbox) -> bool {
        let was_flushed = std::mem::replace(&mut self.is_flushed, true);
        if let Some(Err(cause)) =
            self.sink.as_mut().filter(|_| !was_flushed).map(|sink| sink.flush())
        {
            tracing::warn!(%cause, "events could not be flushed");
        }
        !was_flushed
    }

    fn recover(&mut self, _: &mut Outbox) {
        self.lost += 1;
    }
}
