//! Counts the solutions of a web by searching what an argument left open.

use super::agenda::{Agenda, Halt};
use super::argument::is_open;
use super::{Argument, Domain, Inference, Rule, Web, only_value};
use crate::{Fuel, OutOfFuel, Verdict, Witnesses};

impl<R: Rule> Web<R> {
    /// How many solutions there are, searching on from where `argument` stopped.
    pub fn verdict(&self, argument: &Argument, fuel: &mut Fuel) -> Verdict<Vec<u8>> {
        match argument.ending {
            Err(Halt::Broken(_)) => Verdict::None,
            Err(_) => Verdict::Unknown,
            Ok(()) if argument.is_complete() => Verdict::Unique(values(&argument.domains)),
            Ok(()) => {
                let mut search = Search::new(self);
                let ending = search.explore(argument.domains.clone(), fuel);
                search.witnesses.verdict(ending)
            }
        }
    }

    /// How many solutions have each of the `given` variables at its value.
    pub fn verdict_given(&self, given: &[(usize, u8)], fuel: &mut Fuel) -> Verdict<Vec<u8>> {
        let mut argument = self.argue(0, fuel);
        for &(variable, value) in given.iter().filter(|given| given.0 < self.domains().len()) {
            let left = Domain::checked_shl(1, value.into()).unwrap_or(0);
            match argument.domains[variable] {
                domain if domain & left == 0 => return Verdict::None,
                domain if domain != left => self.grant(&mut argument, variable, left, fuel),
                _ => {}
            }
        }
        self.verdict(&argument, fuel)
    }
}

fn values(domains: &[Domain]) -> Vec<u8> {
    domains.iter().copied().filter_map(only_value).collect()
}

struct Search<'a, R> {
    web: &'a Web<R>,
    agenda: Agenda<'a, R>,
    inferences: Vec<Inference>,
    /// By variable: how often its clues have been broken. Guessing there first fails soonest.
    blame: Vec<u32>,
    witnesses: Witnesses<Vec<u8>>,
}

impl<'a, R: Rule> Search<'a, R> {
    fn new(web: &'a Web<R>) -> Self {
        let (agenda, blame) = (Agenda::new(web), vec![1; web.domains().len()]);
        Self { web, agenda, inferences: Vec::new(), blame, witnesses: Witnesses::default() }
    }

    fn explore(&mut self, start: Vec<Domain>, fuel: &mut Fuel) -> Result<(), OutOfFuel> {
        let mut pending = vec![start];
        while !self.witnesses.is_settled()
            && let Some(domains) = pending.pop()
        {
            fuel.burn(1 + domains.len() as u64 / 16)?;
            let open = (0..domains.len()).filter(|&variable| is_open(domains[variable]));
            let Some(variable) = open.max_by_key(|&variable| self.blame[variable]) else {
                let _ = self.witnesses.add(values(&domains));
                continue;
            };
            let lowest = 1 << domains[variable].trailing_zeros();
            for left in [lowest, domains[variable] & !lowest] {
                pending.extend(self.settled(domains.clone(), variable, left, fuel)?);
            }
        }
        Ok(())
    }

    /// All that follows from a guess, unless it breaks a clue.
    fn settled(
        &mut self,
        mut domains: Vec<Domain>,
        variable: usize,
        left: Domain,
        fuel: &mut Fuel,
    ) -> Result<Option<Vec<Domain>>, OutOfFuel> {
        domains[variable] = left;
        self.agenda.wake(variable);
        self.inferences.clear();
        match self.agenda.run(&mut domains, &mut self.inferences, usize::MAX, fuel) {
            Ok(()) => Ok(Some(domains)),
            Err(Halt::Broken(clue)) => {
                self.web.scope(clue).iter().for_each(|&variable| self.blame[variable] += 1);
                Ok(None)
            }
            Err(_) => Err(OutOfFuel),
        }
    }
}
