//! The game's handle on the actors, whichever executor runs them.

mod inline;
mod relay;
mod threaded;

use std::hash::{BuildHasher, RandomState};

use puzzlewright_difficulty::ValidConfig;
use puzzlewright_gen::catalogue::{self, Catalogue};
use puzzlewright_gen::{Seed, define};
use puzzlewright_persistence::{FileStorage, Storage, Store};
use puzzlewright_telemetry::Sink;
use relay::Relay;

use crate::actors::Actors;
use crate::actors::difficulty::Difficulty;
use crate::actors::generator::Generator;
use crate::actors::persistence::Persistence;
use crate::actors::session::Hub;
use crate::actors::solver::Solver;
use crate::protocol::{Call, ErrorKind, Reply, Request};
use crate::state::State;
use crate::tape::{Tape, TapedStorage};

/// How many requests may await their replies.
const MAX_IN_FLIGHT: usize = 256;

/// How the actors are run. Both give the same replies, byte for byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Executor {
    /// A thread for each actor.
    Threaded,
    /// The work is done, a slice at a time, inside [`Engine::poll`]. Only a telemetry sink gets a
    /// thread, and in WebAssembly not even that.
    Inline,
}

/// How to set up an [`Engine`].
pub struct Options {
    /// Where puzzles that are started without a seed come from. By default it is fresh each time,
    /// and `profile` reports it. WebAssembly has no entropy of its own, so there the host gives one.
    pub seed: Seed,
    /// The templates: the built-in ones, unless the game says otherwise.
    pub catalogue: Catalogue,
    /// Threaded, except in WebAssembly.
    pub executor: Executor,
    /// All of difficulty.
    pub config: ValidConfig,
    /// Where saves go: files, unless the game says otherwise.
    pub storage: Box<dyn Storage + Send>,
    /// Where events go. Without a sink, none are recorded.
    pub sink: Option<Box<dyn Sink + Send>>,
}

impl Default for Options {
    fn default() -> Self {
        let executor =
            if cfg!(target_family = "wasm") { Executor::Inline } else { Executor::Threaded };
        Self {
            seed: fresh_seed(),
            catalogue: catalogue::built_in().clone(),
            executor,
            config: ValidConfig::default(),
            storage: Box::new(FileStorage),
            sink: None,
        }
    }
}

/// A seed that differs on each call and each launch, and is short enough to type again.
pub fn fresh_seed() -> Seed {
    Seed(RandomState::new().hash_one(()) >> 32)
}

/// Too many requests await their replies. Poll, then send this one again.
#[derive(Debug, thiserror::Error)]
#[error("{MAX_IN_FLIGHT} requests already await their replies")]
pub struct Busy(pub Box<Call>);

/// What both executors do.
trait Run: Send {
    /// Never blocks while fewer than [`MAX_IN_FLIGHT`] requests await their replies.
    fn send(&mut self, call: Call);
    fn poll(&mut self) -> Option<Reply>;
    /// Blocks for the next reply, which must be owed.
    fn wait(&mut self) -> Option<Reply>;
    fn cancel(&mut self);
}

/// A running engine. Dropping it finishes every request that was sent, and flushes telemetry.
pub struct Engine {
    executor: Box<dyn Run>,
    catalogue: Catalogue,
    in_flight: usize,
    /// Replies to earlier requests that [`ask`](Self::ask) had to wait through.
    unread: std::collections::VecDeque<Reply>,
}

impl Engine {
    /// Starts the actors.
    pub fn new(options: Options) -> Self {
        Self::taped(options, Tape::Off)
    }

    pub(crate) fn taped(
        Options { seed, catalogue, executor, config, storage, sink }: Options,
        tape: Tape,
    ) -> Self {
        let actors = Actors {
            session: Hub::new(
                catalogue.clone(),
                State { seed, ..State::default() },
                sink.is_some(),
            ),
            difficulty: Difficulty::new(config),
            generator: Generator::new(tape.clone()),
            solver: Solver,
            hints: Default::default(),
            persistence: Persistence(Store::new(Box::new(TapedStorage(storage, tape)))),
        };
        let telemetry = Relay::new(sink);
        let executor: Box<dyn Run> = match executor {
            Executor::Threaded => Box::new(threaded::Threaded::start(actors, telemetry)),
            Executor::Inline => Box::new(inline::Inline::new(actors, telemetry)),
        };
        Self { executor, catalogue, in_flight: 0, unread: Default::default() }
    }

    /// The templates that it was started with, and those that [`ask`](Self::ask) has defined.
    pub const fn catalogue(&self) -> &Catalogue {
        &self.catalogue
    }

    /// Queues a request, without blocking.
    pub fn send(&mut self, call: impl Into<Call>) -> Result<(), Busy> {
        if self.in_flight + self.unread.len() >= MAX_IN_FLIGHT {
            return Err(Busy(Box::new(call.into())));
        }
        self.in_flight += 1;
        self.executor.send(call.into());
        Ok(())
    }

    /// The next reply, if it is ready. Call it each frame.
    pub fn poll(&mut self) -> Option<Reply> {
        self.unread.pop_front().or_else(|| self.executor.poll().inspect(|_| self.in_flight -= 1))
    }

    /// Sends a request and blocks for its reply. Replies to earlier ones stay to be polled.
    pub fn ask(&mut self, call: impl Into<Call>) -> Reply {
        for _ in 0..std::mem::take(&mut self.in_flight) {
            self.unread.extend(self.executor.wait());
        }
        let call: Call = call.into();
        let toml =
            if let Request::Define { toml } = &call.request { Some(toml.clone()) } else { None };
        self.executor.send(call);
        let stopped = || ErrorKind::Internal.because("the engine has stopped").into();
        let reply = self.executor.wait().unwrap_or_else(stopped);
        // The definition has just been loaded, so this only looks it up.
        if let Some(Ok(entry)) =
            toml.filter(|_| reply.error_kind.is_none()).map(|it| define(&it, &self.catalogue))
        {
            self.catalogue = self.catalogue.with(entry);
        }
        reply
    }

    /// [`ask`](Self::ask), for a message in JSON. One that is no request gets an error as its reply.
    pub fn ask_json(&mut self, message: &str) -> Reply {
        Call::from_json(message).map_or_else(Reply::from, |call| self.ask(call))
    }

    /// Stops making the puzzle that is being made, if there is one. Its `start` gets an error.
    pub fn cancel(&mut self) {
        self.executor.cancel();
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        (0..self.in_flight).for_each(|_| drop(self.executor.wait()));
    }
}
