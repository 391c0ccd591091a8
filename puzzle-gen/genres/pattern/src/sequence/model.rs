//! Proves that every rule which fits gives the same numbers.

use std::collections::BTreeSet;

use puzzlewright_kit::naming::spaced;
use puzzlewright_kit::template::{Grade, Model, prove_in_stages};
use puzzlewright_solver::{Fuel, OutOfFuel, Verdict};

use super::family::{self, Operation, Reading, Rule, Terms};
use super::{CROSSING, Entries, Row, SPOTTING, Sequence, Term, read};

/// The entries so far, and the kinds of rule that are still free.
type Stage = (Entries, u8);

/// Each gap hides evidence for the rule, and must then be worked out by it.
const GAP_SHARE: f64 = 0.5;

const FORK_EFFORT: f64 = 6.0;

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
        let extend = |stage: &Stage, row: &Row| self.fillings(row, stage, fuel);
        prove_in_stages(&self.rows, (self.no_entries(), self.kinds), extend).map(|it| it.0)
    }

    fn grade(&self, answer: &Entries, fuel: &mut Fuel) -> Option<Grade> {
        let mut score = 0.0;
        for (row, rule) in self.rows.iter().zip(self.rules(answer, fuel)) {
            let gaps = row.iter().filter_map(|term| term.gap()).count();
            score += effort(rule?) * (1.0 + GAP_SHARE * gaps as f64);
        }
        let has_fork = self.fork(answer, fuel).is_some();
        score += if has_fork { FORK_EFFORT } else { 0.0 };
        // A guess that is well formed has at least ten values for each gap.
        let answers = libm::pow(10.0, answer.len() as f64);
        Some(Grade {
            technique: if has_fork { CROSSING } else { SPOTTING },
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
    /// By row: the simplest rule that it follows, of those that earlier rows leave, if it is full.
    pub(super) fn rules(&self, entries: &Entries, fuel: &mut Fuel) -> Vec<Option<Rule>> {
        let mut kinds = self.kinds;
        let rule_of = |row| {
            let known = Some(read(row, entries)).filter(|it| !it.contains(&None))?;
            let &(rule, _) = family::readings(&known, kinds, fuel).ok()?.first()?;
            kinds = self.left_after(rule, kinds);
            Some(rule)
        };
        self.rows.iter().map(rule_of).collect()
    }

    /// A false reading of the last row but one, with the gap where the last row refutes it.
    pub(super) fn fork(&self, answer: &Entries, fuel: &mut Fuel) -> Option<(Reading, u8)> {
        let [earlier @ .., row, last] = &self.rows[..] else { return None };
        let rules = self.rules(answer, fuel).into_iter().take(earlier.len()).flatten();
        let kinds = rules.fold(self.kinds, |kinds, rule| self.left_after(rule, kinds));
        let is_found = |gap: u8| earlier.iter().any(|it| it.contains(&Term::Gap(gap)));
        let found = (0..).zip(answer).map(|(gap, it)| it.filter(|_| is_found(gap))).collect();
        let at = row.iter().position(|it| it.gap().is_some() && last.contains(it))?;
        let readings = family::readings(&read(row, &found), kinds, fuel).ok()?;
        readings.into_iter().find(|it| Some(it.1[at]) != read(row, answer)[at]).zip(row[at].gap())
    }

    fn left_after(&self, rule: Rule, kinds: u8) -> u8 {
        kinds & !(u8::from(self.uses_each_kind_once()) << rule.kind())
    }

    /// Each way in which a rule adds the gaps of `row` to the entries.
    fn fillings(
        &self,
        row: &Row,
        &(entries, kinds): &Stage,
        fuel: &mut Fuel,
    ) -> Result<Vec<Stage>, OutOfFuel> {
        let readings = family::readings(&read(row, &entries), kinds, fuel)?.into_iter();
        let ways: BTreeSet<_> = readings.map(|it| (it.1, self.left_after(it.0, kinds))).collect();
        let fill = |(terms, left): (Terms, u8)| {
            let mut filled = entries;
            let gaps = row.iter().zip(terms).filter_map(|(term, value)| Some((term.gap()?, value)));
            gaps.for_each(|(gap, value)| filled[usize::from(gap)] = Some(value as u16));
            (filled, left)
        };
        Ok(ways.into_iter().map(fill).collect())
    }
}
