//! Short proofs by contradiction.

use super::log::{Premises, Step};
use super::network::Network;
use super::reason::{Breach, Deduction, Level, Reason};
use super::reasoner::{Halt, Known, Reasoner};
use crate::cells::{Cell, Cells, each_value};
use crate::definition::Values;

/// What follows from a supposition, as far as the contradiction needs.
#[derive(Clone, Debug)]
pub struct Refutation {
    /// Each cell that is narrowed, and what it is left with.
    pub consequences: Vec<(Cell, Values)>,
    pub breach: Breach,
    pub premises: Premises,
}

/// The steps that a person is asked to follow in their head.
const fn reach(level: Level) -> usize {
    if matches!(level, Level::Supposing) { 2 } else { 5 }
}

fn suppose<'a>(
    network: &'a Network,
    known: &Known,
    cell: Cell,
    value: u8,
    level: Level,
) -> Reasoner<'a> {
    let mut trial = Reasoner::new(network, known.clone(), Level::Combinations);
    trial.steps_left = reach(level);
    trial.assume(cell, 1 << value, true);
    trial
}

/// Finds values that fail, in cells that are down to two, and only those that fail soon if any does.
/// A reasoner that keeps a log stops at one, as a person would. It returns the work that it did.
pub fn find(reasoner: &Reasoner, found: &mut Vec<Deduction>) -> u64 {
    let (known, mut work, mut allowed) = (&reasoner.known, 0, reasoner.level);
    let mut easiest = Level::Chains;
    for cell in known.open.iter().filter(|&cell| known.options(cell).count_ones() == 2) {
        // Little follows from leaving a cell blank.
        for value in each_value(known.options(cell) & !Values::from(reasoner.network.has_blank)) {
            let mut trial = suppose(reasoner.network, known, cell, value, allowed);
            trial.settle();
            work += trial.work;
            let Err(Halt::Broken(_)) = trial.ending else { continue };
            let is_short = reach(allowed) - trial.steps_left <= reach(Level::Supposing);
            let level = if is_short { Level::Supposing } else { Level::Chains };
            if level < easiest {
                easiest = level;
                found.clear();
            }
            let reason = Reason::Suppose { cell, value, level };
            found.push(Deduction { reason, cells: Cells::only(cell), values: 1 << value });
            if is_short && reasoner.log.is_some() {
                return work;
            } else if is_short || reasoner.log.is_some() {
                allowed = Level::Supposing;
            }
        }
    }
    work
}

pub fn explain(
    network: &Network,
    known: &Known,
    cell: Cell,
    value: u8,
    level: Level,
) -> Option<Refutation> {
    let mut trial = suppose(network, known, cell, value, level);
    trial.log = Some(Box::default());
    trial.settle();
    let Err(Halt::Broken(breach)) = trial.ending else { return None };
    let goal = breach.premises(network);
    let steps = trial.log?.leading_to(goal);

    let mut consequences: Vec<(Cell, Values)> = Vec::new();
    let told = steps.iter().filter(|step| step.is_told).flat_map(|step| &step.changes);
    for narrowed in told.map(|change| change.cell).filter(|&it| breach != Breach::Cell(it)) {
        consequences.retain(|&(earlier, _)| earlier != narrowed);
        consequences.push((narrowed, trial.known.options(narrowed)));
    }
    let read = |all: Cells, step: &Step| all | step.premises.0;
    Some(Refutation {
        consequences,
        breach,
        premises: Premises(steps.iter().fold(goal.0, read), Values::MAX),
    })
}
