//! Every rule that a row may follow, and the rows that each allows.

use std::fmt;

use puzzlewright_solver::eliminate::Survivors;
use puzzlewright_solver::{Fuel, OutOfFuel, ones};
use tinyvec::ArrayVec;

use super::MAX_TERMS;

pub const MAX_VALUE: i32 = 999;
pub const MAX_ADDED: i32 = 20;
pub const MAX_FACTOR: i32 = 5;
pub const MAX_GROWTH: i32 = 5;
pub const MAX_BLOCK: usize = 8;

// The kinds of rule, by their places in the `hardest` knob.
pub const ADD: usize = 0;
pub const REPEAT: usize = 1;
pub const SCALE: usize = 2;
pub const ALTERNATE: usize = 3;
pub const GROW: usize = 4;
pub const SUM: usize = 5;
pub const INTERLEAVE: usize = 6;
pub const NEST: usize = 7;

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
    /// The only steps with this `growth` that could join the first two known terms.
    pub fn growing(growth: i32, known: &Known) -> Option<Self> {
        let mut terms = (0..).zip(known).filter_map(|(at, it)| Some((at, (*it)?)));
        let ((from, one), (to, other)) = (terms.next()?, terms.next()?);
        let first = (2 * (other - one) / (to - from) - growth * (from + to - 1)) / 2;
        (first.abs() <= MAX_ADDED).then_some(Self::Grow { first, growth })
    }

    /// Its place in the `hardest` knob.
    pub const fn kind(self) -> usize {
        match self {
            Self::Steady(Operation::Add(_)) => ADD,
            Self::Repeat(_) => REPEAT,
            Self::Steady(_) => SCALE,
            Self::Alternate(_) => ALTERNATE,
            Self::Grow { .. } => GROW,
            Self::Sum => SUM,
            Self::Interleave(_) => INTERLEAVE,
            Self::Nest { .. } => NEST,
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

    /// What those operations make of `value`, unless one leaves a remainder.
    fn advance(self, at: usize, value: i32) -> Option<i32> {
        self.operations(at).into_iter().try_fold(value, |value, it| it.apply(value))
    }

    /// The row that grows from `opening`, if it stays in range and meets what is `known`.
    fn unroll(self, opening: &[i32], known: &Known) -> Option<Terms> {
        let mut terms = Terms::new();
        for at in 0..known.len() {
            let next = opening.get(at).copied().or_else(|| match self {
                Self::Sum => Some(terms[at - 2] + terms[at - 1]),
                _ => self.advance(at, terms[at - self.lag()]),
            });
            let fits = |next: &i32| {
                (0..=MAX_VALUE).contains(next) && known[at].is_none_or(|it| it == *next)
            };
            let next = next.filter(fits)?;
            terms.push(next);
        }
        Some(terms)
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
        self.unroll(&opening, known)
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

/// Every rule of these `kinds`, less those that two known terms refute at a glance.
fn plausible(known: &Known, kinds: u8) -> Vec<Rule> {
    let pairs = |lag: usize| {
        (lag..known.len()).filter_map(move |at| Some((at, known[at - lag]?, known[at]?)))
    };
    let fits_neighbours =
        |rule: &Rule| pairs(1).all(|(at, from, to)| rule.advance(at, from) == Some(to));
    let both = |lag: usize| {
        let [even, odd] = [0, 1].map(|start| {
            let own = pairs(lag).filter(|it| (it.0 - lag) % 2 == start);
            let fits = |it: &Operation| own.clone().all(|(_, from, to)| it.apply(from) == Some(to));
            Vec::from_iter(Operation::all().filter(fits))
        });
        Vec::from_iter(
            even.iter().flat_map(|&first| odd.iter().map(move |&second| [first, second])),
        )
    };
    let nested = (2..=MAX_FACTOR)
        .flat_map(|factor| either_way(MAX_ADDED).map(move |added| Rule::Nest { factor, added }));
    let of_kind = |kind: usize| -> Vec<Rule> {
        match kind {
            REPEAT => (2..=longest_block(known.len())).map(Rule::Repeat).collect(),
            ALTERNATE => both(1).into_iter().map(Rule::Alternate).collect(),
            GROW => either_way(MAX_GROWTH).filter_map(|it| Rule::growing(it, known)).collect(),
            SUM => vec![Rule::Sum],
            INTERLEAVE => both(2).into_iter().map(Rule::Interleave).collect(),
            NEST => nested.clone().filter(fits_neighbours).collect(),
            _ => Operation::all().map(Rule::Steady).filter(|it| it.kind() == kind).collect(),
        }
    };
    ones(kinds).flat_map(of_kind).collect()
}

/// Every way for these `kinds` of rule to complete a row, simplest rule first. The row shows at least
/// one term in the odd places and one in the even, so only a repeating block can leave a term free.
pub fn readings(known: &Known, kinds: u8, fuel: &mut Fuel) -> Result<Vec<Reading>, OutOfFuel> {
    fuel.burn(100)?;
    let survivors =
        Survivors::sift(plausible(known, kinds), |rule| rule.complete(known, 0).is_some(), fuel)?;
    let completions = |&rule: &Rule| {
        let most_free =
            if rule.complete(known, 0) == rule.complete(known, 1) { 0 } else { MAX_VALUE };
        (0..=most_free).filter_map(move |free| Some((rule, rule.complete(known, free)?)))
    };
    Ok(survivors.as_slice().iter().flat_map(completions).collect())
}
