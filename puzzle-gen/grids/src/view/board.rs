//! The grid as plain data.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;

use crate::cells::{self, Cells, each_value};
use crate::clues::Clue;
use crate::constraints::{Constraint, box_of};
use crate::definition::Family;
use crate::{Grid, Mark, Operation, State};

/// A grid in play. Cells are numbered from 0 in reading order. Digits run from 1, and symbols from
/// 0 in the order of their definition.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Board {
    /// The cells in a row.
    pub width: u8,
    /// The cells in a column.
    pub height: u8,
    /// By cell: its given value.
    pub givens: Vec<Option<u8>>,
    /// By cell: the number of its region or box, if the grid has those.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub regions: Option<Vec<u8>>,
    /// The cages, if its rules have them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cages: Option<Vec<Cage>>,
    /// The marks between cells, if its rules have them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub edges: Option<Vec<Edge>>,
    /// The numbers that count a cell's neighbours, if its rules have them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub counts: Option<Vec<Count>>,
    /// The numbers outside the lines, if its rules have them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub totals: Option<Vec<Total>>,
    /// The number of each rule that has a name, such as `stars`.
    #[serde(flatten)]
    pub named: BTreeMap<&'static str, u8>,
    /// By cell: the player's value.
    pub entries: Vec<Option<u8>>,
    /// By cell: the player's pencil marks.
    pub notes: Vec<Vec<u8>>,
    /// The cells that visibly break a rule.
    pub conflicts: Vec<u8>,
}

/// Cells whose digits make a target.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Cage {
    /// Its cells.
    pub cells: Vec<u8>,
    /// How they make it.
    pub op: Operation,
    /// What they make.
    pub target: u32,
}

/// A mark between two cells.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Edge {
    /// The two cells.
    pub cells: [u8; 2],
    /// What it says of them.
    pub mark: Mark,
}

/// A number in a cell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Count {
    /// Where it stands.
    pub cell: u8,
    /// How many of the counted symbol are around it.
    pub count: u8,
}

/// A number outside a row or a column.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Total {
    /// Whether the line is a row.
    pub is_row: bool,
    /// The line's number, from 0.
    pub line: u8,
    /// How many of the counted value it holds, or else the sum of its digits.
    pub total: u8,
}

impl Board {
    pub(super) fn new(grid: &Grid, state: &State) -> Self {
        let (definition, clues) = (grid.definition(), &grid.clues);
        let (mut edges, mut counts, mut totals) = (Vec::new(), Vec::new(), Vec::new());
        for &clue in &clues.shown {
            match clue {
                Clue::Given { .. } => {}
                Clue::Edge { cells, mark } => edges.push(Edge { cells, mark }),
                Clue::Count { cell, count } => counts.push(Count { cell, count }),
                Clue::Total { is_row, line, total } => totals.push(Total { is_row, line, total }),
            }
        }
        let cages = cells::parts(&clues.cage_of).into_iter().zip(&clues.targets);
        let cages =
            cages.map(|(cage, &(op, target))| Cage { cells: cage.iter().collect(), op, target });
        let amounts = definition.rules.iter().zip(&clues.amounts);
        let givens = clues.givens(definition);
        Self {
            width: clues.size,
            height: clues.size,
            regions: grid.region_of(),
            cages: definition.operations().map(|_| cages.collect()),
            edges: definition.marks().map(|_| edges),
            counts: definition.neighbours().map(|_| counts),
            totals: definition.totals().map(|_| totals),
            named: amounts
                .filter_map(|(rule, &amount)| Some((rule.name.as_deref()?, amount)))
                .collect(),
            entries: state
                .values
                .iter()
                .zip(&givens)
                .map(|(value, given)| value.filter(|_| given.is_none()))
                .collect(),
            notes: cells::all(clues.size)
                .map(|cell| each_value(state.notes(cell)).collect())
                .collect(),
            conflicts: conflicts(state, &grid.constraints()).iter().collect(),
            givens,
        }
    }
}

impl Grid {
    pub(super) fn region_of(&self) -> Option<Vec<u8>> {
        let boxes = || self.definition().uses(Family::Boxes).then(|| box_of(self.size()));
        self.definition().regions.map(|_| self.clues.region_of.clone()).or_else(boxes)
    }
}

pub(super) fn conflicts(state: &State, constraints: &[Constraint]) -> Cells {
    Cells::union(constraints.iter().map(|constraint| state.clashes(constraint)))
}
