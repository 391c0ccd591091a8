//! Names the rule of the first unfinished row, a little at a time.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::notation::Letter;
use puzzlewright_kit::template::{Adviser, Explanation, Model, Stuck};
use puzzlewright_solver::{Advice, AdviceKind, Fuel};

use super::family::{Known, Operation, Reading, Rule};
use super::{Action, Entries, Sequence, State, Term, read};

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
        let found = Entries::from_iter(
            self.gaps().map(|gap| entry(gap).filter(|&it| Some(it) == answer[usize::from(gap)])),
        );
        let due = self
            .terms()
            .filter_map(|it| it.1.gap())
            .filter(|&gap| unsolved.clone().any(|it| it == gap));
        let Some(first) = due.min_by_key(|&gap| entry(gap).is_none()) else {
            let done =
                Phrase::new("sequence.done", "Every caterpillar follows its rule, so submit.");
            return Ok(Explanation::ready(done).play([Action::Submit]));
        };

        let row =
            self.rows.iter().position(|it| it.contains(&Term::Gap(first))).ok_or(Stuck::Unsure)?;
        let rule = self.rules(&answer, fuel)[row].ok_or(Stuck::Unsure)?;
        let (terms, known) = (&self.rows[row], read(&self.rows[row], &found));
        let is_unbegun = |(rival, _): &(Reading, u8)| {
            let fits =
                known.iter().zip(rival.1).all(|(known, it)| known.is_none_or(|known| known == it));
            fits && row + 2 == self.rows.len() && entry(first).is_none()
        };
        if let Some((rival, gap)) = self.fork(&answer, fuel).filter(is_unbegun) {
            return self.weigh(row, rule, rival, gap, &answer).ok_or(Stuck::Unsure);
        }
        // A gap is worked out from its neighbours, so one that has them comes first.
        let mut workings = (rule.lag()..terms.len()).filter_map(|at| {
            let mut gaps = places(rule, at).filter(|&it| known[it].is_none());
            Some((terms[gaps.next().filter(|_| gaps.next().is_none())?].gap()?, at))
        });
        let working = workings.find(|it| entry(first).is_none() || it.0 == first);
        let gap = working.map_or(first, |it| it.0);
        let value = answer[usize::from(gap)].ok_or(Stuck::Unsure)?;
        let (kind, nudge) = match entry(gap) {
            Some(_) => (
                AdviceKind::Mistake,
                Phrase::new("sequence.slip.nudge", "Check what you have put in {line}."),
            ),
            None => (AdviceKind::Next, Phrase::new("sequence.nudge", "Look at {line}.")),
        };
        let (guidance, statement) = describe(rule);
        let shown = |at: usize| match (known[at], terms[at].gap()) {
            (Some(value), _) => value.to_string(),
            (None, gap) => String::from_iter(gap.map(letter)),
        };
        let checks = (rule.lag()..terms.len()).filter(|&at| is_evidence(rule, &known, at));
        let checks = Vec::from_iter(checks.take(2).map(|at| equation(rule, at, shown)));
        let checks = (!checks.is_empty())
            .then(|| Phrase::new("sequence.checks", "Check: {sums}.").with_list("sums", checks));
        let conclusion = match working {
            Some((_, at)) => Phrase::new("sequence.worked", "Then {sum}, so {gap} is {value}.")
                .with("sum", equation(rule, at, shown)),
            None => Phrase::new("sequence.conclusion", "It must run {run}, so {gap} is {value}.")
                .with("run", run(read(terms, &answer).into_iter().flatten())),
        };
        let strands = [0, 1]
            .map(|first| Vec::from_iter((first..terms.len()).step_by(2).map(shown)).join(", "));
        // How to spot the rule is told only for the first of a line's own gaps.
        let is_own = |term: &&Term| self.rows[..row].iter().all(|it| !it.contains(term));
        let mut own = terms.iter().filter(is_own).filter_map(|it| it.gap());
        let is_new = own.all(|gap| found[usize::from(gap)].is_none());
        let statement = statement.with("line", self.line(row));
        let is_last = self.uses_each_kind_once() && row + 1 == self.rows.len();
        let clue = match is_last {
            true => Some(Phrase::new(
                "sequence.last",
                "The others have taken every rule but one, and it meets the known numbers in just one way.",
            )),
            false => sign(rule, strands),
        };
        let step = [clue.filter(|_| is_new), Some(statement), checks.filter(|_| is_new)];
        let conclusion = conclusion.with("gap", letter(gap)).with("value", value);
        let words = Explanation {
            nudge: nudge.with("line", self.line(row)),
            guidance: guidance.with("line", self.line(row)),
            step: Phrase::sentences(step.into_iter().flatten().chain([conclusion])),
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
    /// Settles the `gap` where a row that fits two rules crosses the last one.
    fn weigh(
        &self,
        row: usize,
        rule: Rule,
        (rival, terms): Reading,
        gap: u8,
        answer: &Entries,
    ) -> Option<Advice<Explanation>> {
        let value = answer[usize::from(gap)]?;
        let words = Explanation {
            nudge: Phrase::new("sequence.fork.nudge", "Look at {line} and {other} together."),
            guidance: Phrase::new(
                "sequence.fork.guidance",
                "Two rules are left, and {line} fits both. Try each, and see whether {other} can then follow the other rule.",
            ),
            step: Phrase::new(
                "sequence.fork",
                "By “{rival}”, {line} would run {false}. But then {other} could not follow the last rule, “{rule}”. So they go the other way round: {true}, and {gap} is {value}.",
            )
            .with("rival", kind_name(rival.kind()))
            .with("rule", kind_name(rule.kind()))
            .with("false", run(terms))
            .with("true", run(read(&self.rows[row], answer).into_iter().flatten()))
            .with("gap", letter(gap))
            .with("value", value),
        };
        let words = words.with("line", self.line(row)).with("other", self.line(row + 1));
        let squares = self.squares(row).chain(self.squares(row + 1)).map(|it| it.0);
        let advice = words.advise(AdviceKind::Next).look_at(squares.clone()).rests_on(squares);
        Some(advice.play([Action::Set(Letter(gap), value)]))
    }

    /// What to call a row.
    pub(super) fn line(&self, row: usize) -> Phrase {
        Phrase::new("sequence.caterpillar", "the {colour} caterpillar")
            .with("colour", self.skin(row).1.clone())
    }
}

