//! Every rule that a row may follow, and the rows that each allows.

use std::fmt;

use puzzlewright_solver::eliminate::Survivors;
use puzzlewright_solver::{Fuel, OutOfFuel};
use tinyvec::ArrayVec;

use super::MAX_TERMS;

pub const MAX_VALUE: i32 = 999;
pub const MAX_ADDED: i32 = 20;
pub const MAX_FACTOR: i32 = 5;
pub const MAX_GROWTH: i32 = 5;
pub const MAX_BLOCK: usize = 8;

/// A row, with nothing where it has a gap.
pub type Known = ArrayVec<[Option<i32>; MAX_TERMS]>;
/// A whole row.
pub type Terms = ArrayVec<[i32; MAX_TERMS]>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operation {
    Add(i32),
    Multiply(i32),
    Divide(i32),
}

/// From the simplest kind to the hardest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rule {
    Steady(Operation),
    /// A block of this many terms comes round again.
    Repeat(usize),
    /// The two operations take turns.
    Alternate([Operation; 2]),
    /// What is added starts at `first`, and changes by `growth` each time.
    Grow {
        first: i32,
        growth: i32,
    },
    /// Each term is the sum of the two before it.
    Sum,
    /// The odd and the even places each follow their own operation.
    Interleave([Operation; 2]),
    /// Each step multiplies, then adds.
    Nest {
        factor: i32,
        added: i32,
    },
}

/// A rule, and the row that it makes of what is known.
pub type Reading = (Rule, Terms);

impl fmt::Display for Operation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Add(0) => Ok(()),
            Self::Add(added @ 1..) => write!(f, "+{added}"),
            Self::Add(added) => write!(f, "−{}", -added),
            Self::Multiply(factor) => write!(f, "×{factor}"),
            Self::Divide(factor) => write!(f, "÷{factor}"),
        }
    }
}

impl Operation {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let scales =
            (2..=MAX_FACTOR).flat_map(|factor| [Self::Multiply(factor), Self::Divide(factor)]);
        either_way(MAX_ADDED).map(Self::Add).chain(scales)
    }

    fn apply(self, value: i32) -> Option<i32> {
        match self {
            Self::Add(added) => Some(value + added),
            Self::Multiply(factor) => Some(value * factor),
            Self::Divide(factor) => (value % factor == 0).then_some(value / factor),
        }
    }

    const fn inverse(self) -> Self {
        match self {
            Self::Add(added) => Self::Add(-added),
            Self::Multiply(factor) => Self::Divide(factor),
            Self::Divide(factor) => Self::Multiply(factor),
        }
    }
}

/// From `-most` to `most`, without 0.
fn either_way(most: i32) -> impl Iterator<Item = i32> + Clone {
    (1..=most).flat_map(|size| [size, -size])
}

/// A block must come round at least one and a half times.
fn longest_block(length: usize) -> usize {
    (length * 2 / 3).min(MAX_BLOCK)
}

impl Rule {
    /// Its place in the `hardest` knob.
    pub const fn kind(self) -> usize {
        match self {
            Self::Steady(Operation::Add(_)) => 0,
            Self::Repeat(_) => 1,
            Self::Steady(_) => 2,
            Self::Alternate(_) => 3,
            Self::Grow { .. } => 4,
            Self::Sum => 5,
            Self::Interleave(_) => 6,
            Self::Nest { .. } => 7,
        }
    }

    /// How many terms come before the rule takes over.
    pub const fn lag(self) -> usize {
        match self {
            Self::Repeat(block) => block,
            Self::Sum | Self::Interleave(_) => 2,
            _ => 1,
        }
    }

    /// The operations that lead to place `at` from [`lag`](Self::lag) places before it.
    pub fn operations(self, at: usize) -> [Operation; 2] {
        let one = |operation| [operation, Operation::Add(0)];
        match self {
            Self::Steady(operation) => one(operation),
            Self::Repeat(_) | Self::Sum => one(Operation::Add(0)),
            Self::Alternate(pair) => one(pair[(at - 1) % 2]),
            Self::Grow { first, growth } => one(Operation::Add(first + growth * (at as i32 - 1))),
            Self::Interleave(pair) => one(pair[at % 2]),
            Self::Nest { factor, added } => [Operation::Multiply(factor), Operation::Add(added)],
        }
    }

    /// The row that grows from `opening`, up to `length` or the last term that is in range.
    fn unroll(self, opening: &[i32], length: usize) -> Terms {
        let mut terms = Terms::new();
        for at in 0..length {
            let next = opening.get(at).copied().or_else(|| match self {
                Self::Sum => Some(terms[at - 2] + terms[at - 1]),
                _ => self
                    .operations(at)
                    .into_iter()
                    .try_fold(terms[at - self.lag()], |value, it| it.apply(value)),
            });
            let Some(next) = next.filter(|next| (0..=MAX_VALUE).contains(next)) else { break };
            terms.push(next);
        }
        terms
    }

