//! The states that a game has been through.

use std::collections::VecDeque;

const MAX_UNDO_MOVES: usize = 1_000;

#[derive(Clone)]
pub struct History<State> {
    /// Oldest first, and never empty.
    states: VecDeque<State>,
    current: usize,
}

impl<State: PartialEq> History<State> {
    pub fn new(start: State) -> Self {
        Self { states: [start].into(), current: 0 }
    }

    /// A history as it was stored, if its position and length are in range.
    pub fn restored(states: Vec<State>, current: usize) -> Option<Self> {
        let is_sound = current < states.len() && states.len() <= MAX_UNDO_MOVES + 1;
        is_sound.then(|| Self { states: states.into(), current })
    }

    /// Every state, those that were taken back included, and the position of the current one.
    pub const fn all(&self) -> (&VecDeque<State>, usize) {
        (&self.states, self.current)
    }

    pub fn state(&self) -> &State {
        &self.states[self.current]
    }

    pub fn state_mut(&mut self) -> &mut State {
        &mut self.states[self.current]
    }

    /// The state this many moves ago, or else the oldest.
    pub fn before(&self, moves: usize) -> &State {
        &self.states[self.current.saturating_sub(moves)]
    }

    /// The states before the current one, latest first.
    pub fn earlier(&self) -> impl Iterator<Item = &State> {
        self.states.range(..self.current).rev()
    }

    pub fn push(&mut self, state: State) {
        if state != *self.state() {
            self.states.truncate(self.current + 1);
            if self.states.len() > MAX_UNDO_MOVES {
                self.states.pop_front();
            }
            self.current = self.states.len();
            self.states.push_back(state);
        }
    }

    /// Moves through the history, as far as it goes.
    pub fn travel(&mut self, moves: isize) {
        self.current = self.current.saturating_add_signed(moves).min(self.states.len() - 1);
    }
}
