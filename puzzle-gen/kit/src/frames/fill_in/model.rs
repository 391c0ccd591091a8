//! The proof, and a grade that adds up the lessons.

use std::sync::Arc;

use puzzlewright_solver::{Fuel, Verdict};

use super::{FillIn, Form, Lesson, Study, Tutor, at_start, can_clear, choices};
use crate::template::{Grade, Model};

/// How long the random player has, how long each action takes, and what a wrong answer costs.
const RANDOM_SECONDS: f64 = 30.0;
const ACTION_SECONDS: f64 = 0.5;
const PENALTY_SECONDS: f64 = RANDOM_SECONDS / Grade::RANDOM_TRIES;

/// An answer, with the way to it.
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
        let Ok(Study { verdict, mut lessons, is_complete }) = self.0.study(fuel) else {
            return Verdict::Unknown;
        };
        let effort = lessons.iter().map(|lesson| lesson.effort).sum();
        let level = lessons.iter().map(|lesson| lesson.level).max().unwrap_or(0);
        lessons.retain_mut(|lesson| {
            lesson.slots.retain(|&(slot, value)| self.allows(slot, value));
            !lesson.slots.is_empty()
        });
        // The game is over before any lesson that only confirms what was left alone.
        let changes = |&(slot, value): &(usize, u8)| at_start(&self.0, slot) != Some(value);
        let last = lessons.iter().rposition(|lesson| lesson.slots.iter().any(changes));
        lessons.truncate(last.map_or(0, |last| last + 1));
        verdict.map(|mut values| {
            values.truncate(self.0.slots());
            let lessons = std::mem::take(&mut lessons).into();
            Solution { values, lessons, effort, level, is_complete }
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
        let of_lessons = Grade {
            technique: P::TECHNIQUES.get(*level).copied().unwrap_or_default(),
            needs_guessing: !is_complete,
            luck: if self.0.wins_at_once() { self.click_luck(values) } else { self.luck() },
            ..Grade::new(lessons.len() as u32 + searches, effort + f64::from(searches) + beyond)
        };
        Some(self.0.grade(values, of_lessons))
    }

    fn write(&self, solution: &Self::Answer) -> String {
        self.0.spell(&solution.values)
    }

    fn is_guessable(&self, solution: &Self::Answer) -> bool {
        P::IS_OBVIOUS(&solution.values)
    }
}

/// Random clicking leaves each slot evenly spread over its options and being empty.
impl<P: FillIn> Form<P> {
    /// Each click is a chance that the whole sheet is right.
    fn click_luck(&self, answer: &[u8]) -> f64 {
        let chance = |(slot, &value): (usize, &u8)| {
            let is_right_empty = at_start(&self.0, slot) == Some(value);
            let ways = u8::from(is_right_empty) + u8::from(self.allows(slot, value));
            f64::from(ways) / (choices(&self.0, slot).count() + 1) as f64
        };
        RANDOM_SECONDS / ACTION_SECONDS * answer.iter().enumerate().map(chance).product::<f64>()
    }

    /// Each try must wait until the sheet is complete and `submit` is hit, and is then a guess.
    fn luck(&self) -> f64 {
        let (mut answers, mut offered, mut share_complete) = (1.0, 1.0, 1.0);
        for slot in self.0.open_slots() {
            let options = self.0.options(slot).count() as f64;
            let states = options + f64::from(can_clear(&self.0, slot));
            answers *= options;
            offered += states - 1.0;
            share_complete *= options / states;
        }
        let wait_seconds = ACTION_SECONDS * offered / share_complete;
        RANDOM_SECONDS / (wait_seconds + PENALTY_SECONDS) / answers
    }
}
