//! Draws a party, and gives it exactly the time that it needs.

use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_kit::{Fuel, Rng};

use super::rules::Banks;
use super::timetable::Timetable;
use super::{ANIMALS, Crossing, FEUDS, LANTERN, PARTY, Role, SEATS, Traveller};

const SLOWEST: u8 = 16;

impl Proposer for Crossing {
    fn propose(params: &Params, rng: &mut Rng, _: &mut Fuel) -> Option<Self> {
        let size = params.count(&PARTY);
        let mut animals = rng.shuffled(Role::ANIMALS);
        animals.truncate(params.count(&ANIMALS).min(size - 1));
        let people = rng.shuffled(Role::ROWERS).into_iter().take(size - 1 - animals.len());
        let paces =
            [Role::Warden].into_iter().chain(people).chain(animals).zip(rng.shuffled(1..=SLOWEST));
        let party = paces.map(|(role, minutes)| Traveller { role, minutes }).collect();

        let pairs = (1..size).flat_map(|one| (1..one).map(move |other| 1 << one | 1 << other));
        let feuds = rng.shuffled(pairs).into_iter().take(params.count(&FEUDS)).collect();
        let mut crossing = Self { party, seats: params.get(&SEATS) as u8, feuds, lantern: None };
        if params.is_on(&LANTERN) {
            crossing.lantern = Some(Timetable::of(&crossing).minutes_needed(Banks::default())?);
        } else {
            crossing.party.iter_mut().for_each(|traveller| traveller.minutes = 1);
        }
        Some(crossing)
    }
}
