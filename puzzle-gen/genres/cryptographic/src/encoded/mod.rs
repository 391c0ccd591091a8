//! Coded tapes: stack wired plates in a machine, so that a tape's letters fall into its key word.
//! The machine then reads the rest of the tape, which is the next key word. The last tape has no key:
//! its word must be guessed from the message, and then built.
//!
//! The letters show as far down as the slots are filled, and those that are needed as far up. The
//! insight is that the letters which are only moved tell which plates cross the wires, and those
//! which are changed tell the order. Higher tiers stack more plates.

mod advice;
#[cfg(test)]
mod cross_check;
mod layers;
mod machine;
mod model;
mod proposer;
mod rules;
mod v1;
mod view;

pub use layers::{Encoding, Plate};
use puzzlewright_kit::template::{
    Borrows, EarlierPuzzle, EarlierState, Facts, FailureMode, Guarantee, Knob, Ladder, Sense,
    Template, Values,
};
use puzzlewright_kit::{Genre, HeapSize, Phrase, phrases};
use puzzlewright_words::{Word, masked};
pub use rules::{Action, State};
use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;
pub use view::{Board, ShownTape};

const MAX_TAPES: usize = 12;
const MAX_SLOTS: usize = 4;

/// Plates in the order that letters go through them.
type Stack = ArrayVec<[Plate; MAX_SLOTS]>;

/// The coded tapes, and the message that their words belong in.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct Encoded {
    #[serde(with = "masked")]
    tapes: Vec<Tape>,
    /// The message, with `_` for each tape's word.
    message: String,
    /// The key word of the first tape. That of any other is the word of the tape before.
    first_key: Word,
    /// The plates to choose from.
    plates: ArrayVec<[Plate; 8]>,
    /// Whether the layers that a tape lists are in the order that they were made.
    shows_order: bool,
}

/// A key word and a new word, coded alike.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
struct Tape {
    /// Its letters, with a space after the key word.
    letters: Word,

    /// How many plates it takes.
    slots: u8,
    /// What a stored tape with no key word says was done to it.
    listed: Stack,
}

const WORDS: Knob = Knob {
    key: "words",
    about: "Words of the message that are on tapes",
    values: Values::Range(1, 10),
    by_tier: [1, 1, 2, 2, 2, 2, 3, 3, 3, 3],
};
const TWISTS: Knob = Knob {
    key: "twists",
    about: "Plates that a tape takes; below four, the first of three takes one fewer, and one with no key word at most three",
    values: Values::Range(1, 4),
    by_tier: [1, 2, 2, 2, 3, 3, 3, 3, 4, 4],
};
const MACHINE: Knob = Knob {
    key: "machine",
    about: "Plates to choose from",
    values: Values::Range(3, 8),
    by_tier: [4, 4, 4, 6, 6, 7, 7, 8, 7, 8],
};

/// By the most plates that a tape takes.
const TECHNIQUES: [&str; MAX_SLOTS] =
    ["following a letter", "ordering two plates", "ordering three plates", "ordering four plates"];

impl Template for Encoded {
    type Rules = Self;

    const FACTS: &Facts = &Facts {
        id: "encoded",
        about: "Stacks wired plates so that a tape spells its key word; its other word is the next key",
        genre: Genre::Cryptographic,
        guarantee: Guarantee::UniqueAnswer,
        step: "one plate placed",
        actions: &["put 1 reversal", "clear 1", "run", "answer beware"],
        knobs: &[WORDS, TWISTS, MACHINE],
        ladder: Ladder {
            score_floors: [0.0, 3.0, 7.0, 16.0, 26.0, 42.0, 49.0, 56.0, 70.0, 94.0],
            steps: Ladder::bands(
                [1, 2, 4, 4, 6, 6, 8, 8, 11, 11],
                [1, 2, 4, 4, 6, 6, 8, 8, 12, 12],
            ),
            techniques: {
                let [one, two, three, four] = TECHNIQUES;
                Ladder::introduce([(1, one), (2, two), (5, three), (9, four)])
            },
            seconds: [15, 30, 55, 80, 150, 190, 270, 320, 520, 620],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Sight, Sense::Reading],
        attempt_fuel: 50_000,
        revision: 5,
        phrases: phrases!(),
    };

    const EARLIER_PUZZLES: &[EarlierPuzzle<Self>] = &[EarlierPuzzle::of::<v1::Encoded>()];
    const EARLIER_STATES: &[EarlierState<Self>] = &[EarlierState::of::<v1::State>()];

    const BORROWS: Borrows = Borrows::Lore;

    fn vocabulary() -> Vec<Phrase> {
        let plates = Plate::ALL.into_iter().chain([Plate::Mirror]).map(Plate::name);
        plates.chain([Phrase::word("run")]).collect()
    }
}

impl Encoded {
    /// A tape's key word, given the `words` of the tapes before it.
    fn key<'a>(&'a self, tape: usize, words: &'a [Word]) -> &'a Word {
        tape.checked_sub(1).map_or(&self.first_key, |before| &words[before])
    }
}

impl Tape {
    /// Whether all that is known of it is that it spells a word.
    fn is_blind(&self) -> bool {
        self.halves().0.is_empty() && self.listed.len() < self.slots.into()
    }

    /// The coded key word, which may be empty, and the coded new word.
    fn halves(&self) -> (&str, &str) {
        self.letters.split_once(' ').unwrap_or(("", &self.letters))
    }
}