pub fn kind_name(kind: usize) -> Phrase {
    static NAMES: [Phrase; 8] = [
        Phrase::new("sequence.add.name", "equal steps"),
        Phrase::new("sequence.repeat.name", "a block repeats"),
        Phrase::new("sequence.scale.name", "multiply or divide"),
        Phrase::new("sequence.alternate.name", "two steps alternate"),
        Phrase::new("sequence.grow.name", "steps change evenly"),
        Phrase::new("sequence.sum.name", "add the last two"),
        Phrase::new("sequence.interleave.name", "two rows woven"),
        Phrase::new("sequence.nest.name", "multiply, then add or subtract"),
    ];
    NAMES[kind].clone()
}

fn run(terms: impl IntoIterator<Item = i32>) -> String {
    Vec::from_iter(terms.into_iter().map(|it| it.to_string())).join(", ")
}

/// The places that a rule ties together, on the way to the place `at`.
fn places(rule: Rule, at: usize) -> impl Iterator<Item = usize> {
    [at - rule.lag(), at].into_iter().chain((rule == Rule::Sum).then(|| at - 1))
}

/// Whether the step to a place can be read off the board. Strands and growing steps are told whole.
fn is_evidence(rule: Rule, known: &Known, at: usize) -> bool {
    !matches!(rule, Rule::Interleave(_) | Rule::Grow { .. } | Rule::Repeat(_))
        && places(rule, at).all(|it| known[it].is_some())
}

/// The step to the place `at`, with each place as it is `shown`.
fn equation(rule: Rule, at: usize, shown: impl Fn(usize) -> String) -> String {
    let sign = |operation: Operation| {
        let written = operation.to_string();
        written
            .chars()
            .next()
            .map_or(String::new(), |it| format!(" {it} {}", &written[it.len_utf8()..]))
    };
    let change = match rule {
        Rule::Sum => format!(" + {}", shown(at - 1)),
        _ => rule.operations(at).map(sign).concat(),
    };
    format!("{}{change} = {}", shown(at - rule.lag()), shown(at))
}

/// What gives a rule away.
fn sign(rule: Rule, [odd, even]: [String; 2]) -> Option<Phrase> {
    Some(match rule {
        Rule::Steady(_) | Rule::Repeat(_) => return None,
        Rule::Alternate(_) => Phrase::new(
            "sequence.alternate.sign",
            "No one step fits throughout, so compare every other step.",
        ),
        Rule::Grow { growth, .. } => Phrase::new(
            "sequence.grow.sign",
            "Look at the steps between known numbers: each differs from the last by {growth}.",
        )
        .with("growth", signed(growth)),
        Rule::Sum => Phrase::new("sequence.sum.sign", "Try adding neighbours together."),
        Rule::Interleave(_) => Phrase::new(
            "sequence.interleave.sign",
            "The steps jump about, so read every other number: “{odd}” and “{even}”.",
        )
        .with("odd", odd)
        .with("even", even),
        Rule::Nest { factor, .. } => Phrase::new(
            "sequence.nest.sign",
            "Try × {factor}: it always misses by the same amount.",
        )
        .with("factor", factor),
    })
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
            .with("first", signed(first))
            .with("second", signed(first + growth))
            .with("third", signed(first + 2 * growth)),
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
                "{Line} is two rows woven together. Read every other number.",
            ),
            Phrase::new("sequence.interleave", "One strand {odd}, and the other {even}.")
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

fn signed(step: i32) -> String {
    format!("{step:+}").replace('-', "−")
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
