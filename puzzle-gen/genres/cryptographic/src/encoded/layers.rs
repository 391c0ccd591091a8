//! The layers: twists that turn letters into letters, and encodings that turn them into signs.

use compact_str::format_compact;
use puzzlewright_kit::scene::Name;
use puzzlewright_kit::{HeapSize, Phrase};
use puzzlewright_words::Word;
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

    /// The effort of looking one letter up.
    pub(super) const fn effort(self) -> f64 {
        [0.2, 0.3, 0.4, 0.4][self as usize]
    }
}

impl Twist {
    pub(super) const ALL: [Self; 3] = [Self::Reversal, Self::RailFence, Self::Mirror];

    pub(super) fn apply(self, word: &str) -> Word {
        match self {
            Self::Reversal => word.chars().rev().collect(),
            Self::RailFence => {
                word.chars().step_by(2).chain(word.chars().skip(1).step_by(2)).collect()
            }
            Self::Mirror => word.bytes().map(|letter| char::from(b'z' - (letter - b'a'))).collect(),
        }
    }

    pub(super) fn undo(self, word: &str) -> Word {
        let second_rail = word.len().div_ceil(2);
        let woven = |at: usize| char::from(word.as_bytes()[at / 2 + at % 2 * second_rail]);
        match self {
            Self::RailFence => (0..word.len()).map(woven).collect(),
            Self::Reversal | Self::Mirror => self.apply(word),
        }
    }

    pub(super) const fn name(self) -> Phrase {
        match self {
            Self::Reversal => Phrase::new("encoded.reversal", "reversal"),
            Self::RailFence => Phrase::new("encoded.rail-fence", "rail fence"),
            Self::Mirror => Phrase::new("encoded.mirror", "mirror"),
        }
    }

    pub(super) const fn law(self) -> Phrase {
        match self {
            Self::Reversal => Phrase::new("encoded.reversal.law", "Reversal: STONE becomes ENOTS."),
            Self::RailFence => Phrase::new(
                "encoded.rail-fence.law",
                "Rail fence: letters 1, 3, 5… come first, then 2, 4, 6…, so STONE becomes SOETN.",
            ),
            Self::Mirror => Phrase::new(
                "encoded.mirror.law",
                "Mirror: these letters swap: AZ BY CX DW EV FU GT HS IR JQ KP LO MN.",
            ),
        }
    }
}
