//! Clues that each bind a few variables, and the argument that follows from them.

use std::collections::VecDeque;

use super::{Constraints, Contradiction, Domain, count};
use crate::{Fuel, Verdict, ones};

const RANKS: usize = 3;

/// What one clue demands of the variables in its scope.
pub trait Rule {
    /// Removes values that break the rule from `held`, the domains of its scope in order. A second
    /// call must find nothing more, and once all are decided it must refuse what breaks the rule.
    fn narrow(&self, held: &mut [Domain]) -> Result<(), Contradiction>;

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
    clues: Vec<(R, Vec<usize>)>,
    /// By variable: the clues that it is in.
    watchers: Vec<Vec<usize>>,
}

/// One variable's values being cut down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inference {
    /// The clue that does it, or that a supposition ends by breaking.
    pub clue: usize,
    /// The variable.
    pub variable: usize,
    /// The values that it keeps.
    pub left: Domain,
    /// The value that was tried and failed, if the clue alone was not enough.
    pub supposition: Option<Box<Supposition>>,
}

/// A short proof by contradiction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Supposition {
    /// The value that was supposed.
    pub value: u8,
    /// What would follow, as far as the contradiction needs it.
    pub chain: Vec<Inference>,
}

/// All that has been shown without guessing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Argument {
    /// The inferences, in order.
    pub inferences: Vec<Inference>,
    /// What each variable may still be.
    pub domains: Vec<Domain>,
    ending: Result<(), Halt>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Halt {
    Broken(usize),
    TooLong,
    OutOfFuel,
}

/// The value of a decided variable.
///
/// ```
/// use puzzlewright_solver::deduce::only_value;
///
/// assert_eq!((only_value(0b100), only_value(0b101)), (Some(2), None));
/// ```
pub fn only_value(domain: Domain) -> Option<u8> {
    domain.is_power_of_two().then(|| domain.trailing_zeros() as u8)
}

impl Argument {
    /// Whether every variable is decided and every clue holds.
    pub fn is_complete(&self) -> bool {
        self.ending.is_ok() && self.open().next().is_none()
    }

    /// The undecided variables.
    pub fn open(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.domains.len()).filter(|&variable| !self.domains[variable].is_power_of_two())
    }
}

impl<R: Rule> Web<R> {
    /// Variables with these values, and no clues yet.
    pub fn new(domains: Vec<Domain>) -> Self {
        Self { watchers: vec![Vec::new(); domains.len()], domains, clues: Vec::new() }
    }

    /// Adds a clue about the variables in `scope`. Clues are numbered from 0.
    pub fn add(&mut self, rule: R, scope: impl IntoIterator<Item = usize>) {
        let scope: Vec<usize> = scope.into_iter().collect();
        scope.iter().for_each(|&variable| self.watchers[variable].push(self.clues.len()));
        self.clues.push((rule, scope));
    }

    /// Each variable's values before any reasoning.
    pub fn domains(&self) -> &[Domain] {
        &self.domains
    }

    /// The number of clues.
    pub fn clues(&self) -> usize {
        self.clues.len()
    }

    /// A clue's rule.
    pub fn rule(&self, clue: usize) -> &R {
        &self.clues[clue].0
    }

    /// A clue's rule, for a generator that tries changes to it.
    pub fn rule_mut(&mut self, clue: usize) -> &mut R {
        &mut self.clues[clue].0
    }

    /// A clue's variables.
    pub fn scope(&self, clue: usize) -> &[usize] {
        &self.clues[clue].1
    }

    /// Reasons from the clues one at a time and, when they stall, from suppositions that fail
    /// within `reach` consequences. A reach of 0 allows none.
    pub fn argue(&self, reach: usize, fuel: &mut Fuel) -> Argument {
        let (mut domains, mut inferences) = (self.domains.clone(), Vec::new());
        let mut agenda = Agenda::new(self);
        (0..self.clues.len()).for_each(|clue| agenda.push(clue));
        let ending = agenda.run(&mut domains, &mut inferences, usize::MAX, fuel);
        let mut argument = Argument { inferences, domains, ending };
        self.extend(&mut argument, reach, fuel);
        argument
    }

    /// Takes a value as given, and adds what follows directly to `argument`.
    pub fn grant(&self, argument: &mut Argument, variable: usize, left: Domain, fuel: &mut Fuel) {
        let Argument { inferences, domains, ending } = argument;
        let mut agenda = Agenda::new(self);
        domains[variable] &= left;
        agenda.wake(variable);
        *ending = ending.and_then(|()| agenda.run(domains, inferences, usize::MAX, fuel));
    }

    /// Carries a stalled argument on by suppositions.
    pub fn extend(&self, argument: &mut Argument, reach: usize, fuel: &mut Fuel) {
        while argument.ending.is_ok() {
            // Short refutations are both easier to follow and cheaper to look for.
            let mut reaches = [reach / 4, reach].into_iter().filter(|&reach| reach > 0);
            let Some(found) = reaches.find_map(|reach| self.refute(argument, reach, fuel)) else {
                break;
            };
            let (variable, left) = (found.variable, found.left);
            argument.inferences.push(found);
            self.grant(argument, variable, left, fuel);
        }
    }

    /// How many solutions there are, searching on from where `argument` stopped.
    pub fn verdict(&self, argument: &Argument, fuel: &mut Fuel) -> Verdict<Vec<u8>> {
        match argument.ending {
            Err(Halt::Broken(_)) => Verdict::None,
            _ if argument.is_complete() => {
                Verdict::Unique(argument.domains.iter().copied().filter_map(only_value).collect())
            }
            _ => count(&Remainder { web: self, domains: &argument.domains }, fuel),
        }
    }

