//! Proves that every rule which fits gives the same numbers.

use puzzlewright_kit::template::{Grade, Model};
use puzzlewright_solver::{Fuel, OutOfFuel, Verdict, Witnesses};

use super::family::{self, Operation, Rule};
use super::{Entries, Row, Sequence, read};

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
        let mut witnesses = Witnesses::default();
        let search = fill(&self.rows, self.no_entries(), &mut witnesses, fuel);
        witnesses.verdict(search)
    }

    fn grade(&self, answer: &Entries, fuel: &mut Fuel) -> Option<Grade> {
        let mut score = 0.0;
        for row in &self.rows {
            let gaps = row.iter().filter_map(|term| term.gap()).count();
            score += effort(simplest_rule(row, answer, fuel)?) * (1.0 + GAP_SHARE * gaps as f64);
        }
        // A guess that is well formed has at least ten values for each gap.
        let answers = libm::pow(10.0, answer.len() as f64);
        Some(Grade::new(answer.len() as u32, score).one_in(answers))
    }

    fn write(&self, answer: &Entries) -> String {
        answer.iter().flatten().map(u16::to_string).collect::<Vec<_>>().join(" ")
    }

    fn is_guessable(&self, answer: &Entries) -> bool {
        answer.len() > 1 && answer.iter().all(|value| *value == answer[0])
    }
}

pub fn simplest_rule(row: &Row, answer: &Entries, fuel: &mut Fuel) -> Option<Rule> {
    family::readings(&read(row, answer), fuel).ok()?.first().map(|&(rule, _)| rule)
}

/// Takes each way to complete the first row on to the rest.
fn fill(
    rows: &[Row],
    entries: Entries,
    witnesses: &mut Witnesses<Entries>,
    fuel: &mut Fuel,
) -> Result<(), OutOfFuel> {
    let Some((row, rest)) = rows.split_first() else {
        let _ = witnesses.add(entries);
        return Ok(());
    };
    let mut completions: Vec<_> =
        family::readings(&read(row, &entries), fuel)?.into_iter().map(|it| it.1).collect();
    completions.sort_unstable();
    completions.dedup();
    for terms in completions {
        let mut filled = entries;
        for (gap, value) in
            row.iter().zip(terms).filter_map(|(term, value)| Some((term.gap()?, value)))
        {
            filled[usize::from(gap)] = Some(value as u16);
        }
        fill(rest, filled, witnesses, fuel)?;
        if witnesses.is_settled() {
            break;
        }
    }
    Ok(())
}
