//! Takes events to the telemetry actor without ever waiting for it. A game's sink may block, so
//! under either executor that actor has a thread of its own, wherever there are threads.

use std::thread;
use std::time::Duration;

use crossbeam_channel::{Receiver, RecvTimeoutError, Sender, bounded};
use puzzlewright_telemetry::{Event, Record, Sink};

use super::threaded::run_spoke;
use crate::actors::telemetry::Telemetry;
use crate::actors::{Actor, Outbox, deliver, supervise};

const MAX_QUEUED_EVENTS: usize = 8_192;
/// How long a shutdown waits for a sink that takes nothing.
const PATIENCE: Duration = Duration::from_secs(2);

pub enum Relay {
    Off,
    Direct(Telemetry),
    Queued(Queue),
}

impl Relay {
    pub fn new(sink: Option<Box<dyn Sink + Send>>) -> Self {
        match sink.map(Telemetry::new) {
            None => Self::Off,
            Some(actor) if cfg!(target_family = "wasm") => Self::Direct(actor),
            Some(actor) => Queue::start(actor).map_or(Self::Off, Self::Queued),
        }
    }

    pub fn offer(&mut self, record: Record) {
        match self {
            Self::Off => {}
            Self::Direct(actor) => {
                deliver(actor, record, &mut Outbox::default());
                supervise(actor, &mut Outbox::default(), Actor::work);
            }
            Self::Queued(queue) => queue.offer(record),
        }
    }
}

pub struct Queue {
    /// Dropping it is what tells the actor to stop.
    sender: Option<Sender<Record>>,
    /// Only for seeing whether the actor is getting on.
    waiting: Receiver<Record>,
    /// It closes when the actor has stopped.
    running: Receiver<()>,
    /// When the last event was dropped, and how many have been since that was last recorded.
    dropped: Option<(f64, u64)>,
}

impl Queue {
    fn start(actor: Telemetry) -> Option<Self> {
        let ((sender, waiting), (is_running, running)) = (bounded(MAX_QUEUED_EVENTS), bounded(0));
        let inbox = waiting.clone();
        let spawned = thread::Builder::new().name("pw-telemetry".into()).spawn(move || {
            run_spoke(actor, &inbox, drop);
            drop(is_running);
        });
        spawned.inspect_err(|cause| tracing::error!(%cause, "no thread for telemetry")).ok()?;
        Some(Self { sender: Some(sender), waiting, running, dropped: None })
    }

    fn offer(&mut self, record: Record) {
        let Some(sender) = &self.sender else { return };
        if self.dropped_record().is_some_and(|count| sender.try_send(count).is_ok()) {
            self.dropped = None;
        }
        if let Err(refused) = sender.try_send(record) {
            self.dropped =
                Some((refused.into_inner().at, self.dropped.map_or(1, |(_, count)| count + 1)));
        }
    }

    fn dropped_record(&self) -> Option<Record> {
        self.dropped.map(|(at, count)| Record::new(at, Event::Dropped { count }))
    }
}

impl Drop for Queue {
    fn drop(&mut self) {
        if let Some((sender, count)) = self.sender.take().zip(self.dropped_record()) {
            let _ = sender.send_timeout(count, PATIENCE);
        }
        let mut backlog = self.waiting.len();
        while self.running.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
            if std::mem::replace(&mut backlog, self.waiting.len()) == backlog {
                return tracing::warn!(
                    backlog,
                    "the telemetry sink has stalled, and is left behind"
                );
            }
        }
    }
}
