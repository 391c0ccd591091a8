//! What a player sees on the board, and all that a step's reason gives from there.

use tinyvec::TinyVec;

use super::chain::Chain;
use super::leftovers;
use super::log::{Change, Step};
use super::network::{Id, Network, Node, unpack};
use super::reason::Reason;
use super::reasoner::Known;
use crate::cells::{Cell, Cells, each_value};
use crate::constraints::Group;
use crate::definition::Values;

type Changes = TinyVec<[Change; 4]>;

pub struct Outlook<'a> {
    pub network: &'a Network,
    pub known: Known,
}

impl<'a> Outlook<'a> {
    pub fn new(network: &'a Network, start: &Known) -> Self {
        let mut outlook = Self { network, known: start.clone() };
        network.cells().filter(|&it| !start.is_open(it)).for_each(|it| outlook.rule_out_around(it));
        outlook
    }

    /// What keeping only these values would do to a cell, if anything.
    pub fn narrowed(&self, cell: Cell, values: Values) -> Option<Change> {
        let before = self.known.options(cell);
        let left = before & values;
        let is_placed = left.is_power_of_two() && self.known.is_open(cell);
        let change = Change { cell, removed: before & !left, left, is_placed };
        (left != before || change.is_entry(self.network)).then_some(change)
    }

    /// What is left for a change to do.
    pub fn news(&self, change: &Change) -> Option<Change> {
        self.narrowed(change.cell, change.allowed())
    }

    pub fn learn(&mut self, changes: &[Change]) {
        changes.iter().for_each(|it| self.known.leave(it.cell, it.left, it.is_placed));
        let entries = changes.iter().filter(|change| change.is_entry(self.network));
        entries.for_each(|entry| self.rule_out_around(entry.cell));
    }

