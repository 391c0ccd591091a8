//! Odd one out, again and again: each figure that leaves makes another the only one of its kind.

mod counting;
#[cfg(test)]
mod cross_check;
mod model;
mod proposer;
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

use crate::figures::{self, Figure};

const MAX_ROUNDS: usize = 12;

/// The figures. Its slots are the rounds of each group in turn, and a value is a place in the group.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct OddOneOut {
    /// Each figure's shape, colour, hat, eyes, legs and dots, counted from 1, or 0 for none. Only a
    /// stored puzzle has several groups.
    pub groups: Vec<Vec<Figure>>,
    /// How many figures leave each group.
    pub rounds: u8,
    /// Whether a figure is odd by its counts of sides, dots and legs, as in a stored puzzle.
    pub is_counted: bool,
}

const ROUNDS: Knob = Knob {
    key: "rows",
    about: "Rounds, in each of which one figure leaves",
    values: Values::Range(1, MAX_ROUNDS as i32),
    by_tier: [1, 1, 3, 3, 4, 6, 7, 9, 10, 12],
};
const FEATURES: Knob = Knob {
    key: "features",
    about: "How many of shape, colour, hat, eyes and legs the figures differ in",
    values: Values::Range(2, 5),
    by_tier: [2, 3, 3, 3, 4, 4, 4, 4, 5, 5],
};
const STAYERS: Knob = Knob {
    key: "stayers",
    about: "Figures that are never odd",
    values: Values::Range(4, 8),
    by_tier: [4, 7, 4, 6, 6, 6, 6, 6, 6, 8],
};

/// One move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Notation)]
pub enum Action {
    /// Marks the odd figure of a round.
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
        about: "Sends away the one figure that is alone of its kind, which leaves another alone, and so on",
        genre: Genre::Pattern,
        guarantee: Guarantee::UniqueAnswer,
        step: "one round's odd figure",
        actions: &["mark 1 C", "clear 1", "submit"],
        knobs: &[ROUNDS, FEATURES, STAYERS],
        ladder: Ladder {
            score_floors: [0.0, 1.5, 3.0, 6.5, 9.0, 18.0, 24.0, 32.0, 45.0, 70.0],
            steps: Ladder::USUAL_STEPS,
            techniques: None,
            seconds: [8, 15, 22, 32, 55, 80, 100, 135, 175, 260],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Sight],
        attempt_fuel: 50_000,
        revision: 2,
        phrases: phrases!(),
    };

    const EARLIER_PUZZLES: &[EarlierPuzzle<Self>] = &[EarlierPuzzle::of::<v1::OddOneOut>()];
    const EARLIER_STATES: &[EarlierState<Self>] = &[EarlierState::of::<ListedV1>()];

    fn vocabulary() -> Vec<Phrase> {
        figures::vocabulary()
    }
}
