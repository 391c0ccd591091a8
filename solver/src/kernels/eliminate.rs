//! Puzzles with a finite space of hypotheses that clues rule out.
//!
//! Several hypotheses may survive: the puzzle is unique when they all give the same answer.

use crate::{Fuel, OutOfFuel, Verdict};

/// How many different answers are given by the hypotheses that fit.
///
/// ```
/// use puzzlewright_solver::{Fuel, Verdict, eliminate};
///
/// let parity = |fuel| eliminate::verdict(0..100, |age| age % 12 == 7, |age| age % 2, fuel);
/// let (mut plenty, mut little) = (Fuel::new(100), Fuel::new(10));
/// assert_eq!([&mut plenty, &mut little].map(parity), [Verdict::Unique(1), Verdict::Unknown]);
/// ```
pub fn verdict<Hypothesis, Answer: PartialEq>(
    space: impl IntoIterator<Item = Hypothesis>,
    fits: impl FnMut(&Hypothesis) -> bool,
    answer: impl FnMut(&Hypothesis) -> Answer,
    fuel: &mut Fuel,
) -> Verdict<Answer> {
    Survivors::sift(space, fits, fuel)
        .map_or(Verdict::Unknown, |it| it.0.iter().map(answer).collect())
}

/// The hypotheses that fit every clue.
///
/// ```
/// use puzzlewright_solver::{Fuel, eliminate::Survivors};
///
/// let ages = Survivors::sift(0..40, |age| age % 12 == 7, &mut Fuel::new(100))?;
/// assert_eq!(ages.as_slice(), [7, 19, 31]);
/// # Ok::<(), puzzlewright_solver::OutOfFuel>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Survivors<Hypothesis>(Vec<Hypothesis>);

impl<Hypothesis> Survivors<Hypothesis> {
    /// Goes through a whole space, and keeps what `fits`.
    pub fn sift(
        space: impl IntoIterator<Item = Hypothesis>,
        mut fits: impl FnMut(&Hypothesis) -> bool,
        fuel: &mut Fuel,
    ) -> Result<Self, OutOfFuel> {
        let mut survivors = Vec::new();
        for hypothesis in space {
            fuel.burn(1)?;
            if fits(&hypothesis) {
                survivors.push(hypothesis);
            }
        }
        Ok(Self(survivors))
    }

    /// The survivors, in the order of the space.
    pub fn as_slice(&self) -> &[Hypothesis] {
        &self.0
    }
}
