//! A quilt with holes: find the pattern that each feature follows, and the patch for each hole.

#[cfg(test)]
mod cross_check;
mod matrices;
mod model;
mod proposer;
mod quilt;
mod view;

pub use matrices::{Attribute, Track};
use puzzlewright_kit::frames::fill_in::{Form, ListedV1};
use puzzlewright_kit::notation::{Named, Notation};
use puzzlewright_kit::template::{
    EarlierPuzzle, EarlierState, Facts, FailureMode, Guarantee, Knob, Ladder, Sense, Template,
    Values,
};
use puzzlewright_kit::{Genre, HeapSize, Phrase, phrases};
pub use quilt::Quilt;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::figures;

/// The figures, and those that are missing.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Matching {
    /// Its slots are the holes in reading order, and a value is a position in the tray.
    Quilt(Quilt),
    /// Only a stored puzzle is of this kind. Its slots are the tracks.
    Matrices(Vec<Track>),
}

const SIZE: Knob = Knob {
    key: "size",
    about: "Patches along a side",
    values: Values::Range(3, 4),
    by_tier: [3, 3, 3, 3, 3, 3, 4, 4, 4, 4],
};
const HOLES: Knob = Knob {
    key: "holes",
    about: "Patches that are missing",
    values: Values::Range(1, 12),
    by_tier: [1, 1, 3, 3, 5, 6, 9, 10, 11, 12],
};
const ATTRIBUTES: Knob = Knob {
    key: "attributes",
    about: "How many of shape, colour and dots the patches differ in",
    values: Values::Range(2, 3),
    by_tier: [2, 3, 2, 3, 3, 3, 3, 3, 3, 3],
};
const PATTERNS: Knob = Knob {
    key: "patterns",
    about: "How many of rows, columns, two slants, quarters, tiles and mirror are on offer; four at most on a side of 3",
    values: Values::Range(3, 7),
    by_tier: [3, 4, 4, 4, 4, 4, 6, 7, 7, 7],
};
const SPARES: Knob = Knob {
    key: "spares",
    about: "Patches in the tray that belong nowhere",
    values: Values::Range(0, 5),
    by_tier: [3, 5, 2, 3, 3, 4, 4, 2, 3, 3],
};

/// One move.
#[derive(Clone, Debug, PartialEq, Eq, Notation)]
pub enum Action {
    /// Gives a hole, such as `A`, a patch by its number. In a matrix it gives an attribute, such as
    /// `A-shape`, a value, such as `square`.
    Give(Named, Named),
    /// Empties a hole.
    Clear(Named),
    /// Asks whether the answer is right.
    Submit,
}

impl Template for Matching {
    type Rules = Form<Self>;

    const FACTS: &Facts = &Facts {
        id: "matching",
        about: "Mends a quilt in which shape, colour and dots each follow a pattern of their own",
        genre: Genre::Pattern,
        guarantee: Guarantee::UniqueAnswer,
        step: "one patch placed",
        actions: &["give A 3", "clear A", "submit"],
        knobs: &[SIZE, HOLES, ATTRIBUTES, PATTERNS, SPARES],
        ladder: Ladder {
            score_floors: [0.0, 1.0, 2.0, 3.4, 5.8, 8.6, 11.0, 13.6, 17.4, 23.0],
            steps: Ladder::USUAL_STEPS,
            techniques: None,
            seconds: [10, 18, 30, 45, 80, 110, 150, 210, 280, 360],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Sight],
        attempt_fuel: 20_000,
        revision: 2,
        phrases: phrases!(),
    };

    const EARLIER_PUZZLES: &[EarlierPuzzle<Self>] = &[EarlierPuzzle::of::<matrices::V1>()];
    const EARLIER_STATES: &[EarlierState<Self>] = &[EarlierState::of::<ListedV1>()];

    fn vocabulary() -> Vec<Phrase> {
        let words = Attribute::ALL.into_iter().flat_map(|it| [&[it.id()], it.values()].concat());
        words.chain(quilt::PATTERNS).map(Phrase::word).chain(figures::vocabulary()).collect()
    }
}
