//! Names the rule of the first unfinished row, a little at a time.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::notation::Letter;
use puzzlewright_kit::template::{Adviser, Explanation, Model, Stuck};
use puzzlewright_solver::{Advice, AdviceKind, Fuel};

use super::family::{Operation, Rule};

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
        let in_order = self.terms().filter_map(|it| it.1.gap());
        let due = in_order.filter(|&gap| unsolved.clone().any(|it| it == gap));
        let Some(gap) = due.min_by_key(|&gap| entry(gap).is_none()) else {
            let done = Phrase::new("sequence.done", "Every line follows its rule, so submit.");
            return Ok(Explanation::ready(done).play([Action::Submit]));
        };

        let row =
            self.rows.iter().position(|it| it.contains(&Term::Gap(gap))).ok_or(Stuck::Unsure)?;
        let rule = self.simplest_rule(&self.rows[row], &answer, fuel).ok_or(Stuck::Unsure)?;
        let value = answer[usize::from(gap)].ok_or(Stuck::Unsure)?;
        let (kind, nudge) = match entry(gap) {
            Some(_) => (
                AdviceKind::Mistake,
                Phrase::new("sequence.slip.nudge", "Check what you have put in {line}."),
            ),
            None => (AdviceKind::Next, Phrase::new("sequence.nudge", "Look at {line}.")),
        };
        let (guidance, statement) = describe(rule);
        let conclusion =
            Phrase::new("sequence.conclusion", "So {gap} is {value}.").with("gap", letter(gap));
        let words = Explanation {
            nudge: nudge.with("line", self.line(row)),
            guidance: guidance.with("line", self.line(row)),
            step: Phrase::sentences([
                statement.with("line", self.line(row)),
                conclusion.with("value", value),
            ]),
        };
        let in_row = self.squares(row).map(|(square, _)| square);
        Ok((words.advise(kind))
            .look_at(in_row.clone())
            .rests_on(in_row)
            .play([Action::Set(Letter(gap), value)])
            .play((unsolved.count() == 1).then_some(Action::Submit)))
    }
}

impl Sequence {
    /// What to call a row.
    pub(super) fn line(&self, row: usize) -> Phrase {
        let words = match self.places[row].1 {
            true => Phrase::new("sequence.down", "the line down through {gap}"),
            false => Phrase::new("sequence.across", "the line across through {gap}"),
        };
        words.with_list("gap", self.rows[row].iter().find_map(|term| term.gap()).map(letter))
    }
}

/// How to find the rule, and the rule itself.
fn describe(rule: Rule) -> (Phrase, Phrase) {
    match rule {
        Rule::Steady(operation) => (
            Phrase::new(
                "sequence.steady.guidance",
                "In {line}, the same thing happens from each number to the next.",
            ),
            Phrase::new("sequence.steady", "{Line} {does} each time.")
                .with("does", does(operation)),
        ),
        Rule::Repeat(block) => (
            Phrase::new(
                "sequence.repeat.guidance",
                "{Line} needs no arithmetic. Find where it starts over.",
            ),
            Phrase::new("sequence.repeat", "{Line} starts over after every {block} numbers.")
                .with("block", block),
        ),
        Rule::Alternate([first, second]) => (
            Phrase::new(
                "sequence.alternate.guidance",
                "In {line}, two operations take turns. Compare every other step.",
            ),
            Phrase::new("sequence.alternate", "{Line} {first}, then {second}, by turns.")
                .with("first", does(first))
                .with("second", does(second)),
        ),
        Rule::Grow { first, growth } => (
            Phrase::new(
                "sequence.grow.guidance",
                "The steps along {line} have a pattern of their own.",
            ),
            Phrase::new(
                "sequence.grow",
                "The steps along {line} are {first}, {second}, {third} and so on.",
            )
            .with("first", format!("{first:+}"))
            .with("second", format!("{:+}", first + growth))
            .with("third", format!("{:+}", first + 2 * growth)),
        ),
        Rule::Sum => (
            Phrase::new(
                "sequence.sum.guidance",
                "In {line}, each number depends on the two before it.",
            ),
            Phrase::new("sequence.sum", "In {line}, each number is the sum of the two before it."),
        ),
        Rule::Interleave([odd, even]) => (
            Phrase::new(
                "sequence.interleave.guidance",
                "{Line} is two sequences woven together. Read every other number.",
            ),
            Phrase::new(
                "sequence.interleave",
                "In {line}, the strand in the odd places {odd}, and the other {even}.",
            )
            .with("odd", does(odd))
            .with("even", does(even)),
        ),
        Rule::Nest { factor, added } => (
            Phrase::new(
                "sequence.nest.guidance",
                "{Line} nearly multiplies at each step. See how far off it is each time.",
            ),
            Phrase::new("sequence.nest", "At each step, {line} {first} and then {second}.")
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
