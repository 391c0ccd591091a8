//! Whatever opens can be written and read back, and a change to a written file is always caught.

#![no_main]

use libfuzzer_sys::fuzz_target;
use puzzlewright_persistence::{Format, Save};

fuzz_target!(|input: (u16, u8, &[u8])| {
    let (at, change, bytes) = input;
    let legacy = [br#"{"banked_gold":1,"#, bytes].concat();
    let whole_files =
        [bytes, &legacy].map(|file| Save::from_bytes(file).map(|opened| opened.value));
    // The payload is also read bare, since no fuzzer gets past a checksum.
    for save in whole_files.into_iter().chain([Save::decode(Save::VERSION, bytes)]).flatten() {
        let mut written = save.to_bytes().unwrap();
        assert_eq!(Save::from_bytes(&written).unwrap().value, save);
        let at = usize::from(at) % written.len();
        written[at] ^= change;
        assert_eq!(Save::from_bytes(&written).is_ok(), change == 0);
    }
});
