//! A puzzle of one known template.

use std::borrow::Borrow;
use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use super::Puzzle;
use crate::catalogue::Entry;
use crate::template::{Rules, Template};
use crate::{Error, Seed, Tier, TypedGame};

/// A [`Puzzle`] whose template is `T`, which it dereferences to. [`Puzzle::typed`] gives one for a
/// share code, an import or a request with knobs. Cloning is cheap.
#[derive(Clone)]
pub struct TypedPuzzle<T: Template> {
    erased: Puzzle,
    rules: Arc<T::Rules>,
}

impl<T: Template> TypedPuzzle<T> {
    pub(super) const fn of(erased: Puzzle, rules: Arc<T::Rules>) -> Self {
        Self { erased, rules }
    }

    /// A proven puzzle that measures `tier`.
    pub fn generate(tier: Tier, seed: Seed) -> Result<Self, Error> {
        Entry::of::<T>().generate(tier, seed)?.try_into()
    }

    /// A puzzle that was made by hand, measured as an import is.
    pub fn new(puzzle: T) -> Result<Self, Error> {
        let rules = T::Rules::from(puzzle);
        let unsound = |cause| Error::Damaged(format!("this is no {} puzzle: {cause}", T::FACTS.id));
        rules.check().map_err(unsound)?;
        Puzzle::unproven::<T>(rules).measured()?.try_into()
    }

    /// The same puzzle without its type, which knows its tier, par and share code.
    pub const fn erased(&self) -> &Puzzle {
        &self.erased
    }

    /// Begins a game of it.
    pub fn play(&self) -> TypedGame<T> {
        TypedGame::new(self.clone())
    }

    pub(crate) fn rules(&self) -> &T::Rules {
        &self.rules
    }
}

impl<T: Template> TryFrom<Puzzle> for TypedPuzzle<T> {
    type Error = Error;

    fn try_from(puzzle: Puzzle) -> Result<Self, Error> {
        puzzle.typed().ok_or_else(|| Error::unknown("template", puzzle.facts().id, [T::FACTS.id]))
    }
}

impl<T: Template> Deref for TypedPuzzle<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.rules().borrow()
    }
}

impl<T: Template> fmt::Debug for TypedPuzzle<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.erased.fmt(f)
    }
}
