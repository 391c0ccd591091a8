//! Whatever opens can be written and read back, and a change to a written file is always caught.

#![no_main]

use libfuzzer_sys::fuzz_target;
use puzzlewright_persistence::{Format, Save};

fuzz_target!(|bytes: &[u8]| {
    // The payload is also read bare, since no fuzzer gets past a checksum.
    for opened in
        [Save::from_bytes(bytes), Save::decode(Save::VERSION, bytes)].into_iter().flatten()
    {
        let mut written = opened.value.to_bytes().unwrap();
        assert_eq!(Save::from_bytes(&written).unwrap().value, opened.value);
        let bit = 1 << (bytes.len() % 8);
        for at in 0..written.len() {
            written[at] ^= bit;
            assert!(Save::from_bytes(&written).is_err());
            written[at] ^= bit;
        }
    }
});
