//! The proof, and the grade and hints that come from each answer's working.

use puzzlewright_solver::{Advice, Fuel, Verdict};

use super::{Action, Quiz, State, TypedAnswers, Working};
use crate::template::{Adviser, Explanation, Grade, Model, Stuck};
use crate::word::{Word, length};

impl<P: TypedAnswers> Model for Quiz<P> {
    type Answer = Vec<Word>;

    fn prove(&self, fuel: &mut Fuel) -> Verdict<Vec<Word>> {
        self.0.solve(fuel)
    }

    fn grade(&self, answers: &Vec<Word>, _: &mut Fuel) -> Option<Grade> {
        let efforts = (0..answers.len()).map(|question| self.0.working(question, answers).effort);
        let letters = length(self.0.language().alphabet()) as f64;
        let ways = answers.iter().flat_map(|word| word.chars()).map(|_| letters);
        Some(Grade::new(answers.len() as u32, efforts.sum()).one_in(ways.product()))
    }

    fn write(&self, answers: &Vec<Word>) -> String {
        answers.join(" ")
    }
}

impl<P: TypedAnswers> Adviser for Quiz<P> {
    /// The answers.
    type Guide = Option<Vec<Word>>;

    fn guide(&self, fuel: &mut Fuel) -> Self::Guide {
        self.0.solve(fuel).any()
    }

    fn advise(
        &self,
        state: &State,
        guide: &mut Self::Guide,
        _: &mut Fuel,
    ) -> Result<Advice<Explanation>, Stuck> {
        let answers = guide.as_ref().ok_or(Stuck::Unsure)?;
        let question = state.open_questions().next().ok_or(Stuck::Unsure)?;
        let Working { elements, nudge, guidance, conclusion, .. } =
            self.0.working(question, answers);
        let words =
            Explanation::concluding(nudge.with("number", question + 1), guidance, conclusion);
        Ok(words.about(&elements).play([Action::answer(&answers[question])]))
    }
}
