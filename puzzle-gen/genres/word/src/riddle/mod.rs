//! Riddles: name the one everyday thing that fits all the lines.

#[cfg(test)]
mod cross_check;
mod marking;
mod model;
mod proposer;
mod things;
mod v1;
mod v2;
mod view;

pub use puzzlewright_kit::frames::typed_answers::{Action, State};
use puzzlewright_kit::frames::typed_answers::{MAX_QUESTIONS, Quiz, StateV1, StateV2};
use puzzlewright_kit::template::{
    EarlierPuzzle, EarlierState, Facts, FailureMode, Guarantee, Knob, Ladder, Sense, Template,
    Values,
};
use puzzlewright_kit::{Genre, HeapSize, Phrase, phrases};
use puzzlewright_words::{Word, masked};
use serde::{Deserialize, Serialize};
use things::{Kind, Part};
use tinyvec::ArrayVec;
pub use view::Data;

/// The riddles.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct Riddles {
    #[serde(with = "masked")]
    riddles: Vec<Riddle>,
}

#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
struct Riddle {
    /// Whose facts the lines give. It stands in for their words, and is never read as the answer.
    subject: Word,
    lines: ArrayVec<[Line; 5]>,
}

/// Which of its subject's facts a line gives.
#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize)]
enum Line {
    #[default]
    Kind,
    Not(Kind),
    Place,
    Part(Part),
    Plain,
    Oblique,
    Initial,
    /// It begins with the last letter of the answer before.
    Link,
}

const RIDDLES: Knob = Knob {
    key: "riddles",
    about: "Riddles to answer",
    values: Values::Range(1, MAX_QUESTIONS as i32),
    by_tier: [1, 1, 2, 2, 4, 5, 7, 8, 10, 11],
};
const OBLIQUE: Knob = Knob {
    key: "oblique",
    about: "The percentage of riddles that say what the thing does only slantwise",
    values: Values::Range(0, 100),
    by_tier: [0, 0, 50, 100, 100, 100, 100, 100, 100, 100],
};
const FACTS_GIVEN: Knob = Knob {
    key: "facts",
    about: "How many of its parts, its place and its kind are given",
    values: Values::Range(1, 3),
    by_tier: [3, 2, 3, 3, 3, 2, 2, 2, 1, 1],
};
const NEGATION: Knob = Knob {
    key: "negation",
    about: "Whether a riddle says what kind of thing it is not, in place of what it is",
    values: Values::SWITCH,
    by_tier: [0, 0, 0, 0, 0, 1, 1, 1, 1, 1],
};
const START: Knob = Knob {
    key: "start",
    about: "How a first letter is given: outright, by the answer before, or not at all",
    values: Values::Words(&["given", "linked", "none"]),
    by_tier: [0, 2, 0, 2, 0, 1, 1, 2, 1, 2],
};

impl Template for Riddles {
    type Rules = Quiz<Self>;

    const FACTS: &Facts = &Facts {
        id: "riddle",
        about: "Names the one everyday thing that fits all the lines",
        genre: Genre::Word,
        guarantee: Guarantee::UniqueAnswer,
        step: "one riddle answered",
        actions: &["answer candle"],
        knobs: &[RIDDLES, OBLIQUE, FACTS_GIVEN, NEGATION, START],
        ladder: Ladder {
            score_floors: [0.0, 1.0, 2.0, 4.3, 7.0, 11.0, 18.5, 24.0, 29.5, 37.0],
            steps: Ladder::USUAL_STEPS,
            techniques: None,
            seconds: [8, 12, 25, 40, 70, 110, 160, 220, 290, 380],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Reading],
        attempt_fuel: 20_000,
        revision: 2,
        phrases: phrases!(),
    };

    const EARLIER_PUZZLES: &[EarlierPuzzle<Self>] =
        &[EarlierPuzzle::of::<v1::Riddles>(), EarlierPuzzle::of::<v2::Riddles>()];
    const EARLIER_STATES: &[EarlierState<Self>] =
        &[EarlierState::of::<StateV1>(), EarlierState::of::<StateV2>()];

    fn vocabulary() -> Vec<Phrase> {
        things::THINGS.iter().flat_map(things::Thing::vocabulary).collect()
    }
}
