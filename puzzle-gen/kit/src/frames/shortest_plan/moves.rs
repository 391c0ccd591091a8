//! Rules and a search, from positions, moves and a goal.

use std::fmt::Display;
use std::hash::Hash;

use puzzlewright_solver::search::{self, Problem};

use super::Searchable;
use crate::notation::Notation;
use crate::template::{Outcome, Rules, Stored};
use crate::{HeapSize, Phrase};

/// A puzzle in which the player's state is a position, and each action is one move.
pub trait Moves: Stored {
    /// Everything that moves change.
    type Position: Stored + Eq + Hash;
    /// One move.
    type Move: Copy + PartialEq + Notation + Display + Send;

    /// Whether the same moves in another order are one plan, as suits moves that are independent.
    const ANY_ORDER: bool = false;

    /// Refuses a decoded puzzle that the other methods could not handle. They may rely on it.
    fn check(&self) -> Result<(), &'static str>;

    /// Whether a decoded position belongs to this puzzle. The other methods may rely on it.
    fn admits(&self, position: &Self::Position) -> bool;

    /// The position before any move.
    fn start(&self) -> Self::Position;

    /// Every move that this puzzle has, whether or not it is legal now. No other is ever tried.
    fn moves(&self) -> impl Iterator<Item = Self::Move>;

    /// Where a move leads, if it is legal.
    fn after(&self, position: &Self::Position, made: Self::Move) -> Option<Self::Position>;

    /// Whether the player has won.
    fn is_goal(&self, position: &Self::Position) -> bool;

    /// Each legal move, with where it leads.
    fn options(
        &self,
        position: &Self::Position,
    ) -> impl Iterator<Item = (Self::Move, Self::Position)> {
        self.moves().filter_map(|made| Some((made, self.after(position, made)?)))
    }

    /// A lower bound on the moves that are left, which falls by at most one a move; or nothing, if
    /// the position is surely lost. A good one speeds the proof.
    fn estimate(&self, _position: &Self::Position) -> Option<u32> {
        Some(0)
    }

    /// Reads a move from its words, which are in lower case.
    fn read(words: &[&str]) -> Option<Self::Move> {
        Notation::parse(words)
    }

    /// The player's move. Replace it to add effects, or to say what is wrong with a move.
    fn play(&self, position: &mut Self::Position, made: Self::Move) -> Result<Outcome, Phrase> {
        let refusal = Phrase::new("plan.illegal", "That move cannot be made now.");
        *position = self.after(position, made).ok_or(refusal)?;
        Ok(Outcome::default())
    }
}

impl<T: Moves> Rules for T {
    type State = T::Position;
    type Action = T::Move;

    fn check(&self) -> Result<(), &'static str> {
        Moves::check(self)
    }

    fn admits(&self, position: &T::Position) -> bool {
        Moves::admits(self, position)
    }

    fn start(&self) -> T::Position {
        Moves::start(self)
    }

    fn parse(&self, words: &[&str]) -> Option<T::Move> {
        T::read(words)
    }

    fn recognises(&self, made: &T::Move) -> bool {
        self.moves().any(|known| known == *made)
    }

    fn apply(&self, position: &mut T::Position, made: T::Move) -> Result<Outcome, Phrase> {
        self.play(position, made)
    }

    fn is_solved(&self, position: &T::Position) -> bool {
        self.is_goal(position)
    }
}

impl<T: Moves> Searchable for T {
    type Search = MoveSearch<T>;

    fn search(&self) -> MoveSearch<T> {
        MoveSearch { puzzle: self.clone(), position_bytes: Moves::start(self).heap_bytes() }
    }

    fn position(&self, _: &MoveSearch<T>, position: &T::Position) -> T::Position {
        position.clone()
    }

    fn actions(&self, _: &T::Position, made: T::Move) -> Option<Vec<T::Move>> {
        Some(vec![made])
    }
}

/// A puzzle's [`Moves`] as a problem for the solver.
#[derive(Clone)]
pub struct MoveSearch<T> {
    puzzle: T,
    position_bytes: usize,
}

impl<T: Moves> Problem for MoveSearch<T> {
    type State = T::Position;
    type Move = T::Move;

    fn is_goal(&self, position: &T::Position) -> bool {
        self.puzzle.is_goal(position)
    }

    fn expand(&self, position: &T::Position, mut visit: impl FnMut(T::Move, T::Position)) {
        self.puzzle.options(position).for_each(|(made, next)| visit(made, next));
    }

    fn estimate(&self, position: &T::Position) -> Option<u32> {
        self.puzzle.estimate(position)
    }

    fn is_same_plan(&self, one: &[T::Move], other: &[T::Move]) -> bool {
        one == other || T::ANY_ORDER && search::is_reordering(one, other)
    }

    fn heap_bytes(&self) -> usize {
        self.position_bytes
    }

    fn after(&self, position: &T::Position, made: T::Move) -> Option<T::Position> {
        self.puzzle.after(position, made)
    }
}
