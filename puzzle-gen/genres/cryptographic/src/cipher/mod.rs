//! A cipher: each word that is cracked gives letters to the others, until the message can be read.

mod cracking;
#[cfg(test)]
mod cross_check;
mod keyring;
mod model;
mod proposer;
mod v1;
mod view;
mod vocabulary;

use keyring::Keyring;
pub use keyring::{Method, Object};
pub use puzzlewright_kit::frames::typed_answers::{Action, State};
use puzzlewright_kit::frames::typed_answers::{Quiz, StateV1, StateV2};
use puzzlewright_kit::template::{
    Borrows, EarlierPuzzle, EarlierState, Facts, FailureMode, Guarantee, Knob, Ladder, Sense,
    Template, Values,
};
use puzzlewright_kit::{Genre, HeapSize, phrases};
use puzzlewright_words::{Language, masked};
use serde::{Deserialize, Serialize};
pub use view::{Data, Keys};

use crate::lore;

/// The coded line, and what is known about it. Its letters are called signs.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct Cipher {
    /// The enciphered words, with spaces between.
    line: String,
    /// The words that a comma follows, as a set.
    commas: u32,
    /// Each sign whose meaning is given, followed by its letter.
    told: String,
    /// Words that are somewhere in the message, with spaces between.
    #[serde(with = "masked")]
    cribs: String,
    /// Whether the first of them is told only by a clue.
    is_clued: bool,
    language: Language,
    /// Only a stored puzzle has one. Its line is read with a key, and not cracked.
    keyring: Option<Box<Keyring>>,
}

const WORDS: Knob = Knob {
    key: "words",
    about: "About how many words the line has",
    values: Values::Range(4, lore::MAX_WORDS as i32),
    by_tier: [5, 9, 9, 9, 9, 12, 12, 15, 19, 19],
};
const CRACKS: Knob = Knob {
    key: "cracks",
    about: "The most words that must be cracked; letters are given until the rest fill in",
    values: Values::Range(1, lore::MAX_WORDS as i32),
    by_tier: [2, 4, 5, 5, 6, 7, 8, 10, 20, 20],
};
const NOTE: Knob = Knob {
    key: "note",
    about: "The way in: some letters, a word that is somewhere in the line, or a clue to such a word",
    values: Values::Words(&["letters", "crib", "riddle"]),
    by_tier: [0, 0, 0, 0, 1, 1, 1, 1, 2, 2],
};
const HEADLINE: Knob = Knob {
    key: "headline",
    about: "The line is short and has no small words, unless `words` is set or the game supplies it",
    values: Values::SWITCH,
    by_tier: [0, 0, 0, 0, 0, 0, 0, 0, 1, 1],
};

const CRACKING: &str = "cracking word by word";

impl Template for Cipher {
    type Rules = Quiz<Self>;

    const FACTS: &Facts = &Facts {
        id: "cipher",
        about: "Cracks a message in which each letter stands for another, from a crib and the shapes of its words",
        genre: Genre::Cryptographic,
        guarantee: Guarantee::UniqueAnswer,
        step: "one word cracked",
        actions: &["note q e", "clear q", "answer beware"],
        knobs: &[WORDS, CRACKS, NOTE, HEADLINE],
        ladder: Ladder {
            score_floors: [0.0, 6.5, 7.7, 8.8, 10.0, 12.0, 14.0, 17.0, 21.0, 25.0],
            steps: Ladder::bands([1, 3, 3, 4, 4, 5, 6, 7, 7, 7], [2, 4, 5, 5, 6, 7, 8, 10, 20, 20]),
            techniques: Some([CRACKING; 10]),
            seconds: [20, 45, 60, 80, 110, 140, 190, 260, 320, 420],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Sight, Sense::Reading],
        attempt_fuel: 20_000,
        revision: 4,
        phrases: phrases!(),
    };

    const EARLIER_PUZZLES: &[EarlierPuzzle<Self>] = &[EarlierPuzzle::of::<v1::Cipher>()];
    const EARLIER_STATES: &[EarlierState<Self>] =
        &[EarlierState::of::<StateV1>(), EarlierState::of::<StateV2>()];

    const BORROWS: Borrows = Borrows::Lore;
}

impl Cipher {
    fn words(&self) -> impl Iterator<Item = &str> + Clone {
        self.line.split(' ')
    }

    fn cribs(&self) -> impl Iterator<Item = &str> + Clone {
        self.cribs.split_whitespace()
    }
}
