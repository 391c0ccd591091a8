//! A record of perfect play.

use crate::scene::Scene;
use crate::solver::Advice;
use crate::template::Explanation;
use crate::{Puzzle, Status};

/// A puzzle played to its end by its rung-3 hints.
pub struct Walk {
    /// Each hint, with the scene in which it was given.
    pub steps: Vec<(Scene, Advice<Explanation>)>,
    /// The game's count of moves at the end.
    pub moves: u32,
}

impl Walk {
    pub fn through(puzzle: &Puzzle) -> Self {
        let (mut game, mut steps) = (puzzle.play(), Vec::new());
        while let Some(advice) = game.advise() {
            assert!(steps.len() < 2_000, "{puzzle:?} goes nowhere");
            let scene = game.scene();
            for action in &advice.step {
                game.act(action).unwrap_or_else(|error| panic!("{puzzle:?}: {action}: {error}"));
            }
            steps.push((scene, advice));
        }
        assert_eq!(game.status(), Status::Solved, "hints do not finish {puzzle:?}");
        Self { steps, moves: game.counters().moves }
    }

    pub fn actions(&self) -> Vec<String> {
        self.steps.iter().flat_map(|(_, advice)| advice.step.clone()).collect()
    }
}

/// What rung 3 highlights.
pub fn step_focus(advice: &Advice<Explanation>) -> &[String] {
    if advice.premises.is_empty() { &advice.area } else { &advice.premises }
}
