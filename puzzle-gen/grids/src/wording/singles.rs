//! Words for a cell with one value left, and for a group that is full or has no choice.

use puzzlewright_kit::Phrase;

use super::telling::{Account, MOST_NAMED, Telling};
use crate::cells::{Cell, Cells, each_value};
use crate::constraints::{Constraint, Group};
use crate::definition::Values;
use crate::reasoning::Id;

impl Telling<'_> {
    pub(super) fn only_value(&self, cell: Cell) -> Account {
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
        let unnamed = groups.len() - names.len();
        let nearby = Phrase::new("grid.nearby", "{count:a square|squares} nearby");
        names.extend((unnamed > 0).then(|| nearby.with("count", unnamed)));
        let because = match (self.state.notes(cell), groups.len()) {
            (_, 0) => Phrase::new("grid.last-mark", "Only one pencil mark is left in {cell}."),
            (0, _) => Phrase::new(
                "grid.seen",
                "{Groups} already {count:has|have} {gone}, which {cell} cannot repeat.",
            ),
            _ => Phrase::new(
                "grid.seen.marked",
                "{cell} is marked {marks}, and {groups} already {count:has|have} {gone}.",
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
                .with("count", groups.len())
                .with_list("gone", gone),
            premises: Cells::union(groups.iter().map(|&id| self.cells(id))),
        }
    }

    pub(super) fn full(&self, id: Id, value: u8) -> Account {
        let (Constraint { group, rule, .. }, holders) =
            (self.constraint(id), self.holders(id, value));
        if *group == Group::Patch && !holders.is_empty() {
            let fact = self.fact(holders, 1 << value);
            return self.at(id, self.grid.rule(*rule), [fact, self.grid.rule(*rule)]);
        }
        let method = Phrase::new("grid.full.method", "Count what it has so far.");
        let words = Phrase::new("grid.full", "{Group} already has {things}, and can take no more.");
        let things = self.grid.counted(holders.len(), value);
        self.at(id, method, [words.with("group", self.name(id)).with("things", things)])
    }

    pub(super) fn only_places(&self, id: Id, value: u8) -> Account {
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
            // It is a number that rules out the squares around it, once it has all that it counts.
            let causes = full.map(|&it| match self.constraint(it).group {
                Group::Around(number)
                    if self.constraint(it).is_neighbour_count(self.grid.definition()) =>
                {
                    Cells::only(number)
                }
                _ => self.holders(it, value),
            });
            match causes.min_by_key(|&it| (it - blockers).len()) {
                Some(causes) => blockers |= causes,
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
            (0, true) => Phrase::new(
                "grid.only-marked",
                "Its other open squares are all pencilled for something else.",
            ),
            (..=MOST_NAMED, false) => Phrase::new(
                "grid.only-places.by",
                "Its other open squares are ruled out by {causes}.",
            ),
            (..=MOST_NAMED, true) => Phrase::new(
                "grid.only-places.marked",
                "Its other open squares are ruled out by {causes}, or pencilled for something else.",
            ),
            _ => Phrase::new("grid.only-places", "Its other open squares are ruled out."),
        };
        let words = words.with_list("causes", self.grid.squares(blockers));
        self.at(id, method, [self.lack(id, value), words]).also_resting_on(blockers)
    }
}