    /// How many solutions have each of the `given` variables at its value.
    pub fn verdict_given(&self, given: &[(usize, u8)], fuel: &mut Fuel) -> Verdict<Vec<u8>> {
        let mut domains = self.domains.clone();
        for &(variable, value) in given {
            if let Some(domain) = domains.get_mut(variable) {
                *domain &= Domain::checked_shl(1, value.into()).unwrap_or(0);
            }
        }
        if domains.contains(&0) {
            return Verdict::None;
        }
        count(&Remainder { web: self, domains: &domains }, fuel)
    }

    fn refute(&self, argument: &Argument, reach: usize, fuel: &mut Fuel) -> Option<Inference> {
        let known = &argument.domains;
        let (mut trial, mut chain, mut agenda) = (known.clone(), Vec::new(), Agenda::new(self));
        for variable in argument.open() {
            for value in ones(known[variable]) {
                trial[variable] = 1 << value;
                agenda.wake(variable);
                match agenda.run(&mut trial, &mut chain, reach, fuel) {
                    Err(Halt::OutOfFuel) => return None,
                    Err(Halt::Broken(clue)) => {
                        let chain = self.needed_for(clue, chain);
                        let supposition = Some(Box::new(Supposition { value: value as u8, chain }));
                        let left = known[variable] & !(1 << value);
                        return Some(Inference { clue, variable, left, supposition });
                    }
                    Err(Halt::TooLong) | Ok(()) => agenda.clear(),
                }
                chain.drain(..).for_each(|link| trial[link.variable] = known[link.variable]);
            }
            trial[variable] = known[variable];
        }
        None
    }

    /// The links of a chain that lead to `clue`.
    fn needed_for(&self, clue: usize, mut chain: Vec<Inference>) -> Vec<Inference> {
        let mut needed = vec![clue];
        chain.reverse();
        chain.retain(|link| {
            let feeds =
                |&later: &usize| later != link.clue && self.scope(later).contains(&link.variable);
            let is_needed = needed.iter().any(feeds);
            needed.extend(is_needed.then_some(link.clue));
            is_needed
        });
        chain.reverse();
        chain
    }
}

/// The clues that are worth another look, by rank and then in the order that they became so.
struct Agenda<'a, R> {
    web: &'a Web<R>,
    queues: [VecDeque<usize>; RANKS],
    is_queued: Vec<bool>,
    held: Vec<Domain>,
}

impl<'a, R: Rule> Agenda<'a, R> {
    fn new(web: &'a Web<R>) -> Self {
        let is_queued = vec![false; web.clues.len()];
        Self { web, queues: Default::default(), is_queued, held: Vec::new() }
    }

    fn push(&mut self, clue: usize) {
        if !std::mem::replace(&mut self.is_queued[clue], true) {
            self.queues[self.web.rule(clue).rank().min(RANKS - 1)].push_back(clue);
        }
    }

    fn wake(&mut self, variable: usize) {
        self.web.watchers[variable].iter().for_each(|&clue| self.push(clue));
    }

    fn clear(&mut self) {
        let queued = self.queues.iter_mut().flat_map(|queue| queue.drain(..));
        queued.for_each(|clue| self.is_queued[clue] = false);
    }

    /// Applies clues until none has more to say, or more than `reach` of them have spoken.
    fn run(
        &mut self,
        domains: &mut [Domain],
        inferences: &mut Vec<Inference>,
        mut reach: usize,
        fuel: &mut Fuel,
    ) -> Result<(), Halt> {
        while let Some(clue) = self.queues.iter_mut().find_map(VecDeque::pop_front) {
            let outcome = self.consult(clue, domains, inferences, fuel);
            self.is_queued[clue] = false;
            reach = reach.checked_sub(outcome?.into()).ok_or(Halt::TooLong)?;
        }
        Ok(())
    }

    /// Applies one clue, and says whether that changed anything.
    fn consult(
        &mut self,
        clue: usize,
        domains: &mut [Domain],
        inferences: &mut Vec<Inference>,
        fuel: &mut Fuel,
    ) -> Result<bool, Halt> {
        let (rule, scope) = &self.web.clues[clue];
        fuel.burn(rule.cost(scope.len())).map_err(|_| Halt::OutOfFuel)?;
        self.held.clear();
        self.held.extend(scope.iter().map(|&variable| domains[variable]));
        if rule.narrow(&mut self.held).is_err() || self.held.contains(&0) {
            return Err(Halt::Broken(clue));
        }
        let before = inferences.len();
        for (at, &variable) in scope.iter().enumerate() {
            let left = self.held[at];
            if std::mem::replace(&mut domains[variable], left) != left {
                inferences.push(Inference { clue, variable, left, supposition: None });
                self.wake(variable);
            }
        }
        Ok(inferences.len() > before)
    }
}

/// What an argument left open, as a search.
struct Remainder<'a, R> {
    web: &'a Web<R>,
    domains: &'a [Domain],
}

impl<R: Rule> Constraints for Remainder<'_, R> {
    fn domains(&self) -> Vec<Domain> {
        self.domains.to_vec()
    }

    fn narrow(&self, domains: &mut [Domain]) -> Result<(), Contradiction> {
        let mut agenda = Agenda::new(self.web);
        (0..self.web.clues.len()).for_each(|clue| agenda.push(clue));
        let unmetered = &mut Fuel::new(u64::MAX);
        agenda.run(domains, &mut Vec::new(), usize::MAX, unmetered).map_err(|_| Contradiction)
    }
}
