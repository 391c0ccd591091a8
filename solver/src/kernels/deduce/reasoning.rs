//! Solves as a person would: by named techniques, cheapest first, never guessing.

use crate::Fuel;

/// What a solver knows so far, and the techniques by which it can learn more.
pub trait Reasoning {
    /// A named way of reasoning, ordered from easiest to hardest.
    type Technique: Copy + Ord + 'static;
    /// One conclusion, with the premises that it rests on.
    type Deduction;

    /// Every technique, cheapest first.
    const TECHNIQUES: &[Self::Technique];

    /// How many variables are still undecided.
    fn open(&self) -> u32;

    /// Adds everything new that `technique` shows now. Finding it all, not just the first, keeps
    /// a grade from depending on which way up the puzzle lies.
    fn find(&self, technique: Self::Technique, found: &mut Vec<Self::Deduction>, fuel: &mut Fuel);

    /// Takes a conclusion as known.
    fn learn(&mut self, deduction: &Self::Deduction);
}

/// One pass over the puzzle with the easiest technique that shows anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round<Technique> {
    /// The technique used.
    pub technique: Technique,
    /// How many deductions it offered at once.
    pub available: u32,
    /// How many variables were undecided before it.
    pub open: u32,
}

/// The path that a careful person would take.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trace<Technique> {
    /// The rounds, in order.
    pub rounds: Vec<Round<Technique>>,
    /// Whether the techniques were enough to decide everything.
    pub finished: bool,
}

impl<Technique: Copy + Ord> Trace<Technique> {
    /// The hardest technique that was needed.
    pub fn hardest(&self) -> Option<Technique> {
        self.rounds.iter().map(|round| round.technique).max()
    }

    /// A person's effort. Each round is a search through all that is still open, at the
    /// technique's `weight` a variable; so the fewer deductions are available at a time, the more
    /// searches it takes.
    pub fn effort(&self, weight: impl Fn(Technique) -> f64) -> f64 {
        self.rounds.iter().map(|round| weight(round.technique) * f64::from(round.open)).sum()
    }
}

/// The cheapest technique that shows anything, which leaves what it shows in `found`.
pub fn easiest<R: Reasoning>(
    known: &R,
    found: &mut Vec<R::Deduction>,
    fuel: &mut Fuel,
) -> Option<R::Technique> {
    first_that_shows(R::TECHNIQUES, known, found, fuel)
}

fn first_that_shows<R: Reasoning>(
    techniques: &[R::Technique],
    known: &R,
    found: &mut Vec<R::Deduction>,
    fuel: &mut Fuel,
) -> Option<R::Technique> {
    found.clear();
    for &technique in techniques {
        fuel.burn(1 + u64::from(known.open()) / 4).ok()?;
        known.find(technique, found, fuel);
        if !found.is_empty() {
            return Some(technique);
        }
    }
    None
}

/// Reasons until everything is decided, no technique applies, or the fuel runs out.
///
/// ```
/// use puzzlewright_solver::sudoku::{Sheet, Technique};
/// use puzzlewright_solver::{Fuel, deduce};
///
/// let mut sheet = Sheet::new(&"1234 3412 2143 43..".parse()?);
/// let trace = deduce::trace(&mut sheet, &mut Fuel::new(1_000));
/// assert!(trace.finished);
/// assert_eq!(trace.hardest(), Some(Technique::BoxScan));
/// # Ok::<(), puzzlewright_solver::ReadError>(())
/// ```
pub fn trace<R: Reasoning>(known: &mut R, fuel: &mut Fuel) -> Trace<R::Technique> {
    trace_with(R::TECHNIQUES, known, fuel)
}

/// [`trace`] with only some techniques, which spares a generator the cost of those it cannot use.
pub fn trace_with<R: Reasoning>(
    techniques: &[R::Technique],
    known: &mut R,
    fuel: &mut Fuel,
) -> Trace<R::Technique> {
    let mut found = Vec::new();
    let rounds = std::iter::from_fn(|| round(techniques, known, &mut found, fuel)).collect();
    Trace { rounds, finished: known.open() == 0 }
}

/// Learns all that the cheapest of `techniques` shows. `found` is scratch.
pub(crate) fn round<R: Reasoning>(
    techniques: &[R::Technique],
    known: &mut R,
    found: &mut Vec<R::Deduction>,
    fuel: &mut Fuel,
) -> Option<Round<R::Technique>> {
    let open = Some(known.open()).filter(|&open| open > 0)?;
    let technique = first_that_shows(techniques, known, found, fuel)?;
    found.iter().for_each(|deduction| known.learn(deduction));
    Some(Round { technique, available: found.len() as u32, open })
}
