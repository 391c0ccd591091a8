//! A budget that counts work, so that results never depend on the machine.

/// The work that a call may still do. One unit is about one simple state visited: tens of
/// nanoseconds.
///
/// ```
/// use puzzlewright_solver::{Fuel, OutOfFuel};
///
/// let mut fuel = Fuel::new(10);
/// assert_eq!(fuel.burn(4), Ok(()));
/// assert_eq!(fuel.burn(7), Err(OutOfFuel));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fuel(u64);

/// The budget ran out before the answer was known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the fuel ran out")]
pub struct OutOfFuel;

impl Fuel {
    /// A budget of `units`.
    pub const fn new(units: u64) -> Self {
        Self(units)
    }

    /// The units that are left.
    pub const fn left(&self) -> u64 {
        self.0
    }

    /// Pays for `units` of work, or empties the tank if it cannot.
    #[inline]
    pub fn burn(&mut self, units: u64) -> Result<(), OutOfFuel> {
        let left = self.0.checked_sub(units);
        self.0 = left.unwrap_or(0);
        left.map(drop).ok_or(OutOfFuel)
    }

    /// Lets `work` use at most `units`, so that something is left for another approach.
    pub fn ration<T>(&mut self, units: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let given = units.min(self.0);
        let mut share = Self(given);
        let result = work(&mut share);
        self.0 -= given.saturating_sub(share.0);
        result
    }
}
