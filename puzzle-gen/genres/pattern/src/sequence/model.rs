//! Proves that every rule which fits gives the same numbers.

use std::collections::BTreeSet;

use puzzlewright_kit::naming::spaced;
use puzzlewright_kit::template::{Grade, Model, prove_in_stages};
use puzzlewright_solver::{Fuel, OutOfFuel, Verdict};

use super::family::{self, Operation, Rule, Terms};
use super::{Entries, Row, SPOTTING, Sequence, read};

/// Each gap hides evidence for the rule, and must then be worked out by it.
const GAP_SHARE: f64 = 0.5;

/// How hard a rule is to spot.
fn effort(rule: Rule) -> f64 {
    match rule {
        Rule::Steady(Operation::Add(_)) => 1.0,
        Rule::Repeat(block) => 1.0 + 0.15 * block as f64,
        Rule::Steady(_) => 1.7,
        Rule::Alternate(_) => 2.6,
        Rule::Grow { .. } => 2.9,
        Rule::Sum => 3.5,
        Rule::Interleave(_) => 4.0,
        Rule::Nest { .. } => 5.0,
    }
}

impl Model for Sequence {
    type Answer = Entries;

    fn prove(&self, fuel: &mut Fuel) -> Verdict<Entries> {
        prove_in_stages(&self.rows, self.no_entries(), |entries, row| {
            self.fillings(row, entries, fuel)
        })
    }

    fn grade(&self, answer: &Entries, fuel: &mut Fuel) -> Option<Grade> {
        let mut score = 0.0;
        for row in &self.rows {
            let gaps = row.iter().filter_map(|term| term.gap()).count();
            score +=
                effort(self.simplest_rule(row, answer, fuel)?) * (1.0 + GAP_SHARE * gaps as f64);
        }
        // A guess that is well formed has at least ten values for each gap.
        let answers = libm::pow(10.0, answer.len() as f64);
        Some(Grade {
            technique: SPOTTING,
            ..Grade::new(answer.len() as u32, score).one_in(answers)
        })
    }

    fn write(&self, answer: &Entries) -> String {
        spaced(answer.iter().flatten())
    }

    fn is_guessable(&self, answer: &Entries) -> bool {
        answer.len() > 1 && answer.iter().all(|value| *value == answer[0])
    }
}

impl Sequence {
    pub(super) fn simplest_rule(
        &self,
        row: &Row,
        answer: &Entries,
        fuel: &mut Fuel,
    ) -> Option<Rule> {
        family::readings(&read(row, answer), self.kinds, fuel).ok()?.first().map(|&(rule, _)| rule)
    }

    /// Each way in which a rule adds the gaps of `row` to the `entries`.
    fn fillings(
        &self,
        row: &Row,
        entries: &Entries,
        fuel: &mut Fuel,
    ) -> Result<Vec<Entries>, OutOfFuel> {
        let readings = family::readings(&read(row, entries), self.kinds, fuel)?;
        let completions: BTreeSet<Terms> = readings.into_iter().map(|(_, terms)| terms).collect();
        let fill = |terms: Terms| {
            let mut filled = *entries;
            let gaps = row.iter().zip(terms).filter_map(|(term, value)| Some((term.gap()?, value)));
            gaps.for_each(|(gap, value)| filled[usize::from(gap)] = Some(value as u16));
            filled
        };
        Ok(completions.into_iter().map(fill).collect())
    }
}
