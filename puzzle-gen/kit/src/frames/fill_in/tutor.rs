//! How a template proves its answer, and teaches the way to it.

use puzzlewright_solver::deduce::{Argument, Inference, Rule, Web, only_value};
use puzzlewright_solver::{Advice, AdviceKind, Fuel, OutOfFuel, Verdict};
use tinyvec::TinyVec;

use super::{FillIn, Sheet};
use crate::Phrase;
use crate::scene::Name;
use crate::template::{Explanation, Grade};

/// Far more than any puzzle that passes its check can use.
const MARKING_FUEL: u64 = 1_000_000;

/// A template's own reasoning.
pub trait Tutor: FillIn {
    /// What a lesson rests on, kept as data until a hint needs it in words.
    type Why: Clone + Send + Sync + 'static;

    /// The names of the lessons' levels, if the ladder names techniques.
    const TECHNIQUES: &[&str] = &[];

    /// What a hint says when only submitting is left.
    const READY: Phrase = Phrase::new("worksheet.done", "Everything is in place, so submit.");

    /// Proves the answer, and finds how a person would reach it.
    fn study(&self, fuel: &mut Fuel) -> Result<Study<Self::Why>, OutOfFuel>;

    /// A lesson in words. The frame adds its actions, and its slots if it looks at nothing else.
    fn explain(&self, lesson: &Lesson<Self::Why>, sheet: Sheet<Self>) -> Advice<Explanation>;

    /// Whether the board already shows all that a lesson would, so that no hint is spent on it.
    fn goes_without_saying(&self, _lesson: &Lesson<Self::Why>, _sheet: Sheet<Self>) -> bool {
        false
    }

    /// Whether a wrong entry in a slot is left to [`explain`](Self::explain), which gets the lesson
    /// that replaces it. Otherwise a hint only clears it.
    fn is_mended_by_lesson(&self, _slot: usize) -> bool {
        false
    }

    /// Why a slot's entry must be cleared, where more can be said than that it is wrong.
    fn explain_mistake(
        &self,
        _slot: usize,
        _answer: &[u8],
        _sheet: Sheet<Self>,
    ) -> Option<Advice<Explanation>> {
        None
    }

    /// The grade, where it is not just what the lessons add up to.
    fn grade(&self, _answer: &[u8], of_lessons: Grade) -> Grade {
        of_lessons
    }

    /// The solutions that have these entries. Only a template with imports needs it, since only an
    /// import can have several.
    fn solve_given(&self, _entries: &[(usize, u8)], _fuel: &mut Fuel) -> Verdict<Vec<u8>> {
        Verdict::Unknown
    }

    /// Where to look for a hidden clue: the element, and the words that send the player there.
    fn whereabouts(&self, _hidden: usize) -> Option<(Name, Phrase)> {
        None
    }
}

/// The [fault](FillIn::fault) of a puzzle whose only rule is that its clues lead to the answer.
pub fn unless_proven(puzzle: &impl Tutor, values: &[u8]) -> Option<Phrase> {
    let is_proven = match puzzle.study(&mut Fuel::new(MARKING_FUEL)).map(|study| study.verdict) {
        Ok(Verdict::Unique(answer)) => answer == values,
        Ok(Verdict::Several(one, other)) => one == values || other == values,
        _ => false,
    };
    (!is_proven).then_some(Phrase::new("answers.wrong", "Something here does not fit."))
}

/// One piece of reasoning.
#[derive(Clone)]
pub struct Lesson<Why> {
    /// The slots that it settles, with their values.
    pub slots: TinyVec<[(usize, u8); 4]>,
    /// What it adds to the score.
    pub effort: f64,
    /// Its place in [`Tutor::TECHNIQUES`].
    pub level: usize,
    /// The hidden clues that it rests on, as a set.
    pub needs: u16,
    /// What it rests on.
    pub why: Why,
}

impl<Why> Lesson<Why> {
    /// The plainest kind of lesson, about one slot.
    pub fn new(slot: usize, value: u8, effort: f64, why: Why) -> Self {
        Self::of([(slot, value)], effort, why)
    }

    /// A lesson that gives several slots their values.
    pub fn of(slots: impl IntoIterator<Item = (usize, u8)>, effort: f64, why: Why) -> Self {
        Self { slots: slots.into_iter().collect(), effort, level: 0, needs: 0, why }
    }

    /// The lesson of all that one look at a clue decides.
    pub fn of_look(look: &[Inference], effort: f64, level: usize, why: Why) -> Self {
        let slots = look.iter().filter_map(|it| Some((it.variable, only_value(it.left)?)));
        Self { level, ..Self::of(slots, effort, why) }
    }
}

/// A proof, with the way that a person would reach it.
pub struct Study<Why> {
    /// The answers, each with a value for every slot.
    pub verdict: Verdict<Vec<u8>>,
    /// In the order that they are drawn.
    pub lessons: Vec<Lesson<Why>>,
    /// Whether the lessons reach the answer with no guessing.
    pub is_complete: bool,
}

impl<Why> Study<Why> {
    /// A verdict with the lessons that `teach` finds for its one answer. It gives none if a person
    /// would have to guess.
    pub fn new(
        verdict: Verdict<Vec<u8>>,
        teach: impl FnOnce(&[u8]) -> Option<Vec<Lesson<Why>>>,
    ) -> Self {
        let lessons = if let Verdict::Unique(answer) = &verdict { teach(answer) } else { None };
        Self { verdict, is_complete: lessons.is_some(), lessons: lessons.unwrap_or_default() }
    }

    /// The study that an argument through `web` makes.
    pub fn of<R: Rule>(
        web: &Web<R>,
        argument: &Argument,
        lessons: Vec<Lesson<Why>>,
        fuel: &mut Fuel,
    ) -> Self {
        Self { verdict: web.verdict(argument, fuel), lessons, is_complete: argument.is_complete() }
    }
}

/// A deduction in words.
pub struct Account {
    /// What to look at.
    pub place: Phrase,
    /// How to reason, without the values.
    pub method: Phrase,
    /// The reasoning, with the values.
    pub reason: Phrase,
    /// The elements that it rests on.
    pub premises: Vec<Name>,
}

impl Account {
    /// Several accounts, told one after another. The last says where to look, and how.
    pub fn in_turn(parts: impl IntoIterator<Item = Self>) -> Self {
        let (mut place, mut method) = (Phrase::sentences([]), Phrase::sentences([]));
        let (mut reasons, mut premises) = (Vec::new(), Vec::new());
        for part in parts {
            (place, method) = (part.place, part.method);
            reasons.push(part.reason);
            premises.extend(part.premises);
        }
        Self { place, method, reason: Phrase::sentences(reasons), premises }
    }

    /// The account as the next step.
    pub fn advice(self) -> Advice<Explanation> {
        let words =
            Explanation { nudge: look_at(self.place), guidance: self.method, step: self.reason };
        words.advise(AdviceKind::Next).rests_on(self.premises)
    }
}

pub(super) fn look_at(place: impl Into<crate::Argument>) -> Phrase {
    Phrase::new("worksheet.nudge", "Look at {place}.").with("place", place)
}
