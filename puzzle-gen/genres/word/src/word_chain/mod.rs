//! A word chain: order words from a bank, so that each is related to the next.

#[cfg(test)]
mod cross_check;
mod link;
mod model;
mod pairs;
mod proposer;
mod view;

pub use link::Link;
use puzzlewright_kit::frames::fill_in::{Form, ListedV1};
use puzzlewright_kit::notation::{Named, Notation, Ordinal};
use puzzlewright_kit::template::{
    EarlierState, Facts, FailureMode, Guarantee, Knob, Ladder, Sense, Template, Values,
};
use puzzlewright_kit::{Genre, HeapSize, phrases};
use puzzlewright_words::Word;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const MAX_LINKS: usize = 12;
const MAX_DECOYS: usize = 6;

/// The first word, the links, and the bank of words. Its slots are the places, and a value is a
/// position in the bank.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct WordChain {
    /// The word that the chain hangs from.
    #[schemars(with = "String")]
    pub first: Word,
    /// How each place's word follows from the one before. `None` is any kind of link.
    pub links: Vec<Option<Link>>,
    /// In alphabetical order.
    #[schemars(with = "Vec<String>")]
    pub bank: Vec<Word>,
}

const LINKS: Knob = Knob {
    key: "links",
    about: "Words to place",
    values: Values::Range(1, MAX_LINKS as i32),
    by_tier: [1, 1, 3, 3, 4, 6, 7, 8, 10, 10],
};
const KINDS: Knob = Knob {
    key: "kinds",
    about: "How many of opposite, compound, changed letter, synonym, added letter and anagram occur",
    values: Values::Range(1, Link::ALL.len() as i32),
    by_tier: [1, 2, 3, 4, 4, 5, 6, 6, 6, 6],
};
const DECOYS: Knob = Knob {
    key: "decoys",
    about: "Spare words in the bank, which fit a link where they can but lead nowhere",
    values: Values::Range(0, MAX_DECOYS as i32),
    by_tier: [2, 4, 2, 3, 4, 4, 4, 5, 5, 5],
};
const HIDDEN: Knob = Knob {
    key: "hidden",
    about: "The percentage of links whose kind is not given",
    values: Values::Range(0, 100),
    by_tier: [0, 0, 0, 0, 0, 0, 25, 35, 30, 60],
};

/// One move.
#[derive(Clone, Debug, PartialEq, Eq, Notation)]
pub enum Action {
    /// Hangs a word from the bank at a place.
    Put(Ordinal, Named),
    /// Asks whether the answer is right.
    Submit,
}

impl Template for WordChain {
    type Rules = Form<Self>;

    const FACTS: &Facts = &Facts {
        id: "word-chain",
        about: "Orders words from a bank so that each is related to the next",
        genre: Genre::Word,
        guarantee: Guarantee::UniqueAnswer,
        step: "one word placed",
        actions: &["put 1 cold", "submit"],
        knobs: &[LINKS, KINDS, DECOYS, HIDDEN],
        ladder: Ladder {
            score_floors: [0.0, 0.9, 2.2, 3.8, 6.0, 9.5, 15.0, 21.0, 27.0, 34.0],
            steps: Ladder::USUAL_STEPS,
            techniques: None,
            seconds: [8, 12, 25, 40, 55, 85, 130, 190, 260, 380],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Reading],
        attempt_fuel: 15_000,
        revision: 3,
        phrases: phrases!(),
    };

    const EARLIER_STATES: &[EarlierState<Self>] = &[EarlierState::of::<ListedV1>()];
}
