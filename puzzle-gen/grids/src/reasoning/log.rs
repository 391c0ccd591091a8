//! A record of reasoning, which can be cut down to the steps that matter.

use tinyvec::TinyVec;

use super::network::{Id, Network};
use super::reason::{Breach, Reason};
use super::reasoner::Known;
use super::supposing::{self, Refutation};
use crate::cells::{Cell, Cells, each_value};
use crate::definition::{VALUE_BITS, Values};

#[derive(Clone, Copy, Debug, Default)]
pub struct Change {
    pub cell: Cell,
    pub removed: Values,
    pub left: Values,
    /// Whether the one value that is left is placed.
    pub is_placed: bool,
}

impl Change {
    pub fn placed(&self) -> Option<u8> {
        self.is_placed.then_some(self.left.trailing_zeros() as u8)
    }

    /// The values that it does not rule out.
    pub const fn allowed(&self) -> Values {
        if self.is_placed { self.left } else { !self.removed }
    }

    /// Whether it places something that the player must enter, which a blank is not.
    pub const fn is_entry(&self, network: &Network) -> bool {
        self.is_placed && !(network.has_blank && self.left == 1)
    }
}

#[derive(Clone, Debug)]
pub struct Step {
    pub reason: Reason,
    pub changes: TinyVec<[Change; 4]>,
    pub premises: Premises,
    /// Whether it is worth a hint.
    pub is_told: bool,
    pub refutation: Option<Box<Refutation>>,
}

impl Step {
    pub fn changed(&self) -> Cells {
        self.changes.iter().map(|change| change.cell).collect()
    }
}

/// It matters to a step which of these values had been ruled out of these cells.
#[derive(Clone, Copy, Debug)]
pub struct Premises(pub Cells, pub Values);

impl Premises {
    pub const fn rest_on(self, change: &Change) -> bool {
        let settled = change.removed | if change.is_placed { change.left } else { 0 };
        self.0.has(change.cell) && self.1 & settled != 0
    }
}

#[derive(Clone, Default)]
pub struct Log(Vec<Step>);

impl Log {
    pub fn begin(&mut self, reason: Reason, network: &Network, known: &Known) {
        let refutation = match reason {
            Reason::Suppose { cell, value, level } => {
                supposing::explain(network, known, cell, value, level)
            }
            _ => None,
        };
        self.0.push(Step {
            premises: refutation
                .as_ref()
                .map_or_else(|| reason.premises(network), |it| it.premises),
            is_told: !reason.goes_without_saying(network, known),
            reason,
            changes: TinyVec::new(),
            refutation: refutation.map(Box::new),
        });
    }

    pub fn change(&mut self, change: Change) {
        if let Some(step) = self.0.last_mut() {
            step.changes.push(change);
        }
    }

    /// The steps that lead to a breach of these premises.
    pub fn leading_to(self, goal: Premises) -> Vec<Step> {
        let mut needs = Needs::default();
        needs.add(goal);
        self.needed(needs, |_| false, |_| Cells::NONE)
    }

    /// The steps that lead to what the player must enter.
    pub fn for_placings(self, network: &Network) -> Vec<Step> {
        let rivals =
            |cell: Cell| network.rivals.get(usize::from(cell)).copied().unwrap_or_default();
        self.needed(Needs::default(), |it| it.is_entry(network), rivals)
    }

    /// The steps, each with only those changes that something later needs, or that are `always` kept.
    /// A placing that is always kept shows for itself that its value is not among its `rivals`.
    fn needed(
        self,
        mut needs: Needs,
        always: impl Fn(&Change) -> bool,
        rivals: impl Fn(Cell) -> Cells,
    ) -> Vec<Step> {
        let mut steps = self.0;
        let mut evident = [(); VALUE_BITS].map(|()| vec![Cells::NONE]);
        for change in steps.iter().flat_map(|step| &step.changes).filter(|it| always(it)) {
            let stages = &mut evident[usize::from(change.placed().unwrap_or(0))];
            stages.extend(stages.last().map(|&so_far| so_far | rivals(change.cell)));
        }
        for Step { reason, changes, premises, .. } in steps.iter_mut().rev() {
            changes.retain(|it| always(it) || needs.is_met_by(it));
            let mut own = Needs::default();
            own.add(if changes.is_empty() { Premises(Cells::NONE, 0) } else { *premises });
            for change in changes.iter().filter(|change| change.is_placed) {
                // Later steps need only the placing. It needs all that has gone from its cell, unless
                // its value had nowhere else to go.
                needs.0.iter_mut().for_each(|cells| cells.remove(change.cell));
                if !matches!(reason, Reason::OnlyPlaces(..)) {
                    own.add(Premises(Cells::only(change.cell), Values::MAX));
                }
                evident[usize::from(change.placed().unwrap_or(0))].pop_if(|_| always(change));
            }
            for (value, stages) in evident.iter().enumerate() {
                needs.0[value] |= own.0[value] - stages.last().copied().unwrap_or_default();
            }
        }
        steps.retain(|step| !step.changes.is_empty());
        steps
    }
}

/// By value: the cells where a later step rests on what became of it.
#[derive(Default)]
struct Needs([Cells; VALUE_BITS]);

impl Needs {
    fn add(&mut self, Premises(cells, values): Premises) {
        each_value(values)
            .take_while(|&it| usize::from(it) < VALUE_BITS)
            .for_each(|it| self.0[usize::from(it)] |= cells);
    }

    fn is_met_by(&self, change: &Change) -> bool {
        each_value(change.removed)
            .chain(change.placed())
            .any(|value| self.0[usize::from(value)].has(change.cell))
    }
}

impl Reason {
    fn premises(&self, network: &Network) -> Premises {
        let of = |id: Id| network.node(id).cells;
        match *self {
            Self::OnlyValue(cell) => Premises(Cells::only(cell), Values::MAX),
            Self::Confined(id, _) if network.node(id).quota().is_none() => {
                Premises(of(id), Values::MAX)
            }
            Self::Full(id, value)
            | Self::OnlyPlaces(id, value)
            | Self::Confined(id, value)
            | Self::Overlap { inner: id, value, .. }
            | Self::Spill { inner: id, value, .. } => Premises(of(id), 1 << value),
            Self::Fit(id) | Self::Combinations(id) | Self::UsedUp { cage: id, .. } => {
                Premises(of(id), Values::MAX)
            }
            Self::Leftover { cells, .. } | Self::NakedSet { cells, .. } => {
                Premises(cells, Values::MAX)
            }
            Self::Rising(chain) => Premises(chain.0.into_iter().collect(), Values::MAX),
            Self::HiddenSet { group, values, .. } => Premises(of(group), values),
            Self::Cover { bases, value, .. } => {
                Premises(Cells::union(bases.iter().map(|&id| of(id))), 1 << value)
            }
            Self::Twins { .. } | Self::Suppose { .. } | Self::Trial => Premises(Cells::NONE, 0),
        }
    }
}

impl Breach {
    pub fn premises(self, network: &Network) -> Premises {
        match self {
            Self::Cell(cell) => Reason::OnlyValue(cell),
            Self::TooMany(id, value) | Self::TooFew(id, value) => Reason::Full(id, value),
            Self::Unfit(id) => Reason::Fit(id),
        }
        .premises(network)
    }
}
