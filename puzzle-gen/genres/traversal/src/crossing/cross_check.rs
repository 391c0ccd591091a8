//! Rows every crew from every position, with no timetable to prune by.

use puzzlewright_kit::conformance::brute_force::{self, SamePlan};
use puzzlewright_kit::conformance::{CrossCheck, Recount, sorted};
use puzzlewright_solver::ones;
use tinyvec::ArrayVec;

use super::rules::Banks;
use super::timetable::Timetable;
use super::{Crossing, Group, Role, Traveller};

impl CrossCheck for Crossing {
    fn recount(&self) -> Recount {
        let all = Group::MAX >> (Group::BITS as usize - self.party.len());
        let with_minutes = |crew: Group| {
            let aboard: Vec<Traveller> = ones(crew).map(|it| self.party[it]).collect();
            let has_rower = aboard.iter().any(|it| !Role::ANIMALS.contains(&it.role));
            let slowest = aboard.iter().map(|it| u16::from(it.minutes)).max()?;
            (has_rower && aboard.len() <= self.seats.into()).then_some((crew, slowest))
        };
        let crews: Vec<_> = (1..=all).filter_map(with_minutes).collect();
        let is_calm = |bank: Group| bank & 1 == 1 || self.feuds.iter().all(|it| it & !bank != 0);
        // Who is beside the boat, whether that is the far bank, and the lantern's minutes.
        let start = (all, false, self.lantern);
        let is_over = |&(here, is_far, _): &(Group, bool, Option<u16>)| is_far && here == all;
        brute_force::shortest_plans(
            start,
            SamePlan::InAnyOrder,
            is_over,
            |&(here, is_far, light)| {
                let trip = |&(crew, minutes): &(Group, u16)| {
                    let (left, met) = (here & !crew, all & !here | crew);
                    let is_allowed = crew & here == crew
                        && light.is_none_or(|light| light >= minutes)
                        && is_calm(left)
                        && is_calm(met);
                    is_allowed.then(|| (crew, (met, !is_far, light.map(|light| light - minutes))))
                };
                crews.iter().filter_map(trip).collect()
            },
        )
    }

    fn loosened(&self) -> Vec<Self> {
        vec![Self { lantern: None, ..self.clone() }]
    }

    fn essence(&self) -> String {
        let traveller = |it: usize| (self.party[it].minutes, self.party[it].role.can_row());
        let groups = self.feuds.iter().copied().chain([self.everyone()]);
        sorted(groups.map(|group| sorted(ones(group).map(traveller))))
    }
}

#[test]
fn the_classic_four_cross_in_seventeen_minutes() {
    let party = Role::ROWERS
        .into_iter()
        .zip([1, 2, 5, 10])
        .map(|(role, minutes)| Traveller { role, minutes })
        .collect();
    let crossing = Crossing { party, seats: 2, feuds: ArrayVec::new(), lantern: None };
    assert_eq!(Timetable::of(&crossing).minutes_needed(Banks::default()), Some(17));
}
