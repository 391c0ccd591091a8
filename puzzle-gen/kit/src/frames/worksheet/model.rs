//! The proof, and a grade that adds up the lessons.

use std::sync::Arc;

use puzzlewright_solver::deduce::{Argument, Rule};
use tinyvec::TinyVec;

use super::prelude::*;
use crate::template::{Grade, Model};

/// The moves that the random player has time for.
const RANDOM_MOVES: f64 = 60.0;

/// One piece of reasoning, and the slots that it settles.
#[derive(Clone)]
pub struct Lesson<Why> {
    pub slots: TinyVec<[(usize, u8); 4]>,
    pub effort: f64,
    /// Its place in [`Tutor::TECHNIQUES`].
    pub level: usize,
    /// The hidden clues that it rests on, as a set.
    pub needs: u16,
    pub why: Why,
}

impl<Why> Lesson<Why> {
    /// The plainest kind of lesson, about one slot.
    pub fn new(slot: usize, value: u8, effort: f64, why: Why) -> Self {
        Self { slots: [(slot, value)][..].into(), effort, level: 0, needs: 0, why }
    }

    /// The lesson of all that one look at a clue decides.
    pub fn of_look(look: &[Inference], effort: f64, level: usize, why: Why) -> Self {
        let slots = look.iter().filter_map(|it| Some((it.variable, only_value(it.left)?)));
        Self { slots: slots.collect(), effort, level, needs: 0, why }
    }
}

/// A proof, with the way that a person would reach it.
pub struct Study<Why> {
    pub verdict: Verdict<Vec<u8>>,
    pub lessons: Vec<Lesson<Why>>,
    /// Whether the lessons reach the answer with no guessing.
    pub is_complete: bool,
}

impl<Why> Study<Why> {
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

#[derive(Clone)]
pub struct Solution<Why> {
    pub values: Vec<u8>,
    /// Those that end in something for the player to enter.
    pub lessons: Arc<[Lesson<Why>]>,
    effort: f64,
    level: usize,
    pub is_complete: bool,
}

impl<P: Tutor> Model for Form<P> {
    type Answer = Solution<P::Why>;

    fn prove(&self, fuel: &mut Fuel) -> Verdict<Self::Answer> {
        let Ok(Study { verdict, mut lessons, is_complete }) = self.study(fuel) else {
            return Verdict::Unknown;
        };
        let effort = lessons.iter().map(|lesson| lesson.effort).sum();
        let level = lessons.iter().map(|lesson| lesson.level).max().unwrap_or(0);
        lessons.retain_mut(|lesson| {
            lesson.slots.retain(|&(slot, value)| self.allows(slot, value));
            !lesson.slots.is_empty()
        });
        // The game is over before any lesson that only confirms what was left alone.
        let changes = |&(slot, value): &(usize, u8)| self.resting(slot) != Some(value);
        let last = lessons.iter().rposition(|lesson| lesson.slots.iter().any(changes));
        lessons.truncate(last.map_or(0, |last| last + 1));
        verdict.map(|mut values| {
            values.truncate(self.slots());
            Solution {
                values,
                lessons: std::mem::take(&mut lessons).into(),
                effort,
                level,
                is_complete,
            }
        })
    }

    fn grade(&self, solution: &Self::Answer, fuel: &mut Fuel) -> Option<Grade> {
        if !solution.is_complete && fuel.left() == 0 {
            return None;
        }
        let Solution { values, lessons, effort, level, is_complete } = solution;
        let searches = lessons.iter().fold(0, |all, lesson| all | lesson.needs).count_ones();
        // Whatever reasoning leaves open takes trial and error, which is harder than any of it.
        let beyond = if *is_complete { 0.0 } else { P::FACTS.ladder.score_floors[9] };
        Some(Grade {
            technique: P::TECHNIQUES.get(*level).copied().unwrap_or_default(),
            needs_guessing: !is_complete,
            luck: self.luck(values),
            ..Grade::new(lessons.len() as u32 + searches, effort + f64::from(searches) + beyond)
        })
    }

    fn write(&self, solution: &Self::Answer) -> String {
        self.spell(&solution.values)
    }

    fn is_guessable(&self, solution: &Self::Answer) -> bool {
        self.is_obvious(&solution.values)
    }
}

impl<P: Worksheet> Form<P> {
    /// Random clicking leaves each slot evenly spread over its options and being empty.
    fn luck(&self, answer: &[u8]) -> f64 {
        let states = |slot| f64::from(self.options(slot).count_ones() + 1);
        let is_resting = |slot: usize| self.resting(slot) == Some(answer[slot]);
        if self.grid_width().is_some() {
            let ways = |slot: usize| {
                u8::from(is_resting(slot)) + u8::from(self.allows(slot, answer[slot]))
            };
            let chances = (0..self.slots()).map(|slot| f64::from(ways(slot)) / states(slot));
            return RANDOM_MOVES * chances.product::<f64>();
        }
        // After a reset, each further entry must also be made before `submit` is hit.
        let haste = if P::FACTS.failure == FailureMode::Reset { 1.0 } else { 0.0 };
        let entered = (1..).zip((0..self.slots()).filter(|&slot| !is_resting(slot)));
        let odds = entered.map(|(nth, slot)| states(slot) + haste / f64::from(nth));
        Grade::RANDOM_TRIES / odds.product::<f64>()
    }
}
