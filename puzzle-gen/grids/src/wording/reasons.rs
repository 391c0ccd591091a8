//! Each technique in a player's words.

use std::collections::BTreeSet;

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::alternatives;

use super::telling::{Account, Telling, then};
use crate::arithmetic::Mark;
use crate::cells::{Cell, Cells, each_value};
use crate::constraints::{Constraint, Demand, Group};
use crate::definition::Values;
use crate::reasoning::{Breach, Chain, Id, Reason, Refutation, known_total, unpack};

/// More ways to fill a cage than this are not listed, nor more places for a value.
const MOST_WAYS: usize = 4;
const MOST_PLACES: usize = 5;
const MOST_DENIALS: usize = 2;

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

    fn constraint(&self, id: Id) -> &Constraint {
        &self.network.node(id).constraint
    }

    /// The cells of a constraint, with the one that it is named after.
    fn cells(&self, id: Id) -> Cells {
        let centre =
            if let Group::Around(cell) = self.constraint(id).group { Some(cell) } else { None };
        self.network.node(id).cells | centre.into_iter().collect()
    }

    fn name(&self, id: Id) -> Phrase {
        self.grid.group(self.constraint(id))
    }

    fn holders(&self, id: Id, value: u8) -> Cells {
        self.network
            .node(id)
            .cells
            .iter()
            .filter(|&cell| self.state.value(cell) == Some(value))
            .collect()
    }

    fn places(&self, id: Id, value: u8) -> Cells {
        let may_hold =
            |&cell: &Cell| self.state.value(cell).is_none() && self.options(cell) >> value & 1 == 1;
        self.network.node(id).cells.iter().filter(may_hold).collect()
    }

    /// How many more of a value a constraint needs. A cage is only asked about one.
    fn need(&self, id: Id, value: u8) -> usize {
        let lacking = |least: u8| usize::from(least).saturating_sub(self.holders(id, value).len());
        self.network.node(id).quota().map_or(1, |quota| lacking(quota.least))
    }

    /// A sentence that says what a constraint lacks, and for a nameless one by which rule.
    fn lack(&self, id: Id, value: u8) -> Phrase {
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
                Phrase::new("grid.lack.cage", "Every way to finish {group} uses {things}.")
                    .with("group", self.name(id))
            }
            _ => Phrase::new("grid.lack", "{Group} still needs {things}.")
                .with("group", self.name(id)),
        };
        words.with("things", self.grid.counted(self.need(id, value), value))
    }

    fn fact(&self, cells: Cells, values: Values) -> Phrase {
        sentence(self.claim(cells, values))
    }

    /// Cells as "r1c1 or r1c2".
    fn one_of(&self, cells: Cells) -> Phrase {
        let squares: Vec<_> = self.grid.squares(cells).take(16).collect();
        alternatives((1 << squares.len()) - 1, |at| squares[at])
    }

    fn at(&self, id: Id, method: Phrase, because: impl IntoIterator<Item = Phrase>) -> Account {
        Account {
            place: Some(id),
            method,
            because: Phrase::sentences(because),
            premises: self.cells(id),
        }
    }

    fn only_value(&self, cell: Cell) -> Account {
        let (mut left, mut groups) = (self.marked(cell) & !self.left_in(cell), Vec::new());
        let watchers = self.network.watchers(cell).iter().copied();
        let rules_out = |id: Id, left: Values| self.state.used_up(self.constraint(id)) & left;
        while let Some(best) =
            watchers.clone().rev().max_by_key(|&id| rules_out(id, left).count_ones())
            && rules_out(best, left) != 0
        {
            left &= !rules_out(best, left);
            groups.push(best);
        }
        let gone = each_value(self.marked(cell) & !self.left_in(cell))
            .map(|value| self.grid.called(value));
        let is_named = |&id: &Id| self.constraint(id).group != Group::Patch;
        let mut names: Vec<Phrase> =
            groups.iter().copied().filter(is_named).map(|id| self.name(id)).collect();
        names.extend(
            (names.len() < groups.len()).then_some(Phrase::new("grid.nearby", "a square nearby")),
        );
        let because = match (self.state.notes(cell), groups.len()) {
            (_, 0) => Phrase::new("grid.last-mark", "Only one pencil mark is left in {cell}."),
            (0, _) => Phrase::new(
                "grid.seen",
                "{Groups} already {groups:has|have} {gone}, which {cell} cannot repeat.",
            ),
            _ => Phrase::new(
                "grid.seen.marked",
                "{cell} is marked {marks}, and {groups} already {groups:has|have} {gone}.",
            )
            .with("marks", self.grid.any_of(self.marked(cell))),
        };
        Account {
            place: groups.iter().copied().find(is_named),
            method: Phrase::new(
                "grid.only-value.method",
                "One square there has just one possibility left.",
            ),
            because: because
                .with("cell", self.grid.square(cell))
                .with_list("groups", names)
                .with_list("gone", gone),
            premises: groups.iter().fold(Cells::NONE, |all, &id| all | self.cells(id)),
        }
    }

    fn full(&self, id: Id, value: u8) -> Account {
        let (Constraint { group, rule, .. }, holders) =
            (self.constraint(id), self.holders(id, value));
        if *group == Group::Patch && !holders.is_empty() {
            let fact = self.fact(holders, 1 << value);
            return self.at(id, self.grid.rule(*rule), [fact, self.grid.rule(*rule)]);
        }
        let method = Phrase::new("grid.full.method", "Count what it has so far.");
        let words = Phrase::new("grid.full", "{Group} already has {things}, and can take no more.");
        self.at(
            id,
            method,
            [words
                .with("group", self.name(id))
                .with("things", self.grid.counted(holders.len(), value))],
        )
    }

    fn only_places(&self, id: Id, value: u8) -> Account {
        let method = Phrase::new(
            "grid.only-places.method",
            "Look for something that it still needs, with nowhere else to go.",
        );
        let is_empty = |&cell: &Cell| self.state.value(cell).is_none();
        let others: Cells =
            (self.network.node(id).cells - self.step.changed()).iter().filter(is_empty).collect();
        let (mut blockers, mut is_marked) = (Cells::NONE, false);
        for cell in others.iter() {
            let is_full = |&&it: &&Id| self.state.used_up(self.constraint(it)) >> value & 1 == 1;
            let full = self.network.watchers(cell).iter().filter(is_full);
            let holders = full.map(|&it| self.holders(it, value));
            match holders.min_by_key(|&it| (it - blockers).len()) {
                Some(holders) => blockers |= holders,
                None => is_marked = true,
            }
        }
        let words = match (blockers.len(), is_marked) {
            (0, false) if self.step.changes.len() == 1 => {
                Phrase::new("grid.last-square", "Only one square there is left.")
            }
            (0, false) => {
                Phrase::new("grid.last-squares", "Only that many squares there are left.")
            }
            (0, true) => {
                Phrase::new("grid.only-marked", "No other square there has a pencil mark for that.")
            }
            (..=MOST_PLACES, false) => Phrase::new(
                "grid.only-places.by",
                "Its other open squares are ruled out by {causes}.",
            ),
            (..=MOST_PLACES, true) => Phrase::new(
                "grid.only-places.marked",
                "Its other open squares are ruled out by {causes}, or have no pencil mark for it.",
            ),
            _ => Phrase::new("grid.only-places", "Its other open squares are ruled out."),
        };
        let words = words.with_list("causes", self.grid.squares(blockers));
        let account = self.at(id, method, [self.lack(id, value), words]);
        Account { premises: account.premises | blockers, ..account }
    }

    fn fit(&self, id: Id) -> Account {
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
            1..=MOST_WAYS => Some(self.listing(id, &ways)),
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

    fn rising(&self, Chain(cells): Chain) -> Account {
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
        let mut misfits: Vec<(Cells, Values)> = Vec::new();
        for cell in self.step.changed().iter() {
            let lost = self.options(cell) & !self.left_in(cell);
            match misfits.iter_mut().find(|(_, values)| *values == lost) {
                Some((cells, _)) => cells.insert(cell),
                None => misfits.push((Cells::only(cell), lost)),
            }
        }
        let misfit = |&(cells, values): &(Cells, Values)| {
            Phrase::new("grid.misfit", "With {values} in {cells}, the rest could not make that.")
                .with("values", self.grid.any_of(values))
                .with("cells", self.one_of(cells))
        };
        match misfits.len() {
            ..=MOST_DENIALS => Phrase::sentences(misfits.iter().map(misfit)),
            _ => Phrase::new("grid.ways.many", "Some digits leave the rest no way to make that."),
        }
    }

    /// A cage's ways, and which of their digits some of its squares cannot take.
    fn listing(&self, id: Id, ways: &[Vec<u32>]) -> Phrase {
        let sign = match self.constraint(id).demand {
            Demand::Arithmetic(operation, _) => operation.printed_sign(),
            _ => "",
        };
        let spelt = |at: usize| ways[at].iter().map(u32::to_string).collect::<Vec<_>>().join(sign);
        let words = Phrase::new("grid.ways", "Only {ways} can make that here.")
            .with("ways", alternatives((1 << ways.len()) - 1, spelt));
        let cells = self.network.node(id).cells;
        let (filled, open): (Vec<_>, Vec<_>) =
            cells.iter().partition(|&it| self.state.value(it).is_some());
        let entered = filled.iter().fold(0, |all, &cell| all | self.options(cell));
        let used: Values = ways.iter().flatten().fold(0, |all, digit| all | 1 << digit) & !entered;
        let is_plain = self.step.changed().iter().all(|it| {
            used & self.options(it) & !self.left_in(it) == 0 && self.left_in(it).count_ones() > 1
        });
        let barred = open.iter().map(|&cell| (Cells::only(cell), used & !self.options(cell)));
        let denials = barred.filter(|it| !is_plain && it.1 != 0).map(|it| self.denial(it.0, it.1));
        let denials: Vec<_> = denials.map(sentence).collect();
        let is_short = denials.len() <= MOST_DENIALS;
        Phrase::sentences([words].into_iter().chain(denials.into_iter().filter(|_| is_short)))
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

    fn twins(&self, mark: Id, group: Id, value: u8) -> Account {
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

    fn confined(&self, id: Id, value: u8) -> Account {
        let (places, changed) = (self.places(id, value), self.step.changed());
        let is_around = |other: &Id| {
            let node = self.network.node(*other);
            node.quota().is_some_and(|quota| {
                self.holders(*other, value).len() + 1 == usize::from(quota.most)
                    && quota.values >> value & 1 == 1
            }) && node.constraint.group != Group::Patch
                && ((places | changed) - node.cells).is_empty()
        };
        let outer = places
            .first()
            .and_then(|first| self.network.watchers(first).iter().copied().find(is_around));
        let words = match outer {
            Some(outer) => self.in_one_group(id, outer, value),
            None if changed.len() > MOST_PLACES => Phrase::new(
                "grid.blocking.many",
                "Whichever of {places} it uses, that rules out the same squares.",
            )
            .with("places", self.one_of(places)),
            None if places.len() > MOST_PLACES => {
                Phrase::new("grid.blocking.wide", "{One} in {cells} would leave it nowhere to go.")
            }
            None => Phrase::new(
                "grid.blocking",
                "Its only places are {places}, and {one} in {cells} would rule them all out.",
            )
            .with_list("places", self.grid.squares(places)),
        };
        let words =
            words.with("one", self.grid.counted(1, value)).with("cells", self.one_of(changed));
        let method = Phrase::new(
            "grid.confined.method",
            "Find the places left for something that it needs. What do they all rule out?",
        );
        let account = self.at(id, method, [self.lack(id, value), words]);
        Account {
            premises: outer.map_or(account.premises, |outer| account.premises | self.cells(outer)),
            ..account
        }
    }

    /// That the one more of a value which `inner` needs will be in `outer`.
    fn in_one_group(&self, inner: Id, outer: Id, value: u8) -> Phrase {
        let is_last = !self.holders(outer, value).is_empty();
        let words = match (self.constraint(inner).group, is_last) {
            (Group::Patch, _) => {
                Phrase::new("grid.confined.patch", "That is the last that {group} can take.")
            }
            (_, true) => Phrase::new(
                "grid.confined.last",
                "It must be in {places}, and is then the last that {group} can take.",
            ),
            (_, false) => Phrase::new(
                "grid.confined",
                "It must be in {places}, which gives {group} its {value} too.",
            ),
        };
        words
            .with("places", self.one_of(self.places(inner, value)))
            .with("group", self.name(outer))
            .with("value", self.grid.named(value))
    }

    fn overlap(&self, inner: Id, outer: Id, value: u8) -> Account {
        let (need, outside) =
            (self.need(inner, value), self.places(inner, value) - self.network.node(outer).cells);
        let words = match need {
            _ if self.constraint(outer).group == Group::Patch => {
                Phrase::new("grid.overlap.patch", "At least {inside} must go in {places}. {rule}")
                    .with("places", self.one_of(self.places(inner, value) & self.cells(outer)))
                    .with("rule", self.grid.rule(self.constraint(outer).rule))
            }
            1 => self.in_one_group(inner, outer, value),
            _ => Phrase::new(
                "grid.overlap",
                "All its places are in {group}, which has room for no more.",
            ),
        };
        let words = words
            .with("inside", need.saturating_sub(outside.len()))
            .with("group", self.name(outer));
        self.against(inner, outer, value, words)
    }

    fn spill(&self, inner: Id, outer: Id, value: u8) -> Account {
        let (places, constraint) = (self.places(inner, value), self.constraint(outer));
        let words = match constraint.group {
            Group::Patch => Phrase::new(
                "grid.spill.patch",
                "Its only places are {places}, and {shared} can take just {room} between them. {rule}",
            ),
            _ => Phrase::new(
                "grid.spill",
                "Its only places are {places}, and {group} has room for just {room}.",
            ),
        };
        let most = self.network.node(outer).quota().map_or(0, |quota| usize::from(quota.most));
        let words = words
            .with_list("places", self.grid.squares(places))
            .with_list("shared", self.grid.squares(places & self.cells(outer)))
            .with("room", most.saturating_sub(self.holders(outer, value).len()))
            .with("rule", self.grid.rule(constraint.rule))
            .with("group", self.name(outer));
        self.against(inner, outer, value, words)
    }

    /// An account that sets what one group needs against the room in another.
    fn against(&self, inner: Id, outer: Id, value: u8, words: Phrase) -> Account {
        let method = Phrase::new(
            "grid.overlap.method",
            "Count how much of what it needs must fall in another group.",
        );
        let account = self.at(inner, method, [self.lack(inner, value), words]);
        Account { premises: account.premises | self.cells(outer), ..account }
    }

    fn leftover(&self, group: Id, cells: Cells, total: u32, is_outside: bool) -> Account {
        let whole = known_total(self.network.node(group)).unwrap_or(0);
        let (words, of_cages) = match is_outside {
            true => (
                Phrase::new(
                    "grid.outside",
                    "{Group} adds up to {whole}, and the cages that cover it to {cages}. What sticks out, {cells}, makes {total}.",
                ),
                whole + total,
            ),
            false => (
                Phrase::new(
                    "grid.inside",
                    "{Group} adds up to {whole}, and the cages inside it to {cages}. The rest, {cells}, {cells:makes|make} {total}.",
                ),
                whole.saturating_sub(total),
            ),
        };
        let words =
            words.with("group", self.name(group)).with("whole", whole).with("cages", of_cages);
        let method = Phrase::new(
            "grid.leftover.method",
            "You know what it adds up to. Compare that with its cages.",
        );
        let account = self.at(
            group,
            method,
            [words.with_list("cells", self.grid.squares(cells)).with("total", total)],
        );
        Account { premises: account.premises | cells, ..account }
    }

    fn subset(
        &self,
        group: Id,
        cells: Cells,
        values: Values,
        [method, words]: [Phrase; 2],
    ) -> Account {
        let words =
            words.with("group", self.name(group)).with_list("cells", self.grid.squares(cells));
        let values = each_value(values).map(|value| self.grid.called(value));
        self.at(group, method.with("count", cells.len()), [words.with_list("values", values)])
    }

    fn cover(&self, bases: &[Id], covers: &[Id], value: u8) -> Account {
        let need: usize = bases.iter().map(|&id| self.need(id, value)).sum();
        let (words, count) = match bases.iter().all(|&id| self.need(id, value) == 1) {
            true => (Phrase::new("grid.cover.each", "{Bases} each need {things}."), 1),
            false => (Phrase::new("grid.cover.all", "{Bases} need {things} between them."), need),
        };
        let lack = words
            .with_list("bases", bases.iter().map(|&id| self.name(id)))
            .with("things", self.grid.counted(count, value));
        let words = Phrase::new("grid.cover", "{lack} Their only places lie in {covers}, which then {covers:has|have} no room for another.")
            .with("lack", lack)
            .with_list("covers", covers.iter().map(|&id| self.name(id)));
        Account {
            place: bases.first().copied(),
            method: Phrase::new(
                "grid.cover.method",
                "It and {more} more like it need the same thing, and use up all the room for that in some other groups.",
            )
            .with("more", bases.len() - 1),
            because: words,
            premises: bases.iter().chain(covers).fold(Cells::NONE, |all, &id| all | self.cells(id)),
        }
    }

    fn suppose(
        &self,
        cell: Cell,
        value: u8,
        Refutation { consequences, breach, .. }: &Refutation,
    ) -> Account {
        let start = Phrase::new("grid.suppose", "Suppose {claim}.")
            .with("claim", self.claim(Cells::only(cell), 1 << value));
        // Cells in a row that come to the same thing are told together.
        let links = consequences
            .chunk_by(|one, next| one.1 == next.1)
            .map(|alike| self.claim(alike.iter().map(|it| it.0).collect(), alike[0].1));
        let middle = then(links);
        let (end, broken) = match *breach {
            Breach::Cell(cell) => (
                Phrase::new("grid.nothing-left", "That leaves nothing for {cell}.")
                    .with("cell", self.grid.square(cell)),
                Cells::only(cell),
            ),
            Breach::TooMany(id, _) | Breach::TooFew(id, _)
                if self.constraint(id).group == Group::Patch =>
            {
                // Which two cells touch is plain to see, and a run is not.
                let words = match self.network.makes_rivals(self.network.node(id)) {
                    true => Phrase::new("grid.broken-rule", "That breaks a rule. {rule}"),
                    false => {
                        Phrase::new("grid.broken-run", "That breaks a rule at {cells}. {rule}")
                            .with_list("cells", self.grid.squares(self.cells(id)))
                    }
                };
                (words.with("rule", self.grid.rule(self.constraint(id).rule)), self.cells(id))
            }
            Breach::TooMany(id, value) | Breach::TooFew(id, value) => {
                let (least, most) =
                    self.network.node(id).quota().map_or((1, 1), |it| (it.least, it.most));
                let (words, count) = match (breach, most) {
                    (Breach::TooMany(..), 1) => {
                        (Phrase::new("grid.twice", "That puts {things} in {group} twice."), 1)
                    }
                    (Breach::TooMany(..), _) => (
                        Phrase::new("grid.too-many", "That puts more than {things} in {group}."),
                        most,
                    ),
                    _ => (
                        Phrase::new("grid.too-few", "That leaves {group} no room for {things}."),
                        least,
                    ),
                };
                let things = self.grid.counted(count.into(), value);
                (words.with("group", self.name(id)).with("things", things), self.cells(id))
            }
            Breach::Unfit(id) => {
                let words = Phrase::new("grid.unfit", "That fails, since {statement}.");
                (words.with("statement", self.grid.statement(self.constraint(id))), self.cells(id))
            }
        };
        Account {
            place: None,
            method: Phrase::new(
                "grid.suppose.method",
                "One square there has two possibilities. Try each in your head, and see what breaks.",
            ),
            because: Phrase::sentences(
                [start]
                    .into_iter()
                    .chain((!consequences.is_empty()).then_some(middle))
                    .chain([end]),
            ),
            premises: broken | consequences.iter().map(|it| it.0).collect(),
        }
    }
}

fn sentence(claim: Phrase) -> Phrase {
    Phrase::new("grid.fact", "{claim}.").with("claim", claim)
}

fn stated(statement: Phrase) -> Phrase {
    Phrase::new("grid.statement", "{Statement}.").with("statement", statement)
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
