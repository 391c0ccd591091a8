//! Encoded words: peel the layers off each, with the tables given.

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

use crate::lore;

type Twists = ArrayVec<[Twist; 3]>;

/// The coded tapes.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct Encoded {
    #[serde(with = "masked")]
    tapes: Vec<Tape>,
    /// Whether each tape lists its twists in the order that they were made.
    shows_order: bool,
}

/// One word, twisted and then written as signs.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
struct Tape {
    /// What the signs stand for, which is a short way to store them.
    letters: Word,
    encoding: Encoding,
    twists: Twists,
    has_gaps: bool,
}

const WORDS: Knob = Knob {
    key: "words",
    about: "Words in the message",
    values: Values::Range(1, lore::MAX_WORDS as i32),
    by_tier: [1, 1, 2, 3, 4, 5, 7, 8, 10, 11],
};
const NOTATIONS: Knob = Knob {
    key: "notations",
    about: "How many of letter numbers, Polybius, Morse and binary are used",
    values: Values::Range(1, 4),
    by_tier: [1, 3, 3, 3, 4, 4, 4, 4, 4, 4],
};
const TWISTS: Knob = Knob {
    key: "twists",
    about: "The most layers under the notation: reversal, rail fence and mirror alphabet",
    values: Values::Range(0, 3),
    by_tier: [0, 0, 0, 1, 1, 2, 2, 2, 3, 3],
};
const HIDDEN_ORDER: Knob = Knob {
    key: "hidden-order",
    about: "Whether the order of the layers is hidden",
    values: Values::SWITCH,
    by_tier: [0, 0, 0, 0, 0, 0, 0, 1, 1, 1],
};
const RUN_TOGETHER: Knob = Knob {
    key: "run-together",
    about: "The percentage of tapes of digits that have no separators",
    values: Values::Range(0, 100),
    by_tier: [0, 0, 0, 0, 0, 0, 30, 30, 50, 100],
};

impl Template for Encoded {
    type Rules = Quiz<Self>;

    const FACTS: &Facts = &Facts {
        id: "encoded",
        about: "Peels layers of Morse, Polybius, numbers, binary and rail fence, with the tables given",
        genre: Genre::Cryptographic,
        guarantee: Guarantee::UniqueAnswer,
        step: "one word peeled",
        actions: &["try morse", "answer beware"],
        knobs: &[WORDS, NOTATIONS, TWISTS, HIDDEN_ORDER, RUN_TOGETHER],
        ladder: Ladder {
            score_floors: [0.0, 1.5, 2.8, 5.0, 8.5, 13.0, 20.0, 27.0, 42.0, 64.0],
            steps: Ladder::USUAL_STEPS,
            techniques: None,
            seconds: [20, 30, 50, 80, 120, 180, 260, 340, 480, 600],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Reading],
        attempt_fuel: 50_000,
        revision: 2,
        phrases: phrases!(),
    };

    const EARLIER_PUZZLES: &[EarlierPuzzle<Self>] = &[EarlierPuzzle::of::<v1::Encoded>()];
    const EARLIER_STATES: &[EarlierState<Self>] =
        &[EarlierState::of::<StateV1>(), EarlierState::of::<StateV2>()];

    const BORROWS: Borrows = Borrows::Lore;

    fn vocabulary() -> Vec<Phrase> {
        Encoding::ALL.map(|encoding| Phrase::word(encoding.id())).into()
    }
}
