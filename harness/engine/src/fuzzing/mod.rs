//! Random sessions of every message, for property tests and fuzzers. A game can run them over its
//! own templates.
//!
//! ```
//! use puzzlewright::fuzzing::Transcript;
//! use puzzlewright::puzzles::catalogue;
//!
//! let transcript = Transcript::play(catalogue::built_in(), &Transcript::dice(1.into()));
//! assert_eq!(transcript.check_saves(), Ok(()));
//! ```

mod dice;
mod messages;

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use dice::Dice;
pub use messages::{Messages, verbs};
use puzzlewright_gen::catalogue::Catalogue;
use puzzlewright_gen::{Rng, Seed};
use puzzlewright_persistence::{MemoryStorage, Storage};

use crate::protocol::{ErrorKind, Reply, Request};
use crate::{Engine, Executor, Options};

/// Where the session is saved for a new engine to take up. No random message names it.
pub(crate) const HANDOVER: &str = "handover";
const MAX_TURNS: usize = 40;
/// Every session ends with these, which bring to light what few other replies show.
const CLOSING: [&str; 6] = ["run-end", "knobs", "lock", "wallet", "profile", "next"];

/// A session that has been played, with the saves made along the way.
pub struct Transcript {
    catalogue: Catalogue,
    /// Each message in JSON, and its reply.
    pub exchanges: Vec<(String, Reply)>,
    /// The storage at each save, and how many exchanges there had been.
    pub(crate) handovers: Vec<(usize, MemoryStorage)>,
}

impl Transcript {
    /// Enough random bytes for a session of full length.
    pub fn dice(seed: Seed) -> Vec<u8> {
        let rng = &mut Rng::new(seed);
        (0..(MAX_TURNS + 1) * Dice::BYTES).map(|_| rng.below(256) as u8).collect()
    }

    /// Plays the session that any `bytes` stand for.
    pub fn play(catalogue: &Catalogue, bytes: &[u8]) -> Self {
        let mut recording = Recording::new(catalogue);
        let mut turns = bytes.chunks(Dice::BYTES).take(MAX_TURNS + 1);
        let mut messages = Messages::new(catalogue, turns.next().unwrap_or_default());
        for turn in turns {
            messages.draw(turn).into_iter().for_each(|it| messages.hear(recording.ask(it)));
            if turn.last().is_some_and(|&chance| chance < 20) {
                recording.hand_over();
            }
        }
        CLOSING.iter().for_each(|verb| _ = recording.ask(format!(r#"{{"do": "{verb}"}}"#)));
        recording.transcript
    }

    /// Holds that no actor panicked, and that loading each save in a new engine changes no later
    /// reply. Otherwise it says what happened.
    pub fn check_saves(&self) -> Result<(), String> {
        let is_crash = |(_, reply): &(String, Reply)| reply.error_kind == Some(ErrorKind::Internal);
        if let Some(crash) = self.exchanges.iter().position(is_crash) {
            return Err(self.account(crash, "an actor panicked"));
        }
        for (after, storage) in &self.handovers {
            if let Some((at, reply)) = self.divergence(*after, storage.clone(), PartialEq::eq) {
                let what = format!("loaded after message {after}, it is\n{}", reply.to_json());
                return Err(self.account(at, &what));
            }
        }
        Ok(())
    }

    /// The first exchange that goes otherwise in an engine which loads the handover in `storage`.
    pub(crate) fn divergence(
        &self,
        after: usize,
        storage: MemoryStorage,
        is_same: impl Fn(&Reply, &Reply) -> bool,
    ) -> Option<(usize, Reply)> {
        let mut engine = engine(&self.catalogue, 2.into(), Box::new(storage));
        let loaded = engine.ask(Request::Load { path: HANDOVER.into() });
        if loaded.error_kind.is_some() {
            return Some((after - 1, loaded));
        }
        self.exchanges.iter().enumerate().skip(after).find_map(|(at, (message, expected))| {
            Some((at, engine.ask_json(message))).filter(|(_, reply)| !is_same(reply, expected))
        })
    }

    fn account(&self, at: usize, what: &str) -> String {
        let messages = self.exchanges[..=at].iter().map(|(message, _)| format!("{message:.200}\n"));
        let (messages, reply) = (messages.collect::<String>(), self.exchanges[at].1.to_json());
        format!("{messages}The last reply was\n{reply}\nbut {what}")
    }
}

/// A session that is being played.
pub(crate) struct Recording {
    engine: Engine,
    storage: SharedStorage,
    pub transcript: Transcript,
}

impl Recording {
    pub fn new(catalogue: &Catalogue) -> Self {
        let (storage, exchanges, handovers) = <(SharedStorage, _, _)>::default();
        let transcript = Transcript { catalogue: catalogue.clone(), exchanges, handovers };
        Self { engine: engine(catalogue, 1.into(), Box::new(storage.clone())), storage, transcript }
    }

    pub fn ask(&mut self, message: String) -> &Reply {
        let (reply, exchanges) = (self.engine.ask_json(&message), &mut self.transcript.exchanges);
        exchanges.push((message, reply));
        &exchanges[exchanges.len() - 1].1
    }

    pub fn hand_over(&mut self) {
        self.ask(format!(r#"{{"do": "save", "path": "{HANDOVER}"}}"#));
        let Transcript { exchanges, handovers, .. } = &mut self.transcript;
        handovers.push((exchanges.len(), self.storage.opened().clone()));
    }
}

fn engine(catalogue: &Catalogue, seed: Seed, storage: Box<dyn Storage + Send>) -> Engine {
    let (catalogue, executor) = (catalogue.clone(), Executor::Inline);
    Engine::new(Options { seed, executor, catalogue, storage, ..Options::default() })
}

/// Storage that can be looked into while an engine has it.
#[derive(Clone, Default)]
struct SharedStorage(Arc<Mutex<MemoryStorage>>);

impl SharedStorage {
    fn opened(&self) -> MutexGuard<'_, MemoryStorage> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for SharedStorage {
    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.opened().read(name)
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.opened().write(name, bytes)
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        self.opened().rename(from, to)
    }
}
