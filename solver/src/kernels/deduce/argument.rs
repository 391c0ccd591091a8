//! What follows from a web's clues without guessing.

use super::agenda::{Agenda, Halt};
use super::{Domain, Rule, Web};
use crate::{Fuel, ones};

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
    pub(super) ending: Result<(), Halt>,
}

/// The value of a decided variable.
///
/// ```
/// use puzzlewright_solver::deduce::only_value;
///
/// assert_eq!((only_value(0b100), only_value(0b101)), (Some(2), None));
/// ```
#[inline]
pub fn only_value(domain: Domain) -> Option<u8> {
    domain.is_power_of_two().then(|| domain.trailing_zeros() as u8)
}

impl Inference {
    /// Every clue that it uses, in order.
    #[inline]
    pub fn clues(&self) -> impl Iterator<Item = usize> {
        let chain = self.supposition.iter().flat_map(|supposed| &supposed.chain);
        chain.chain([self]).map(|link| link.clue)
    }
}

impl Argument {
    /// Whether every variable is decided and every clue holds.
    pub fn is_complete(&self) -> bool {
        self.ending.is_ok() && self.open().next().is_none()
    }

    /// The undecided variables.
    pub fn open(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.domains.len()).filter(|&variable| is_open(self.domains[variable]))
    }

    /// How many of its inferences are made by supposing.
    pub fn suppositions(&self) -> usize {
        self.inferences.iter().filter(|inference| inference.supposition.is_some()).count()
    }
}

#[inline]
pub(super) const fn is_open(domain: Domain) -> bool {
    domain & domain.wrapping_sub(1) != 0
}

impl<R: Rule> Web<R> {
    /// Reasons from the clues one at a time and, when they stall, from suppositions that fail
    /// within `reach` consequences. A reach of 0 allows none.
    pub fn argue(&self, reach: usize, fuel: &mut Fuel) -> Argument {
        let mut argument = self.resume(Vec::with_capacity(2 * self.domains().len()), fuel);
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

    /// What follows directly once `clue` has been changed or added. As much of `argument` as came before
    /// its first use of that clue is kept, and need not be found again.
    pub fn reconsider(&self, argument: &Argument, clue: usize, fuel: &mut Fuel) -> Argument {
        let is_sound = |inference: &&Inference| inference.clues().all(|used| used != clue);
        let mut inferences = Vec::with_capacity(argument.inferences.capacity());
        inferences.extend(argument.inferences.iter().take_while(is_sound).cloned());
        self.resume(inferences, fuel)
    }

    /// Takes some `inferences` as made, and adds all that any clue then shows directly.
    fn resume(&self, mut inferences: Vec<Inference>, fuel: &mut Fuel) -> Argument {
        let (mut domains, mut agenda) = (self.domains().to_vec(), Agenda::new(self));
        inferences.iter().for_each(|inference| domains[inference.variable] = inference.left);
        (0..self.clues()).for_each(|clue| agenda.push(clue));
        let ending = agenda.run(&mut domains, &mut inferences, usize::MAX, fuel);
        Argument { inferences, domains, ending }
    }

    /// Carries a stalled argument on by suppositions.
    pub fn extend(&self, argument: &mut Argument, reach: usize, fuel: &mut Fuel) {
        let mut latest = 0;
        while reach > 0 && argument.ending.is_ok() && !argument.is_complete() {
            let known = &argument.domains;
            let mut prober =
                Prober { web: self, known, first: latest, harmless: vec![0; known.len()] };
            // Short refutations are both easier to follow and cheaper to look for.
            let mut reaches = [reach / 4, reach].into_iter().filter(|&reach| reach > 0);
            let Some(found) = reaches.find_map(|reach| prober.refute(reach, fuel)) else { break };
            let left = found.left;
            latest = found.variable;
            argument.inferences.push(found);
            self.grant(argument, latest, left, fuel);
        }
    }

    /// Drops every link that a supposition can be refuted without, which shortens its telling.
    /// `known` is what each variable could be when it was made.
    pub fn trim(&self, known: &[Domain], inference: &mut Inference) {
        let Some(supposition) = inference.supposition.as_deref_mut() else { return };
        let narrowed = |clue: usize, domains: &[Domain]| {
            let mut held: Vec<Domain> = self.scope(clue).iter().map(|&it| domains[it]).collect();
            (self.rule(clue).narrow(&mut held).is_ok() && !held.contains(&0)).then_some(held)
        };
        let still_refutes = |chain: &[Inference]| {
            let mut domains = known.to_vec();
            domains[inference.variable] = 1 << supposition.value;
            let follows = |link: &Inference| {
                let at = self.scope(link.clue).iter().position(|&it| it == link.variable);
                let left = narrowed(link.clue, &domains).zip(at).map(|(held, at)| held[at]);
                domains[link.variable] = link.left;
                left == Some(link.left)
            };
            chain.iter().all(follows) && narrowed(inference.clue, &domains).is_none()
        };
        for link in (0..supposition.chain.len()).rev() {
            let dropped = supposition.chain.remove(link);
            if !still_refutes(&supposition.chain) {
                supposition.chain.insert(link, dropped);
            }
        }
    }
}

/// Looks for a value that leads to a contradiction.
struct Prober<'a, R> {
    web: &'a Web<R>,
    known: &'a [Domain],
    /// The variable to begin with. Like a person, it goes on from its last success.
    first: usize,
    /// By variable: the values that were followed to their end with nothing broken.
    harmless: Vec<Domain>,
}

impl<R: Rule> Prober<'_, R> {
    fn refute(&mut self, reach: usize, fuel: &mut Fuel) -> Option<Inference> {
        let known = self.known;
        let (mut trial, mut chain, mut agenda) =
            (known.to_vec(), Vec::new(), Agenda::new(self.web));
        let variables = (self.first..known.len()).chain(0..self.first);
        for variable in variables.filter(|&variable| is_open(known[variable])) {
            for value in ones(known[variable] & !self.harmless[variable]) {
                trial[variable] = 1 << value;
                agenda.wake(variable);
                match agenda.run(&mut trial, &mut chain, reach, fuel) {
                    Err(Halt::OutOfFuel) => return None,
                    Err(Halt::Broken(clue)) => {
                        let chain = self.leading_to(clue, chain);
                        let supposition = Some(Box::new(Supposition { value: value as u8, chain }));
                        let left = known[variable] & !(1 << value);
                        return Some(Inference { clue, variable, left, supposition });
                    }
                    Err(Halt::TooLong) => {}
                    // Whatever a harmless value forces is harmless too.
                    Ok(()) => {
                        self.harmless[variable] |= 1 << value;
                        let forced = chain.iter().filter(|link| !is_open(link.left));
                        forced.for_each(|link| self.harmless[link.variable] |= link.left);
                    }
                }
                chain.drain(..).for_each(|link| trial[link.variable] = known[link.variable]);
            }
            trial[variable] = known[variable];
        }
        None
    }

    /// The links of a chain that bear on `clue`.
    fn leading_to(&self, clue: usize, mut chain: Vec<Inference>) -> Vec<Inference> {
        let mut needed = vec![clue];
        chain.reverse();
        chain.retain(|link| {
            let feeds = |&later: &usize| {
                later != link.clue && self.web.scope(later).contains(&link.variable)
            };
            let is_needed = needed.iter().any(feeds);
            needed.extend(is_needed.then_some(link.clue));
            is_needed
        });
        chain.reverse();
        chain
    }
}
