//! Odd one out: in each row, mark the one figure that breaks a rule which the others keep.

#[cfg(test)]
mod cross_check;
mod family;
mod model;
mod proposer;
mod view;

use puzzlewright_kit::frames::fill_in::{Form, ListedV1};
use puzzlewright_kit::notation::{Letter, Notation, Ordinal};
use puzzlewright_kit::template::{
    EarlierState, Facts, FailureMode, Guarantee, Knob, Ladder, Sense, Template, Values,
};
use puzzlewright_kit::{Genre, HeapSize, phrases};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const MAX_ROWS: usize = 12;
const ROW_LENGTH: usize = 6;
/// The fewest and the most sides, dots and bars.
const RANGES: [(u8, u8); 3] = [(3, 6), (1, 6), (1, 4)];

/// A figure's sides, dots and bars.
type Figure = [u8; 3];
type Row = [Figure; ROW_LENGTH];

/// The rows of figures. Its slots are the rows, and a value is a figure's place in its row.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct OddOneOut {
    /// Each figure's sides, dots and bars.
    pub rows: Vec<Row>,
}

const ROWS: Knob = Knob {
    key: "rows",
    about: "Rows of figures",
    values: Values::Range(1, MAX_ROWS as i32),
    by_tier: [1, 1, 3, 3, 5, 6, 7, 8, 10, 11],
};
const RULES: Knob = Knob {
    key: "rules",
    about: "The hardest kind of rule; rows also use the kind before it",
    values: Values::Words(&["count", "parity", "comparison", "difference", "sum"]),
    by_tier: [0, 0, 0, 1, 1, 2, 2, 3, 3, 4],
};
const DECOYS: Knob = Knob {
    key: "decoys",
    about: "Whether what the rule ignores varies too, and makes false leads",
    values: Values::SWITCH,
    by_tier: [0, 1, 1, 1, 1, 1, 1, 1, 1, 1],
};

/// One move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Notation)]
pub enum Action {
    /// Marks the odd figure of a row.
    Mark(Ordinal, Letter),
    /// Asks whether the answer is right.
    Submit,
}

impl Template for OddOneOut {
    type Rules = Form<Self>;

    const FACTS: &Facts = &Facts {
        id: "odd-one-out",
        about: "Marks the odd figure in each row; no other is odd under any rule of the family",
        genre: Genre::Pattern,
        guarantee: Guarantee::UniqueAnswer,
        step: "one row's odd figure",
        actions: &["mark 1 C", "submit"],
        knobs: &[ROWS, RULES, DECOYS],
        ladder: Ladder {
            score_floors: [0.0, 1.5, 3.0, 6.0, 9.0, 15.0, 22.0, 28.0, 39.0, 52.0],
            steps: Ladder::USUAL_STEPS,
            techniques: None,
            seconds: [8, 12, 30, 50, 90, 150, 190, 280, 360, 500],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Sight],
        attempt_fuel: 50_000,
        revision: 1,
        phrases: phrases!(),
    };

    const EARLIER_STATES: &[EarlierState<Self>] = &[EarlierState::of::<ListedV1>()];
}
