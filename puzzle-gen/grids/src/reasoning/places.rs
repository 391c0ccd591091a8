//! Where each value can still go, for the techniques that compare groups.

use super::network::{Id, Network, Node};
use super::reason::{Deduction, Reason};
use super::reasoner::Known;
use crate::cells::{Cell, Cells, each_value};
use crate::constraints::Quota;
use crate::definition::{VALUE_BITS, Values};

pub struct Places<'a> {
    pub network: &'a Network,
    pub known: &'a Known,
    /// By value: the open cells that may hold it.
    open: [Cells; VALUE_BITS],
}

impl<'a> Places<'a> {
    pub fn new(network: &'a Network, known: &'a Known) -> Self {
        let mut open = [Cells::NONE; VALUE_BITS];
        if network.is_two_valued {
            // A cell that loses one of two values is placed at once.
            open[..2].fill(known.open);
        } else {
            for cell in known.open.iter() {
                each_value(known.options(cell)).for_each(|it| open[usize::from(it)].insert(cell));
            }
        }
        Self { network, known, open }
    }

    /// The open cells among these that may hold a value.
    pub fn of(&self, value: u8, among: Cells) -> Cells {
        self.open[usize::from(value)] & among
    }

    /// The constraints in force that still have an open cell, and have any of these cells.
    pub fn unfinished(&self, among: Cells) -> impl Iterator<Item = (Id, &'a Node)> {
        let all = (0..).zip(&self.network.nodes).filter(move |(_, node)| node.cells.meets(among));
        all.filter(|(_, node)| node.cells.meets(self.known.open) && self.known.is_in_force(node))
    }

    /// The quotas in force that limit a value in a cell.
    pub fn limits(&self, cell: Cell, value: u8) -> impl Iterator<Item = (Id, &'a Node, Quota)> {
        self.network.watchers(cell).iter().filter_map(move |&id| {
            let node = self.network.node(id);
            let quota = node.quota().filter(|it| it.counts(value))?;
            self.known.is_in_force(node).then_some((id, node, quota))
        })
    }

    /// How many more of a value a quota needs, and how many more it can take, given that it has an
    /// open place for one.
    pub fn outstanding(
        &self,
        node: &Node,
        Quota { least, most, .. }: Quota,
        value: u8,
    ) -> (u8, u8) {
        // One that allowed a single value, and had it, would have no place left.
        let placed =
            if most == 1 { 0 } else { self.known.count(&node.constraint.cells, value).1 as u8 };
        (least.saturating_sub(placed), most.saturating_sub(placed))
    }

    /// A deduction, if any of these cells may still hold any of these values.
    pub fn rule_out(&self, values: Values, among: Cells, reason: Reason) -> Option<Deduction> {
        let cells = Cells::union(each_value(values).map(|value| self.of(value, among)));
        (!cells.is_empty()).then_some(Deduction { reason, cells, values })
    }
}
