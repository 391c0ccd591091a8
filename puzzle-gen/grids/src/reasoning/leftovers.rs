//! What is left of a group's known total once its cages are taken away.

use super::network::{Id, Network, Node, Packed, unpack};
use super::places::Places;
use super::reason::{Deduction, Reason};
use super::reasoner::Known;
use crate::arithmetic::Operation;
use crate::cells::{Cell, Cells, each_value};
use crate::constraints::{Constraint, Demand, Group};
use crate::definition::Values;

/// The most open cells that a person is asked to share a total among.
const MOST_OPEN: usize = 3;

impl Places<'_> {
    pub fn leftovers(&self, found: &mut Vec<Deduction>) {
        for (group, node) in self.unfinished(Cells::EVERY) {
            let Some(whole) = known_total(node) else { continue };
            let touching = self.network.sums.iter().filter(|(cage, _)| cage.meets(node.cells));
            let inside = touching.clone().filter(|&&(cage, _)| (cage - node.cells).is_empty());
            let (cells, total) = together(inside);
            if !cells.is_empty() {
                self.share(group, node.cells - cells, whole.saturating_sub(total), found);
            }
            let (cells, total) = together(touching);
            if (node.cells - cells).is_empty() {
                self.share(group, cells - node.cells, total.saturating_sub(whole), found);
            }
        }
    }

    fn share(&self, group: Id, cells: Cells, total: u32, found: &mut Vec<Deduction>) {
        let reason = Reason::Leftover {
            group,
            cells,
            total,
            is_outside: !cells.meets(self.network.node(group).cells),
        };
        let first = unfit(self.network, self.known, cells, total).next();
        found.extend(first.map(|(cell, values)| Deduction {
            reason,
            cells: Cells::only(cell),
            values,
        }));
    }
}

/// The cells of some cages, and the sum of their totals.
fn together<'a>(cages: impl Iterator<Item = &'a (Cells, u32)>) -> (Cells, u32) {
    cages.fold((Cells::NONE, 0), |(cells, total), &(cage, sum)| (cells | cage, total + sum))
}

/// What cannot be in each of some cells that make a total, if few enough of them are open.
pub fn unfit(
    network: &Network,
    known: &Known,
    cells: Cells,
    total: u32,
) -> impl Iterator<Item = (Cell, Values)> {
    let open = Some(cells & known.open).filter(|open| open.len() <= MOST_OPEN).unwrap_or_default();
    let mut used: Packed = 0;
    if !open.is_empty() {
        let placed: u32 = (cells - open).iter().map(|it| known.options(it).trailing_zeros()).sum();
        let demand = Demand::Arithmetic(Operation::Add, total.saturating_sub(placed));
        let sum = Constraint { cells: open.iter().collect(), demand, group: Group::Patch, rule: 0 };
        network.each_filling(&sum, |cell| known.options(cell), |filling| used |= filling);
    }
    let unused = open
        .iter()
        .enumerate()
        .map(move |(at, cell)| (cell, known.options(cell) & !unpack(used, at)));
    unused.filter(|&(_, values)| values != 0)
}

/// The total of a group that holds each of its values once.
pub fn known_total(node: &Node) -> Option<u32> {
    let quota = node.quota().filter(|it| (it.least, it.most) == (1, 1))?;
    let is_whole = quota.values.count_ones() as usize == node.constraint.cells.len();
    is_whole.then(|| each_value(quota.values).map(u32::from).sum())
}
