//! What one group's needs mean for another.

use super::network::{Id, Node, unpack};
use super::places::Places;
use super::reason::{Deduction, Reason};
use crate::cells::{Cells, each_value};
use crate::constraints::{Demand, Quota};
use crate::definition::Values;

impl Places<'_> {
    pub fn twins(&self, found: &mut Vec<Deduction>) {
        let pairs = self.network.twins.iter().map(|&id| (id, self.network.node(id)));
        for (mark, pair) in
            pairs.filter(|(_, it)| self.known.is_in_force(it) && it.cells.meets(self.known.open))
        {
            let [first, second] = pair.constraint.cells[..] else { continue };
            for value in each_value(self.known.options(first)) {
                let mut shared =
                    self.limits(first, value).filter(|(_, it, _)| it.cells.has(second));
                let too_full =
                    shared.find(|&(_, node, quota)| self.outstanding(node, quota, value).1 < 2);
                let reason = |group| Reason::Twins { mark, group, value };
                found.extend(
                    too_full.and_then(|it| self.rule_out(1 << value, pair.cells, reason(it.0))),
                );
            }
        }
    }

    pub fn confinements(&self, changed: Cells, found: &mut Vec<Deduction>) {
        for (id, node) in self.unfinished(changed).take_while(|_| !self.network.rivals.is_empty()) {
            let needed = match node.quota() {
                Some(quota) if quota.least > 0 => {
                    quota.values & self.known.open_options(&node.constraint.cells)
                }
                Some(_) => 0,
                None => self.in_every_filling(node),
            };
            for value in each_value(needed & !Values::from(self.network.has_blank)) {
                let excluded = self.ruled_out_by_all(node.cells, value);
                if !excluded.is_empty()
                    && node.quota().is_none_or(|it| self.outstanding(node, it, value).0 > 0)
                {
                    let reason = Reason::Confined(id, value);
                    found.push(Deduction { reason, cells: excluded, values: 1 << value });
                }
            }
        }
    }

    /// The cells that a value would be ruled out of, wherever in a group it went.
    fn ruled_out_by_all(&self, group: Cells, value: u8) -> Cells {
        let places = self.of(value, group);
        let mut excluded =
            if places.is_empty() { places } else { self.of(value, Cells::EVERY - group) };
        for place in places.iter() {
            excluded = excluded & self.network.rivals[usize::from(place)];
            if excluded.is_empty() {
                break;
            }
        }
        excluded
    }

    /// The values that a cage must still have in one of its open cells.
    fn in_every_filling(&self, node: &Node) -> Values {
        if !node.is_listed() || !matches!(node.constraint.demand, Demand::Arithmetic(..)) {
            return 0;
        }
        let cells = &node.constraint.cells;
        let (held, mut always) = (self.known.packed(cells), self.network.values);
        for &filling in self.network.fillings(node).iter().filter(|&&it| it & !held == 0) {
            let open = (0..cells.len()).filter(|&position| self.known.is_open(cells[position]));
            always &= open.fold(0, |values, position| values | unpack(filling, position));
            if always == 0 {
                break;
            }
        }
        always
    }

    pub fn overlaps(&self, found: &mut Vec<Deduction>) {
        let groups = self.network.fillable.iter().map(|&id| (id, self.network.node(id)));
        for (id, node) in
            groups.filter(|(_, it)| self.known.is_in_force(it) && it.cells.meets(self.known.open))
        {
            let Some(quota) = node.quota() else { continue };
            for value in each_value(quota.values) {
                let places = self.of(value, node.cells);
                // Two places are shared with the other group, and a third is ruled out or to spare.
                if places.iter().nth(2).is_none() {
                    continue;
                }
                let (need, room) = self.outstanding(node, quota, value);
                // Either this group has room for one, or it needs several and has little choice.
                if room == 1 {
                    let elsewhere = self.of(value, Cells::EVERY - places);
                    found.extend(places.iter().find_map(|cell| {
                        let inners = self.network.watchers(cell).iter().filter(|&&inner| {
                            let within = self.network.node(inner);
                            inner != id
                                && !within.cells.meets(elsewhere)
                                && self.needs(within, value)
                        });
                        inners.copied().find_map(|inner| self.overlap(inner, id, value))
                    }));
                }
                if need > 1 && !(node.constraint.group.is_line() && self.network.rivals.is_empty())
                {
                    let outers =
                        places.iter().take(need.into()).flat_map(|cell| self.limits(cell, value));
                    found.extend(outers.filter_map(|(outer, ..)| self.overlap(id, outer, value)));
                }
            }
        }
    }

    fn needs(&self, node: &Node, value: u8) -> bool {
        let has_need = |it: Quota| it.counts(value) && self.outstanding(node, it, value).0 > 0;
        node.quota().is_some_and(|it| it.least > 0 && has_need(it)) && self.known.is_in_force(node)
    }

    fn overlap(&self, inner: Id, outer: Id, value: u8) -> Option<Deduction> {
        let [within, around] = [inner, outer].map(|id| self.network.node(id));
        let places = self.of(value, within.cells);
        // With one shared place, the inner group would have been settled alone.
        (places & around.cells).iter().nth(1).filter(|_| inner != outer)?;
        let (need, _) = self.outstanding(within, within.quota()?, value);
        let (_, room) = self.outstanding(around, around.quota()?, value);
        let outside = places - around.cells;
        if outside.iter().nth(need.checked_sub(room)?.into()).is_some() {
            return None;
        }
        let others = self.network.values & !(1 << value);
        let spill = self.rule_out(others, outside, Reason::Spill { inner, outer, value });
        let reason = Reason::Overlap { inner, outer, value };
        spill.or_else(|| self.rule_out(1 << value, around.cells - places, reason))
    }
}
