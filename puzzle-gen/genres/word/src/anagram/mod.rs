//! Anagrams: unscramble words whose marked letters make a last one.

#[cfg(test)]
mod cross_check;
mod model;
mod proposer;
mod v1;
mod view;

pub use puzzlewright_kit::frames::typed_answers::{Action, State};
use puzzlewright_kit::frames::typed_answers::{Quiz, StateV1, StateV2};
use puzzlewright_kit::template::{
    EarlierPuzzle, EarlierState, Facts, FailureMode, Guarantee, Knob, Ladder, Sense, Template,
    Values,
};
use puzzlewright_kit::{Genre, HeapSize, phrases};
use puzzlewright_words::clued::Clue;
use puzzlewright_words::{Language, Word, masked};
use serde::{Deserialize, Serialize};
pub use view::{Data, Rack};

/// The jumbled words.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct Anagram {
    #[serde(with = "masked")]
    jumbles: Vec<Jumble>,
    /// The clue to the last word, which the marked letters make.
    #[serde(with = "masked")]
    last_clue: Option<Box<Clue>>,
    language: Language,
    /// Words of a game's pack that fit some rack's letters, but not its clue.
    #[serde(with = "masked")]
    near_misses: Box<[Word]>,
}

#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
struct Jumble {
    letters: Word,
    clue: Option<Box<Clue>>,
    /// The places in its answer whose letters go to the last word, as a set.
    marked: u16,
    /// Its clue is kept for a hint, since no other word of the game's pack has its letters.
    hides_clue: bool,
}

const WORDS: Knob = Knob {
    key: "words",
    about: "Scrambled words; two or more give letters to a last one",
    values: Values::Range(1, 10),
    by_tier: [1, 1, 2, 2, 3, 4, 6, 7, 9, 10],
};
const LENGTH: Knob = Knob {
    key: "length",
    about: "Letters in each word",
    values: Values::Range(4, 10),
    by_tier: [4, 5, 4, 5, 5, 6, 6, 6, 6, 7],
};
const RARITY: Knob = Knob {
    key: "rarity",
    about: "How rare a word may be",
    values: Values::Range(0, 4),
    by_tier: [0, 0, 0, 1, 1, 1, 1, 2, 2, 3],
};
const CLUES: Knob = Knob {
    key: "clues",
    about: "Scrambled words that have a clue",
    values: Values::Range(0, 4),
    by_tier: [1, 1, 2, 1, 2, 2, 2, 2, 2, 2],
};
const OBLIQUE: Knob = Knob {
    key: "oblique",
    about: "Whether a word takes its less direct clue",
    values: Values::SWITCH,
    by_tier: [0, 0, 0, 0, 0, 0, 1, 1, 1, 1],
};

impl Template for Anagram {
    type Rules = Quiz<Self>;

    const FACTS: &Facts = &Facts {
        id: "anagram",
        about: "Unscrambles words whose marked letters make a last one",
        genre: Genre::Word,
        guarantee: Guarantee::UniqueAnswer,
        step: "one word unscrambled",
        actions: &["answer listen"],
        knobs: &[WORDS, LENGTH, RARITY, CLUES, OBLIQUE],
        ladder: Ladder {
            score_floors: [0.0, 1.2, 2.0, 4.5, 7.5, 14.0, 24.0, 35.0, 48.0, 70.0],
            steps: Ladder::USUAL_STEPS,
            techniques: None,
            seconds: [10, 15, 35, 55, 80, 130, 200, 260, 360, 520],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Reading],
        attempt_fuel: 10_000,
        revision: 2,
        phrases: phrases!(),
    };

    const EARLIER_PUZZLES: &[EarlierPuzzle<Self>] = &[EarlierPuzzle::of::<v1::Anagram>()];
    const EARLIER_STATES: &[EarlierState<Self>] =
        &[EarlierState::of::<StateV1>(), EarlierState::of::<StateV2>()];
}
