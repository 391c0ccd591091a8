//! A quilt with holes: ribbons say how neighbours match, and the tray says which patches can.

#[cfg(test)]
mod cross_check;
mod matrices;
mod model;
mod proposer;
mod quilt;
mod reasoning;
mod view;
mod wording;

pub use matrices::{Attribute, Track};
use puzzlewright_kit::frames::fill_in::{Form, ListedV1};
use puzzlewright_kit::notation::{Named, Notation};
use puzzlewright_kit::template::{
    EarlierPuzzle, EarlierState, Facts, FailureMode, Guarantee, Knob, Ladder, Sense, Template,
    Values,
};
use puzzlewright_kit::{Genre, HeapSize, Phrase, phrases};
pub use quilt::{Quilt, Ribbon};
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

const COLUMNS: Knob = Knob {
    key: "columns",
    about: "Patches in a row",
    values: Values::Range(2, 4),
    by_tier: [2, 2, 3, 3, 3, 3, 3, 4, 4, 4],
};
const ROWS: Knob = Knob {
    key: "rows",
    about: "Patches in a column",
    values: Values::Range(2, 4),
    by_tier: [2, 2, 2, 2, 3, 3, 3, 3, 3, 3],
};
const HOLES: Knob = Knob {
    key: "holes",
    about: "Patches that are missing",
    values: Values::Range(1, 12),
    by_tier: [1, 2, 3, 4, 6, 7, 8, 10, 11, 11],
};
const ATTRIBUTES: Knob = Knob {
    key: "attributes",
    about: "How many of shape, colour and dots the patches differ in",
    values: Values::Range(2, 3),
    by_tier: [2, 3, 3, 3, 3, 3, 3, 3, 3, 3],
};
const COUNTS: Knob = Knob {
    key: "counts",
    about: "The most groups of tied holes that must be checked against the tray to place one patch",
    values: Values::Range(0, reasoning::MOST_COUNTS as i32),
    by_tier: [0, 0, 0, 1, 1, 1, 2, 2, 2, 2],
};
const SPARES: Knob = Knob {
    key: "spares",
    about: "Patches in the tray that belong nowhere",
    values: Values::Range(0, 5),
    by_tier: [3, 3, 3, 2, 1, 1, 1, 0, 0, 0],
};

const AT_SIGHT: &str = "following the labels";
const COUNTING: &str = "checking tied holes against the tray";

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
        about: "Mends a quilt whose labels say which neighbours match in shape, colour or dots",
        genre: Genre::Pattern,
        guarantee: Guarantee::UniqueAnswer,
        step: "one patch placed",
        actions: &["give A 3", "clear A", "submit"],
        knobs: &[COLUMNS, ROWS, HOLES, ATTRIBUTES, COUNTS, SPARES],
        ladder: Ladder {
            score_floors: [0.0, 1.5, 2.7, 4.5, 9.0, 11.3, 14.0, 16.5, 19.6, 23.5],
            steps: Ladder::bands(
                [1, 2, 3, 4, 4, 5, 7, 7, 10, 10],
                [1, 2, 3, 4, 6, 7, 10, 10, 12, 12],
            ),
            techniques: Ladder::introduce([(1, AT_SIGHT), (4, COUNTING)]),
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
        words.map(Phrase::word).chain(figures::vocabulary()).collect()
    }
}
