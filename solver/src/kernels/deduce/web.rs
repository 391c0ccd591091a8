//! Clues that each bind a few variables.

use std::sync::OnceLock;

use super::{Contradiction, Domain};

/// What one clue demands of the variables in its scope.
pub trait Rule {
    /// Removes values that break the rule from `held`, the domains of its scope in order. A second
    /// call must find nothing more, and once all are decided it must refuse what breaks the rule.
    fn narrow(&self, held: &mut [Domain]) -> Result<(), Contradiction>;

    /// A shortcut: true only if [`narrow`](Self::narrow) would accept `scope` and change nothing.
    fn is_idle(&self, _scope: &[usize], _domains: &[Domain]) -> bool {
        false
    }

    /// From 0 to 2. A rule is consulted only when those of lower rank have nothing to add.
    fn rank(&self) -> usize {
        0
    }

    /// The fuel for one call with a scope of this size.
    fn cost(&self, scope: usize) -> u64 {
        1 + scope as u64 / 2
    }
}

/// Variables, and the clues that tie them together.
///
/// ```
/// use puzzlewright_solver::deduce::Web;
/// use puzzlewright_solver::{Fuel, Verdict};
///
/// let fuel = &mut Fuel::new(10_000);
/// let mut web = Web::new(vec![0b1111; 2]);
/// web.tabulate([0, 1], |values| values[0] + values[1] == 3, fuel)?;
/// web.tabulate([0, 1], |values| values[0] == 2 * values[1], fuel)?;
/// let argument = web.argue(4, fuel);
/// assert!(argument.is_complete());
/// assert_eq!(web.verdict(&argument, fuel), Verdict::Unique(vec![2, 1]));
/// # Ok::<(), puzzlewright_solver::OutOfFuel>(())
/// ```
#[derive(Clone, Debug)]
pub struct Web<R> {
    domains: Vec<Domain>,
    rules: Vec<R>,
    /// By clue: its variables.
    scopes: Lists,
    /// By variable: the clues that it is in.
    watchers: OnceLock<Lists>,
}

impl<R> Web<R> {
    /// Variables with these values, and no clues yet.
    pub fn new(domains: Vec<Domain>) -> Self {
        let rules = Vec::with_capacity(domains.len());
        let mut scopes = Lists {
            starts: Vec::with_capacity(2 * domains.len()),
            items: Vec::with_capacity(8 * domains.len()),
        };
        scopes.starts.push(0);
        Self { domains, rules, scopes, watchers: OnceLock::new() }
    }

    /// Adds a clue about the variables in `scope`, each named once. Clues are numbered from 0.
    #[inline]
    pub fn add(&mut self, rule: R, scope: impl IntoIterator<Item = usize>) {
        self.rules.push(rule);
        self.scopes.items.extend(scope);
        self.scopes.starts.push(self.scopes.items.len());
        self.watchers.take();
    }

    /// Each variable's values before any reasoning.
    pub fn domains(&self) -> &[Domain] {
        &self.domains
    }

    /// The number of clues.
    pub fn clues(&self) -> usize {
        self.rules.len()
    }

    /// A clue's rule.
    pub fn rule(&self, clue: usize) -> &R {
        &self.rules[clue]
    }

    /// A clue's rule, for a generator that tries changes to it.
    pub fn rule_mut(&mut self, clue: usize) -> &mut R {
        &mut self.rules[clue]
    }

    /// A clue's variables.
    pub fn scope(&self, clue: usize) -> &[usize] {
        self.scopes.get(clue)
    }

    pub(super) fn watchers(&self) -> &Lists {
        self.watchers.get_or_init(|| self.scopes.inverted(self.domains.len()))
    }
}

/// Numbered lists, end to end in one allocation.
#[derive(Clone, Debug)]
pub(super) struct Lists {
    /// Where each list begins, and then where the last one ends.
    starts: Vec<usize>,
    items: Vec<usize>,
}

impl Lists {
    #[inline]
    pub fn get(&self, list: usize) -> &[usize] {
        &self.items[self.starts[list]..self.starts[list + 1]]
    }

    /// For each item below `count`, the lists that hold it.
    fn inverted(&self, count: usize) -> Self {
        let mut starts = vec![0; count + 1];
        self.items.iter().for_each(|&item| starts[item] += 1);
        (1..=count).for_each(|item| starts[item] += starts[item - 1]);
        // Each start is now its list's end, and moves back as the list fills from there.
        let mut items = vec![0; self.items.len()];
        for list in (0..self.starts.len() - 1).rev() {
            for &item in self.get(list) {
                starts[item] -= 1;
                items[starts[item]] = list;
            }
        }
        Self { starts, items }
    }
}
