//! What the harness's targets share.

use puzzlewright::persistence::MemoryStorage;
use puzzlewright::protocol::{ErrorKind, Reply};
use puzzlewright::{Executor, Options};

pub fn in_memory(executor: Executor) -> Options {
    let storage = Box::new(MemoryStorage::default());
    Options { seed: 0.into(), executor, storage, ..Options::default() }
}

/// The engine survives an actor's panic, so outside a fuzzer only the reply shows it.
pub fn assert_no_crash(reply: &Reply) {
    assert_ne!(reply.error_kind, Some(ErrorKind::Internal));
}
