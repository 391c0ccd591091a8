//! A word chain: join two words with others from a bank, spending each link in the right place.

#[cfg(test)]
mod cross_check;
mod hints;
mod link;
mod model;
mod pairs;
mod proposer;
mod term;
mod v1;
mod view;
mod web;

pub use link::Link;
use puzzlewright_kit::frames::fill_in::{Form, ListedV1};
use puzzlewright_kit::notation::{Named, Notation, Ordinal};
use puzzlewright_kit::template::{
    EarlierPuzzle, EarlierState, Facts, FailureMode, Guarantee, Knob, Ladder, Sense, Template,
    Values,
};
use puzzlewright_kit::{Genre, HeapSize, phrases};
use puzzlewright_words::Word;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use self::model::{FALSE_TRAILS, GIVEN_LINKS, LOOSE_LINKS};

const MAX_PLACES: usize = 12;
const MAX_DECOYS: usize = 9;

/// The two ends, the links, and the bank of words. Its slots are the places, and a value is a
/// position in the bank.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct WordChain {
    /// The word that the chain hangs from.
    #[schemars(with = "String")]
    pub first: Word,
    /// The word that it must reach. A puzzle of version 1 has none.
    #[schemars(with = "Option<String>")]
    pub last: Option<Word>,
    /// How each word follows from the one above, where that is given.
    pub links: Vec<Option<Link>>,
    /// The links that are not given, in no useful order. If it is empty, they may be of any kind.
    pub loose: Vec<Link>,
    /// In alphabetical order.
    #[schemars(with = "Vec<String>")]
    pub bank: Vec<Word>,
}

const LINKS: Knob = Knob {
    key: "links",
    about: "Words to place",
    values: Values::Range(1, MAX_PLACES as i32),
    by_tier: [1, 2, 3, 3, 4, 5, 5, 6, 7, 7],
};
const KINDS: Knob = Knob {
    key: "kinds",
    about: "How many of opposite, compound, changed letter, synonym, added letter and anagram occur",
    values: Values::Range(1, Link::ALL.len() as i32),
    by_tier: [2, 3, 3, 4, 6, 6, 6, 6, 6, 6],
};
const DECOYS: Knob = Knob {
    key: "decoys",
    about: "Spare words in the bank, which fit a link where they can but lead nowhere",
    values: Values::Range(0, MAX_DECOYS as i32),
    by_tier: [3, 3, 4, 4, 6, 6, 8, 8, 8, 9],
};
const HIDDEN: Knob = Knob {
    key: "hidden",
    about: "The percentage of links that lie loose, to be placed by the player",
    values: Values::Range(0, 100),
    by_tier: [0, 0, 0, 100, 100, 100, 100, 100, 100, 100],
};

/// One move.
#[derive(Clone, Debug, PartialEq, Eq, Notation)]
pub enum Action {
    /// Hangs a word from the bank at a place.
    Put(Ordinal, Named),
    /// Takes a word back.
    Clear(Ordinal),
    /// Asks whether the answer is right.
    Submit,
}

impl Template for WordChain {
    type Rules = Form<Self>;

    const FACTS: &Facts = &Facts {
        id: "word-chain",
        about: "Joins two words with a chain of others, each related to the next",
        genre: Genre::Word,
        guarantee: Guarantee::UniqueAnswer,
        step: "one word placed",
        actions: &["put 1 cold", "clear 1", "submit"],
        knobs: &[LINKS, KINDS, DECOYS, HIDDEN],
        ladder: Ladder {
            score_floors: [0.0, 1.5, 3.0, 6.0, 10.0, 16.5, 19.5, 23.0, 26.5, 30.2],
            steps: Ladder::exactly([1, 2, 3, 3, 4, 5, 5, 6, 7, 7]),
            techniques: Ladder::introduce([(1, GIVEN_LINKS), (4, LOOSE_LINKS), (5, FALSE_TRAILS)]),
            seconds: [10, 18, 30, 45, 70, 105, 150, 200, 270, 380],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Reading],
        attempt_fuel: 30_000,
        revision: 3,
        phrases: phrases!(),
    };

    const EARLIER_PUZZLES: &[EarlierPuzzle<Self>] = &[EarlierPuzzle::of::<v1::WordChain>()];
    const EARLIER_STATES: &[EarlierState<Self>] = &[EarlierState::of::<ListedV1>()];
}
