//! The frame for puzzles in which the player gives each slot a value, and then submits.
//!
//! A template states its rules as [`FillIn`], its reasoning as [`Tutor`], and its looks
//! as [`Show`]. With `type Rules = Form<Self>` it gets its state, its grade and its hints.
//!
//! The policy is the same for all. `submit` is offered once every slot has a value; before that it is
//! refused, at no cost. A grid has too many answers to guess, so it is won as soon as it is right.

mod advice;
mod drawing;
mod listing;
mod model;
pub mod padlock;
mod rules;
mod sheet;
mod state;
pub mod supposing;
pub mod tray;
mod tutor;

use std::borrow::Borrow;
use std::fmt::Display;

pub use drawing::{Board, Show, caption, grid_cell};
pub use listing::{alternatives, numbers};
use puzzlewright_solver::deduce::Domain;
use puzzlewright_solver::{Square, ones};
use serde::{Deserialize, Serialize};
pub use sheet::Sheet;
pub use state::{ListedV1, PackedV1, State};
pub use tutor::{Account, Lesson, Study, Tutor, unless_proven};

use crate::naming::{letter, written};
use crate::notation::Notation;
use crate::scene::Name;
use crate::template::{Outcome, Template};
use crate::{Argument, HeapSize, Phrase, format_name};

/// What an action does to a sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Gives a slot a value.
    Enter(usize, u8),
    /// Empties a slot.
    Clear(usize),
    /// Uncovers one of the hidden clues.
    Uncover(usize),
    /// Changes no entry, as playing the sheet aloud or making a note does.
    Listen,
    /// Asks whether the sheet is right.
    Submit,
}

/// The rules of a puzzle that is answered by giving each of its slots a value.
pub trait FillIn: Template {
    /// The template's own actions.
    type Action: Notation + Display + PartialEq;

    /// Whether people would try an answer without thinking.
    const IS_OBVIOUS: fn(&[u8]) -> bool = |_| false;

    /// Refuses a decoded puzzle that the other methods could not handle.
    fn check(&self) -> Result<(), &'static str>;

    /// How many slots there are.
    fn slots(&self) -> usize;

    /// The values, each below 255, that the player can enter in a slot that is not given.
    fn options(&self, slot: usize) -> impl Iterator<Item = u8>;

    /// The action that makes a move, or nothing if the template has no such move. In a slot that
    /// can be cleared, entering the value that it has [when empty](Self::when_empty) leaves a mark.
    fn action(&self, step: Move) -> Option<Self::Action>;

    /// The first rule that a value for every slot breaks.
    fn fault(&self, values: &[u8]) -> Option<Phrase>;

    /// A slot's value, if it is part of the puzzle and cannot be changed.
    fn given(&self, _slot: usize) -> Option<u8> {
        None
    }

    /// What a slot counts as while it is empty, if it may be left so.
    fn when_empty(&self, _slot: usize) -> Option<u8> {
        None
    }

    /// Whether these values may be submitted, for a puzzle in which too many can be left empty.
    fn is_complete(&self, _values: &[u8]) -> bool {
        true
    }

    /// The width of the grid, if the slots are its squares.
    fn grid_width(&self) -> Option<u8> {
        None
    }

    /// Whether it is won as soon as it is right, with no `submit`. A grid is. That suits only a
    /// sheet with too many answers to try them in turn.
    fn wins_at_once(&self) -> bool {
        self.grid_width().is_some()
    }

    /// A slot's name in hints, which is also its element's id.
    fn name(&self, slot: usize) -> Name {
        match self.grid_width() {
            Some(width) => format_name!("{}", Square::at(slot, width)),
            None => format_name!("{}", letter(slot)),
        }
    }

    /// A value as the player reads it. A sheet whose values are not numbers words them.
    fn say(value: u8) -> Argument {
        value.into()
    }

