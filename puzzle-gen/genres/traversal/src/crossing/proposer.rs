//! Draws a party, and changes its weights, paces and terms until the way over has a surprising trip.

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
/// A larger party must also pass over a boatload that looks better.
const SMALL_PARTY: usize = 4;
/// A setback is worth this many crossings.
const SETBACK_MERIT: usize = 1;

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
        plain.terms.extend((0..params.count(&FEUDS)).map(|_| quarrel(size, rng)));
        if plain.load.is_none() && lantern.is_none() && plain.terms.is_empty() {
            // With no terms to keep, the party needs no warden.
            let is_absent = |role: &Role| plain.party.iter().all(|it| it.role != *role);
            let rower = rng.shuffled(Role::ROWERS).into_iter().find(is_absent);
            plain.party[0].role = rower.unwrap_or(Role::Warden);
            return Some(plain);
        }

        let (crossings, setbacks) = (params.count(&CROSSINGS), params.count(&SETBACKS));
        let merit = |plan: &Plan<Self>| {
            let is_plain = size > SMALL_PARTY && plan.temptations().flatten().next().is_none();
            let astray =
                plan.moves.len().abs_diff(crossings) + repeats(plan.moves) + usize::from(is_plain);
            let found = plan.search.crossing().setbacks(plan.moves).min(setbacks);
            crossings.saturating_sub(astray) + SETBACK_MERIT * found
        };
        let wanted = crossings + SETBACK_MERIT * setbacks;
        let crossing = grow(plain, wanted, fuel, merit, |it| it.vary(rng))?;
        // A quarrel that changes nothing is only more to read.
        let calm = Self { terms: ArrayVec::new(), ..crossing.clone() };
        (calm == crossing || calm.prove(fuel) != crossing.prove(fuel)).then_some(crossing)
    }
}

/// A fight that only the warden prevents.
fn quarrel(size: usize, rng: &mut Rng) -> Term {
    match rng.shuffled(1..size as u8)[..] {
        [who, one, other, ..] => Term::Quarrel { who, foes: [one, other], keeper: 0 },
        _ => Term::default(),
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

    fn vary(&mut self, rng: &mut Rng) {
        let size = self.party.len();
        if self.terms.is_empty() || rng.chance(75) {
            self.remeasure(rng.below(size), rng);
        } else {
            let term = rng.below(self.terms.len());
            self.terms[term] = quarrel(size, rng);
        }
        if self.lantern.is_some() {
            self.lantern = Timetable::of(self).minutes_needed(Banks::default()).or(Some(0));
        }
    }
}