    /// The cage or the mark that a step fits values to, if its fillings are listed.
    pub fn fitted(&self, step: &Step) -> Option<&'a Node> {
        let (Reason::Fit(id) | Reason::Combinations(id)) = step.reason else { return None };
        Some(self.network.node(id)).filter(|node| node.is_listed())
    }

    /// By cell of a listed constraint: the values that some way of meeting it uses.
    pub fn fitting(
        &self,
        node: &'a Node,
    ) -> impl Iterator<Item = (Cell, Values)> + Clone + use<'a> {
        let used = self.known.used(self.network, node);
        node.constraint.cells.iter().enumerate().map(move |(at, &cell)| (cell, unpack(used, at)))
    }

    /// The digits of a cage's open cells, if there are no more digits than cells.
    pub fn only_digits(&self, node: &'a Node) -> Option<Values> {
        let open = self.fitting(node).filter(|&(cell, _)| self.known.is_open(cell));
        let digits = open.clone().fold(0, |digits, (_, values)| digits | values);
        (digits.count_ones() as usize <= open.count()).then_some(digits)
    }

    /// The step with all that it gives now, by a plainer or a wider reason if there is one.
    pub fn fullest(&self, step: Step) -> Step {
        let fuller = match step.reason {
            Reason::Fit(_) | Reason::Combinations(_) => self.refit(&step),
            Reason::Confined(id, value) => (self.last_place(id, value))
                .or_else(|| self.used_up(id))
                .or_else(|| self.rest_of(self.group_around(id, value, &step)?, id, value, &step)),
            Reason::Overlap { inner, outer, value } => self.rest_of(outer, inner, value, &step),
            Reason::Full(id, value) => self.both_ends(id, value),
            Reason::Leftover { cells, total, .. } => {
                let unfit = leftovers::unfit(self.network, &self.known, cells, total);
                Some((step.reason.clone(), self.narrowing(unfit.map(|it| (it.0, !it.1)))))
            }
            _ => None,
        };
        let own: Changes = step.changes.iter().filter_map(|it| self.news(it)).collect();
        let does_as_much = |(reason, changes): &(Reason, Changes)| {
            let is_done = |it: &Change| {
                changes.iter().any(|new| new.cell == it.cell && new.left & !it.left == 0)
            };
            // A placing rules the same values out by itself.
            matches!(reason, Reason::OnlyPlaces(..)) || own.iter().all(is_done)
        };
        match fuller.filter(does_as_much) {
            Some((reason, changes)) => Step { reason, changes, ..step },
            None => Step { changes: own, ..step },
        }
    }

    fn narrowing(&self, cells: impl IntoIterator<Item = (Cell, Values)>) -> Changes {
        cells.into_iter().filter_map(|(cell, values)| self.narrowed(cell, values)).collect()
    }

    /// A cage or a mark, or the chain that the mark is in.
    fn refit(&self, step: &Step) -> Option<(Reason, Changes)> {
        let node = self.fitted(step)?;
        let own = self.narrowing(self.fitting(node));
        let chain = Chain::through(node, self.network, &self.known);
        let chain = chain.map(|it| (Reason::Rising(it), self.narrowing(it.bounds(&self.known))));
        chain.filter(|(_, changes)| changes.len() > own.len()).or(Some((step.reason.clone(), own)))
    }

    fn places(&self, id: Id, value: u8) -> impl Iterator<Item = Cell> {
        let open = (self.network.node(id).cells & self.known.open).iter();
        open.filter(move |&cell| self.known.options(cell) >> value & 1 == 1)
    }

    /// A group that holds all of a constraint's places for a value, and all that a step changes.
    fn group_around(&self, id: Id, value: u8, step: &Step) -> Option<Id> {
        self.network
            .groups_around(self.places(id, value).collect::<Cells>() | step.changed())
            .next()
    }

    /// A value ruled out of all the `outer` group that is not in the `inner`.
    fn rest_of(&self, outer: Id, inner: Id, value: u8, step: &Step) -> Option<(Reason, Changes)> {
        let rest = self.places(outer, value).filter(|&it| !self.network.node(inner).cells.has(it));
        Some((step.reason.clone(), self.narrowing(rest.map(|cell| (cell, !(1 << value))))))
    }

    /// A value that has one place left, if the board will show what placing it rules out.
    fn last_place(&self, id: Id, value: u8) -> Option<(Reason, Changes)> {
        let mut places = self.places(id, value);
        let is_shown = Reason::Full(id, value).goes_without_saying(self.network, &self.known);
        let cell = places.next().filter(|_| is_shown && places.next().is_none())?;
        Some((Reason::OnlyPlaces(id, value), self.narrowing([(cell, 1 << value)])))
    }

    /// All the digits of a cage at once, where they are known and lie within other groups.
    fn used_up(&self, cage: Id) -> Option<(Reason, Changes)> {
        let node = Some(self.network.node(cage)).filter(|node| node.is_listed())?;
        let (values, open) = (self.only_digits(node)?, node.cells & self.known.open);
        let around = self.network.groups_around(open).map(|id| self.network.node(id).cells);
        let others = (Cells::union(around) & self.known.open) - open;
        Some((
            Reason::UsedUp { cage, values },
            self.narrowing(others.iter().map(|it| (it, !values))),
        ))
    }

    /// Every run that the same cells fill, as a pair does at each of its ends.
    fn both_ends(&self, id: Id, value: u8) -> Option<(Reason, Changes)> {
        let run = Some(self.network.node(id)).filter(|it| it.constraint.group == Group::Patch)?;
        let is_holder = |&cell: &Cell| self.known.options(cell) == 1 << value;
        let holders: Cells = (run.cells - self.known.open).iter().filter(is_holder).collect();
        let runs = self.network.watchers(holders.first()?).iter().map(|&id| self.network.node(id));
        let alike = runs.filter(|it| {
            (it.constraint.rule, it.quota()) == (run.constraint.rule, run.quota())
                && it.constraint.group == Group::Patch
                && (holders - it.cells).is_empty()
        });
        let ends = Cells::union(alike.map(|it| it.cells)) & self.known.open;
        Some((Reason::Full(id, value), self.narrowing(ends.iter().map(|it| (it, !(1 << value))))))
    }

    /// Does what the board does by itself when a cell is filled.
    fn rule_out_around(&mut self, filled: Cell) {
        for value in each_value(self.known.options(filled)) {
            for &id in self.network.watchers(filled) {
                let node = self.network.node(id);
                let placed = || self.known.count(&node.constraint.cells, value).1;
                let is_full = Reason::Full(id, value)
                    .goes_without_saying(self.network, &self.known)
                    && node.quota().is_some_and(|quota| {
                        quota.counts(value)
                            && (quota.most == 1 || placed() == u32::from(quota.most))
                    });
                for cell in (node.cells & self.known.open).iter().take_while(|_| is_full) {
                    self.known.leave(cell, self.known.options(cell) & !(1 << value), false);
                }
            }
        }
    }
}
