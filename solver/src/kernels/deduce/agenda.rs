//! Applies a web's clues until none has more to say.

use super::web::Lists;
use super::{Domain, Inference, Rule, Web};
use crate::Fuel;

const RANKS: usize = 3;
/// In place of the next clue: this one is the last of its queue, or in no queue.
const LAST: u32 = u32::MAX - 1;
const IDLE: u32 = u32::MAX;

/// Why a run stopped before its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Halt {
    Broken(usize),
    TooLong,
    OutOfFuel,
}

/// The clues that are worth another look, by rank and then in the order that they became so.
pub(super) struct Agenda<'a, R> {
    web: &'a Web<R>,
    watchers: &'a Lists,
    /// Linked queues. By rank, the first clue; after those, by clue, the one behind it.
    next: Vec<u32>,
    /// By rank: the place in `next` that the next clue to join will be written to.
    tails: [usize; RANKS],
    held: Vec<Domain>,
}

impl<'a, R: Rule> Agenda<'a, R> {
    pub fn new(web: &'a Web<R>) -> Self {
        let mut next = vec![IDLE; RANKS + web.clues()];
        next[..RANKS].fill(LAST);
        let (tails, held) = (std::array::from_fn(|rank| rank), vec![0; web.domains().len()]);
        Self { web, watchers: web.watchers(), next, tails, held }
    }

    /// Queues the clues about a variable that has changed.
    #[inline]
    pub fn wake(&mut self, variable: usize) {
        self.watchers.get(variable).iter().for_each(|&clue| self.push(clue));
    }

    /// Applies clues until none has more to say, or more than `reach` of them have spoken. It
    /// leaves the agenda empty.
    pub fn run(
        &mut self,
        domains: &mut [Domain],
        inferences: &mut Vec<Inference>,
        mut reach: usize,
        fuel: &mut Fuel,
    ) -> Result<(), Halt> {
        let mut ending = Ok(());
        while let Some(clue) = self.pop() {
            if ending.is_ok() {
                ending = self.consult(clue, domains, inferences, fuel).and_then(|has_spoken| {
                    reach = reach.checked_sub(has_spoken.into()).ok_or(Halt::TooLong)?;
                    Ok(())
                });
            }
            // Only now can it be queued again, since it has nothing to add to its own inferences.
            self.next[RANKS + clue] = IDLE;
        }
        ending
    }

    #[inline]
    pub fn push(&mut self, clue: usize) {
        if self.next[RANKS + clue] == IDLE {
            let tail = &mut self.tails[self.web.rule(clue).rank().min(RANKS - 1)];
            self.next[RANKS + clue] = LAST;
            self.next[std::mem::replace(tail, RANKS + clue)] = clue as u32;
        }
    }

    #[inline]
    fn pop(&mut self) -> Option<usize> {
        let rank = self.next[..RANKS].iter().position(|&first| first != LAST)?;
        let clue = self.next[rank] as usize;
        self.next[rank] = self.next[RANKS + clue];
        if self.next[rank] == LAST {
            self.tails[rank] = rank;
        }
        Some(clue)
    }

    /// Applies one clue, and says whether that changed anything.
    #[inline]
    fn consult(
        &mut self,
        clue: usize,
        domains: &mut [Domain],
        inferences: &mut Vec<Inference>,
        fuel: &mut Fuel,
    ) -> Result<bool, Halt> {
        let (rule, scope) = (self.web.rule(clue), self.web.scope(clue));
        fuel.burn(rule.cost(scope.len())).map_err(|_| Halt::OutOfFuel)?;
        if rule.is_idle(scope, domains) {
            return Ok(false);
        }
        let held = &mut self.held[..scope.len()];
        held.iter_mut().zip(scope).for_each(|(held, &variable)| *held = domains[variable]);
        if rule.narrow(held).is_err() || held.contains(&0) {
            return Err(Halt::Broken(clue));
        }
        let before = inferences.len();
        for (at, &variable) in scope.iter().enumerate() {
            let left = self.held[at];
            if domains[variable] != left {
                domains[variable] = left;
                inferences.push(Inference { clue, variable, left, supposition: None });
                self.wake(variable);
            }
        }
        Ok(inferences.len() > before)
    }
}
