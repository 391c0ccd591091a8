//! The three rules, each a bound on the lamps among some squares.

use super::{LAMP, NO_LAMP};
use crate::deduce::{Contradiction, Domain, Rule};

/// One clue of a [`Room`](super::Room).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Demand {
    /// A straight corridor holds at most one lamp.
    NoGlare,
    /// A wall touches so many lamps.
    Touches {
        /// The wall's square.
        wall: usize,
        /// Its number. A generator rubs it out to see whether it is needed.
        lamps: Option<u8>,
    },
    /// This square holds or sees a lamp.
    Lit(usize),
}

impl Rule for Demand {
    #[inline]
    fn narrow(&self, squares: &mut [Domain]) -> Result<(), Contradiction> {
        let (fewest, most) = match *self {
            Self::NoGlare => (0, 1),
            Self::Touches { lamps: Some(lamps), .. } => (lamps.into(), lamps.into()),
            Self::Touches { lamps: None, .. } => return Ok(()),
            Self::Lit(_) => (1, usize::MAX),
        };
        let sure = squares.iter().filter(|&&square| square == 1 << LAMP).count();
        let possible = squares.iter().filter(|&&square| square != 1 << NO_LAMP).count();
        let rest = match () {
            () if sure > most || possible < fewest => return Err(Contradiction),
            () if sure == most => NO_LAMP,
            () if possible == fewest => LAMP,
            () => return Ok(()),
        };
        squares
            .iter_mut()
            .filter(|square| !square.is_power_of_two())
            .for_each(|square| *square = 1 << rest);
        Ok(())
    }

    #[inline]
    fn is_idle(&self, scope: &[usize], domains: &[Domain]) -> bool {
        // Most squares have a lamp in sight, or two places for one, and either is soon seen.
        let mut hopes = 0;
        let is_enough = |&square: &usize| {
            hopes += [0, 0, 2, 1][domains[square] as usize % 4];
            hopes > 1
        };
        matches!(self, Self::Lit(_)) && scope.iter().any(is_enough)
    }

    #[inline]
    fn rank(&self) -> usize {
        match self {
            Self::NoGlare => 0,
            Self::Touches { .. } => 1,
            Self::Lit(_) => 2,
        }
    }

    #[inline]
    fn cost(&self, _: usize) -> u64 {
        1
    }
}
