//! Sequences: find each row's rule, and fill its gaps.

mod advice;
#[cfg(test)]
mod cross_check;
mod family;
mod model;
mod proposer;
mod rules;
mod view;

use puzzlewright_kit::template::{
    Facts, FailureMode, Guarantee, Knob, Ladder, Sense, Template, Values,
};
use puzzlewright_kit::{Genre, HeapSize, phrases};
pub use rules::{Action, State};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;
pub use view::Board;

const MAX_ROWS: usize = 5;
const MAX_TERMS: usize = 12;
const MAX_GAPS: usize = 20;

/// The rows of terms, with their gaps.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct Sequence {
    rows: ArrayVec<[Row; MAX_ROWS]>,
}

type Row = ArrayVec<[Term; MAX_TERMS]>;

/// One place in a row.
#[derive(Clone, Copy, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Term {
    /// A number that is given.
    Shown(u16),
    /// A gap, counted from 0 in reading order. A row may begin with a gap of the row above.
    Gap(u8),
}

impl Default for Term {
    fn default() -> Self {
        Self::Shown(0)
    }
}

impl Term {
    const fn gap(self) -> Option<u8> {
        match self {
            Self::Gap(gap) => Some(gap),
            Self::Shown(_) => None,
        }
    }
}

/// By gap: the number in it.
type Entries = ArrayVec<[Option<u16>; MAX_GAPS]>;

const ROWS: Knob = Knob {
    key: "rows",
    about: "Sequences; from the third on, each begins with a gap of the one above",
    values: Values::Range(1, MAX_ROWS as i32),
    by_tier: [1, 1, 1, 2, 2, 3, 3, 4, 4, 5],
};
const LENGTH: Knob = Knob {
    key: "length",
    about: "The most terms in a row",
    values: Values::Range(6, MAX_TERMS as i32),
    by_tier: [6, 8, 8, 8, 9, 9, 10, 10, 12, 12],
};
const GAPS: Knob = Knob {
    key: "gaps",
    about: "Gaps in all",
    values: Values::Range(1, MAX_GAPS as i32),
    by_tier: [1, 1, 2, 3, 4, 6, 7, 9, 11, 13],
};
const HARDEST: Knob = Knob {
    key: "hardest",
    about: "The hardest kind of rule; rows draw from it and the two before it",
    values: Values::Words(&[
        "add",
        "repeat",
        "scale",
        "alternate",
        "grow",
        "sum",
        "interleave",
        "nest",
    ]),
    by_tier: [0, 2, 2, 3, 4, 4, 5, 6, 7, 7],
};

impl Template for Sequence {
    type Rules = Self;

    const FACTS: &Facts = &Facts {
        id: "sequence",
        about: "Fills the gaps in sequences made by rules from a family that is on show",
        genre: Genre::Pattern,
        guarantee: Guarantee::UniqueAnswer,
        step: "one gap filled",
        actions: &["set A 42", "pick B", "answer 42", "submit"],
        knobs: &[ROWS, LENGTH, GAPS, HARDEST],
        ladder: Ladder {
            score_floors: [0.0, 1.9, 2.9, 5.0, 9.0, 14.0, 20.0, 28.0, 36.0, 46.0],
            steps: Ladder::USUAL_STEPS,
            techniques: None,
            seconds: [10, 18, 30, 55, 90, 140, 200, 280, 360, 460],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Sight, Sense::Reading],
        attempt_fuel: 200_000,
        revision: 1,
        phrases: phrases!(),
    };
}

impl Sequence {
    fn gaps(&self) -> std::ops::Range<u8> {
        let last = self.rows.iter().flatten().filter_map(|term| term.gap()).max();
        0..last.map_or(0, |last| last.saturating_add(1))
    }

    fn no_entries(&self) -> Entries {
        self.gaps().map(|_| None).collect()
    }
}

/// What a row shows with `entries` in its gaps.
fn read(row: &Row, entries: &Entries) -> family::Known {
    let value = |term: &Term| match *term {
        Term::Shown(value) => Some(value.into()),
        Term::Gap(gap) => entries[usize::from(gap)].map(i32::from),
    };
    row.iter().map(value).collect()
}
