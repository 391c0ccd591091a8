//! Finds answers by trial, to plant one or to count them. No hint or grade rests on this.

use std::ops::ControlFlow;

use puzzlewright_kit::Rng;
use puzzlewright_solver::{Fuel, OutOfFuel};

use super::network::Network;
use super::reason::Level;
use super::reasoner::{Known, Reasoner};
use crate::cells::{Cell, each_value};

/// The share of cells that get a symbol where no rule says how many do.
const UNCOUNTED_PERCENT: i32 = 30;

/// Visits the answers that a settled state leads to, in a random order, until `visit` breaks.
pub fn each_answer(
    network: &Network,
    start: Known,
    rng: &mut Rng,
    fuel: &mut Fuel,
    mut visit: impl FnMut(Vec<u8>) -> ControlFlow<()>,
) -> Result<(), OutOfFuel> {
    let (mut next, mut untried) = (Some(start), Vec::new());
    loop {
        let (known, cell, values) = match next.take() {
            Some(known) => match choose(network, &known, rng) {
                Some((cell, value)) => {
                    untried.push((known.clone(), cell, !(1 << value)));
                    (known, cell, 1 << value)
                }
                None if visit(known.answer(network)).is_break() => return Ok(()),
                None => continue,
            },
            None => match untried.pop() {
                Some(alternative) => alternative,
                None => return Ok(()),
            },
        };
        let mut reasoner = Reasoner::new(network, known, Level::Combinations);
        reasoner.assume(cell, values, true);
        reasoner.settle();
        fuel.burn(reasoner.work + 2 * u64::from(network.size))?;
        next = reasoner.ending.is_ok().then_some(reasoner.known);
    }
}

/// An open cell that has little freedom, and a value to try there.
fn choose(network: &Network, known: &Known, rng: &mut Rng) -> Option<(Cell, u8)> {
    if !network.is_two_valued {
        let cell = known.open.iter().min_by_key(|&cell| known.options(cell).count_ones())?;
        return Some((cell, rng.pick(each_value(known.options(cell)))?));
    }
    // Every cell has two options, so take one from the counted group that is nearest to done, and
    // favour what that group lacks.
    let counted = network.counted.iter().map(|&id| network.node(id));
    let counted =
        counted.map(|node| (node, node.cells & known.open)).filter(|(_, open)| !open.is_empty());
    let Some((node, open)) = counted.min_by_key(|(_, open)| open.len()) else {
        let percent = if network.has_blank { UNCOUNTED_PERCENT } else { 50 };
        return Some((rng.pick(known.open.iter())?, rng.chance(percent).into()));
    };
    let (value, wanted) =
        node.quota().map(|quota| (quota.values.ilog2() as u8, u32::from(quota.least)))?;
    let lacking = wanted.saturating_sub(known.count(&node.constraint.cells, value).1);
    let is_there = rng.below(open.len()) < lacking as usize;
    Some((rng.pick(open.iter())?, if is_there { value } else { 1 - value }))
}
