//! The states that a game has been through, and the one wrapper that erases a template's types.

use std::collections::VecDeque;
use std::sync::Arc;

use puzzlewright_solver::Advice;

use super::Status;
use crate::scene::Scene;
use crate::template::{Adviser, Explanation, FailureMode, Outcome, Rules, StateOf, Template, View};
use crate::{Phrase, code};

const MAX_UNDO_MOVES: usize = 1_000;

/// A [`History`] of any template.
pub trait Board: Send {
    fn status(&self) -> Status;
    fn scene(&self) -> Scene;
    fn act(&mut self, words: &[&str], failure: FailureMode) -> Result<Outcome, Phrase>;
    /// Moves through the history, as far as it goes.
    fn travel(&mut self, moves: isize);
    fn restart(&mut self);
    fn advise(&mut self) -> Option<Advice<Explanation>>;
    /// Plays to the end, and returns the actions.
    fn finish(&mut self) -> Option<Vec<String>>;
    fn state_bytes(&self) -> usize;
    fn store(&self) -> Vec<u8>;
    fn restore(&mut self, bytes: &[u8]) -> Result<(), String>;
    fn duplicate(&self) -> Box<dyn Board>;
}

#[derive(Clone)]
pub struct History<T: Template> {
    pub(super) puzzle: Arc<T::Rules>,
    /// Oldest first, and never empty.
    pub(super) states: VecDeque<StateOf<T>>,
    pub(super) current: usize,
    /// Made at the first hint, since most games need none.
    pub(super) guide: Option<<T::Rules as Adviser>::Guide>,
}

impl<T: Template> History<T> {
    pub fn new(puzzle: Arc<T::Rules>) -> Self {
        Self { states: [puzzle.start()].into(), puzzle, current: 0, guide: None }
    }

    pub(super) fn state(&self) -> &StateOf<T> {
        &self.states[self.current]
    }

    fn push(&mut self, state: StateOf<T>) {
        if state != *self.state() {
            self.states.truncate(self.current + 1);
            if self.states.len() > MAX_UNDO_MOVES {
                self.states.pop_front();
            }
            self.current = self.states.len();
            self.states.push_back(state);
        }
    }
}

impl<T: Template> Board for History<T> {
    fn status(&self) -> Status {
        match self.state() {
            state if self.puzzle.is_solved(state) => Status::Solved,
            state if self.puzzle.is_lost(state) => Status::Failed,
            _ => Status::Playing,
        }
    }

    fn scene(&self) -> Scene {
        self.puzzle.scene(self.state())
    }

    fn act(&mut self, words: &[&str], failure: FailureMode) -> Result<Outcome, Phrase> {
        let action = self.puzzle.parse(words).ok_or_else(|| {
            let quote = |action: &str| format!("`{}`", action.escape_debug());
            Phrase::new(
                "game.unknown-action",
                "{action} is no action here. Actions look like {examples}.",
            )
            .with("action", quote(&words.join(" ")))
            .with_list("examples", T::FACTS.actions.iter().copied().map(quote))
        })?;
        // The move is made on a copy, so that a refusal or a panic leaves the game as it was.
        let mut state = self.state().clone();
        let outcome = self.puzzle.apply(&mut state, action)?;
        self.push(match failure {
            FailureMode::Reset if outcome.wrong => self.puzzle.start(),
            FailureMode::PartialReset(moves) if outcome.wrong => {
                self.states[self.current.saturating_sub(moves.into())].clone()
            }
            _ => state,
        });
        Ok(outcome)
    }

    fn travel(&mut self, moves: isize) {
        self.current = self.current.saturating_add_signed(moves).min(self.states.len() - 1);
    }

    fn restart(&mut self) {
        self.push(self.puzzle.start());
    }

    fn advise(&mut self) -> Option<Advice<Explanation>> {
        self.next_step()
    }

    fn finish(&mut self) -> Option<Vec<String>> {
        self.play_out()
    }

    fn state_bytes(&self) -> usize {
        let held = size_of::<T>() + size_of::<StateOf<T>>() + self.puzzle.heap_bytes(self.state());
        held.max(code::to_bytes(&(&*self.puzzle, self.state())).len())
    }

    fn store(&self) -> Vec<u8> {
        code::to_bytes(&(self.current as u32, &self.states))
    }

    fn restore(&mut self, bytes: &[u8]) -> Result<(), String> {
        let (current, states): (u32, VecDeque<StateOf<T>>) = code::from_bytes(bytes)?;
        let is_sound = (current as usize) < states.len() && states.len() <= MAX_UNDO_MOVES + 1;
        if !is_sound || !states.iter().all(|state| self.puzzle.admits(state)) {
            return Err("it does not belong to this puzzle".into());
        }
        (self.current, self.states) = (current as usize, states);
        Ok(())
    }

    fn duplicate(&self) -> Box<dyn Board> {
        Box::new(self.clone())
    }
}
