//! The proof, and the grade and hints that come from each answer's working.

use puzzlewright_solver::{Advice, Fuel, Verdict};

use super::letters::spell;
use super::{Action, Quiz, State, TypedAnswers, Working};
use crate::Phrase;
use crate::naming::numbered;
use crate::template::{Adviser, Explanation, Grade, Model, Stuck};
use crate::word::{Word, capitals, length};

impl<P: TypedAnswers> Model for Quiz<P> {
    type Answer = Vec<Word>;

    const GRADES_ANY_ANSWER: bool = true;

    fn prove(&self, fuel: &mut Fuel) -> Verdict<Vec<Word>> {
        self.0.solve(fuel)
    }

    fn grade(&self, answers: &Vec<Word>, _: &mut Fuel) -> Option<Grade> {
        let workings = self.0.workings(answers);
        let effort = workings.iter().map(|working| working.effort).sum();
        let letters = length(self.0.language().alphabet()) as f64;
        let ways = workings.iter().flat_map(|it| answers[it.question].chars()).map(|_| letters);
        let grade = Grade::new(workings.len() as u32, effort).one_in(ways.product());
        Some(Grade { technique: self.0.technique(), ..grade })
    }

    fn write(&self, answers: &Vec<Word>) -> String {
        answers.join(" ")
    }
}

impl<P: TypedAnswers> Adviser for Quiz<P> {
    /// The answers, and the way to them.
    type Guide = Option<(Vec<Word>, Vec<Working>)>;

    fn guide(&self, fuel: &mut Fuel) -> Self::Guide {
        let answers = self.0.solve(fuel).any()?;
        let workings = self.0.workings(&answers);
        Some((answers, workings))
    }

    fn advise(
        &self,
        state: &State,
        guide: &mut Self::Guide,
        _: &mut Fuel,
    ) -> Result<Advice<Explanation>, Stuck> {
        let (answers, workings) = guide.as_ref().ok_or(Stuck::Unsure)?;
        let (signs, letters) = (self.0.signs(), self.supposed(state));
        for (question, (signs, answer)) in signs.iter().zip(answers).enumerate() {
            let is_wrong =
                |(sign, letter): &(char, char)| letters.get(sign).is_some_and(|it| it != letter);
            if let Some((sign, _)) = signs.chars().zip(answer.chars()).find(is_wrong) {
                return Ok(rub_out(sign, question));
            }
        }
        let is_due = |&question: &usize| {
            state.found()[question].is_none()
                && signs.get(question).is_none_or(|signs| spell(signs, &letters).is_none())
        };
        let working = workings.iter().find(|it| is_due(&it.question)).ok_or(Stuck::Unsure)?;
        let Working { question, elements, nudge, guidance, conclusion, .. } = working.clone();
        let words =
            Explanation::concluding(nudge.with("number", question + 1), guidance, conclusion);
        Ok(words.about(&elements).play([Action::answer(&answers[question])]))
    }
}

/// The advice for a wrong note, which first shows in this question.
fn rub_out(sign: char, question: usize) -> Advice<Explanation> {
    let guidance = Phrase::new("quiz.slip", "Word {number} has a wrong letter.");
    let step = Phrase::new("quiz.slip.step", "Rub out your letter for {sign}.");
    let words = Explanation::concluding(
        Phrase::new("quiz.slip.nudge", "One of your letters is wrong."),
        guidance.with("number", question + 1),
        step.with("sign", capitals(&sign.to_string())),
    );
    words.mistake_in(&[numbered("word", question)]).play([Action::Clear(sign)])
}
