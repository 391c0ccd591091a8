//! The layers: twists that turn letters into letters, and encodings that turn them into signs.

use compact_str::format_compact;
use puzzlewright_kit::scene::Name;
use puzzlewright_kit::{HeapSize, Phrase};
use puzzlewright_words::{ALPHABET, Word};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const MORSE: [&str; 26] = [
    ".-", "-...", "-.-.", "-..", ".", "..-.", "--.", "....", "..", ".---", "-.-", ".-..", "--",
    "-.", "---", ".--.", "--.-", ".-.", "...", "-", "..-", "...-", ".--", "-..-", "-.--", "--..",
];

/// A way to write letters as signs.
#[derive(Clone, Copy, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Encoding {
    /// A is 1, and Z is 26.
    Numbers,
    /// A letter's row and column in a table that is five wide.
    Polybius,
    /// Dots and dashes.
    Morse,
    /// A letter's number in five bits.
    Binary,
}

/// A way to turn a word into other letters.
#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Twist {
    /// The letters run backward.
    #[default]
    Reversal,
    /// Letters 1, 3, 5… come first, then 2, 4, 6…
    RailFence,
    /// A and Z swap, as do B and Y, and so on.
    Mirror,
    /// Each letter becomes the next in the alphabet.
    Shift,
    /// The first two letters swap, then the next two, and so on.
    Pairs,
    /// The first letter goes to the end.
    Turn,
    /// Each vowel becomes the next vowel.
    Vowels,
    /// The first letter moves one on in the alphabet, the second two, and so on.
    Climb,
}

impl Encoding {
    pub(super) const ALL: [Self; 4] = [Self::Numbers, Self::Polybius, Self::Morse, Self::Binary];

    /// Its one-word id.
    pub(super) const fn id(self) -> &'static str {
        ["numbers", "polybius", "morse", "binary"][self as usize]
    }

    /// The signs for a lower-case letter.
    pub(super) fn signs(self, letter: u8) -> Name {
        let place = letter - b'a';
        match self {
            Self::Numbers => format_compact!("{}", place + 1),
            Self::Polybius => format_compact!("{}{}", place / 5 + 1, place % 5 + 1),
            // In most type, hyphens run together and full stops are lost.
            Self::Morse => MORSE[usize::from(place)]
                .chars()
                .map(|it| if it == '.' { '•' } else { '−' })
                .collect(),
            Self::Binary => format_compact!("{:05b}", place + 1),
        }
    }

    /// The letter that has these signs, or else a question mark.
    pub(super) fn read(self, signs: &str) -> char {
        ALPHABET.bytes().find(|&letter| self.signs(letter) == signs).map_or('?', char::from)
    }
}

impl Twist {
    /// From the easiest to see.
    pub(super) const ALL: [Self; 8] = [
        Self::Reversal,
        Self::Turn,
        Self::Shift,
        Self::Pairs,
        Self::Vowels,
        Self::RailFence,
        Self::Mirror,
        Self::Climb,
    ];

    /// Its one-word id.
    pub(super) const fn id(self) -> &'static str {
        ["reversal", "rail-fence", "mirror", "shift", "pairs", "turn", "vowels", "climb"]
            [self as usize]
    }

    /// Whether it keeps the letters, and only moves them.
    pub(super) const fn moves(self) -> bool {
        matches!(self, Self::Reversal | Self::RailFence | Self::Pairs | Self::Turn)
    }

    /// The effort of seeing that it was used.
    pub(super) const fn effort(self) -> f64 {
        [0.6, 1.4, 1.6, 1.0, 1.0, 0.7, 1.0, 1.8][self as usize]
    }

    pub(super) fn apply(self, word: &str) -> Word {
        self.work(word, true)
    }

    pub(super) fn undo(self, word: &str) -> Word {
        self.work(word, false)
    }

    fn work(self, word: &str, is_forward: bool) -> Word {
        let (letters, length) = (word.as_bytes(), word.len());
        let moved_on = |ring: &[u8], letter: u8, by: usize| {
            let by = if is_forward { by } else { ring.len() - by % ring.len() };
            ring.iter()
                .position(|&it| it == letter)
                .map_or(letter, |at| ring[(at + by) % ring.len()])
        };
        let half = length.div_ceil(2);
        let letter = |at: usize| match (self, is_forward) {
            (Self::Reversal, _) => letters[length - 1 - at],
            (Self::RailFence, true) => {
                letters[if at < half { 2 * at } else { 2 * (at - half) + 1 }]
            }
            (Self::RailFence, false) => letters[at / 2 + at % 2 * half],
            (Self::Pairs, _) => letters[(at ^ 1).min(length - 1)],
            (Self::Turn, true) => letters[(at + 1) % length],
            (Self::Turn, false) => letters[(at + length - 1) % length],
            (Self::Mirror, _) if letters[at].is_ascii_lowercase() => b'z' - (letters[at] - b'a'),
            (Self::Mirror, _) => letters[at],
            (Self::Shift, _) => moved_on(ALPHABET.as_bytes(), letters[at], 1),
            (Self::Climb, _) => moved_on(ALPHABET.as_bytes(), letters[at], at + 1),
            (Self::Vowels, _) => moved_on(b"aeiou", letters[at], 1),
        };
        (0..length).map(letter).map(char::from).collect()
    }

    /// Some letters as it leaves them, and as they were.
    pub(super) fn example(self) -> String {
        let plain = match self {
            Self::Vowels => "aeiou",
            Self::Climb => "aaaa",
            Self::RailFence => "abcde",
            _ => "abcd",
        };
        format!("{} › {plain}", self.apply(plain)).to_uppercase()
    }

    /// What gives it away.
    pub(super) const fn sign(self) -> Phrase {
        match self {
            Self::Reversal => Phrase::new("encoded.reversal", "run backward"),
            Self::RailFence => Phrase::new("encoded.rail-fence", "are dealt into two halves"),
            Self::Mirror => {
                Phrase::new("encoded.mirror", "come from the other end of the alphabet")
            }
            Self::Shift => Phrase::new("encoded.shift", "are each one too far on"),
            Self::Pairs => Phrase::new("encoded.pairs", "are swapped in pairs"),
            Self::Turn => Phrase::new("encoded.turn", "start one place late"),
            Self::Vowels => Phrase::new("encoded.vowels", "have the wrong vowels"),
            Self::Climb => Phrase::new("encoded.climb", "are one, two, three too far on"),
        }
    }
}
