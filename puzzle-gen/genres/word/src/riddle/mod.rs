//! Riddles that speak of each other: each answer fills a blank in the next.

#[cfg(test)]
mod cross_check;
mod links;
mod marking;
mod model;
mod proposer;
mod things;
mod v1;
mod view;

pub use puzzlewright_kit::frames::typed_answers::{Action, State};
use puzzlewright_kit::frames::typed_answers::{Quiz, StateV1, StateV2};
use puzzlewright_kit::template::{
    EarlierPuzzle, EarlierState, Facts, FailureMode, Guarantee, Knob, Ladder, Sense, Template,
    Values,
};
use puzzlewright_kit::{Genre, HeapSize, Phrase, phrases};
use puzzlewright_words::{Word, masked};
use serde::{Deserialize, Serialize};
use things::{Kind, Part};
use tinyvec::ArrayVec;
pub use view::{Blanks, Data};

/// The most unanswered riddles that are on show. Each answer unseals another.
const HAND: usize = 6;

/// The riddles.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct Riddles {
    #[serde(with = "masked")]
    riddles: Vec<Riddle>,
    /// Whether a blank says which riddle's answer goes in it.
    is_numbered: bool,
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
    /// It speaks of the answer to another riddle.
    About(links::Link),
}

const RIDDLES: Knob = Knob {
    key: "riddles",
    about: "Riddles to answer",
    values: Values::Range(1, 12),
    by_tier: [1, 2, 3, 4, 4, 5, 6, 5, 6, 7],
};
const OBLIQUE: Knob = Knob {
    key: "oblique",
    about: "The percentage of riddles that say what the thing does only slantwise",
    values: Values::Range(0, 100),
    by_tier: [100, 100, 100, 100, 100, 100, 100, 100, 100, 100],
};
const FACTS_GIVEN: Knob = Knob {
    key: "facts",
    about: "How many of a part and its kind are given",
    values: Values::Range(0, 2),
    by_tier: [2, 1, 2, 2, 0, 0, 0, 0, 0, 0],
};
const NEGATION: Knob = Knob {
    key: "negation",
    about: "Whether a riddle says what kind of thing it is not, in place of what it is",
    values: Values::SWITCH,
    by_tier: [0, 0, 1, 1, 1, 1, 1, 1, 1, 1],
};
const START: Knob = Knob {
    key: "start",
    about: "Whether first letters are given",
    values: Values::Words(&["none", "given"]),
    by_tier: [1, 0, 0, 0, 0, 0, 0, 0, 0, 0],
};
const NUMBERED: Knob = Knob {
    key: "numbered",
    about: "Whether a blank says which riddle's answer goes in it",
    values: Values::SWITCH,
    by_tier: [1, 1, 1, 1, 1, 1, 1, 0, 0, 0],
};
const SLY: Knob = Knob {
    key: "sly",
    about: "Whether most lines are ones that mislead",
    values: Values::SWITCH,
    by_tier: [0, 0, 0, 0, 0, 0, 0, 1, 1, 1],
};

const FOLLOWING: &str = "following the chain";
const PAIRING: &str = "finding which answer fills which blank";

impl Template for Riddles {
    type Rules = Quiz<Self>;

    const FACTS: &Facts = &Facts {
        id: "riddle",
        about: "Names the things in riddles that speak of each other",
        genre: Genre::Word,
        guarantee: Guarantee::UniqueAnswer,
        step: "one riddle answered",
        actions: &["answer candle"],
        knobs: &[RIDDLES, OBLIQUE, FACTS_GIVEN, NEGATION, START, NUMBERED, SLY],
        ladder: Ladder {
            score_floors: [0.0, 5.0, 8.5, 12.5, 15.5, 18.0, 22.0, 25.0, 30.0, 36.0],
            steps: Ladder::bands([1, 2, 3, 4, 4, 5, 5, 5, 6, 7], [1, 2, 3, 4, 4, 5, 6, 6, 6, 7]),
            techniques: Ladder::introduce([(1, FOLLOWING), (8, PAIRING)]),
            seconds: [15, 35, 55, 75, 95, 125, 155, 200, 260, 330],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Reading],
        attempt_fuel: 20_000,
        revision: 3,
        phrases: phrases!(),
    };

    const EARLIER_PUZZLES: &[EarlierPuzzle<Self>] = &[EarlierPuzzle::of::<v1::Riddles>()];
    const EARLIER_STATES: &[EarlierState<Self>] =
        &[EarlierState::of::<StateV1>(), EarlierState::of::<StateV2>()];

    fn vocabulary() -> Vec<Phrase> {
        let links = links::Link::all().map(links::Link::phrase);
        things::THINGS.iter().flat_map(things::Thing::vocabulary).chain(links).collect()
    }
}
