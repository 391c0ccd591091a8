//! Names the rule of the first unfinished row, a little at a time.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::notation::Letter;
use puzzlewright_kit::template::{Adviser, Explanation, Model, Stuck};
use puzzlewright_solver::{Advice, AdviceKind, Fuel, Square};

use super::family::{Operation, Rule};
use super::model::simplest_rule;
use super::view::terms;
use super::{Action, Entries, Sequence, State, Term};

impl Adviser for Sequence {
    type Guide = Option<Entries>;

    fn guide(&self, fuel: &mut Fuel) -> Option<Entries> {
        self.prove(fuel).any()
    }

    fn advise(
        &self,
        state: &State,
        answer: &mut Option<Entries>,
        fuel: &mut Fuel,
    ) -> Result<Advice<Explanation>, Stuck> {
        let answer = answer.ok_or(Stuck::Unsure)?;
        let entry = |gap: u8| state.entries[usize::from(gap)];
        let unsolved = self.gaps().filter(|&gap| entry(gap) != answer[usize::from(gap)]);
        let Some(gap) = unsolved.clone().min_by_key(|&gap| entry(gap).is_none()) else {
            let done = Phrase::new("sequence.done", "Every row follows its rule, so submit.");
            return Ok(Explanation::ready(done).play([Action::Submit]));
        };

        let (place, _) =
            terms(self).find(|&(_, term)| term == Term::Gap(gap)).ok_or(Stuck::Unsure)?;
        let row = usize::from(place.row);
        let rule = simplest_rule(&self.rows[row], &answer, fuel).ok_or(Stuck::Unsure)?;
        let value = answer[usize::from(gap)].ok_or(Stuck::Unsure)?;
        let (kind, nudge) = match entry(gap) {
            Some(_) => (
                AdviceKind::Mistake,
                Phrase::new("sequence.slip.nudge", "Check what you have put in row {row}."),
            ),
            None => (AdviceKind::Next, Phrase::new("sequence.nudge", "Look at row {row}.")),
        };
        let (guidance, statement) = describe(rule);
        let conclusion =
            Phrase::new("sequence.conclusion", "So {gap} is {value}.").with("gap", letter(gap));
        let words = Explanation {
            nudge: nudge.with("row", row + 1),
            guidance: guidance.with("row", row + 1),
            step: Phrase::sentences([
                statement.with("row", row + 1),
                conclusion.with("value", value),
            ]),
        };
        let in_row = terms(self).map(|(other, _)| other).filter(|other| other.row == place.row);
        let is_near =
            |other: &Square| [0, rule.lag()].contains(&other.column.abs_diff(place.column).into());
        Ok((words.advise(kind))
            .look_at(in_row.clone())
            .rests_on(in_row.filter(is_near))
            .play([Action::Set(Letter(gap), value)])
            .play((unsolved.count() == 1).then_some(Action::Submit)))
    }
}

/// How to find the rule, and the rule itself.
fn describe(rule: Rule) -> (Phrase, Phrase) {
    match rule {
        Rule::Steady(operation) => (
            Phrase::new(
                "sequence.steady.guidance",
                "In row {row}, the same thing happens from each number to the next.",
            ),
            Phrase::new("sequence.steady", "Row {row} {does} each time.")
                .with("does", does(operation)),
        ),
        Rule::Repeat(block) => (
            Phrase::new(
                "sequence.repeat.guidance",
                "Row {row} needs no arithmetic. Find where it starts over.",
            ),
            Phrase::new("sequence.repeat", "Row {row} starts over after every {block} numbers.")
                .with("block", block),
        ),
        Rule::Alternate([first, second]) => (
            Phrase::new(
                "sequence.alternate.guidance",
                "In row {row}, two operations take turns. Compare every other step.",
            ),
            Phrase::new("sequence.alternate", "Row {row} {first}, then {second}, by turns.")
                .with("first", does(first))
                .with("second", does(second)),
        ),
        Rule::Grow { first, growth } => (
            Phrase::new(
                "sequence.grow.guidance",
                "Write down the differences along row {row}. They have a pattern of their own.",
            ),
            Phrase::new(
                "sequence.grow",
                "The steps along row {row} are {first}, {second}, {third} and so on.",
            )
            .with("first", format!("{first:+}"))
            .with("second", format!("{:+}", first + growth))
            .with("third", format!("{:+}", first + 2 * growth)),
        ),
        Rule::Sum => (
            Phrase::new(
                "sequence.sum.guidance",
                "In row {row}, each number depends on the two before it.",
            ),
            Phrase::new(
                "sequence.sum",
                "In row {row}, each number is the sum of the two before it.",
            ),
        ),
        Rule::Interleave([odd, even]) => (
            Phrase::new(
                "sequence.interleave.guidance",
                "Row {row} is two sequences woven together. Read every other number.",
            ),
            Phrase::new(
                "sequence.interleave",
                "In row {row}, the strand in the odd places {odd}, and the other {even}.",
            )
            .with("odd", does(odd))
            .with("even", does(even)),
        ),
        Rule::Nest { factor, added } => (
            Phrase::new(
                "sequence.nest.guidance",
                "Row {row} nearly multiplies at each step. See how far off it is each time.",
            ),
            Phrase::new("sequence.nest", "At each step, row {row} {first} and then {second}.")
                .with("first", does(Operation::Multiply(factor)))
                .with("second", does(Operation::Add(added))),
        ),
    }
}

fn does(operation: Operation) -> Phrase {
    match operation {
        Operation::Add(added @ 0..) => {
            Phrase::new("sequence.adds", "adds {amount}").with("amount", added)
        }
        Operation::Add(added) => {
            Phrase::new("sequence.takes", "takes away {amount}").with("amount", -added)
        }
        Operation::Multiply(factor) => {
            Phrase::new("sequence.multiplies", "multiplies by {factor}").with("factor", factor)
        }
        Operation::Divide(factor) => {
            Phrase::new("sequence.divides", "divides by {factor}").with("factor", factor)
        }
    }
}