    /// The answer as text.
    fn spell(&self, values: &[u8]) -> String {
        let entries = values.iter().enumerate().map(|(slot, &value)| Move::Enter(slot, value));
        written(entries.filter_map(|step| self.action(step)))
    }

    /// How many clues are hidden at the start. There are at most 16.
    fn hidden_clues(&self) -> usize {
        0
    }

    /// Why the entries cannot all stand together even for a moment, as when they cost too much.
    fn refusal(&self, _sheet: Sheet<Self>) -> Option<Phrase> {
        None
    }

    /// Adds remarks and effects to the `outcome` of an action that has just led to `state`.
    fn react(&self, _action: &Self::Action, _state: &mut State, outcome: Outcome) -> Outcome {
        outcome
    }

    /// The move that an action makes. A template needs this only for an action that
    /// [`action`](Self::action) never gives: a note, a second way to say a move, or one that depends
    /// on the sheet, as a quarter turn does.
    fn interpret(&self, action: &Self::Action, sheet: Sheet<Self>) -> Option<Move> {
        sheet.find_move(action)
    }

    /// The actions that make a move from where the sheet stands, if that can take several.
    fn actions(&self, step: Move, _sheet: Sheet<Self>) -> Vec<Self::Action> {
        self.action(step).into_iter().collect()
    }

    /// The slots that the player fills.
    fn open_slots(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.slots()).filter(|&slot| self.given(slot).is_none())
    }

    /// All that each slot can count as, for a sheet whose values are below 32.
    fn domains(&self) -> Vec<Domain> {
        let values = |slot| choices(self, slot).chain(at_start(self, slot));
        (0..self.slots()).map(|slot| domain(values(slot))).collect()
    }
}

/// A [`FillIn`] with the rules, the proof and the hints that the frame gives it.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct Form<P>(P);

impl<P> From<P> for Form<P> {
    fn from(puzzle: P) -> Self {
        Self(puzzle)
    }
}

impl<P> Borrow<P> for Form<P> {
    fn borrow(&self) -> &P {
        &self.0
    }
}

/// The values in a set, from the lowest.
pub fn values_in(set: Domain) -> impl Iterator<Item = u8> + Clone {
    ones(set).map(|value| value as u8)
}

/// Whether there are several values, and all are the same.
pub fn is_uniform(values: &[u8]) -> bool {
    values.len() > 1 && values.iter().all(|&value| value == values[0])
}

/// Some slots of an answer as `A=3 B=crossed`, each with the last word of its action.
pub fn assignments(
    puzzle: &impl FillIn,
    slots: impl Iterator<Item = usize>,
    values: &[u8],
) -> String {
    let assignment = |slot: usize| {
        let action = puzzle.action(Move::Enter(slot, values[slot]))?.to_string();
        Some(format!("{}={}", puzzle.name(slot), action.rsplit(' ').next()?))
    };
    slots.filter_map(assignment).collect::<Vec<_>>().join(" ")
}

fn domain(values: impl Iterator<Item = u8>) -> Domain {
    values.fold(0, |set, value| set | 1 << value)
}

/// What the player can enter in a slot, which is nothing if it is given.
fn choices(puzzle: &impl FillIn, slot: usize) -> impl Iterator<Item = u8> {
    puzzle.given(slot).is_none().then(|| puzzle.options(slot)).into_iter().flatten()
}

/// What a slot counts as before the player has touched it.
fn at_start(puzzle: &impl FillIn, slot: usize) -> Option<u8> {
    puzzle.given(slot).or_else(|| puzzle.when_empty(slot))
}

fn can_clear(puzzle: &impl FillIn, slot: usize) -> bool {
    puzzle.action(Move::Clear(slot)).is_some()
}

/// What entering `value` leaves in a slot. One that cannot be cleared is emptied by the value that
/// it counts as when empty.
fn entry_for(puzzle: &impl FillIn, slot: usize, value: u8) -> Option<u8> {
    Some(value).filter(|_| puzzle.when_empty(slot) != Some(value) || can_clear(puzzle, slot))
}
