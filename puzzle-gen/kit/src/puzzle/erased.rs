//! The one wrapper that erases a puzzle's type.

use std::any::Any;
use std::borrow::Borrow;
use std::sync::Arc;

use puzzlewright_solver::Fuel;

use super::{Depth, Findings, Puzzle, TypedPuzzle};
use crate::template::{Facts, Guarantee, Model, Secret, Template, versions};
use crate::{Game, code, driver};

pub trait AnyPuzzle: Any + Send + Sync {
    fn facts(&self) -> &'static Facts;
    /// The most that the driver can have spent on it.
    fn most_fuel(&self) -> u64;
    fn format(&self) -> u8;
    fn bytes(&self) -> Vec<u8>;
    fn text(&self) -> Option<String>;
    fn secrets(&self) -> Vec<Secret<Puzzle>>;
    fn examine(&self, depth: Depth, fuel: &mut Fuel) -> Findings;
    fn play(&self, puzzle: Puzzle) -> Game;
}

pub struct Erased<T: Template>(pub Arc<T::Rules>);

impl<T: Template> Erased<T> {
    fn puzzle(&self) -> &T {
        (*self.0).borrow()
    }
}

impl<T: Template> AnyPuzzle for Erased<T> {
    fn facts(&self) -> &'static Facts {
        self.puzzle().facts()
    }

    fn most_fuel(&self) -> u64 {
        driver::most_attempt_fuel(self.facts()).min(T::CUSTOM_JOB_FUEL)
    }

    fn format(&self) -> u8 {
        versions::puzzle_version::<T>()
    }

    fn bytes(&self) -> Vec<u8> {
        code::to_bytes(self.puzzle())
    }

    fn text(&self) -> Option<String> {
        self.puzzle().text()
    }

    fn secrets(&self) -> Vec<Secret<Puzzle>> {
        let erase = |Secret { element, words, without }| Secret {
            element,
            words,
            without: Puzzle::unproven::<T>(T::Rules::from(without)),
        };
        T::SECRETS.into_iter().flat_map(|list| list(self.puzzle())).map(erase).collect()
    }

    fn examine(&self, depth: Depth, fuel: &mut Fuel) -> Findings {
        let rules = &*self.0;
        let verdict = if depth == Depth::Par { rules.find_one(fuel) } else { rules.prove(fuel) };
        let solutions = verdict.count().filter(|&count| depth != Depth::Par || count == 0);
        // A second shortest plan does not spoil a puzzle of moves, as a second answer does.
        let is_fair = verdict.is_unique()
            || T::Rules::GRADES_ANY_ANSWER
            || T::FACTS.guarantee == Guarantee::UniqueShortestPlan;
        let Some(answer) = verdict.any() else {
            return Findings { solutions, ..Findings::default() };
        };
        let grade =
            (depth == Depth::Grade && is_fair).then(|| rules.grade(&answer, fuel)).flatten();
        Findings { solutions, solution: Some(rules.write(&answer)), par: rules.par(&answer), grade }
    }

    fn play(&self, puzzle: Puzzle) -> Game {
        TypedPuzzle::<T>::of(puzzle, self.0.clone()).play().into()
    }
}
