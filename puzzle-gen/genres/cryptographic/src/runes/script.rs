//! The runes' shapes, and what is known of the letters that they stand for.

use std::num::NonZeroU8;

use puzzlewright_kit::scene::Icon;

use super::Carving;
use super::objects::icons;

/// Stored puzzles hold positions in this list. A name tells a rune apart, and gives no letter.
pub const RUNES: [Icon; 26] = icons! {
    "R1" "M8 2v20M8 9l9-6M8 15l10-7", "R2" "M7 22V2l10 7v13", "R3" "M8 2v20M8 7l8 5l-8 5",
    "R4" "M8 22V2l9 5M8 8l9 5", "R5" "M7 22V2l9 5l-9 5l10 10", "R6" "M16 4l-9 8l9 8",
    "R7" "M5 3l14 18M19 3L5 21", "R8" "M8 22V2l8 5l-8 5", "R9" "M6 2v20M18 2v20M6 9l12 6",
    "R10" "M12 2v20M6 9l12 6", "R11" "M12 2v20M8 12h-1M16 12h1", "R12" "M11 3l-6 6l6 6M13 9l6 6l-6 6",
    "R13" "M18 7l-6-5v20l-6-5", "R14" "M18 2l-5 5l-6-5v20l6-5l5 5", "R15" "M12 2v20M5 3l7 8l7-8",
    "R16" "M16 2L7 10l10 4l-9 8", "R17" "M12 22V2M5 9l7-7l7 7", "R18" "M7 2v20l9-5l-9-5l9-5z",
    "R19" "M5 22V2l7 7l7-7v20", "R20" "M5 22V2l14 9M19 22V2L5 11", "R21" "M9 22V2l8 7",
    "R22" "M12 5l7 7l-7 7l-7-7z", "R23" "M4 4v16L20 4v16z", "R24" "M5 22L18 9l-6-7l-6 7l13 13",
    "R25" "M12 2v20M5 21l7-8l7 8", "R26" "M12 2v20M5 7l14 10M19 7L5 17",
};

/// The letters that runes are known to stand for.
#[derive(Clone, Copy, Default)]
pub struct Alphabet {
    by_rune: [Option<NonZeroU8>; RUNES.len()],
    /// The same letters, a bit each.
    taken: u32,
}

impl Alphabet {
    pub fn letter(&self, rune: Option<u8>) -> Option<u8> {
        self.by_rune[usize::from(rune?)].map(NonZeroU8::get)
    }

    pub const fn has(&self, letter: u8) -> bool {
        self.taken >> (letter % 32) & 1 == 1
    }

    /// What is known if `label` spells `name`, provided that it can.
    pub fn learn(mut self, label: &Carving, name: &str) -> Option<Self> {
        if label.len() != name.len() {
            return None;
        }
        for (rune, letter) in
            label.iter().zip(name.bytes()).filter_map(|(it, letter)| Some(((*it)?, letter)))
        {
            let known = self.letter(Some(rune));
            if known != Some(letter) && (known.is_some() || self.has(letter)) {
                return None;
            }
            self.by_rune[usize::from(rune)] = NonZeroU8::new(letter);
            self.taken |= 1 << (letter % 32);
        }
        Some(self)
    }

    /// A carving in capitals, with `_` for each rune that is not known.
    pub fn read(&self, carving: &Carving) -> String {
        let letters = carving.iter().map(|&rune| self.letter(rune).unwrap_or(b'_'));
        letters.map(|letter| char::from(letter.to_ascii_uppercase())).collect()
    }
}
