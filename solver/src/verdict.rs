//! How many solutions there are, with the solutions that show it.

use std::ops::ControlFlow;

use crate::OutOfFuel;

/// What a proof found.
///
/// ```
/// use puzzlewright_solver::Verdict;
///
/// let roots: Verdict<i32> = (-9..=9).filter(|x| x * x == 9).collect();
/// assert_eq!(roots, Verdict::Several(-3, 3));
/// assert_eq!(roots.count(), Some(2));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict<S> {
    /// There is no solution.
    None,
    /// There is exactly this one.
    Unique(S),
    /// There are at least these two.
    Several(S, S),
    /// The fuel ran out first.
    Unknown,
}

impl<S> Verdict<S> {
    /// 0, 1, or 2 for "several"; nothing when unknown.
    pub const fn count(&self) -> Option<u8> {
        match self {
            Self::None => Some(0),
            Self::Unique(_) => Some(1),
            Self::Several(..) => Some(2),
            Self::Unknown => None,
        }
    }

    /// Whether exactly one solution is proven.
    pub const fn is_unique(&self) -> bool {
        matches!(self, Self::Unique(_))
    }

    /// The solution, if it is proven to be the only one.
    pub fn unique(self) -> Option<S> {
        self.is_unique().then(|| self.any()).flatten()
    }

    /// A solution, if any was found.
    pub fn any(self) -> Option<S> {
        match self {
            Self::Unique(solution) | Self::Several(solution, _) => Some(solution),
            Self::None | Self::Unknown => None,
        }
    }

    /// The same verdict about solutions in another form.
    pub fn map<T>(self, mut convert: impl FnMut(S) -> T) -> Verdict<T> {
        match self {
            Self::None => Verdict::None,
            Self::Unique(only) => Verdict::Unique(convert(only)),
            Self::Several(one, other) => Verdict::Several(convert(one), convert(other)),
            Self::Unknown => Verdict::Unknown,
        }
    }
}

impl<S: Clone> Verdict<Vec<S>> {
    /// The verdict on a puzzle made of independent parts, each with its own verdict.
    pub fn of_parts(parts: impl IntoIterator<Item = Verdict<S>>) -> Self {
        let (mut first, mut second, mut several) = (Vec::new(), Vec::new(), false);
        for part in parts {
            several |= !part.is_unique();
            let (one, other) = match part {
                Verdict::None => return Self::None,
                Verdict::Unknown => return Self::Unknown,
                Verdict::Unique(only) => (only.clone(), only),
                Verdict::Several(one, other) => (one, other),
            };
            first.push(one);
            second.push(other);
        }
        if several { Self::Several(first, second) } else { Self::Unique(first) }
    }
}

/// Reads solutions until two differ.
impl<S: PartialEq> FromIterator<S> for Verdict<S> {
    fn from_iter<I: IntoIterator<Item = S>>(solutions: I) -> Self {
        let mut witnesses = Witnesses::default();
        let _ = solutions.into_iter().try_for_each(|solution| witnesses.add(solution));
        witnesses.verdict(Ok(()))
    }
}

/// The first two different solutions that a search comes across.
///
/// ```
/// use puzzlewright_solver::{OutOfFuel, Verdict, Witnesses};
///
/// let mut witnesses = Witnesses::default();
/// assert!(witnesses.add("north").is_continue());
/// assert_eq!(witnesses.verdict(Err(OutOfFuel)), Verdict::Unknown);
/// ```
#[derive(Clone, Debug)]
pub struct Witnesses<S> {
    first: Option<S>,
    second: Option<S>,
}

impl<S> Default for Witnesses<S> {
    fn default() -> Self {
        Self { first: None, second: None }
    }
}

impl<S: PartialEq> Witnesses<S> {
    /// Notes a solution, and breaks once there is no need to look further.
    pub fn add(&mut self, solution: S) -> ControlFlow<()> {
        match &self.first {
            None => self.first = Some(solution),
            Some(first) if *first != solution => self.second = Some(solution),
            Some(_) => {}
        }
        if self.is_settled() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// Whether two solutions are known.
    pub const fn is_settled(&self) -> bool {
        self.second.is_some()
    }

    /// The verdict, given whether the search ran to its end.
    pub fn verdict(self, search: Result<(), OutOfFuel>) -> Verdict<S> {
        match (self.first, self.second, search) {
            (Some(one), Some(other), _) => Verdict::Several(one, other),
            (_, _, Err(OutOfFuel)) => Verdict::Unknown,
            (Some(only), None, Ok(())) => Verdict::Unique(only),
            (None, _, Ok(())) => Verdict::None,
        }
    }
}
