//! Crossing sequences: a line that shows enough gives up its rule, and so a number to the next.

mod advice;
#[cfg(test)]
mod cross_check;
mod family;
mod layout;
mod model;
mod proposer;
mod rules;
mod v1;
mod view;

use puzzlewright_kit::template::{
    EarlierPuzzle, Facts, FailureMode, Guarantee, Knob, Ladder, Sense, Template, Values,
};
use puzzlewright_kit::{Genre, HeapSize, phrases};
use puzzlewright_solver::Square;
pub use rules::{Action, State};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;
pub use view::Board;

const MAX_ROWS: usize = 7;
const MAX_TERMS: usize = 12;
const MAX_GAPS: usize = 20;

/// The rows of terms, with their gaps.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct Sequence {
    /// In an order in which they can be solved. On the board a row may run across or down.
    rows: ArrayVec<[Row; MAX_ROWS]>,
    /// By row: its first square, and whether it runs down.
    places: ArrayVec<[(Square, bool); MAX_ROWS]>,
    /// The kinds of rule that are on show, as a set of their places in the `hardest` knob.
    kinds: u8,
}

type Row = ArrayVec<[Term; MAX_TERMS]>;

/// One place in a row.
#[derive(Clone, Copy, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Term {
    /// A number that is given.
    Shown(u16),
    /// A gap, counted from 0 in reading order. Rows that cross share one.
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
    about: "Lines; each after the first crosses a gap of an earlier one",
    values: Values::Range(1, MAX_ROWS as i32),
    by_tier: [1, 2, 2, 3, 4, 4, 4, 4, 5, 5],
};
const GAPS: Knob = Knob {
    key: "gaps",
    about: "Gaps in all",
    values: Values::Range(1, MAX_GAPS as i32),
    by_tier: [1, 2, 3, 4, 6, 7, 7, 8, 9, 12],
};
const HARDEST: Knob = Knob {
    key: "hardest",
    about: "The hardest kind of rule; lines draw on it and on those just before it",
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
    by_tier: [2, 3, 4, 4, 5, 6, 7, 7, 7, 7],
};

const FORK: Knob = Knob {
    key: "fork",
    about: "Of four lines or more, one fits two rules, and only the line that crosses it can tell which",
    values: Values::SWITCH,
    by_tier: [0, 0, 0, 0, 0, 0, 0, 1, 1, 1],
};

const SPOTTING: &str = "spotting a rule";
const CROSSING: &str = "two lines together";

impl Template for Sequence {
    type Rules = Self;

    const FACTS: &Facts = &Facts {
        id: "sequence",
        about: "Fills the gaps in sequences that cross, each made by one of a few rules that are on show",
        genre: Genre::Pattern,
        guarantee: Guarantee::UniqueAnswer,
        step: "one gap filled",
        actions: &["set A 42", "type A 4", "clear A", "pick B", "answer 42", "submit"],
        knobs: &[ROWS, GAPS, HARDEST, FORK],
        ladder: Ladder {
            score_floors: [0.0, 3.0, 8.0, 11.1, 16.0, 24.0, 29.0, 34.4, 42.5, 49.0],
            steps: Ladder::bands([1, 2, 2, 3, 4, 4, 5, 6, 7, 8], [1, 2, 3, 4, 6, 7, 8, 10, 12, 14]),
            techniques: Ladder::introduce([(1, SPOTTING), (8, CROSSING)]),
            seconds: [10, 22, 35, 60, 110, 150, 200, 260, 330, 400],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Sight, Sense::Reading],
        attempt_fuel: 200_000,
        revision: 2,
        phrases: phrases!(),
    };

    const EARLIER_PUZZLES: &[EarlierPuzzle<Self>] = &[EarlierPuzzle::of::<v1::Sequence>()];
}

impl Sequence {
    fn gaps(&self) -> std::ops::Range<u8> {
        let last = self.rows.iter().flatten().filter_map(|term| term.gap()).max();
        0..last.map_or(0, |last| last.saturating_add(1))
    }

    /// Each term of a row, with its square.
    fn squares(&self, row: usize) -> impl Iterator<Item = (Square, Term)> + Clone {
        (0..)
            .zip(&self.rows[row])
            .map(move |(along, &term)| (square(self.places[row], along), term))
    }

    /// Every term, row by row. One that two rows share comes twice.
    fn terms(&self) -> impl Iterator<Item = (Square, Term)> + Clone {
        (0..self.rows.len()).flat_map(|row| self.squares(row))
    }

    /// Whether there is a kind of rule for each row, so that no two rows may share one.
    fn uses_each_kind_once(&self) -> bool {
        self.rows.len() == self.kinds.count_ones() as usize
    }

    fn no_entries(&self) -> Entries {
        self.gaps().map(|_| None).collect()
    }
}

const fn square((Square { row, column }, is_down): (Square, bool), along: u8) -> Square {
    if is_down {
        Square { row: row + along, column }
    } else {
        Square { row, column: column + along }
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
