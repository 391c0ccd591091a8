//! Finds the words for a step's reason, and what those words share.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::alternatives;

use super::telling::{Account, Telling};
use crate::cells::{Cell, Cells};
use crate::constraints::{Constraint, Demand, Group};
use crate::definition::Values;
use crate::reasoning::{Id, Reason};

impl Telling<'_> {
    pub(super) fn account(&self) -> Account {
        match self.step.reason {
            Reason::OnlyValue(cell) => self.only_value(cell),
            Reason::Full(id, value) => self.full(id, value),
            Reason::OnlyPlaces(id, value) => self.only_places(id, value),
            Reason::Fit(id) | Reason::Combinations(id) => self.fit(id),
            Reason::Rising(chain) => self.rising(chain),
            Reason::Twins { mark, group, value } => self.twins(mark, group, value),
            Reason::Confined(id, value) => self.confined(id, value),
            Reason::UsedUp { cage, values } => self.used_up(cage, values),
            Reason::Overlap { inner, outer, value } => self.overlap(inner, outer, value),
            Reason::Spill { inner, outer, value } => self.spill(inner, outer, value),
            Reason::Leftover { group, cells, total, is_outside } => self.leftover(group, cells, total, is_outside),
            Reason::NakedSet { group, cells, values } => self.subset(group, cells, values, [
                Phrase::new("grid.naked.method", "Find {count} squares there that have only {count} possibilities between them."),
                Phrase::new("grid.naked", "In {group}, {cells} can only be {values} between them, which uses those up."),
            ]),
            Reason::HiddenSet { group, cells, values } => self.subset(group, cells, values, [
                Phrase::new("grid.hidden.method", "Find {count} things that it needs, with only {count} places between them."),
                Phrase::new("grid.hidden", "In {group}, {values} can only go in {cells}, which leaves no room there for anything else."),
            ]),
            Reason::Cover { bases, covers, value } => self.cover(&bases, &covers, value),
            Reason::Suppose { cell, value, .. } => self.step.refutation.as_ref().map_or_else(trial, |it| self.suppose(cell, value, it)),
            Reason::Trial => trial(),
        }
    }

    pub(super) fn constraint(&self, id: Id) -> &Constraint {
        &self.network.node(id).constraint
    }

    /// The cells of a constraint, with the one that it is named after.
    pub(super) fn cells(&self, id: Id) -> Cells {
        self.network.node(id).cells | self.constraint(id).group.centre()
    }

    pub(super) fn name(&self, id: Id) -> Phrase {
        self.grid.group(self.constraint(id))
    }

    pub(super) fn holders(&self, id: Id, value: u8) -> Cells {
        self.network
            .node(id)
            .cells
            .iter()
            .filter(|&cell| self.state.value(cell) == Some(value))
            .collect()
    }

    pub(super) fn places(&self, id: Id, value: u8) -> Cells {
        let may_hold =
            |&cell: &Cell| self.state.value(cell).is_none() && self.options(cell) >> value & 1 == 1;
        self.network.node(id).cells.iter().filter(may_hold).collect()
    }

    /// How many more of a value a constraint needs. A cage is only asked about one.
    pub(super) fn need(&self, id: Id, value: u8) -> usize {
        let lacking = |least: u8| usize::from(least).saturating_sub(self.holders(id, value).len());
        self.network.node(id).quota().map_or(1, |quota| lacking(quota.least))
    }

    /// A sentence that says what a constraint lacks, and for a nameless one by which rule.
    pub(super) fn lack(&self, id: Id, value: u8) -> Phrase {
        let words = match self.constraint(id) {
            Constraint { group: Group::Patch, rule, .. } => {
                let others = (0..2).filter(|&it| self.network.is_two_valued && it != value);
                let filled = others.map(|it| (self.holders(id, it), 1 << it));
                let facts = filled.filter(|it| !it.0.is_empty()).map(|it| self.fact(it.0, it.1));
                let words =
                    Phrase::new("grid.lack.patch", "{rule} That means {things} among {cells}.")
                        .with("rule", self.grid.rule(*rule))
                        .with("things", self.grid.counted(self.need(id, value), value))
                        .with_list("cells", self.grid.squares(self.places(id, value)));
                return Phrase::sentences(facts.chain([words]));
            }
            Constraint { demand: Demand::Arithmetic(..), .. } => {
                self.cage_needs(id).with("group", self.name(id))
            }
            _ => Phrase::new("grid.lack", "{Group} still needs {things}.")
                .with("group", self.name(id)),
        };
        words.with("things", self.grid.counted(self.need(id, value), value))
    }

    pub(super) fn fact(&self, cells: Cells, values: Values) -> Phrase {
        sentence(self.claim(cells, values))
    }

    /// Cells as "r1c1 or r1c2".
    pub(super) fn one_of(&self, cells: Cells) -> Phrase {
        let squares: Vec<_> = self.grid.squares(cells).take(16).collect();
        alternatives((1 << squares.len()) - 1, |at| squares[at])
    }

    pub(super) fn at(
        &self,
        id: Id,
        method: Phrase,
        because: impl IntoIterator<Item = Phrase>,
    ) -> Account {
        Account {
            place: Some(id),
            method,
            because: Phrase::sentences(because),
            premises: self.cells(id),
        }
    }
}

pub(super) fn sentence(claim: Phrase) -> Phrase {
    Phrase::new("grid.fact", "{claim}.").with("claim", claim)
}

fn trial() -> Account {
    Account {
        place: None,
        method: Phrase::new(
            "grid.trial.method",
            "Try each possibility there, and follow it through.",
        ),
        because: Phrase::new(
            "grid.trial",
            "No short argument helps here, but a search finds a way.",
        ),
        premises: Cells::NONE,
    }
}
