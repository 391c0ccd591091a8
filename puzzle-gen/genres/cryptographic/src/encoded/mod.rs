//! Coded tapes: each begins with the word before it, which shows how to set the machine that reads it.

#[cfg(test)]
mod cross_check;
mod layers;
mod model;
mod proposer;
mod v1;
mod view;

pub use layers::{Encoding, Twist};
pub use puzzlewright_kit::frames::typed_answers::{Action, State};
use puzzlewright_kit::frames::typed_answers::{Quiz, StateV1, StateV2};
use puzzlewright_kit::template::{
    Borrows, EarlierPuzzle, EarlierState, Facts, FailureMode, Guarantee, Knob, Ladder, Sense,
    Template, Values,
};
use puzzlewright_kit::{Genre, HeapSize, Phrase, phrases};
use puzzlewright_words::{Word, masked};
use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;
pub use view::{Data, ShownTape};

type Twists = ArrayVec<[Twist; 3]>;

/// The coded tapes, and the message that their words belong in.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct Encoded {
    #[serde(with = "masked")]
    tapes: Vec<Tape>,
    /// The message, with `_` for each tape's word.
    message: String,
    /// The key word of the first tape. That of any other is the word of the tape before.
    first_key: Word,
    /// The twists that the machine can undo.
    machine: ArrayVec<[Twist; 8]>,
    /// The most twists on one tape.
    depth: u8,
    /// Whether the twists that a tape lists are in the order that they were made.
    shows_order: bool,
}

/// A key word and a new word, twisted alike and then written as signs.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
struct Tape {
    /// What the signs stand for, with a space after the key word.
    letters: Word,
    encoding: Encoding,
    /// A stored tape may have no key word, and list its twists instead.
    listed: Twists,
}

const MAX_TAPES: usize = 12;

const WORDS: Knob = Knob {
    key: "words",
    about: "Words of the message that are on tapes",
    values: Values::Range(1, 10),
    by_tier: [1, 1, 2, 3, 4, 5, 7, 7, 10, 10],
};
const NOTATIONS: Knob = Knob {
    key: "notations",
    about: "How many of letter numbers, Polybius, Morse and binary are used",
    values: Values::Range(1, 4),
    by_tier: [1, 3, 3, 3, 4, 4, 4, 4, 4, 4],
};
const TWISTS: Knob = Knob {
    key: "twists",
    about: "The most layers under the notation; the first tapes have fewer",
    values: Values::Range(1, 3),
    by_tier: [1, 1, 1, 1, 2, 2, 2, 3, 3, 3],
};
const MACHINE: Knob = Knob {
    key: "machine",
    about: "Kinds of layer: reversal, turn, shift, pairs, vowels, rail fence, mirror and climb",
    values: Values::Range(2, 8),
    by_tier: [2, 4, 4, 6, 5, 6, 7, 7, 7, 8],
};

impl Template for Encoded {
    type Rules = Quiz<Self>;

    const FACTS: &Facts = &Facts {
        id: "encoded",
        about: "Works out from a known word which code and layers each tape has; its word is the next key",
        genre: Genre::Cryptographic,
        guarantee: Guarantee::UniqueAnswer,
        step: "one word peeled",
        actions: &["try morse", "try reversal", "answer beware"],
        knobs: &[WORDS, NOTATIONS, TWISTS, MACHINE],
        ladder: Ladder {
            score_floors: [0.0, 2.3, 4.0, 7.0, 12.0, 19.0, 28.0, 40.0, 56.0, 71.0],
            steps: Ladder::USUAL_STEPS,
            techniques: None,
            seconds: [15, 25, 40, 60, 100, 140, 210, 280, 380, 480],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Reading],
        attempt_fuel: 50_000,
        revision: 3,
        phrases: phrases!(),
    };

    const EARLIER_PUZZLES: &[EarlierPuzzle<Self>] = &[EarlierPuzzle::of::<v1::Encoded>()];
    const EARLIER_STATES: &[EarlierState<Self>] =
        &[EarlierState::of::<StateV1>(), EarlierState::of::<StateV2>()];

    const BORROWS: Borrows = Borrows::Lore;

    fn vocabulary() -> Vec<Phrase> {
        let ids = Encoding::ALL.map(Encoding::id).into_iter().chain(Twist::ALL.map(Twist::id));
        ids.map(Phrase::word).collect()
    }
}
