//! Finds an answer, and any regions that go with it.

use std::ops::ControlFlow;

use puzzlewright_kit::Rng;
use puzzlewright_solver::Fuel;

use super::{Failure, layout_network, regions};
use crate::cells::{self, Cells};
use crate::clues::Clues;
use crate::definition::{Definition, Family, Regions, RuleKind};
use crate::reasoning::{Level, Network, Reasoner, search};

/// A search that goes astray early is better begun again. This is its fuel, for each cell.
const SEARCH_FUEL: u64 = 120;
const MOST_TRIES: usize = 400;
/// The tries at drawing regions around one answer.
const DRAWINGS: usize = 8;

/// The answer, with the network of the layout that it leaves in `clues`.
pub fn plant(
    definition: &Definition,
    clues: &mut Clues,
    rng: &mut Rng,
    fuel: &mut Fuel,
) -> Result<(Vec<u8>, Network), Failure> {
    // Few layouts have an answer where regions only count one symbol, so there the answer comes first.
    let share = counted_in_regions(definition, clues);
    for _ in 0..MOST_TRIES {
        let kind = definition.regions.filter(|_| share.is_none());
        clues.region_of = kind.map_or(Vec::new(), |kind| regions::cut(kind, clues.size, rng));
        let network = match layout_network(definition, clues, None, fuel) {
            // The fuel has run out before any answer was found.
            Err(Failure::Unsettled) => break,
            network => network?,
        };
        let Some(answer) = any_answer(&network, rng, fuel) else { continue };
        let Some((value, share)) = share else { return Ok((answer, network)) };

        let counted: Cells =
            cells::all(clues.size).filter(|&it| answer[usize::from(it)] == value).collect();
        if let Some(region_of) =
            (0..DRAWINGS).find_map(|_| regions::around(counted, share, clues.size, rng))
        {
            clues.region_of = region_of;
            return Ok((answer, layout_network(definition, clues, None, fuel)?));
        }
    }
    Err(Failure::NoAnswer)
}

/// The value and how many of it each region holds, if that is all that is asked of free regions.
pub fn counted_in_regions(definition: &Definition, clues: &Clues) -> Option<(u8, u8)> {
    let rules = definition.rules.iter().zip(&clues.amounts);
    let mut binding = rules.filter(|(rule, _)| rule.families.contains(&Family::Regions));
    let (rule, &share) = binding.next().filter(|_| binding.next().is_none())?;
    let applies =
        definition.regions == Some(Regions::Free) && rule.kind == RuleKind::Exactly && share > 0;
    applies.then_some((rule.of?, share))
}

fn any_answer(network: &Network, rng: &mut Rng, fuel: &mut Fuel) -> Option<Vec<u8>> {
    let (mut reasoner, mut answer) = (Reasoner::fresh(network, Level::Combinations), None);
    reasoner.settle();
    reasoner.ending.ok()?;
    let take = |found| {
        answer = Some(found);
        ControlFlow::Break(())
    };
    let share = SEARCH_FUEL * u64::from(network.size).pow(2);
    fuel.ration(share, |fuel| search::each_answer(network, reasoner.known, rng, fuel, take))
        .ok()?;
    answer
}
