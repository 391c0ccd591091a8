//! Draws a party, and changes its weights, paces and terms until the way over is long and crooked.

use puzzlewright_kit::frames::shortest_plan::{Plan, grow};
use puzzlewright_kit::template::{Model, Params, Proposer};
use puzzlewright_kit::{Fuel, Rng};
use tinyvec::ArrayVec;

use super::rules::Banks;
use super::timetable::Timetable;
use super::{
    ANIMALS, CROSSINGS, Crossing, FEUDS, Group, LANTERN, MAX_WEIGHT, PARTY, Role, SEATS, SETBACKS,
    Term, Traveller, WEIGHTS,
};

const SLOWEST: u8 = 12;
/// A setback is worth this many crossings.
const SETBACK_MERIT: usize = 2;

impl Proposer for Crossing {
    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let size = params.count(&PARTY);
        let mut animals = rng.shuffled(Role::ANIMALS);
        animals.truncate(params.count(&ANIMALS).min(size - 1));
        let people = rng.shuffled(Role::ROWERS).into_iter().take(size - 1 - animals.len());
        let roles = [Role::Warden].into_iter().chain(people).chain(animals);
        let lantern = params.is_on(&LANTERN).then_some(0);
        let mut plain = Self {
            party: roles.map(|role| Traveller { role, minutes: 1, weight: 1 }).collect(),
            seats: params.get(&SEATS) as u8,
            terms: ArrayVec::new(),
            load: (params.is_on(&WEIGHTS) && lantern.is_none()).then(|| rng.range(8..=12) as u8),
            lantern,
        };
        (0..size).for_each(|traveller| plain.remeasure(traveller, rng));
        if plain.load.is_none() && lantern.is_none() && params.count(&FEUDS) == 0 {
            // With no terms to keep, the party needs no warden.
            let is_absent = |role: &Role| plain.party.iter().all(|it| it.role != *role);
            let rower = rng.shuffled(Role::ROWERS).into_iter().find(is_absent);
            plain.party[0].role = rower.unwrap_or(Role::Warden);
            return Some(plain);
        }

        let (crossings, setbacks) = (params.count(&CROSSINGS), params.count(&SETBACKS));
        let merit = |plan: &Plan<Self>| {
            plan.moves.len().min(crossings).saturating_sub(2 * repeats(plan.moves))
                + SETBACK_MERIT * plan.temptations().flatten().take(setbacks).count()
        };
        let change = |crossing: &mut Self| crossing.vary(params.count(&FEUDS), rng);
        let mut crossing = grow(plain, crossings + SETBACK_MERIT * setbacks, fuel, merit, change)?;
        crossing.drop_idle_terms(fuel);
        Some(crossing)
    }
}

/// How many round trips are just like an earlier one.
fn repeats(crews: &[Group]) -> usize {
    let (trips, _) = crews.as_chunks::<2>();
    (0..trips.len()).filter(|&at| trips[..at].contains(&trips[at])).count()
}

impl Crossing {
    /// Gives a traveller a new pace or weight, if either matters.
    fn remeasure(&mut self, traveller: usize, rng: &mut Rng) {
        let Traveller { minutes, weight, .. } = &mut self.party[traveller];
        if self.lantern.is_some() {
            *minutes = rng.range(1..=SLOWEST.into()) as u8;
        } else if self.load.is_some() {
            *weight = rng.range(1..=MAX_WEIGHT.into()) as u8;
        }
    }

    fn vary(&mut self, most_terms: usize, rng: &mut Rng) {
        let who = rng.shuffled(0..self.party.len() as u8);
        if most_terms == 0 || rng.chance(40) {
            self.remeasure(who[0].into(), rng);
        } else {
            if self.terms.len() == most_terms {
                self.terms.remove(rng.below(most_terms));
            }
            let can_row = |at: usize| self.party[usize::from(who[at])].role.can_row();
            self.terms.push(match rng.below(6) {
                0 => Term::Apart([who[0], who[1]]),
                1 if can_row(1) => Term::Escort([who[0], who[1]]),
                2 if can_row(0) => Term::Timid(who[0]),
                _ if can_row(2) => Term::Feud { pair: [who[0], who[1]], keeper: who[2] },
                _ => Term::Apart([who[0], who[1]]),
            });
        }
        if self.lantern.is_some() {
            self.lantern = Timetable::of(self).minutes_needed(Banks::default()).or(Some(0));
        }
    }

    /// A term that changes nothing is only more to read.
    fn drop_idle_terms(&mut self, fuel: &mut Fuel) {
        let plan = self.prove(fuel);
        for term in (0..self.terms.len()).rev() {
            let mut freer = self.clone();
            freer.terms.remove(term);
            if freer.prove(fuel) == plan {
                *self = freer;
            }
        }
    }
}