    /// The opening term of one strand, worked back from the first that is known. `free` stands in
    /// where none is.
    fn opening(self, known: &Known, strand: usize, free: i32) -> Option<i32> {
        let mut places = (strand..known.len()).step_by(self.lag());
        let Some((mut at, mut value)) = places.find_map(|at| Some((at, known[at]?))) else {
            return Some(free);
        };
        while at >= self.lag() && (0..=MAX_VALUE).contains(&value) {
            value = self
                .operations(at)
                .into_iter()
                .rev()
                .try_fold(value, |value, it| it.inverse().apply(value))?;
            at -= self.lag();
        }
        Some(value)
    }

    /// The whole row, if the rule fits what is known.
    pub fn complete(self, known: &Known, free: i32) -> Option<Terms> {
        let opening: Terms = match self {
            Self::Sum => sum_opening(known)?.into_iter().collect(),
            _ => (0..self.lag())
                .map(|strand| self.opening(known, strand, free))
                .collect::<Option<_>>()?,
        };
        let terms = self.unroll(&opening, known.len());
        let agrees =
            known.iter().zip(&terms).all(|(known, term)| known.is_none_or(|it| it == *term));
        (agrees && terms.len() == known.len()).then_some(terms)
    }
}

/// Each term is a fixed mix of the first two, so any two known terms give those.
fn sum_opening(known: &Known) -> Option<[i32; 2]> {
    let mixes =
        std::iter::successors(Some((1, 0)), |&(first, second)| Some((second, first + second)));
    let mut equations = mixes.zip(known).filter_map(|(mix, value)| Some((mix, (*value)?)));
    let (((a, b), left), ((c, d), right)) = (equations.next()?, equations.next()?);
    let determinant = a * d - b * c;
    Some([(left * d - b * right) / determinant, (a * right - left * c) / determinant])
}

/// Every rule of the family, less those that two known terms refute at a glance.
fn plausible(known: &Known) -> impl Iterator<Item = Rule> {
    let allowed = |start: usize, lag: usize| -> Vec<Operation> {
        let pairs = (start..known.len() - lag)
            .step_by(2)
            .filter_map(|at| Some((known[at]?, known[at + lag]?)));
        Operation::all()
            .filter(|it| pairs.clone().all(|(from, to)| it.apply(from) == Some(to)))
            .collect()
    };
    let both = |lag| {
        let (even, odd) = (allowed(0, lag), allowed(1, lag));
        even.into_iter()
            .flat_map(move |first| odd.clone().into_iter().map(move |second| [first, second]))
    };
    let neighbours = (1..known.len()).find_map(|at| Some((at, known[at - 1]?, known[at]?)));
    let grown = either_way(MAX_GROWTH)
        .flat_map(|growth| (-MAX_ADDED..=MAX_ADDED).map(move |first| Rule::Grow { first, growth }));
    let nested = (2..=MAX_FACTOR)
        .flat_map(|factor| either_way(MAX_ADDED).map(move |added| Rule::Nest { factor, added }));
    let fits_neighbours = move |rule: &Rule| {
        neighbours.is_none_or(|(at, from, to)| {
            rule.operations(at).into_iter().try_fold(from, |value, it| it.apply(value)) == Some(to)
        })
    };
    (Operation::all().map(Rule::Steady).filter(fits_neighbours))
        .chain((2..=longest_block(known.len())).map(Rule::Repeat))
        .chain(both(1).map(Rule::Alternate))
        .chain(grown.filter(fits_neighbours))
        .chain([Rule::Sum])
        .chain(both(2).map(Rule::Interleave))
        .chain(nested.filter(fits_neighbours))
}

/// Every way for these `kinds` of rule to complete a row, simplest rule first. The row shows at least one term in the odd
/// places and one in the even, so only a repeating block can leave a term wholly free.
pub fn readings(known: &Known, kinds: u8, fuel: &mut Fuel) -> Result<Vec<Reading>, OutOfFuel> {
    fuel.burn(100)?;
    let survivors = Survivors::sift(
        plausible(known).filter(|rule| kinds >> rule.kind() & 1 == 1),
        |rule| rule.complete(known, 0).is_some(),
        fuel,
    )?;
    let completions = |&rule: &Rule| {
        let most_free =
            if rule.complete(known, 0) == rule.complete(known, 1) { 0 } else { MAX_VALUE };
        (0..=most_free).filter_map(move |free| Some((rule, rule.complete(known, free)?)))
    };
    Ok(survivors.as_slice().iter().flat_map(completions).collect())
}
