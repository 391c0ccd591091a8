//! A cipher: find the key among the room's objects, and decode a line of lore.

#[cfg(test)]
mod cross_check;
mod method;
mod model;
mod proposer;
mod v1;
mod view;

pub use method::Method;
pub use puzzlewright_kit::frames::typed_answers::{Action, State};
use puzzlewright_kit::frames::typed_answers::{Quiz, StateV1, StateV2};
use puzzlewright_kit::scene::PropId;
use puzzlewright_kit::template::{
    Borrows, EarlierPuzzle, EarlierState, Facts, FailureMode, Guarantee, Knob, Ladder, Sense,
    Template, Values,
};
use puzzlewright_kit::{Genre, HeapSize, phrases};
use puzzlewright_words::{Language, Word};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
pub use view::Data;

use crate::lore;

const MAX_OBJECTS: usize = 8;

/// The coded line, and the things that may be its key.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct Cipher {
    method: Method,
    objects: Vec<Object>,
    note: Note,
    /// The enciphered words.
    line: Vec<Word>,
    language: Language,
    /// By object: the word on its tag, where its English name cannot be the keyword.
    keywords: Box<[Word]>,
}

/// A possible key: its name is a keyword, and the number on its tag is a shift.
#[derive(Clone, Copy, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Object {
    /// What it is.
    pub prop: PropId,
    /// The number on its tag, which only a Caesar cipher uses.
    pub tag: u8,
}

/// What the player is told about the key.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
enum Note {
    Name(PropId),
    Riddle(PropId),
    /// How the decoded line begins.
    Crib(Word),
}

const WORDS: Knob = Knob {
    key: "words",
    about: "Words in the line",
    values: Values::Range(1, lore::MAX_WORDS as i32),
    by_tier: [1, 1, 2, 3, 4, 6, 7, 8, 10, 12],
};
const METHOD: Knob = Knob {
    key: "method",
    about: "How the line is enciphered; mixed is a keyword alphabet, then Vigenère",
    values: Values::Words(&["caesar", "keyword", "vigenere", "mixed"]),
    by_tier: [0, 0, 0, 1, 1, 1, 2, 2, 2, 3],
};
const OBJECTS: Knob = Knob {
    key: "objects",
    about: "Objects that might be the key",
    values: Values::Range(2, MAX_OBJECTS as i32),
    by_tier: [2, 3, 4, 4, 5, 6, 6, 7, 8, 8],
};
const NOTE: Knob = Knob {
    key: "note",
    about: "Whether the note names the key, describes it, or gives only the line's first letters",
    values: Values::Words(&["name", "riddle", "crib"]),
    by_tier: [0, 1, 1, 1, 1, 2, 1, 2, 2, 2],
};
const KEY_LENGTH: Knob = Knob {
    key: "key-length",
    about: "The fewest letters in the key's name",
    values: Values::Range(4, 6),
    by_tier: [4, 4, 4, 4, 4, 4, 4, 5, 5, 6],
};

impl Template for Cipher {
    type Rules = Quiz<Self>;

    const FACTS: &Facts = &Facts {
        id: "cipher",
        about: "Finds the key among the room's objects and decodes a line of lore",
        genre: Genre::Cryptographic,
        guarantee: Guarantee::UniqueAnswer,
        step: "one word decoded",
        actions: &["try anchor", "answer beware"],
        knobs: &[WORDS, METHOD, OBJECTS, NOTE, KEY_LENGTH],
        ladder: Ladder {
            score_floors: [0.0, 2.2, 4.0, 6.0, 8.5, 13.0, 19.0, 26.0, 34.0, 48.0],
            steps: Ladder::USUAL_STEPS,
            techniques: None,
            seconds: [20, 30, 50, 70, 100, 160, 220, 300, 380, 560],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Sight, Sense::Reading],
        attempt_fuel: 10_000,
        revision: 2,
        phrases: phrases!(),
    };

    const EARLIER_PUZZLES: &[EarlierPuzzle<Self>] = &[EarlierPuzzle::of::<v1::Cipher>()];
    const EARLIER_STATES: &[EarlierState<Self>] =
        &[EarlierState::of::<StateV1>(), EarlierState::of::<StateV2>()];

    const BORROWS: Borrows = Borrows::Lore;
}
