//! Solves as a person would, by techniques that are found from the constraints alone.

mod agenda;
mod chain;
mod confinement;
mod leftovers;
mod log;
mod network;
mod outlook;
mod pacing;
mod places;
mod reason;
mod reasoner;
pub mod search;
mod subsets;
mod supposing;
mod unseen;

pub use agenda::MOST_CONSTRAINTS;
pub use chain::Chain;
pub use leftovers::known_total;
pub use log::{Change, Step};
pub use network::{Id, Network, unpack};
use places::Places;
use puzzlewright_solver::deduce::{self, Reasoning};
use puzzlewright_solver::{Fuel, OutOfFuel};
use reason::Deduction;
pub use reason::{Breach, Level, Reason};
pub use reasoner::{Halt, Known, Reasoner};
pub use supposing::Refutation;

use crate::cells::Cell;
use crate::definition::Values;

/// The techniques that look beyond one constraint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Technique {
    Twins,
    Confinement,
    Leftovers,
    Subsets,
    Covers,
    Supposing,
}

impl Technique {
    const fn level(self) -> Level {
        match self {
            Self::Twins => Level::Combinations,
            Self::Confinement => Level::Confinement,
            Self::Leftovers | Self::Subsets | Self::Covers => Level::Subsets,
            Self::Supposing => Level::Supposing,
        }
    }
}

impl Reasoning for Reasoner<'_> {
    type Technique = Technique;
    type Deduction = Deduction;

    const TECHNIQUES: &'static [Technique] = &[
        Technique::Twins,
        Technique::Confinement,
        Technique::Leftovers,
        Technique::Subsets,
        Technique::Covers,
        Technique::Supposing,
    ];

    fn open(&self) -> u32 {
        if self.ending.is_ok() { self.known.open.len() as u32 } else { 0 }
    }

    fn find(&self, technique: Technique, found: &mut Vec<Deduction>, fuel: &mut Fuel) {
        let places = || Places::new(self.network, &self.known);
        let mut work = 2 * u64::from(self.open()) + self.network.nodes.len() as u64 / 4;
        match technique {
            Technique::Twins if self.network.twins.is_empty() => work = 0,
            Technique::Twins => places().twins(found),
            Technique::Confinement => {
                let places = places();
                places.confinements(self.unseen.by_confinement.take(), found);
                places.overlaps(found);
                // One that places something makes many of the others needless.
                found.sort_by_key(|it| !matches!(it.reason, Reason::Spill { .. }));
            }
            Technique::Leftovers if self.network.sums.is_empty() => work = 0,
            Technique::Leftovers => places().leftovers(found),
            Technique::Subsets if self.network.is_two_valued => work = 0,
            Technique::Subsets => places().subsets(self.unseen.by_subsets.take(), found),
            Technique::Covers => places().covers(self.unseen.by_covers.take(), found),
            Technique::Supposing => work = supposing::find(self, found),
        }
        // The kernel stops at its next technique if this uses up the fuel.
        let _ = fuel.burn(work);
    }

    fn learn(&mut self, deduction: &Deduction) {
        self.conclude(deduction);
        self.settle();
    }
}

impl Reasoner<'_> {
    fn conclude(&mut self, Deduction { reason, cells, values }: &Deduction) {
        // An earlier deduction of the same round may have done some of its work, or added to it.
        let ruled_out: Vec<(Cell, Values)> = match *reason {
            _ if self.ending.is_err() => return,
            Reason::Leftover { cells, total, .. } => {
                leftovers::unfit(self.network, &self.known, cells, total).collect()
            }
            _ => cells
                .iter()
                .filter(|&it| self.known.options(it) & values != 0)
                .map(|it| (it, *values))
                .collect(),
        };
        if !ruled_out.is_empty() {
            self.ending = self.begin(reason.clone());
            ruled_out.into_iter().for_each(|(cell, values)| self.assume(cell, !values, true));
        }
    }

    /// Reasons at its level until nothing more follows.
    pub fn reason(&mut self, fuel: &mut Fuel) -> Result<(), OutOfFuel> {
        let allowed = Self::TECHNIQUES.partition_point(|technique| technique.level() <= self.level);
        self.settle();
        if allowed > 0 {
            deduce::trace_with(&Self::TECHNIQUES[..allowed], self, fuel);
        }
        fuel.burn(1 + std::mem::take(&mut self.work))
    }

    /// Like [`reason`](Self::reason), in a person's order. Someone who will have to add up groups
    /// anyway begins with the cells that those totals give outright.
    pub fn reason_in_order(&mut self, fuel: &mut Fuel) -> Result<(), OutOfFuel> {
        let start = (!self.network.sums.is_empty()).then(|| self.clone());
        self.reason(fuel)?;
        let Some(start) = start.filter(|_| self.hardest >= Technique::Leftovers.level()) else {
            return Ok(());
        };
        *self = start;
        let mut found = Vec::new();
        self.find(Technique::Leftovers, &mut found, fuel);
        let open = self.known.open;
        found.retain(
            |it| matches!(it.reason, Reason::Leftover { cells, .. } if (cells & open).len() == 1),
        );
        found.iter().for_each(|deduction| self.conclude(deduction));
        self.reason(fuel)
    }

    /// The logged steps that a person who knew `start` needs for the placings, and would want to be told.
    pub fn told_steps(&mut self, start: &Known) -> Vec<Step> {
        let steps = self.log.take().unwrap_or_default().for_placings(self.network);
        pacing::pace(steps, self.network, start)
    }
}
