//! Puzzles with a finite space of hypotheses that clues rule out.
//!
//! Several hypotheses may survive: the puzzle is unique when they all give the same answer.

use crate::{Fuel, OutOfFuel, Verdict};

/// How many different answers are given by the hypotheses that fit, when one sifting is enough.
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
    Survivors::sift(space, fits, fuel).map_or(Verdict::Unknown, |left| left.verdict(answer))
}

/// The hypotheses that fit every clue so far.
///
/// ```
/// use puzzlewright_solver::eliminate::Survivors;
/// use puzzlewright_solver::{Fuel, Verdict};
///
/// let fuel = &mut Fuel::new(1_000);
/// let mut ages = Survivors::sift(0..100, |age| age % 12 == 7, fuel)?;
/// ages.narrow(|age| *age > 40, fuel)?;
/// assert_eq!(ages.verdict(|age| *age), Verdict::Several(43, 55));
/// assert_eq!(ages.verdict(|age| age % 2), Verdict::Unique(1));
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

    /// Applies one more clue.
    pub fn narrow(
        &mut self,
        fits: impl FnMut(&Hypothesis) -> bool,
        fuel: &mut Fuel,
    ) -> Result<(), OutOfFuel> {
        fuel.burn(self.0.len() as u64)?;
        self.0.retain(fits);
        Ok(())
    }

    /// The survivors, in the order of the space.
    pub fn as_slice(&self) -> &[Hypothesis] {
        &self.0
    }

    /// How many different answers the survivors give to one question.
    pub fn verdict<Answer: PartialEq>(
        &self,
        answer: impl FnMut(&Hypothesis) -> Answer,
    ) -> Verdict<Answer> {
        self.0.iter().map(answer).collect()
    }
}
