//! What the templates share whose solution is a fixed list of explained steps.

use puzzlewright_solver::{Advice, AdviceKind};

use crate::template::{Explanation, Grade};

/// One deduction, which settles some blanks or questions.
#[derive(Clone)]
pub struct Step {
    /// What it settles, by position.
    pub settles: Vec<usize>,
    /// The elements to look at, and that the reason rests on.
    pub elements: Vec<String>,
    /// The deduction in words.
    pub words: Explanation,
    /// What it adds to the score.
    pub effort: f64,
}

impl Step {
    /// The step as advice, with no actions yet.
    pub fn advice(&self, kind: AdviceKind) -> Advice<Explanation> {
        self.words.clone().advise(kind).look_at(self.elements.first()).rests_on(&self.elements)
    }
}

/// The grade of a puzzle that takes these steps, or that needs guessing if there are none.
pub fn grade(steps: Option<Vec<Step>>) -> Grade {
    let needs_guessing = steps.is_none();
    let steps = steps.unwrap_or_default();
    let score = steps.iter().map(|step| step.effort).sum();
    Grade { needs_guessing, ..Grade::new(steps.len() as u32, score) }
}
