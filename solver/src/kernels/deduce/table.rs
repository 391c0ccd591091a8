//! Rules small enough to list every way of meeting them.

use super::argument::is_open;
use super::{Contradiction, Domain, Rule, Web};
use crate::{Fuel, OutOfFuel, ones};

/// A rule given as data. See [`Web`] for an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Table {
    /// The combinations that are allowed, end to end, each value as a one-value domain.
    Allowed(Vec<Domain>),
    /// By value: how many variables may take it.
    Stock(Vec<u8>),
}

impl Rule for Table {
    fn narrow(&self, held: &mut [Domain]) -> Result<(), Contradiction> {
        match self {
            Self::Allowed(rows) => {
                keep_supported(rows, held);
                Ok(())
            }
            Self::Stock(stock) => ration(stock, held),
        }
    }

    #[inline]
    fn rank(&self) -> usize {
        match self {
            Self::Allowed(rows) if rows.len() > 150 => 2,
            Self::Allowed(_) => 1,
            Self::Stock(_) => 0,
        }
    }

    #[inline]
    fn cost(&self, scope: usize) -> u64 {
        match self {
            Self::Allowed(rows) => 1 + rows.len() as u64 / 16,
            Self::Stock(_) => 1 + scope as u64,
        }
    }
}

fn keep_supported(rows: &[Domain], held: &mut [Domain]) {
    // A width that is known as it compiles unrolls the loops.
    match held.len() {
        2 => gather_support(rows, held, &mut [0; 2]),
        3 => gather_support(rows, held, &mut [0; 3]),
        4 => gather_support(rows, held, &mut [0; 4]),
        width => gather_support(rows, held, &mut vec![0; width]),
    }
}

#[inline(always)]
fn gather_support(rows: &[Domain], held: &mut [Domain], support: &mut [Domain]) {
    for row in rows.chunks_exact(support.len().max(1)) {
        let lacking =
            row.iter().zip(&*held).fold(0, |lacking, (value, domain)| lacking | value & !domain);
        let kept = if lacking == 0 { Domain::MAX } else { 0 };
        support.iter_mut().zip(row).for_each(|(found, value)| *found |= value & kept);
    }
    held.copy_from_slice(support);
}

fn ration(stock: &[u8], held: &mut [Domain]) -> Result<(), Contradiction> {
    loop {
        let mut spent = 0;
        let limits = stock.iter().enumerate().take(Domain::BITS as usize);
        for (value, &most) in limits.filter(|&(_, &most)| usize::from(most) < held.len()) {
            let used = held.iter().filter(|&&domain| domain == 1 << value).count();
            if used > usize::from(most) {
                return Err(Contradiction);
            }
            spent |= Domain::from(used == usize::from(most)) << value;
        }
        let mut wanting =
            held.iter_mut().filter(|it| is_open(**it) && **it & spent != 0).peekable();
        if wanting.peek().is_none() {
            return Ok(());
        }
        wanting.for_each(|domain| *domain &= !spent);
    }
}

impl Web<Table> {
    /// Adds the clue that `holds` of the variables in `scope`. It is given every variable's value,
    /// by number, of which only those in the scope mean anything.
    pub fn tabulate(
        &mut self,
        scope: impl IntoIterator<Item = usize>,
        holds: impl Fn(&[u8]) -> bool,
        fuel: &mut Fuel,
    ) -> Result<(), OutOfFuel> {
        let mut scope: Vec<usize> = scope.into_iter().collect();
        scope.sort_unstable();
        scope.dedup();
        let mut rows = Vec::new();
        combinations(&scope, self.domains(), fuel, |values| {
            if holds(values) {
                rows.extend(scope.iter().map(|&variable| 1 << values[variable]));
            }
        })?;
        self.add(Table::Allowed(rows), scope);
        Ok(())
    }
}

/// Visits every way to give values to the variables in `scope`, as a list of all the variables.
///
/// ```
/// use puzzlewright_solver::{Fuel, deduce};
///
/// let mut sums = Vec::new();
/// deduce::combinations(&[0, 1], &[0b110, 0b100], &mut Fuel::new(9), |it| sums.push(it[0] + it[1]))?;
/// assert_eq!(sums, [3, 4]);
/// # Ok::<(), puzzlewright_solver::OutOfFuel>(())
/// ```
pub fn combinations(
    scope: &[usize],
    domains: &[Domain],
    fuel: &mut Fuel,
    mut visit: impl FnMut(&[u8]),
) -> Result<(), OutOfFuel> {
    let sizes = scope.iter().map(|&variable| u64::from(domains[variable].count_ones()));
    fuel.burn(sizes.fold(1, u64::saturating_mul))?;
    combine(scope, domains, &mut vec![0; domains.len()], &mut visit);
    Ok(())
}

fn combine(scope: &[usize], domains: &[Domain], values: &mut [u8], visit: &mut impl FnMut(&[u8])) {
    let Some((&variable, rest)) = scope.split_first() else { return visit(values) };
    for value in ones(domains[variable]) {
        values[variable] = value as u8;
        combine(rest, domains, values, visit);
    }
}
