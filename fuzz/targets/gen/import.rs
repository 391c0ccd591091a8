//! Any template's file, ipuz and `.puz` included, gives puzzles that can be played and shared, and any word
//! pack that is accepted gives sound puzzles or a refusal.

#![no_main]

mod common;

use libfuzzer_sys::fuzz_target;
use puzzlewright_gen::words::Pack;
use puzzlewright_gen::{Tier, catalogue};

fuzz_target!(|bytes: &[u8]| {
    let text = &String::from_utf8_lossy(bytes);
    let pack = Pack::read(text).ok();
    for entry in catalogue::all() {
        let found = entry.read_binary(bytes).unwrap_or_else(|| entry.read(text));
        let first = found.into_iter().flatten().next();
        // A large grid has the same rules as a small one, and would use up the campaign.
        if let Some(puzzle) = first.filter(|puzzle| puzzle.bytes().len() < 400) {
            common::try_out(puzzle.play(), common::examine(&puzzle));
        }
    }
    for (pack, id) in
        pack.iter().flat_map(|pack| ["anagram", "cipher", "encoded"].map(|id| (pack, id)))
    {
        let entry = catalogue::find(id).unwrap();
        let params =
            entry.params(Tier::nearest(text.len() as i32 % 10 + 1)).with_pack(pack.clone());
        if let Ok(puzzle) = entry.attempt(&params, 0.into(), 0) {
            common::examine(&puzzle);
            common::try_out(puzzle.play(), true);
        }
    }
});
