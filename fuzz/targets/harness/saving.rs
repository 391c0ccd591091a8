//! In a session of any messages, saving and loading in a new engine changes no later reply.

#![no_main]

use libfuzzer_sys::fuzz_target;
use puzzlewright::fuzzing::Transcript;
use puzzlewright::puzzles::catalogue;

fuzz_target!(|bytes: &[u8]| {
    let checked = Transcript::play(catalogue::built_in(), bytes).check_saves();
    checked.unwrap_or_else(|account| panic!("{account}"));
});
