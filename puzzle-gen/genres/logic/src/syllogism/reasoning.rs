//! Each conclusion by itself, the shortest chains first.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{Account, FillIn, Lesson, Sheet, Study, Tutor};
use puzzlewright_kit::template::Explanation;
use puzzlewright_solver::{Advice, Fuel, OutOfFuel, Verdict, ones};

use super::logic::{ALL, NOTHING};
use super::{MAX_KINDS, Syllogism, logic};

const PREMISE_EFFORT: f64 = 0.8;
/// More for a premise that is not an `all`.
const TWIST_EFFORT: f64 = 0.5;
/// For each premise on show, whether it is needed or not.
const SEARCH_EFFORT: f64 = 0.25;
const NOTHING_EFFORT: f64 = 2.5;

impl Tutor for Syllogism {
    /// The premises that the conclusion rests on.
    type Why = Vec<usize>;

    fn study(&self, fuel: &mut Fuel) -> Result<Study<Vec<usize>>, OutOfFuel> {
        fuel.burn((self.slots() * self.premises.len() * MAX_KINDS) as u64)?;
        let is_consistent = logic::are_consistent(&self.premises);
        let forms = |&pair| {
            let forms = if is_consistent { logic::strongest(&self.premises, pair) } else { 0 };
            ones(forms).map(|form| form as u8).collect()
        };
        let verdict = Verdict::of_parts(self.questions.iter().map(forms));
        let answer = verdict.clone().any().unwrap_or_default();
        let mut lessons: Vec<_> =
            (0..).zip(answer).map(|(question, form)| self.lesson(question, form)).collect();
        lessons.sort_by(|one, other| one.effort.total_cmp(&other.effort));
        Ok(Study { verdict, lessons, is_complete: true })
    }

    fn explain(&self, lesson: &Lesson<Vec<usize>>, _: Sheet<Self>) -> Advice<Explanation> {
        let (question, form) = lesson.slots[0];
        let conclusion = self.conclusion(question, form);
        let (method, reason) = if form == NOTHING {
            let method = Phrase::new(
                "syllogism.method.open",
                "Try to picture all {subject} being {predicate}, and then none.",
            );
            let reason = Phrase::new(
                "syllogism.open",
                "The premises can hold with all {subject} being {predicate}, and also with none. So {conclusion}.",
            );
            (method, self.naming(conclusion, reason))
        } else {
            let method = Phrase::new(
                "syllogism.method.chain",
                "Premises {numbers} lead from {subject} to {predicate}. See how much survives each link.",
            );
            let chain = lesson.why.iter().map(|&number| {
                let cited = Phrase::new("syllogism.cited", "{clause} ({number})");
                cited.with("clause", self.clause(self.premises[number])).with("number", number + 1)
            });
            let reason = Phrase::new("syllogism.chain", "{Chain}. So {conclusion}.")
                .with_list("chain", chain);
            (method.with_list("numbers", lesson.why.iter().map(|number| number + 1)), reason)
        };
        Account {
            place: self.naming(
                conclusion,
                Phrase::new("syllogism.place", "what is said of {subject} and of {predicate}"),
            ),
            method: self.naming(conclusion, method),
            reason: reason.with("conclusion", self.clause(conclusion)),
            premises: lesson
                .why
                .iter()
                .map(|number| format!("premise{}", number + 1).into())
                .collect(),
        }
        .advice()
    }
}

impl Syllogism {
    fn lesson(&self, question: usize, form: u8) -> Lesson<Vec<usize>> {
        let grounds = logic::grounds(&self.premises, self.conclusion(question, form));
        let twists = grounds.iter().filter(|&&number| self.premises[number].form != ALL).count();
        let reasoning = match form {
            NOTHING => NOTHING_EFFORT,
            _ => PREMISE_EFFORT * grounds.len() as f64 + TWIST_EFFORT * twists as f64,
        };
        Lesson::new(question, form, reasoning + SEARCH_EFFORT * self.premises.len() as f64, grounds)
    }
}
