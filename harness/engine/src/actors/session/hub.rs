//! Runs the session's requests as an actor, one at a time, pausing each while a question is out.

use std::future::poll_fn;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::pin::{Pin, pin};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, Waker};

use puzzlewright_gen::catalogue::Catalogue;
use serde_json::Value;

use super::Session;
use crate::actors::{Actor, Mail, Outbox, Report, crashed};
use crate::protocol::{Call, ErrorKind, Refusal, Reply};
use crate::state::State;

pub enum Message {
    Call(Call),
    Report(Report),
}

/// The way between a request in progress and the hub that runs it.
#[derive(Clone, Default)]
pub struct Post(Arc<Mutex<Trays>>);

#[derive(Default)]
struct Trays {
    outgoing: Vec<Mail>,
    report: Option<Report>,
}

impl Post {
    fn trays(&self) -> MutexGuard<'_, Trays> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Sends mail that gets no report.
    pub fn send(&self, mail: Mail) {
        self.trays().outgoing.push(mail);
    }

    /// Sends a question, and pauses until its report comes.
    pub fn ask(&self, question: Mail) -> impl Future<Output = Result<Report, Refusal>> {
        self.send(question);
        poll_fn(|_| match self.trays().report.take() {
            Some(Report::Refused(refusal)) => Poll::Ready(Err(refusal)),
            Some(report) => Poll::Ready(Ok(report)),
            None => Poll::Pending,
        })
    }
}

pub fn unasked<T>() -> Result<T, Refusal> {
    Err(ErrorKind::Internal.because("an actor answered a question that was not asked"))
}

/// It holds the session until it ends, and then gives it back.
type InProgress = Pin<Box<dyn Future<Output = (Box<Session>, Reply)> + Send>>;

pub struct Hub {
    post: Post,
    idle: Option<Box<Session>>,
    in_progress: Option<InProgress>,
    id: Option<Value>,
}

impl Hub {
    pub fn new(catalogue: Catalogue, state: State, is_recording: bool) -> Self {
        let post = Post::default();
        let session = Session {
            post: post.clone(),
            base_catalogue: catalogue.clone(),
            catalogue,
            state,
            presenter: Default::default(),
            save_path: None,
            played_seconds: is_recording.then_some(0.0),
            notices: Vec::new(),
        };
        Self { post, idle: Some(Box::new(session)), in_progress: None, id: None }
    }

    /// Whether it needs a report before it can take another request.
    pub const fn is_busy(&self) -> bool {
        self.in_progress.is_some()
    }

    /// Runs the request until it asks a question, or gives its reply.
    fn resume(&mut self) -> Option<Reply> {
        let polled =
            self.in_progress.as_mut()?.as_mut().poll(&mut Context::from_waker(Waker::noop()));
        let Poll::Ready((session, reply)) = polled else { return None };
        (self.idle, self.in_progress) = (Some(session), None);
        Some(reply)
    }

    fn reply(&mut self, reply: Reply, outbox: &mut Outbox) {
        outbox.send(Mail::Game(Reply { id: self.id.clone(), ..reply }));
    }
}

impl Actor for Hub {
    const NAME: &str = "session";
    type Message = Message;

    fn handle(&mut self, message: Message, outbox: &mut Outbox) {
        match message {
            Message::Report(report) => self.post.trays().report = Some(report),
            Message::Call(mut call) => {
                self.id = call.id.take();
                self.in_progress = self.idle.take().map(|it| Box::pin(run(it, call)) as InProgress);
            }
        }
        let reply = self.resume();
        self.post.trays().outgoing.drain(..).for_each(|mail| outbox.send(mail));
        reply.into_iter().for_each(|reply| self.reply(reply, outbox));
    }

    fn recover(&mut self, outbox: &mut Outbox) {
        // Refusing its questions is the way to get the session back from a request.
        while self.is_busy() {
            self.post.trays().report = Some(Report::Refused(crashed(Self::NAME)));
            self.resume();
        }
        *self.post.trays() = Trays::default();
        self.reply(crashed(Self::NAME).into(), outbox);
    }
}

/// A panic must stop here, since unwinding any further would drop the session.
async fn run(mut session: Box<Session>, call: Call) -> (Box<Session>, Reply) {
    let reply = {
        let mut serving = pin!(session.reply_to(call));
        poll_fn(|context| {
            let polled = catch_unwind(AssertUnwindSafe(|| serving.as_mut().poll(context)));
            polled.unwrap_or_else(|_| Poll::Ready(crashed(Hub::NAME).into()))
        })
        .await
    };
    (session, reply)
}
