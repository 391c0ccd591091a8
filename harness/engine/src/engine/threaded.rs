//! Runs each actor on a thread of its own, over bounded channels.
//!
//! No send can deadlock: the session has one question out at a time, the engine limits the requests
//! in flight, and telemetry is dropped and counted when its channel is full.

use std::thread::{self, JoinHandle};

use crossbeam_channel::{Receiver, Sender, TryRecvError, bounded};

use super::{MAX_IN_FLIGHT, Relay, Run};
use crate::actors::session::{self, Hub};
use crate::actors::{
    Actor, Actors, Mail, Outbox, Report, deliver, difficulty, generator, hints, persistence,
    solver, supervise,
};
use crate::protocol::{Call, Reply};

const MAX_QUESTIONS: usize = 4;

pub struct Threaded {
    /// Dropping these is what tells the actors to stop.
    senders: Option<(Sender<Call>, Sender<generator::Message>)>,
    replies: Receiver<Reply>,
    threads: Vec<JoinHandle<()>>,
}

impl Threaded {
    pub fn start(actors: Actors, telemetry: Relay) -> Self {
        let (calls, incoming) = bounded(MAX_IN_FLIGHT);
        let (game, replies) = bounded(MAX_IN_FLIGHT);
        let (to_session, reports) = bounded(MAX_QUESTIONS);
        let mut spawner = Spawner { to_session, threads: Vec::new() };
        let routes = Routes {
            difficulty: spawner.start(actors.difficulty),
            generator: spawner.start(actors.generator),
            solver: spawner.start(actors.solver),
            hints: spawner.start(actors.hints),
            persistence: spawner.start(actors.persistence),
            telemetry,
            game,
        };
        let senders = Some((calls, routes.generator.clone()));
        spawner.spawn(Hub::NAME, move || run_hub(actors.session, &incoming, &reports, routes));
        Self { senders, replies, threads: spawner.threads }
    }
}

impl Run for Threaded {
    fn send(&mut self, call: Call) {
        if let Some((calls, _)) = &self.senders {
            let _ = calls.send(call);
        }
    }

    fn poll(&mut self) -> Option<Reply> {
        self.replies.try_recv().ok()
    }

    fn wait(&mut self) -> Option<Reply> {
        self.replies.recv().ok()
    }

    fn cancel(&mut self) {
        if let Some((_, generator)) = &self.senders {
            let _ = generator.try_send(generator::Message::Cancel);
        }
    }
}

impl Drop for Threaded {
    fn drop(&mut self) {
        self.senders = None;
        self.threads.drain(..).for_each(|thread| drop(thread.join()));
    }
}

struct Spawner {
    to_session: Sender<Report>,
    threads: Vec<JoinHandle<()>>,
}

impl Spawner {
    fn start<A: Actor>(&mut self, actor: A) -> Sender<A::Message> {
        let ((sender, inbox), to_session) = (bounded(MAX_QUESTIONS), self.to_session.clone());
        self.spawn(A::NAME, move || {
            run_spoke(actor, &inbox, |report| drop(to_session.send(report)))
        });
        sender
    }

    /// If there is no thread to be had, its channel closes, and requests get errors.
    fn spawn(&mut self, name: &str, body: impl FnOnce() + Send + 'static) {
        let spawned = thread::Builder::new().name(format!("pw-{name}")).spawn(body);
        self.threads
            .extend(spawned.inspect_err(|cause| tracing::error!(name, %cause, "no thread")));
    }
}

/// Messages come first; standing work fills the time between them.
pub fn run_spoke<A: Actor>(
    mut actor: A,
    inbox: &Receiver<A::Message>,
    tell_session: impl Fn(Report),
) {
    let (mut outbox, mut may_have_work) = (Outbox::default(), false);
    loop {
        let next =
            if may_have_work { inbox.try_recv() } else { inbox.recv().map_err(TryRecvError::from) };
        may_have_work = match next {
            Ok(message) => {
                deliver(&mut actor, message, &mut outbox);
                true
            }
            Err(TryRecvError::Empty) => supervise(&mut actor, &mut outbox, A::work),
            Err(TryRecvError::Disconnected) => return,
        };
        for mail in outbox.0.drain(..) {
            if let Mail::Session(report) = mail {
                tell_session(report);
            }
        }
    }
}

fn run_hub(
    mut session: Hub,
    calls: &Receiver<Call>,
    reports: &Receiver<Report>,
    mut routes: Routes,
) {
    let mut outbox = Outbox::default();
    loop {
        let next = match session.is_busy() {
            true => reports.recv().map(session::Message::Report),
            false => calls.recv().map(session::Message::Call),
        };
        let Ok(message) = next else { break };
        deliver(&mut session, message, &mut outbox);
        if !outbox.0.drain(..).all(|mail| routes.post(mail)) {
            break;
        }
    }
}

struct Routes {
    difficulty: Sender<difficulty::Message>,
    generator: Sender<generator::Message>,
    solver: Sender<solver::Message>,
    hints: Sender<hints::Message>,
    persistence: Sender<persistence::Message>,
    telemetry: Relay,
    game: Sender<Reply>,
}

impl Routes {
    /// Says whether anyone was there to take it.
    fn post(&mut self, mail: Mail) -> bool {
        match mail {
            Mail::Difficulty(message) => self.difficulty.send(message).is_ok(),
            Mail::Generator(message) => self.generator.send(message).is_ok(),
            Mail::Solver(message) => self.solver.send(message).is_ok(),
            Mail::Hints(message) => self.hints.send(message).is_ok(),
            Mail::Persistence(message) => self.persistence.send(message).is_ok(),
            Mail::Game(reply) => self.game.send(reply).is_ok(),
            Mail::Telemetry(record) => {
                self.telemetry.offer(record);
                true
            }
            Mail::Session(_) => false,
        }
    }
}
