//! Words for what fits a cage or a mark.

use std::collections::BTreeSet;

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::alternatives;

use super::reasons::sentence;
use super::telling::{Account, Telling};
use crate::arithmetic::Mark;
use crate::cells::{Cell, Cells};
use crate::constraints::{Constraint, Demand, Group};
use crate::definition::Values;
use crate::reasoning::{Chain, Id, unpack};

/// More ways to fill a cage than this are not listed.
const MOST_WAYS: usize = 4;
const MOST_DENIALS: usize = 2;

impl Telling<'_> {
    pub(super) fn fit(&self, id: Id) -> Account {
        let constraint = self.constraint(id);
        let statement = self.grid.statement(constraint);
        if let Demand::Mark(mark) = constraint.demand {
            let method = Phrase::new(
                "grid.mark.method",
                "A mark between two squares there limits one of them.",
            );
            let known = self.limits(&constraint.cells, mark == Mark::Less);
            return self.at(id, method, [sentence(statement)].into_iter().chain(known));
        }
        let ways = self.ways(id);
        let entries = constraint.cells.iter().filter_map(|&cell| self.state.value(cell));
        let rest = match ways.len() {
            _ if constraint.cells.len() == 1 => None,
            1 if entries.clone().count() + 1 == constraint.cells.len() => Some(
                Phrase::new("grid.cage.rest", "It already holds {digits}.")
                    .with_list("digits", entries),
            ),
            1..=MOST_WAYS if !self.is_denial() => Some(self.listing(id, &ways)),
            _ => Some(self.misfits()),
        };
        let method =
            Phrase::new("grid.cage.method", "Work out which digits can still make its number.");
        self.at(id, method, [stated(statement)].into_iter().chain(rest))
    }

    /// What is known of each of some cells, where it narrows another. If they `rise`, only the least
    /// that the first can be matters, and the most that the last can.
    fn limits(&self, cells: &[Cell], rise: bool) -> Vec<Phrase> {
        let (every, changed) = (self.network.values, self.step.changed());
        let limit = |(at, &cell): (usize, &Cell)| {
            let options = self.options(cell);
            let (least, most) = (options.trailing_zeros(), options.checked_ilog2()?);
            let words = match at {
                _ if options == every || (changed - Cells::only(cell)).is_empty() => return None,
                _ if !rise || least == most => return Some(self.fact(Cells::only(cell), options)),
                0 if least > 1 => Phrase::new("grid.at-least", "{cell} is at least {least}."),
                _ if at + 1 == cells.len() && most < every.ilog2() => {
                    Phrase::new("grid.at-most", "{cell} is at most {most}.")
                }
                _ => return None,
            };
            Some(words.with("cell", self.grid.square(cell)).with("least", least).with("most", most))
        };
        cells.iter().enumerate().filter_map(limit).collect()
    }

    pub(super) fn rising(&self, Chain(cells): Chain) -> Account {
        let words = Phrase::new("grid.rising-chain", "{cells} rise in that order.")
            .with_list("cells", cells.iter().map(|&cell| self.grid.square(cell)));
        Account {
            place: None,
            method: Phrase::new(
                "grid.rising-chain.method",
                "Follow a chain of marks. Each square must leave room for those above and below it.",
            ),
            because: Phrase::sentences([words].into_iter().chain(self.limits(&cells, true))),
            premises: cells.into_iter().collect(),
        }
    }

    /// The digits that a step takes out of a cage which has too many ways to list.
    fn misfits(&self) -> Phrase {
        let lost = |cell| (cell, self.options(cell) & !self.left_in(cell));
        let misfits = by_values(self.step.changed().iter().map(lost));
        let misfit = |&(cells, values): &(Cells, Values)| {
            Phrase::new("grid.misfit", "With {values} in {cells}, the rest could not make that.")
                .with("values", self.grid.any_of(values))
                .with("cells", self.one_of(cells))
        };
        match misfits.len() {
            ..=MOST_DENIALS => Phrase::sentences(misfits.iter().map(misfit)),
            _ => Phrase::new(
                "grid.ways.many",
                "Try each square's highest and lowest digits: some leave the rest unable to make that.",
            ),
        }
    }

    /// A cage's ways, and which of their digits some of its squares cannot take.
    fn listing(&self, id: Id, ways: &[Vec<u32>]) -> Phrase {
        let words = Phrase::new("grid.ways", "Only {ways} can make that here.")
            .with("ways", self.spelt(id, ways));
        let repeats = ways.len() == 1 && ways[0].windows(2).any(|pair| pair[0] == pair[1]);
        let apart = (repeats && self.step.changes.iter().any(|change| change.is_placed))
            .then_some(Phrase::new("grid.ways.repeat", "Two alike cannot share a line."));
        let cells = self.network.node(id).cells;
        let (filled, open): (Vec<_>, Vec<_>) =
            cells.iter().partition(|&it| self.state.value(it).is_some());
        let entered = filled.iter().fold(0, |all, &cell| all | self.options(cell));
        let used: Values = ways.iter().flatten().fold(0, |all, digit| all | 1 << digit) & !entered;
        let is_plain = self.step.changed().iter().all(|it| {
            used & self.options(it) & !self.left_in(it) == 0 && self.left_in(it).count_ones() > 1
        });
        let barred = open.iter().map(|&cell| (cell, used & !self.options(cell)));
        let barred = by_values(barred.filter(|it| !is_plain && it.1 != 0));
        let denials: Vec<_> = barred.iter().map(|it| sentence(self.denial(it.0, it.1))).collect();
        let is_short = denials.len() <= MOST_DENIALS;
        let denials = denials.into_iter().filter(|_| is_short);
        Phrase::sentences([words].into_iter().chain(apart).chain(denials))
    }

    /// That a cage needs a value, by its ways if they are few.
    pub(super) fn cage_needs(&self, id: Id) -> Phrase {
        let ways = self.ways(id);
        match ways.len() {
            1..=MOST_WAYS => {
                Phrase::new("grid.lack.ways", "{Group} is {ways}, so it needs {things}.")
                    .with("ways", self.spelt(id, &ways))
            }
            _ => Phrase::new("grid.lack.cage", "Every way to finish {group} uses {things}."),
        }
    }

    /// Such as "3+1 or 2+2".
    fn spelt(&self, id: Id, ways: &[Vec<u32>]) -> Phrase {
        let sign = match self.constraint(id).demand {
            Demand::Arithmetic(operation, _) => operation.printed_sign(),
            _ => "",
        };
        let spelt = |at: usize| ways[at].iter().map(u32::to_string).collect::<Vec<_>>().join(sign);
        alternatives((1 << ways.len()) - 1, spelt)
    }

    /// The sets of digits that can still fill a cage, each from its highest.
    fn ways(&self, id: Id) -> Vec<Vec<u32>> {
        let (node, mut ways) = (self.network.node(id), BTreeSet::new());
        if node.is_listed() {
            self.network.each_filling(
                &node.constraint,
                |cell| self.options(cell),
                |filling| {
                    let mut digits: Vec<u32> = (0..node.constraint.cells.len())
                        .map(|at| unpack(filling, at).ilog2())
                        .collect();
                    digits.sort_unstable_by(|one, other| other.cmp(one));
                    ways.insert(digits);
                },
            );
        }
        ways.into_iter().collect()
    }

    pub(super) fn twins(&self, mark: Id, group: Id, value: u8) -> Account {
        let words = match self.constraint(group) {
            Constraint { group: Group::Patch, rule, .. } => Phrase::new(
                "grid.twins.patch",
                "{statement}. If each were {value}, they would break a rule with {cells}. {rule}",
            )
            .with_list("cells", self.grid.squares(self.cells(group) - self.cells(mark)))
            .with("rule", self.grid.rule(*rule)),
            _ => Phrase::new(
                "grid.twins",
                "{statement}, and {group} has no room for {value} in both.",
            )
            .with("group", self.name(group)),
        };
        let words = words.with("statement", self.grid.statement(self.constraint(mark)));
        let method = Phrase::new(
            "grid.twins.method",
            "Two squares there must match. Is there room for two of each?",
        );
        self.at(group, method, [words.with("value", self.grid.called(value))])
    }
}

fn stated(statement: Phrase) -> Phrase {
    Phrase::new("grid.statement", "{Statement}.").with("statement", statement)
}

/// Cells gathered by their values.
fn by_values(cells: impl Iterator<Item = (Cell, Values)>) -> Vec<(Cells, Values)> {
    let mut gathered: Vec<(Cells, Values)> = Vec::new();
    for (cell, values) in cells {
        match gathered.iter_mut().find(|it| it.1 == values) {
            Some((cells, _)) => cells.insert(cell),
            None => gathered.push((Cells::only(cell), values)),
        }
    }
    gathered
}
