//! What the templates of deduction share: slots that the player gives values, and an argument that
//! settles them in order.
//!
//! A template states its rules as a [`Worksheet`] and its reasoning as a [`Tutor`]. [`Form`] turns
//! those into the moves, the grade and the hints.

mod advice;

mod dials;
mod drawing;
mod model;
mod rules;
mod supposing;
mod tabled;
mod tray;

use std::borrow::Borrow;
use std::ops::Deref;

use prelude::*;

/// What nearly every file of a worksheet needs.
pub mod prelude {
    pub use puzzlewright_difficulty::Genre;
    pub use puzzlewright_solver::deduce::{
        Domain, Inference, Table, Web, combinations, only_value,
    };
    pub use puzzlewright_solver::{Direction, Fuel, OutOfFuel, ReadError, Square, Verdict, ones};
    pub use serde::{Deserialize, Serialize};
    pub use tinyvec::ArrayVec;

    pub use super::dials::{ANY_DIGIT, Dials, is_common_code, spell_digits};
    pub use super::drawing::{Drawing, caption, grid_cell};
    pub use super::model::{Lesson, Study};
    pub use super::rules::{Entering, State};
    pub use super::supposing::{is_same_look, refutation, supposing_effort};
    pub use super::tabled::{Tabled, alternatives, numbers};
    pub use super::tray::{count_the_tray, kinds_in, overdrawn, stock_of, the_tray};
    pub use super::{Account, DIGITS, Draw, Form, Tutor, Worksheet};
    #[cfg(feature = "conformance")]
    pub use crate::conformance::{CrossCheck, Formula, least_image, sorted};
    pub use crate::naming::letter;
    pub use crate::scene::{
        CELL, Element, Flag, Icon, Lattice, Name, ORNAMENT, Point, Rect, Scene, Shape, Tone,
    };
    pub use crate::template::{
        Facts, FailureMode, Guarantee, Knob, Ladder, Outcome, Params, Proposer, Sense, Template,
        Values, View, carve, require,
    };
    pub use crate::{Argument, HeapSize, Phrase, Rng, phrases};
}

/// The words for values that are numbers.
pub const DIGITS: &[&str] = &["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"];

/// A puzzle that is answered by giving each of its slots a value.
pub trait Worksheet: Template {
    /// An entry is `VERB SLOT VALUE`, or with no verb `VALUE SLOT`.
    const VERB: Option<&str>;
    /// The word for each value, in actions. Only the first 15 can be entered.
    const VALUES: &[&str];

    /// A value as the player reads it. A sheet that shows values other than numbers words them.
    fn say(value: u8) -> Argument {
        value.into()
    }

    /// Refuses a decoded puzzle that the other methods could not handle.
    fn validate(&self) -> Result<(), &'static str>;

    fn slots(&self) -> usize;

    /// The values that the player can enter in a slot.
    fn options(&self, slot: usize) -> Domain;

    /// What a slot counts as while it has no entry, if it may be left so.
    fn resting(&self, _slot: usize) -> Option<u8> {
        None
    }

    /// The slots that the player fills.
    fn open_slots(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.slots()).filter(|&slot| self.options(slot) != 0)
    }

    /// All that each slot can count as.
    fn domains(&self) -> Vec<Domain> {
        let resting = |slot| self.resting(slot).map_or(0, |value| 1 << value);
        (0..self.slots()).map(|slot| self.options(slot) | resting(slot)).collect()
    }

    /// The first rule that a value for every slot breaks.
    fn fault(&self, values: &[u8]) -> Option<Phrase>;

    /// The width of the grid, if the slots are its squares. A grid has too many answers to guess,
    /// so it is won as soon as it is right, where other sheets are submitted.
    fn grid_width(&self) -> Option<u8> {
        None
    }

    /// A slot's name in actions, and its element's id.
    fn name(&self, slot: usize) -> Name {
        match self.grid_width() {
            Some(width) => compact_str::format_compact!("{}", Square::at(slot, width)),
            None => compact_str::format_compact!("{}", letter(slot)),
        }
    }

    /// The action that uncovers each hidden clue. There are at most 16.
    fn searches(&self) -> Vec<Name> {
        Vec::new()
    }

    /// What happens as a clue is uncovered.
    fn uncover(&self, _hidden: usize) -> Outcome {
        Outcome::default()
    }

    /// The answer as text.
    fn spell(&self, values: &[u8]) -> String {
        let entries = values.iter().enumerate().map(|(slot, &value)| self.spell_entry(slot, value));
        entries.collect::<Vec<_>>().join(" ")
    }

    fn spell_entry(&self, slot: usize, value: u8) -> String {
        format!("{}={}", self.name(slot), Self::VALUES[usize::from(value)])
    }

    /// Whether people would try this answer without thinking.
    fn is_obvious(&self, _values: &[u8]) -> bool {
        false
    }
}

/// How a worksheet is proven and taught.
pub trait Tutor: Worksheet {
    /// What a lesson rests on, kept as data until a hint needs it in words.
    type Why: Clone + Send + Sync + 'static;
    /// The names of the lessons' levels, if the ladder names techniques.
    const TECHNIQUES: &[&str] = &[];

    fn study(&self, fuel: &mut Fuel) -> Result<Study<Self::Why>, OutOfFuel>;

    /// The solutions that have these entries. Only a template with imports needs it, since only an
    /// import can have several.
    fn solve_given(&self, _entries: &[(usize, u8)], _fuel: &mut Fuel) -> Verdict<Vec<u8>> {
        Verdict::Unknown
    }

    fn explain(&self, lesson: &Lesson<Self::Why>) -> Account;

    /// Where to look for a hidden clue: the element, and the words that send the player there.
    fn whereabouts(&self, _hidden: usize) -> Option<(Name, Phrase)> {
        None
    }
}

/// A lesson in words.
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
}

/// A worksheet as a template.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Form<P>(pub P);

impl<P> Deref for Form<P> {
    type Target = P;

    fn deref(&self) -> &P {
        &self.0
    }
}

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

/// How a worksheet looks.
pub trait Draw: Worksheet {
    fn scene(&self, state: &State) -> Scene;
}

impl<P: Draw> View for Form<P> {
    type Board = ();

    fn board(&self, _: &Self::State) {}

    fn scene(&self, state: &State) -> Scene {
        self.0.scene(state)
    }
}
