//! Counts solutions by propagation and backtracking.

use crate::{Fuel, OutOfFuel, Verdict, Witnesses, ones};

/// The values that a variable may still take: bit `n` stands for value `n`.
pub type Domain = u32;

/// The domains admit no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contradiction;

/// A puzzle's rules, as constraints on its variables.
pub trait Constraints {
    /// Each variable's values before any reasoning.
    fn domains(&self) -> Vec<Domain>;

    /// Removes values that cannot be right. It need not find them all, but once every variable
    /// has one value it must refuse whatever breaks a rule. It is called until nothing changes.
    fn narrow(&self, domains: &mut [Domain]) -> Result<(), Contradiction>;
}

/// Proves how many ways there are to give every variable a value.
///
/// ```
/// use puzzlewright_solver::deduce::{self, Constraints, Contradiction, Domain};
/// use puzzlewright_solver::{Fuel, Verdict};
///
/// /// Two neighbours may not share a colour, and the first is colour 0.
/// struct Neighbours;
///
/// impl Constraints for Neighbours {
///     fn domains(&self) -> Vec<Domain> {
///         vec![0b01, 0b11]
///     }
///     fn narrow(&self, domains: &mut [Domain]) -> Result<(), Contradiction> {
///         domains[1] &= !domains[0];
///         Ok(())
///     }
/// }
///
/// assert_eq!(deduce::count(&Neighbours, &mut Fuel::new(100)), Verdict::Unique(vec![0, 1]));
/// ```
pub fn count(rules: &impl Constraints, fuel: &mut Fuel) -> Verdict<Vec<u8>> {
    let mut witnesses = Witnesses::default();
    let search = explore(rules, &mut witnesses, fuel);
    witnesses.verdict(search)
}

fn explore(
    rules: &impl Constraints,
    witnesses: &mut Witnesses<Vec<u8>>,
    fuel: &mut Fuel,
) -> Result<(), OutOfFuel> {
    let mut pending = vec![rules.domains()];
    while let Some(mut domains) = pending.pop() {
        if settle(rules, &mut domains, fuel)?.is_err() {
            continue;
        }
        let open = (0..domains.len()).filter(|&variable| !domains[variable].is_power_of_two());
        if let Some(variable) = open.min_by_key(|&variable| domains[variable].count_ones()) {
            let lowest = 1 << domains[variable].trailing_zeros();
            let mut otherwise = domains.clone();
            otherwise[variable] &= !lowest;
            domains[variable] = lowest;
            pending.extend([otherwise, domains]);
        } else {
            let values = domains.into_iter().flat_map(ones).map(|value| value as u8);
            if witnesses.add(values.collect()).is_break() {
                break;
            }
        }
    }
    Ok(())
}

/// Narrows until nothing changes.
fn settle(
    rules: &impl Constraints,
    domains: &mut [Domain],
    fuel: &mut Fuel,
) -> Result<Result<(), Contradiction>, OutOfFuel> {
    let values_left = |domains: &[Domain]| domains.iter().map(|d| d.count_ones()).sum::<u32>();
    let mut before = values_left(domains);
    loop {
        fuel.burn(1 + domains.len() as u64 / 4)?;
        if rules.narrow(domains).is_err() || domains.contains(&0) {
            return Ok(Err(Contradiction));
        }
        let after = values_left(domains);
        if std::mem::replace(&mut before, after) == after {
            return Ok(Ok(()));
        }
    }
}
