//! Matrices: build the figure that is missing from each, one attribute at a time.

#[cfg(test)]
mod cross_check;
mod family;
mod model;
mod proposer;
mod view;

use puzzlewright_kit::frames::fill_in::{Form, ListedV1};
use puzzlewright_kit::notation::{Named, Notation};
use puzzlewright_kit::template::{
    EarlierState, Facts, FailureMode, Guarantee, Knob, Ladder, Sense, Template, Values,
};
use puzzlewright_kit::{Genre, HeapSize, Phrase, phrases};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const MAX_MATRICES: u8 = 3;

/// The matrices, each without its last figure. Its slots are the tracks.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Matching {
    /// In order of matrix, and then of attribute.
    pub tracks: Vec<Track>,
}

/// One attribute across one matrix.
#[derive(Clone, Copy, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Track {
    /// The matrix's number.
    pub matrix: u8,
    /// The attribute.
    pub attribute: Attribute,
    /// Its value in each figure but the last, in reading order.
    pub shown: [u8; 8],
}

/// What figures differ in. Values count from 0: triangle, square, pentagon, hexagon, circle; red,
/// yellow, green, blue, violet; one dot to five; and edges added up from left 1, top 2 and right 4.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, HeapSize, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each is named for what it is")]
pub enum Attribute {
    Shape,
    Colour,
    Dots,
    /// A set of the edges of a figure's card.
    Edges,
}

const ATTRIBUTES: Knob = Knob {
    key: "attributes",
    about: "Attributes to work out, up to four in each matrix",
    values: Values::Range(1, 4 * MAX_MATRICES as i32),
    by_tier: [1, 1, 3, 3, 5, 6, 7, 8, 10, 12],
};
const RULES: Knob = Knob {
    key: "rules",
    about: "The hardest kind of rule; attributes also use the two kinds before it",
    values: Values::Words(&["constant", "progression", "distribution", "combination"]),
    by_tier: [0, 1, 1, 2, 2, 2, 3, 3, 3, 3],
};
const COLUMNS: Knob = Knob {
    key: "columns",
    about: "The percentage of rules that run down the columns",
    values: Values::Range(0, 100),
    by_tier: [0, 0, 0, 0, 0, 30, 30, 50, 50, 50],
};

/// One move.
#[derive(Clone, Debug, PartialEq, Eq, Notation)]
pub enum Action {
    /// Gives an attribute of a missing figure, such as `A-shape`, a value, such as `square`.
    Give(Named, Named),
    /// Asks whether the answer is right.
    Submit,
}

impl Template for Matching {
    type Rules = Form<Self>;

    const FACTS: &Facts = &Facts {
        id: "matching",
        about: "Builds the missing figure in a matrix of colours and shapes",
        genre: Genre::Pattern,
        guarantee: Guarantee::UniqueAnswer,
        step: "one attribute of a missing figure",
        actions: &["give A-shape square", "give A-dots 3", "submit"],
        knobs: &[ATTRIBUTES, RULES, COLUMNS],
        ladder: Ladder {
            score_floors: [0.0, 1.5, 3.0, 6.0, 9.0, 13.0, 18.0, 24.0, 29.0, 35.0],
            steps: Ladder::USUAL_STEPS,
            techniques: None,
            seconds: [10, 15, 35, 50, 80, 110, 160, 210, 280, 360],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Sight],
        attempt_fuel: 20_000,
        revision: 1,
        phrases: phrases!(),
    };

    const EARLIER_STATES: &[EarlierState<Self>] = &[EarlierState::of::<ListedV1>()];
    fn vocabulary() -> Vec<Phrase> {
        let words = Attribute::ALL.into_iter().flat_map(|it| [&[it.id()], it.values()].concat());
        words.map(Phrase::word).collect()
    }
}

impl Attribute {
    const ALL: [Self; 4] = [Self::Shape, Self::Colour, Self::Dots, Self::Edges];

    const fn id(self) -> &'static str {
        ["shape", "colour", "dots", "edges"][self as usize]
    }

    fn name(self) -> Phrase {
        Phrase::word(self.id())
    }

    fn value(self, value: u8) -> Phrase {
        Phrase::word(self.values()[usize::from(value)])
    }

    /// Each value's name, in the order that progressions follow.
    const fn values(self) -> &'static [&'static str] {
        match self {
            Self::Shape => &["triangle", "square", "pentagon", "hexagon", "circle"],
            Self::Colour => &["red", "yellow", "green", "blue", "violet"],
            Self::Dots => &["1", "2", "3", "4", "5"],
            Self::Edges => {
                &["none", "left", "top", "left+top", "right", "left+right", "top+right", "all"]
            }
        }
    }
}
