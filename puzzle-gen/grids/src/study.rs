//! The proof and the grade, which both come from one pass of reasoning.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::Grade;
use puzzlewright_solver::{Fuel, Verdict, Witnesses};

use crate::clues::Clues;
use crate::constraints;
use crate::definition::Definition;
use crate::reasoning::{Level, MOST_CONSTRAINTS, Network, Reasoner, Step, search};

/// By level: the effort of having to know it at all, in the units of a step's.
const LEVEL_EFFORT: [f64; 6] = [0.0, 25.0, 70.0, 160.0, 280.0, 430.0];
/// The size of grid that the efforts are for. In a larger one there is further to look.
const USUAL_SIZE: f64 = 6.0;

/// An answer, with how hard it is to reach.
#[derive(Clone, Debug, PartialEq)]
pub struct Solution {
    pub(crate) values: Vec<u8>,
    pub(crate) hardest: Level,
    pub(crate) grade: Grade,
}

/// A puzzle's network, unless its rules are too many to reason about.
pub fn network(definition: &Definition, clues: &Clues) -> Option<Network> {
    let all = constraints::all(definition, clues);
    (all.len() <= MOST_CONSTRAINTS).then(|| Network::new(definition, clues.size, all))
}

/// A reasoner that holds these values by cell, and logs what follows from them.
pub fn logging<'a>(network: &'a Network, values: &[Option<u8>]) -> Reasoner<'a> {
    let mut reasoner = Reasoner::fresh(network, Level::Chains);
    for (cell, value) in network.cells().zip(values) {
        value.iter().for_each(|value| reasoner.assume(cell, 1 << value, true));
    }
    reasoner.log = Some(Box::default());
    reasoner
}

pub fn prove(definition: &Definition, clues: &Clues, fuel: &mut Fuel) -> Verdict<Solution> {
    let Some(network) = network(definition, clues) else { return Verdict::Unknown };
    let mut reasoner = logging(&network, &clues.givens(definition));
    let start = reasoner.known.clone();
    if fuel.burn(network.cost()).and_then(|()| reasoner.reason_in_order(fuel)).is_err() {
        return Verdict::Unknown;
    } else if reasoner.ending.is_err() {
        return Verdict::None;
    }
    let (hardest, grade) =
        grade(&reasoner.told_steps(&start), reasoner.known.open.len(), clues.size);
    // Every technique is sound, so where they finish there is nothing left to search.
    let mut witnesses = Witnesses::default();
    let order = &mut Rng::new(0.into());
    let search = search::each_answer(&network, reasoner.known, order, fuel, |it| witnesses.add(it));
    witnesses.verdict(search).map(|values| Solution { values, hardest, grade: grade.clone() })
}

fn grade(told_steps: &[Step], left_open: usize, size: u8) -> (Level, Grade) {
    let hardest = told_steps.iter().map(|step| step.reason.level()).max().unwrap_or(Level::Singles);
    let hardest = if left_open == 0 { hardest } else { Level::Chains };
    let steps: f64 = told_steps.iter().map(|step| step.reason.effort()).sum();
    let trials = left_open as f64 * crate::reasoning::Reason::Trial.effort();
    let score = (steps + trials + LEVEL_EFFORT[hardest as usize]) * f64::from(size) / USUAL_SIZE;
    let grade = Grade::new(told_steps.len() as u32, score);
    (hardest, Grade { technique: hardest.name(), needs_guessing: left_open > 0, ..grade })
}
