//! Odd one out, turned round: each group has one odd figure, and the player infers what makes it so.

mod counting;
#[cfg(test)]
mod cross_check;
mod model;
mod proposer;
mod reasoning;
mod traits;
mod v1;
mod view;

use puzzlewright_kit::frames::fill_in::{Form, ListedV1};
use puzzlewright_kit::notation::{Letter, Notation, Ordinal};
use puzzlewright_kit::template::{
    EarlierPuzzle, EarlierState, Facts, FailureMode, Guarantee, Knob, Ladder, Sense, Template,
    Values,
};
use puzzlewright_kit::{Genre, HeapSize, Phrase, phrases};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
pub use traits::Trait;

use crate::figures::{self, Figure};

const MAX_GROUPS: usize = 12;

/// The figures. Its slots are the traits that they have, by feature and then value, and each holds
/// 0 if it is crossed out or 1 if it is accused.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct OddOneOut {
    /// Each figure's shape, colour, hat, eyes, legs and dots, counted from 1, or 0 for none.
    pub groups: Vec<Vec<Figure>>,
    /// Whether a figure is odd by its counts of sides, dots and legs, as in a stored puzzle. Then
    /// the slots are the groups, and a value is a place in one.
    pub is_counted: bool,
}

const GROUPS: Knob = Knob {
    key: "rows",
    about: "Groups of three figures",
    values: Values::Range(1, MAX_GROUPS as i32),
    by_tier: [2, 4, 4, 4, 4, 6, 6, 6, 6, 6],
};
const FEATURES: Knob = Knob {
    key: "features",
    about: "How many of shape, colour, hat, eyes and legs the figures differ in",
    values: Values::Range(1, 5),
    by_tier: [1, 2, 3, 3, 3, 3, 4, 3, 4, 4],
};
const DECOYS: Knob = Knob {
    key: "decoys",
    about: "The most innocent values of each feature",
    values: Values::Range(1, 4),
    by_tier: [3, 3, 3, 3, 3, 4, 4, 4, 4, 4],
};
const RULES: Knob = Knob {
    key: "rules",
    about: "The hardest kind of reasoning",
    values: Values::Words(&TECHNIQUES),
    by_tier: [0, 0, 0, 1, 1, 1, 1, 2, 2, 2],
};
const SNAGS: Knob = Knob {
    key: "snags",
    about: "Steps that need that reasoning, unless it is the plainest",
    values: Values::Range(1, 4),
    by_tier: [1, 1, 1, 1, 2, 3, 3, 2, 2, 4],
};

const TECHNIQUES: [&str; 3] = [CLEARING, CORNERING, SUPPOSING];
const CLEARING: &str = "clearing";
const CORNERING: &str = "cornering";
const SUPPOSING: &str = "supposing";

/// One move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Notation)]
pub enum Action {
    /// Says that a trait makes a figure odd.
    Accuse(Trait),
    /// Notes that it does not.
    Cross(Trait),
    /// Takes either back.
    Erase(Trait),
    /// Marks the odd figure in a row of a stored puzzle.
    Mark(Ordinal, Letter),
    /// Takes that back.
    Clear(Ordinal),
    /// Asks whether the answer is right.
    Submit,
}

impl Template for OddOneOut {
    type Rules = Form<Self>;

    const FACTS: &Facts = &Facts {
        id: "odd-one-out",
        about: "Infers the secret shape, colour and hat that give away the one impostor in each group",
        genre: Genre::Pattern,
        guarantee: Guarantee::UniqueAnswer,
        step: "what one group clears or proves guilty",
        actions: &["cross star", "accuse top-hat", "erase red", "submit"],
        knobs: &[GROUPS, FEATURES, DECOYS, RULES, SNAGS],
        ladder: Ladder {
            score_floors: [0.0, 3.0, 8.0, 14.0, 19.0, 25.0, 34.0, 43.0, 55.0, 75.0],
            steps: Ladder::bands(
                [1, 3, 5, 6, 6, 7, 8, 8, 8, 9],
                [3, 8, 11, 12, 13, 15, 17, 17, 19, 21],
            ),
            techniques: Ladder::introduce([(1, CLEARING), (4, CORNERING), (8, SUPPOSING)]),
            seconds: [12, 35, 55, 75, 100, 140, 180, 230, 290, 380],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Sight],
        attempt_fuel: 50_000,
        revision: 3,
        phrases: phrases!(),
    };

    const EARLIER_PUZZLES: &[EarlierPuzzle<Self>] = &[EarlierPuzzle::of::<v1::OddOneOut>()];
    const EARLIER_STATES: &[EarlierState<Self>] = &[EarlierState::of::<ListedV1>()];

    fn vocabulary() -> Vec<Phrase> {
        figures::vocabulary()
    }
}
