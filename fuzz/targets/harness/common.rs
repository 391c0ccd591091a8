//! What the harness's targets share.

use puzzlewright::persistence::MemoryStorage;
use puzzlewright::protocol::{Answer, Reply};
use puzzlewright::{Executor, Options};

pub fn in_memory(executor: Executor) -> Options {
    Options { executor, storage: Box::new(MemoryStorage::default()), ..Options::default() }
}

/// The engine survives an actor's panic, so outside a fuzzer only the reply shows it.
pub fn assert_no_crash(reply: &Reply) {
    assert!(!matches!(&reply.answer, Answer::Error { error } if error.ends_with("was restarted")));
}
