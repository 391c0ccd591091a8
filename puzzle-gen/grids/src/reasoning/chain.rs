//! Inequalities that follow one another, which a person reads as one.

use tinyvec::ArrayVec;

use super::network::{Network, Node, between};
use super::reasoner::Known;
use crate::arithmetic::Mark;
use crate::cells::Cell;
use crate::constraints::Demand;
use crate::definition::Values;

/// A longer chain would not fit in a hint.
const MOST_CELLS: usize = 4;

/// Cells that are each less than the next.
#[derive(Clone, Copy, Debug)]
pub struct Chain(pub ArrayVec<[Cell; MOST_CELLS]>);

impl Chain {
    /// The chain that an inequality makes with its neighbours in open cells.
    pub fn through(node: &Node, network: &Network, known: &Known) -> Option<Self> {
        let ends = |node: &Node| match node.constraint.cells[..] {
            [low, high] if node.constraint.demand == Demand::Mark(Mark::Less) => Some([low, high]),
            _ => None,
        };
        let beyond = |cell: Cell, side: usize| {
            let marks = network.watchers(cell).iter().filter_map(|&id| ends(network.node(id)));
            marks.map(|ends| ends[side]).find(|&other| other != cell && known.is_open(other))
        };
        let mut cells: ArrayVec<[Cell; MOST_CELLS]> = ends(node)?.into_iter().collect();
        while cells.len() < MOST_CELLS {
            match (beyond(cells[cells.len() - 1], 1), beyond(cells[0], 0)) {
                (Some(greater), _) => cells.push(greater),
                (_, Some(lesser)) => cells.insert(0, lesser),
                _ => break,
            }
        }
        Some(Self(cells))
    }

    /// By cell: the values that leave room for those before it and after it.
    pub fn bounds(self, known: &Known) -> impl Iterator<Item = (Cell, Values)> {
        let mut left: ArrayVec<[Values; MOST_CELLS]> =
            self.0.iter().map(|&cell| known.options(cell)).collect();
        for at in 1..left.len() {
            let floor = left[at - 1].trailing_zeros() + 1;
            left[at] &= between(floor, 9);
        }
        for at in (1..left.len()).rev() {
            let ceiling = left[at].checked_ilog2().unwrap_or(0).saturating_sub(1);
            left[at - 1] &= between(0, ceiling);
        }
        self.0.into_iter().zip(left)
    }
}
