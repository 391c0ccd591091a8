//! Runs the actors on the caller's thread.

use std::collections::VecDeque;

use super::{Relay, Run};
use crate::actors::{Actor, Actors, Mail, Outbox, deliver, generator, session, supervise};
use crate::protocol::{Call, Reply};

/// Attempts at an awaited puzzle in one poll: a few milliseconds at most.
const SLICES_PER_POLL: usize = 8;

pub struct Inline {
    actors: Actors,
    telemetry: Relay,
    calls: VecDeque<Call>,
    mail: VecDeque<Mail>,
    outbox: Outbox,
}

impl Inline {
    pub fn new(actors: Actors, telemetry: Relay) -> Self {
        Self {
            actors,
            telemetry,
            calls: VecDeque::new(),
            mail: VecDeque::new(),
            outbox: Outbox::default(),
        }
    }

    /// Delivers mail until there is a reply, or only standing work is left.
    fn deliver_all(&mut self) -> Option<Reply> {
        let Self { actors, telemetry, calls, mail, outbox } = self;
        loop {
            mail.extend(outbox.0.drain(..));
            match mail.pop_front() {
                Some(Mail::Game(reply)) => return Some(reply),
                Some(Mail::Session(report)) => {
                    deliver(&mut actors.session, session::Message::Report(report), outbox)
                }
                Some(Mail::Difficulty(message)) => deliver(&mut actors.difficulty, message, outbox),
                Some(Mail::Generator(message)) => deliver(&mut actors.generator, message, outbox),
                Some(Mail::Solver(message)) => deliver(&mut actors.solver, message, outbox),
                Some(Mail::Hints(message)) => deliver(&mut actors.hints, message, outbox),
                Some(Mail::Persistence(message)) => {
                    deliver(&mut actors.persistence, message, outbox)
                }
                Some(Mail::Telemetry(record)) => telemetry.offer(record),
                None if actors.session.is_busy() => return None,
                None => {
                    deliver(&mut actors.session, session::Message::Call(calls.pop_front()?), outbox)
                }
            }
        }
    }
}

impl Run for Inline {
    fn send(&mut self, call: Call) {
        self.calls.push_back(call);
    }

    fn poll(&mut self) -> Option<Reply> {
        for _ in 0..SLICES_PER_POLL {
            if let reply @ Some(_) = self.deliver_all() {
                return reply;
            }
            supervise(&mut self.actors.generator, &mut self.outbox, Actor::work);
            // An idle frame spares one slice for the pools.
            if !self.actors.session.is_busy() {
                break;
            }
        }
        None
    }

    fn wait(&mut self) -> Option<Reply> {
        loop {
            let reply = self.poll();
            if reply.is_some() || !self.actors.session.is_busy() {
                return reply;
            }
        }
    }

    fn cancel(&mut self) {
        deliver(&mut self.actors.generator, generator::Message::Cancel, &mut self.outbox);
    }
}
