//! A puzzle of any template.

mod erased;
mod typed;

use std::any::Any;
use std::fmt;
use std::sync::Arc;

use erased::{AnyPuzzle, Erased};
use puzzlewright_difficulty::Tier;
use puzzlewright_solver::Fuel;
use serde::Serialize;
pub use typed::TypedPuzzle;

use crate::template::{Facts, Grade, Secret, Template};
use crate::{Error, Game, Rng, Seed, code};

/// The least fuel for measuring an import: some tens of milliseconds.
const MEASURING_FUEL: u64 = 3_000_000;

/// A puzzle, with what is known about it. Cloning is cheap.
#[derive(Clone)]
pub struct Puzzle {
    rules: Arc<dyn AnyPuzzle>,
    grade: Option<Grade>,
    par: Option<u32>,
    origin: Option<Origin>,
}

/// Where a generated puzzle came from. A seed is stable only within a revision; share codes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Origin {
    /// The seed that was asked for.
    pub seed: Seed,
    /// The generator's revision.
    pub revision: u16,
}

/// How much [`Puzzle::examine`] finds out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// One best solution, without counting.
    Par,
    /// How many solutions there are.
    Count,
    /// That, and how hard the puzzle is.
    Grade,
}

/// What the solver found. Whatever was not asked for, or not found within the fuel, is absent.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Findings {
    /// 0, 1, or 2 for "several".
    pub solutions: Option<u8>,
    /// A solution.
    pub solution: Option<String>,
    /// The fewest moves.
    pub par: Option<u32>,
    /// How hard it is.
    #[serde(skip)]
    pub grade: Option<Grade>,
}

impl Puzzle {
    pub(crate) fn unproven<T: Template>(rules: T::Rules) -> Self {
        Self { rules: Arc::new(Erased::<T>(Arc::new(rules))), grade: None, par: None, origin: None }
    }

    pub(crate) fn verified(self, grade: Grade, par: Option<u32>, origin: Origin) -> Self {
        Self { grade: Some(grade), par, origin: Some(origin), ..self }
    }

    /// The same puzzle with its own types, if its template is `T`.
    pub fn typed<T: Template>(&self) -> Option<TypedPuzzle<T>> {
        let Erased(rules) = (&*self.rules as &dyn Any).downcast_ref::<Erased<T>>()?;
        Some(TypedPuzzle::of(self.clone(), rules.clone()))
    }

    /// What its template declares.
    pub fn facts(&self) -> &'static Facts {
        self.rules.facts()
    }

    /// How hard it is, if that has been measured.
    pub const fn grade(&self) -> Option<&Grade> {
        self.grade.as_ref()
    }

    /// The tier that its score falls in.
    pub fn tier(&self) -> Option<Tier> {
        self.grade().map(|grade| self.facts().ladder.tier(grade.score))
    }

    /// How long a person is expected to take.
    pub fn expected_seconds(&self) -> Option<u32> {
        self.tier().map(|tier| self.facts().ladder.seconds[tier.index()])
    }

    /// The fewest moves, for a puzzle that is scored against par.
    pub const fn par(&self) -> Option<u32> {
        self.par
    }

    /// Where it came from, if the driver made and verified it.
    pub const fn origin(&self) -> Option<Origin> {
        self.origin
    }

    /// The puzzle itself as short URL-safe text, which
    /// [`Catalogue::open`](crate::catalogue::Catalogue::open) reads in every later release.
    pub fn code(&self) -> String {
        code::seal(self.facts().id, self.rules.format(), &self.bytes())
    }

    /// The puzzle as [`Entry::decode`](crate::catalogue::Entry::decode) reads it.
    pub fn bytes(&self) -> Vec<u8> {
        self.rules.bytes()
    }

    /// Its standard text form, if its template has one.
    pub fn text(&self) -> Option<String> {
        self.rules.text()
    }

    /// Runs the solver on it.
    ///
    /// ```
    /// use puzzlewright_gen::{Depth, Fuel, catalogue};
    ///
    /// let puzzle = catalogue::find("sliding")?.import("3x3:1,2,3,4,5,6,8,7,0")?;
    /// assert_eq!(puzzle.examine(Depth::Count, &mut Fuel::new(100)).solutions, Some(0));
    /// # Ok::<(), puzzlewright_gen::Error>(())
    /// ```
    pub fn examine(&self, depth: Depth, fuel: &mut Fuel) -> Findings {
        self.rules.examine(depth, fuel)
    }

    /// The puzzle with its grade and par: for a generated one those that it first had, and for an
    /// import as far as a moment's work finds them. It is refused only if it is proven to have no
    /// solution.
    pub fn measured(self) -> Result<Self, Error> {
        // Whatever the driver could prove can be measured again.
        let fuel = MEASURING_FUEL.max(self.rules.most_fuel());
        match self.examine(Depth::Grade, &mut Fuel::new(fuel)) {
            Findings { solutions: Some(0), .. } => Err(Error::Unsolvable),
            Findings { par, grade, .. } => Ok(Self { grade, par, ..self }),
        }
    }

    /// One solution as text, if a moment's work finds one.
    pub fn solution(&self) -> Option<String> {
        self.examine(Depth::Par, &mut Fuel::new(MEASURING_FUEL)).solution
    }

    /// Up to `count` of its parts, each proven to leave it ambiguous when it alone is missing.
    pub fn secrets(&self, count: usize, rng: &mut Rng) -> Vec<Secret<Self>> {
        let all = if count == 0 { Vec::new() } else { rng.shuffled(self.rules.secrets()) };
        let is_needed = |secret: &Secret<Self>| {
            secret.without.examine(Depth::Count, &mut Fuel::new(MEASURING_FUEL)).solutions
                == Some(2)
        };
        all.into_iter().filter(is_needed).take(count).collect()
    }

    /// The part that `element` shows, if it can be hidden.
    pub fn secret(&self, element: &str) -> Option<Secret<Self>> {
        self.rules.secrets().into_iter().find(|secret| secret.element == element)
    }

    /// Begins a game of it.
    pub fn play(&self) -> Game {
        self.rules.play(self.clone())
    }
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.code())
    }
}
