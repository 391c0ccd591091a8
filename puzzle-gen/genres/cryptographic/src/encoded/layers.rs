//! The layers of a code: plates that move or change letters.

use puzzlewright_kit::{HeapSize, Phrase};
use puzzlewright_words::Word;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// How a stored tape wrote its letters. The machine reads them all alike.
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

/// A plate of the machine. It has a wire for each letter, and either crosses them or marks some.
#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Plate {
    /// The letters run backward.
    #[default]
    Reversal,
    /// The two halves are woven together.
    RailFence,
    /// A and Z swap, as do B and Y, and so on. Only stored puzzles have it.
    Mirror,
    /// The last letter goes to the front.
    Turn,
    /// The first two letters swap, then the next two, and so on.
    Pairs,
    /// The first and last letters go one on in the alphabet.
    Ends,
    /// The first letter goes two on.
    Head,
    /// The last letter goes one back.
    Tail,
    /// The second, fourth and so on go one on.
    Evens,
}

impl Encoding {
    pub(super) const ALL: [Self; 4] = [Self::Numbers, Self::Polybius, Self::Morse, Self::Binary];

    /// Its one-word id.
    pub(super) const fn id(self) -> &'static str {
        ["numbers", "polybius", "morse", "binary"][self as usize]
    }
}

impl Plate {
    /// Those that new puzzles use.
    pub(super) const ALL: [Self; 8] = [
        Self::Reversal,
        Self::Turn,
        Self::Head,
        Self::Pairs,
        Self::Ends,
        Self::RailFence,
        Self::Tail,
        Self::Evens,
    ];

    /// Its one-word id.
    pub(super) const fn id(self) -> &'static str {
        ["reversal", "rail-fence", "mirror", "turn", "pairs", "ends", "head", "tail", "evens"]
            [self as usize]
    }

    /// What the player sees it called.
    pub(super) fn name(self) -> Phrase {
        Phrase::word(match self {
            Self::RailFence => "weave",
            Self::Turn => "shift",
            Self::Evens => "alternate",
            _ => self.id(),
        })
    }

    /// Whether it keeps the letters, and only moves them.
    pub(super) const fn moves(self) -> bool {
        matches!(self, Self::Reversal | Self::RailFence | Self::Pairs | Self::Turn)
    }

    /// Where the wire that ends at `exit` begins.
    pub(super) fn entry(self, exit: usize, length: usize) -> usize {
        match self {
            Self::Reversal => length - 1 - exit,
            Self::RailFence => exit / 2 + exit % 2 * length.div_ceil(2),
            Self::Turn => (exit + length - 1) % length,
            Self::Pairs => (exit ^ 1).min(length - 1),
            _ => exit,
        }
    }

    /// How far on in the alphabet that wire takes its letter.
    pub(super) const fn step(self, exit: usize, length: usize) -> i8 {
        match self {
            Self::Ends if exit == 0 || exit + 1 == length => 1,
            Self::Head if exit == 0 => 2,
            Self::Tail if exit + 1 == length => -1,
            Self::Evens if exit % 2 == 1 => 1,
            _ => 0,
        }
    }

    /// What comes out when these letters go in.
    pub(super) fn decode(self, letters: &str) -> Word {
        let length = letters.len();
        let entering = |exit| letters.as_bytes()[self.entry(exit, length)];
        (0..length).map(|exit| self.change(entering(exit), self.step(exit, length))).collect()
    }

    /// What must go in for these letters to come out.
    pub(super) fn encode(self, letters: &str) -> Word {
        let mut coded = vec![' '; letters.len()];
        for (exit, letter) in letters.bytes().enumerate() {
            coded[self.entry(exit, letters.len())] =
                self.change(letter, -self.step(exit, letters.len()));
        }
        coded.into_iter().collect()
    }

    fn change(self, letter: u8, step: i8) -> char {
        char::from(match self {
            Self::Mirror => b'z' - (letter - b'a'),
            _ => b'a' + (letter - b'a' + 26).wrapping_add_signed(step) % 26,
        })
    }

    /// Its wires, in words.
    pub(super) const fn wiring(self) -> Phrase {
        match self {
            Self::Reversal => Phrase::new("encoded.reversal", "turns 12345 into 54321"),
            Self::RailFence => Phrase::new("encoded.rail-fence", "turns 12345 into 14253"),
            Self::Mirror => Phrase::new("encoded.mirror", "swaps A with Z, B with Y, and so on"),
            Self::Turn => Phrase::new("encoded.turn", "turns 12345 into 51234"),
            Self::Pairs => Phrase::new("encoded.pairs", "turns 12345 into 21435"),
            Self::Ends => Phrase::new("encoded.ends", "adds 1 to the first and last letters"),
            Self::Head => Phrase::new("encoded.head", "adds 2 to the first letter"),
            Self::Tail => Phrase::new("encoded.tail", "takes 1 from the last letter"),
            Self::Evens => Phrase::new("encoded.evens", "adds 1 to every second letter"),
        }
    }
}

/// What comes out when some letters go through these plates in turn.
pub fn decode(letters: &str, plates: &[Plate]) -> Word {
    plates.iter().fold(letters.into(), |letters: Word, plate| plate.decode(&letters))
}

/// Where the letter that leaves the last of these plates at `exit` entered the first.
pub fn origin(plates: &[Plate], exit: usize, length: usize) -> usize {
    plates.iter().rfold(exit, |exit, plate| plate.entry(exit, length))
}

/// A step through the alphabet, as a plate shows it.
pub fn signed(step: i8) -> String {
    format!("{step:+}").replace('-', "−")
}
